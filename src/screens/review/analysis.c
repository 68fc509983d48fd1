/* The analysis board: a main line, and one branch off it at a time. */
#include "screens/review/review.h"

#include "play/practice.h"
#include "screens/setup/setup.h"
#include "ui/board/move_list.h"
#include "ui/board/stage.h"
#include "ui/kit/names.h"
#include "ui/kit/page.h"
#include "words/coach.h"
#include "words/errors.h"

/* A quick look is shown while the long one is taken. */
enum { ANALYSIS_LOOKS = 2 };

typedef struct analysis_study {
    game opened;
    game main_line;
    game board;
    uint32_t looks; /* at the position on the board; 0 while there is no survey */
    bool failed;
    position_survey survey;
} analysis_study;

void analysis_begin(app *self, const game *line)
{
    const game fresh = *line;
    analysis_study *analysis = app_open(self, &analysis_screen);
    const game *opened = &analysis->opened;
    if (!game_same_play(opened, &fresh) || opened->shown != fresh.shown ||
        opened->starter != fresh.starter) {
        *analysis = (analysis_study){.opened = fresh, .main_line = fresh, .board = fresh};
    }
}

static void take_game(void *state, app *self, const game *line)
{
    (void)state;
    analysis_begin(self, line);
}

static board_scene board(const void *state, const view *shown)
{
    const analysis_study *analysis = state;
    board_scene scene = scene_of(&analysis->board, true);
    (void)shown;
    scene.survey = analysis->looks > 0 ? &analysis->survey : NULL;
    return scene;
}

