/* The analysis board: a main line, and one branch off it at a time. */
#include "app/activity.h"

#include "play/practice.h"

void analysis_begin(app *self, const game *line)
{
    analysis_study *analysis = &self->study.analysis;
    analysis->board = *line;
    analysis->board.computer = NF_NOBODY;
    analysis->main_line = analysis->board;
    analysis->looks = 0;
    screens_start(self, SCREEN_ANALYSIS);
}

static void go_to(app *self, int32_t move_count)
{
    self->study.analysis.looks = 0;
    activity_go_to(self, &self->study.analysis.board, move_count);
}

/* The moves that the board shares with the main line. */
static uint8_t moves_in_common(const analysis_study *analysis)
{
    uint8_t count = 0;
    while (count < analysis->board.shown && count < analysis->main_line.length &&
           analysis->board.moves[count] == analysis->main_line.moves[count]) {
        count++;
    }
    return count;
}

static void play(app *self, nf_move move)
{
    analysis_study *analysis = &self->study.analysis;
    game *board = &analysis->board;
    if (board->shown < board->length && board->moves[board->shown] == move) {
        go_to(self, board->shown + 1);
        return;
    }
    analysis->looks = 0;
    activity_play(self, board, move);
    const uint8_t common = moves_in_common(analysis);
    if (common == analysis->main_line.length) {
        analysis->main_line = *board;
    } else if (common == board->shown) {
        *board = analysis->main_line;
        board->shown = common;
    }
}

static void leave_branch(app *self)
{
    analysis_study *analysis = &self->study.analysis;
    const uint8_t common = moves_in_common(analysis);
    analysis->board = analysis->main_line;
    go_to(self, analysis->board.shown = common);
}

static void play_on(app *self)
{
    const nf_transcript so_far = transfer_transcript(&self->view);
    const nf_position position = view_position(&self->view);
    practice_open(&self->player, &so_far, &self->ids);
    practice_set_computer(&self->player, other_side(nf_position_mover(&position)));
    screens_open(self, SCREEN_GAME);
}

static bool perform(app *self, action wanted)
{
    switch (wanted.kind) {
    case ACTION_PLAY:
        if (moves_may_play(self, (nf_move)wanted.value)) {
            play(self, (nf_move)wanted.value);
        }
        return true;
    case ACTION_UNDO:
    case ACTION_REDO:
        go_to(self, self->study.analysis.board.shown + (wanted.kind == ACTION_UNDO ? -1 : 1));
        return true;
    case ACTION_GO_TO:
        go_to(self, wanted.value);
        return true;
    case ACTION_MAIN_LINE:
        leave_branch(self);
        return true;
    case ACTION_PLAY_ON:
        play_on(self);
        return true;
    default:
        return false;
    }
}

static bool needs_thought(const study *coach)
{
    return coach->analysis.looks < ANALYSIS_LOOKS && !game_is_over(&coach->analysis.board);
}

static void ask(const study *coach, think_request *request)
{
    static const uint32_t look_ms[ANALYSIS_LOOKS] = {100, 1500};
    request->kind = THINK_SURVEY;
    request->position = game_position(&coach->analysis.board);
    request->time_ms = look_ms[coach->analysis.looks];
}

static void answered(app *self, const think_answer *answer)
{
    analysis_study *analysis = &self->study.analysis;
    analysis->survey = answer->survey;
    analysis->looks++;
}

const activity analysis_activity = {perform, needs_thought, ask, answered};
