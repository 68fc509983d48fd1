#include "screens/puzzle/puzzle.h"

#include "screens/exercise/exercise.h"
#include "screens/review/review.h"
#include "ui/kit/page.h"
#include "ui/panel/cards.h"
#include "ui/panel/stage.h"
#include "words/coach.h"
#include "words/errors.h"
#include "words/puzzle.h"

typedef struct puzzle_taken {
    exercise_task task;
    puzzle_source source;
    uint32_t index;
    uint32_t day;
    coach_puzzle puzzle; /* of no moves until it is prepared */
    puzzle_answer answer;
    nf_status failure;
    uint8_t asked_at; /* the moves on the board before the last attempt */
} puzzle_taken;

uint32_t puzzle_next_unsolved(const player_progress *learnt, nf_game kind, uint32_t first)
{
    const uint32_t count = puzzle_count(kind);
    for (uint32_t index = first; index < first + count; index++) {
        if (!progress_is_done(learnt, kind, EXERCISE_PUZZLE, index % count)) {
            return index % count;
        }
    }
    return first % count;
}

static void ask_again(puzzle_taken *taken)
{
    taken->task.phase = taken->puzzle.moves > 0 ? PHASE_ASKING : PHASE_PREPARING;
    taken->task.reply = NF_NO_MOVE;
    taken->task.board.length = taken->task.board.shown = taken->asked_at;
}

void puzzle_open(app *self, nf_game kind, puzzle_source source, uint32_t index)
{
    puzzle_taken *taken = app_open(self, &puzzle_screen);
    *taken = (puzzle_taken){.source = source, .index = index, .day = app_view(self)->today};
    if (source == FROM_OWN_GAME) {
        taken->puzzle.position = app_player(self)->progress.games[kind].own[index].position;
    } else {
        taken->index = source == FROM_TODAY ? puzzle_of_day(kind, taken->day) : index;
        puzzle_get(kind, taken->index, &taken->puzzle);
    }
    taken->task = exercise_at(&taken->puzzle.position, PHASE_ASKING);
    ask_again(taken);
}

static void open_next(const puzzle_taken *taken, app *self)
{
    const nf_game kind = game_kind(&taken->task.board);
    const player_progress *learnt = &app_player(self)->progress;
    const game_progress *own = &learnt->games[kind];
    for (uint32_t step = 1; taken->source == FROM_OWN_GAME && step < own->own_count; step++) {
        const uint32_t index = (taken->index + step) % own->own_count;
        if (!own->own[index].solved) {
            puzzle_open(self, kind, FROM_OWN_GAME, index);
            return;
        }
    }
    const uint32_t first = taken->source == FROM_COLLECTION ? taken->index + 1 : 0;
    puzzle_open(self, kind, FROM_COLLECTION, puzzle_next_unsolved(learnt, kind, first));
}

static board_scene board(const void *state, const view *shown)
{
    const exercise_task *task = state;
    (void)shown;
    return scene_of(&task->board, task->phase == PHASE_ASKING ||
                                      (task->phase == PHASE_RIGHT && task->reply == NF_NO_MOVE));
}

static bool allows(const void *state, const view *shown, action wanted)
{
    const exercise_task *task = state;
    if (wanted.kind == ACTION_HINT) {
        return hint_is_unasked(&shown->marks) && board(state, shown).awaits_person;
    }
    return wanted.kind != PUZZLE_TRY_AGAIN || task->phase == PHASE_WRONG ||
           task->phase == PHASE_FAILED;
}

static bool perform(void *state, app *self, action wanted)
{
    puzzle_taken *taken = state;
    switch (wanted.kind) {
    case ACTION_PLAY:
        if (app_may_play(self, (nf_move)wanted.value)) {
            taken->asked_at = taken->task.board.shown;
            taken->task.phase = PHASE_JUDGING;
            exercise_play(&taken->task, self, (nf_move)wanted.value);
        }
        return true;
    case PUZZLE_TRY_AGAIN:
        ask_again(taken);
        return true;
    case PUZZLE_ANALYSE:
        review_open_line(self, &taken->task.board);
        return true;
    case ACTION_CONTINUE:
        open_next(taken, self);
        return true;
    default:
        return false;
    }
}

static job wanted_job(const void *state, const view *shown)
{
    const puzzle_taken *taken = state;
    const game *line = &taken->task.board;
    if (taken->task.phase == PHASE_JUDGING) {
        return (job){JOB_ATTEMPT, game_position_after(line, taken->asked_at),
                     .move = game_last_move(line), .puzzle = taken->puzzle};
    }
    if (taken->task.phase == PHASE_PREPARING) {
        return (job){JOB_PUZZLE, .position = line->start};
    }
    return shown->marks.hint_wanted ? (job){JOB_HINT, .position = game_position(line)} : NO_JOB;
}