static void go_to(analysis_study *analysis, app *self, int32_t move_count)
{
    const bool one_forward = move_count == analysis->board.shown + 1;
    analysis->board.shown = (uint8_t)move_count;
    analysis->looks = 0;
    analysis->failed = false;
    if (one_forward) {
        app_show_move(self);
        app_announce_move(self);
    }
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

static void play(analysis_study *analysis, app *self, nf_move move)
{
    game *line = &analysis->board;
    if (line->shown == line->length || line->moves[line->shown] != move) {
        game_play(line, move);
        const uint8_t common = moves_in_common(analysis);
        if (common == analysis->main_line.length) {
            analysis->main_line = *line;
        } else if (common == line->shown) {
            *line = analysis->main_line;
            line->shown = common;
        }
        line->shown--;
    }
    go_to(analysis, self, line->shown + 1);
}

static void leave_branch(analysis_study *analysis, app *self)
{
    const uint8_t common = moves_in_common(analysis);
    analysis->board = analysis->main_line;
    go_to(analysis, self, analysis->board.shown = common);
}

static void play_on(const game *line, app *self)
{
    practice_open(app_player(self), line, app_ids(self));
    practice_set_computer(app_player(self), other_side(game_mover_at(line, line->shown)));
    app_perform(self, action_with(ACTION_CHOOSE_OPPONENT, OPPONENT_PRACTICE));
}

static bool allows(const void *state, const view *shown, action wanted)
{
    const analysis_study *analysis = state;
    (void)shown;
    switch (wanted.kind) {
    case ACTION_UNDO:
    case ACTION_REVIEW:
        return analysis->board.shown > 0;
    case ACTION_REDO:
        return analysis->board.shown < analysis->board.length;
    case REVIEW_MAIN_LINE:
        return !game_same_play(&analysis->board, &analysis->main_line);
    case REVIEW_PLAY_ON:
        return !game_is_over(&analysis->board);
    default:
        return true;
    }
}

static bool perform(void *state, app *self, action wanted)
{
    analysis_study *analysis = state;
    switch (wanted.kind) {
    case ACTION_PLAY:
        if (app_may_play(self, (nf_move)wanted.value)) {
            play(analysis, self, (nf_move)wanted.value);
        }
        return true;
    case ACTION_UNDO:
    case ACTION_REDO:
        go_to(analysis, self, analysis->board.shown + (wanted.kind == ACTION_UNDO ? -1 : 1));
        return true;
    case ACTION_GO_TO:
        go_to(analysis, self, wanted.value);
        return true;
    case REVIEW_MAIN_LINE:
        leave_branch(analysis, self);
        return true;
    case REVIEW_PLAY_ON:
        play_on(&analysis->board, self);
        return true;
    case ACTION_REVIEW:
        review_begin(self, &analysis->board, false);
        return true;
    case REVIEW_SET_UP:
        setup_open(self, analysis_begin);
        return true;
    default:
        return false;
    }
}

static job wanted_job(const void *state, const view *shown)
{
    static const uint32_t look_ms[ANALYSIS_LOOKS] = {100, 1500};
    const analysis_study *analysis = state;
    (void)shown;
    if (analysis->looks == ANALYSIS_LOOKS || analysis->failed || game_is_over(&analysis->board)) {
        return NO_JOB;
    }
    return (job){JOB_SURVEY, game_position(&analysis->board), .time_ms = look_ms[analysis->looks]};
}

static void answered(void *state, app *self, const job *done, const job_answer *answer)
{
    analysis_study *analysis = state;
    (void)done;
    analysis->failed = answer->status != NF_OK;
    if (analysis->failed) {
        app_view(self)->news = words_error(&(nf_error){.status = answer->status});
    } else {
        analysis->survey = answer->survey;
        analysis->looks++;
    }
}

enum { LINE_SHOWN = 8 };

static sentence about_the_position(const analysis_study *analysis)
{
    if (game_is_over(&analysis->board)) {
        return words_plain(words(SAY_ANALYSIS_OVER));
    }
    if (analysis->looks == 0) {
        return words_plain("");
    }
    const move_judgement best = grade_judge(&analysis->survey, analysis->survey.best.moves[0]);
    const sentence outlook = words_outlook(&best, analysis->board.starter == WHITE);
    const sentence moves = words_line(&analysis->survey.best, LINE_SHOWN);
    const sentence line = WORDS(SAY_BEST_LINE, moves.text);
    return WORDS(SAY_TWO_SENTENCES, outlook.text, line.text);
}

static void draw_findings(canvas *surface, column *flow, const analysis_study *analysis)
{
    const board_scene scene = board(analysis, surface->view);
    const nf_result result = nf_position_result(&scene.position);
    const char *mover = name_of_colour(scene_mover(&scene));
    const sentence heading = result == NF_UNFINISHED
                                 ? WORDS(SAY_TO_MOVE, mover)
                                 : words_plain(name_of_result(scene.line.starter, result));
    const sentence remark = about_the_position(analysis);
    const sentence legend =
        WORDS(variant_at(&scene.position).nested ? SAY_CHANCE_LEGEND : SAY_CLASSIC_LEGEND, mover);
    page_heading(surface, flow, heading.text);
    page_remark(surface, flow, remark.text, surface->theme->text, surface->compact ? 3 : 2);
    text_wrapped(surface, flow,
                 text_styled(surface, FACE_REGULAR, TEXT_CAPTION, surface->theme->muted),
                 legend.text);
    flow->y += canvas_size(surface, SIZE_GAP);
}

static void draw(const void *state, canvas *surface, rect area)
{
    const analysis_study *analysis = state;
    const button steps[] = {
        {SAY_BACK, action_of(ACTION_UNDO), false},
        {SAY_MAIN_LINE, action_of(REVIEW_MAIN_LINE), false},
        {SAY_FORWARD, action_of(ACTION_REDO), false},
    };
    const button sources[] = {
        {SAY_SET_UP, action_of(REVIEW_SET_UP), false},
        {SAY_PASTE, action_of(ACTION_PASTE), false},
        {SAY_REVIEW, action_of(ACTION_REVIEW), false},
    };
    const board_scene scene = board(state, surface->view);
    stage set = stage_begin(surface, area, &scene);
    page_top(surface, &set.first, words(SAY_ANALYSIS));
    draw_findings(surface, &set.first, analysis);
    widget_buttons(surface, &set.first, steps, COUNT_OF(steps));
    widget_buttons(surface, &set.first, sources, COUNT_OF(sources));

    column *flow = stage_second_column(surface, &set);
    widget_caption(surface, flow, words(SAY_PLAY_ON_AGAINST));
    const int32_t gap = canvas_size(surface, SIZE_GAP);
    column level = column_half(flow, gap, canvas_size(surface, 130));
    widget_level_stepper(surface, &level, game_kind(&analysis->board), LEVEL_OF_PRACTICE);
    column beside = column_rest(flow, &level, gap);
    widget_buttons(surface, &beside, &(button){SAY_PLAY_ON, action_of(REVIEW_PLAY_ON), false}, 1);
    flow->y = beside.y;
    move_list_draw(surface, flow, &analysis->board, NULL);
    stage_end(surface, &set);
}

static const key_binding keys[] = {
    KEYS_THAT_STEP, {'r', CONTROL, .action.kind = ACTION_REVIEW}, {0}};

const screen analysis_screen = {
    .state_size = sizeof(analysis_study),
    .keys = keys,
    .draw = draw,
    .board = board,
    .allows = allows,
    .perform = perform,
    .wanted_job = wanted_job,
    .answered = answered,
    .take_game = take_game,
};