static void keep_success(const puzzle_taken *taken, player_progress *learnt)
{
    if (taken->source == FROM_OWN_GAME) {
        progress_solve_own(learnt, &taken->puzzle.position);
    } else {
        progress_mark_done(learnt, game_kind(&taken->task.board), EXERCISE_PUZZLE, taken->index);
    }
    if (taken->source == FROM_TODAY) {
        progress_solve_daily(learnt, taken->day);
    }
}

static void answered(void *state, app *self, const job *done, const job_answer *answer)
{
    static const exercise_phase phases[] = {[ATTEMPT_WRONG] = PHASE_WRONG,
                                            [ATTEMPT_UNPROVED] = PHASE_WRONG,
                                            [ATTEMPT_RIGHT] = PHASE_RIGHT,
                                            [ATTEMPT_SOLVED] = PHASE_SOLVED};
    puzzle_taken *taken = state;
    app_view(self)->marks.hint_wanted = false;
    if (answer->status != NF_OK) {
        taken->failure = answer->status;
        taken->task.phase = PHASE_FAILED;
    } else if (done->kind == JOB_HINT) {
        app_show_hint(self, &answer->hint, "");
    } else if (done->kind == JOB_PUZZLE) {
        taken->puzzle = answer->puzzle;
        taken->task.phase = PHASE_ASKING;
    } else {
        taken->answer = answer->attempt;
        taken->task.phase = phases[taken->answer.outcome];
        taken->task.reply = taken->answer.reply;
        if (taken->task.phase == PHASE_SOLVED) {
            keep_success(taken, &app_player(self)->progress);
        }
    }
}

static sentence name_of_puzzle(const puzzle_taken *taken)
{
    const sentence number = words_number(taken->index + 1);
    const char *difficulty = words_difficulty(&taken->puzzle);
    return taken->source == FROM_OWN_GAME
               ? words_plain(difficulty)
               : WORDS(taken->source == FROM_TODAY ? SAY_TODAYS_PUZZLE : SAY_PUZZLE_NUMBER,
                       difficulty, number.text);
}

static sentence remark_on(const view *shown, const puzzle_taken *taken)
{
    if (shown->marks.hint.move != NF_NO_MOVE) {
        return words_reason(&shown->marks.hint, taken->task.board.starter == WHITE);
    }
    if (taken->task.phase == PHASE_FAILED) {
        return taken->failure == NF_OUT_OF_RANGE
                   ? words_whole(SAY_PUZZLE_NOT_PROVED)
                   : words_error(&(nf_error){.status = taken->failure});
    }
    if (taken->task.phase >= PHASE_WRONG) {
        return words_puzzle_answer(&taken->answer);
    }
    return words_plain(
        taken->task.phase == PHASE_ASKING && !shown->marks.hint_wanted ? "" : words(SAY_THINKING));
}

static void draw(const void *state, canvas *surface, rect area)
{
    const theme *inks = surface->theme;
    const puzzle_taken *taken = state;
    const exercise_phase phase = taken->task.phase;
    const bool stuck = phase == PHASE_WRONG || phase == PHASE_FAILED;
    const sentence name = name_of_puzzle(taken);
    const button tools[] = {
        {words(SAY_HINT), action_of(ACTION_HINT), .icon = ICON_HINT},
        {words(SAY_ANALYSE), action_of(PUZZLE_ANALYSE), .icon = ICON_REVIEW},
        {words(SAY_NEXT_PUZZLE), action_with(ACTION_CONTINUE, 1), .icon = ICON_NEXT},
    };
    coach_card card = {.shade = stuck ? inks->notice : inks->praise,
                       .button_count = stuck || phase == PHASE_SOLVED};
    card.paragraphs[0] = remark_on(surface->view, taken);
    card.buttons[0] = (button){words(stuck ? SAY_TRY_AGAIN : SAY_NEXT_PUZZLE),
                               action_of(stuck ? PUZZLE_TRY_AGAIN : ACTION_CONTINUE), .lit = true};

    const board_scene scene = board(state, surface->view);
    stage set = stage_begin(surface, area, &scene,
                            (stage_foot){.tools = tools, .tool_count = COUNT_OF(tools)});
    page_top(surface, &set.first, words(SAY_PUZZLE));
    page_body(surface, &set.first, name.text);
    if (taken->puzzle.moves > 0) {
        const sentence goal = words_puzzle_goal(&taken->puzzle);
        page_heading(surface, &set.first, goal.text);
    }
    column *flow = stage_second_column(surface, &set);
    if (card.paragraphs[0].text[0] != '\0') {
        coach_card_draw(surface, flow, &card);
    }
    stage_notice(surface, flow);
    stage_end(surface, &set);
}

const screen puzzle_screen = {
    .state_size = sizeof(puzzle_taken),
    .keys = exercise_keys,
    .draw = draw,
    .board = board,
    .allows = allows,
    .perform = perform,
    .wanted_job = wanted_job,
    .answered = answered,
    .due = exercise_reply_due,
    .advance = exercise_land_reply,
};
