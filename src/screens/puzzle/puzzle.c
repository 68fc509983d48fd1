#include "screens/puzzle/puzzle.h"

#include "screens/puzzle/choice.h"
#include "screens/puzzle/sitting.h"
#include "screens/review/review.h"

static void ask_again(puzzle_sitting *sitting)
{
    sitting->task.phase = sitting->puzzle.moves > 0 ? PHASE_ASKING : PHASE_PREPARING;
    sitting->task.reply = NF_NO_MOVE;
    sitting->task.board.length = sitting->task.board.shown = sitting->asked_at;
}

static void begin(app *self, puzzle_sitting fresh)
{
    puzzle_sitting *sitting = app_open(self, &puzzle_screen);
    *sitting = fresh;
    sitting->task = exercise_at(&fresh.puzzle.position, PHASE_ASKING);
    sitting->day = app_view(self)->today;
    sitting->points_before = app_player(self)->progress.puzzle_standing.rating.points;
    sitting->best = fresh.puzzle.solution;
    ask_again(sitting);
}

static void open_shipped(app *self, nf_game kind, puzzle_source source, uint32_t index,
                         motif_set motifs)
{
    begin(self, (puzzle_sitting){.source = source,
                                 .index = index,
                                 .motifs = motifs,
                                 .played = NF_NO_MOVE,
                                 .puzzle = puzzle_get(kind, index)});
}

static void open_after(app *self, nf_game kind, motif_set motifs, uint32_t last)
{
    const uint32_t index = choose_puzzle(&app_player(self)->progress, kind, motifs, last);
    open_shipped(self, kind, FROM_COLLECTION, index, motifs);
}

void puzzle_open_next(app *self, nf_game kind, motif_set motifs)
{
    open_after(self, kind, motifs, NO_PUZZLE);
}

void puzzle_open_daily(app *self, nf_game kind)
{
    open_shipped(self, kind, FROM_TODAY, puzzle_of_day(kind, app_view(self)->today), ANY_MOTIF);
}

static void open_own_after(app *self, nf_game kind, const nf_position *last)
{
    const game_progress *list = &app_player(self)->progress.games[kind];
    const uint32_t place = choose_own_puzzle(list, app_view(self)->today, last);
    if (place == NO_PUZZLE) {
        puzzle_open_next(self, kind, ANY_MOTIF);
        return;
    }
    begin(self, (puzzle_sitting){.source = FROM_OWN_GAME,
                                 .played = list->own[place].played,
                                 .puzzle.position = list->own[place].position});
}

void puzzle_open_own(app *self, nf_game kind)
{
    open_own_after(self, kind, NULL);
}

void puzzle_practise(app *self, nf_game kind, cause_kind cause)
{
    puzzle_open_next(self, kind, puzzle_motifs_for(kind, cause));
}

/* Progress heeds only the first try, but for ticking a puzzle off. */
static void note_try(puzzle_sitting *sitting, app *self, try_result result)
{
    player_progress *learnt = &app_player(self)->progress;
    const nf_game kind = game_kind(&sitting->task.board);
    if (sitting->source == FROM_OWN_GAME) {
        progress_try_own(learnt, &sitting->puzzle.position, result, app_view(self)->today);
    } else {
        progress_try_puzzle(learnt, kind, sitting->index,
                            puzzle_label_of(kind, sitting->index).rating, result);
    }
    if (sitting->source == FROM_TODAY && result == TRY_SOLVED) {
        progress_solve_daily(learnt, sitting->day);
        sitting->streak = progress_daily_streak(learnt, sitting->day);
    }
    sitting->stumbled |= result != TRY_SOLVED;
}

/* The first hint names only the motif, unless the player chose that. */
static void give_hint(puzzle_sitting *sitting, app *self)
{
    sitting->idea = idea_of(&sitting->puzzle.position, sitting->puzzle.solution);
    const bool is_news = sitting->hint == UNHINTED && sitting->task.board.shown == 0 &&
                         sitting->motifs != motif_alone(sitting->idea.motif);
    sitting->hint = is_news ? HINTED_MOTIF : HINTED_MOVE;
    note_try(sitting, self, TRY_HELPED);
    sitting->answered_at = app_view(self)->now;
}

static bool allows(const void *state, const view *shown, action wanted)
{
    const puzzle_sitting *sitting = state;
    if (wanted.kind == ACTION_HINT) {
        return sitting->hint != HINTED_MOVE && sitting->best != NF_NO_MOVE &&
               sitting_board(state, shown).awaits_person;
    }
    if (wanted.kind == PUZZLE_SHOW_IDEA) {
        return sitting->task.phase == PHASE_SOLVED && sitting->task.board.shown > 1;
    }
    return wanted.kind != PUZZLE_TRY_AGAIN || sitting->task.phase == PHASE_WRONG ||
           sitting->task.phase == PHASE_FAILED;
}

static bool perform(void *state, app *self, action wanted)
{
    puzzle_sitting *sitting = state;
    const nf_game kind = game_kind(&sitting->task.board);
    switch (wanted.kind) {
    case ACTION_PLAY:
        if (app_may_play(self, (nf_move)wanted.value)) {
            sitting->asked_at = sitting->task.board.shown;
            sitting->task.phase = PHASE_JUDGING;
            sitting->hint = UNHINTED;
            exercise_play(&sitting->task, self, (nf_move)wanted.value);
        }
        return true;
    case ACTION_HINT:
        give_hint(sitting, self);
        return true;
    case PUZZLE_TRY_AGAIN:
        ask_again(sitting);
        return true;
    case PUZZLE_SHOW_IDEA:
        sitting->task.board.shown = 1;
        return true;
    case PUZZLE_OPEN_TODAYS:
        puzzle_open_daily(self, kind);
        return true;
    case PUZZLE_ANALYSE:
        if (sitting->task.phase != PHASE_SOLVED) {
            note_try(sitting, self, TRY_HELPED);
        }
        review_open_line(self, &sitting->task.board);
        return true;
    case ACTION_CONTINUE:
        if (sitting->source == FROM_OWN_GAME) {
            open_own_after(self, kind, &sitting->puzzle.position);
        } else {
            open_after(self, kind, sitting->motifs, sitting->index);
        }
        return true;
    default:
        return false;
    }
}

static job wanted_job(const void *state, const view *shown)
{
    const puzzle_sitting *sitting = state;
    const game *line = &sitting->task.board;
    (void)shown;
    if (sitting->task.phase == PHASE_JUDGING) {
        return (job){JOB_ATTEMPT, game_position_after(line, sitting->asked_at),
                     .move = game_last_move(line), .one_thread = true, .puzzle = sitting->puzzle};
    }
    return sitting->task.phase == PHASE_PREPARING
               ? (job){JOB_PUZZLE, .position = line->start, .one_thread = true}
               : NO_JOB;
}

static void take_answer(puzzle_sitting *sitting, app *self, const puzzle_answer *answer)
{
    static const exercise_phase phases[] = {[ATTEMPT_WRONG] = PHASE_WRONG,
                                            [ATTEMPT_UNPROVED] = PHASE_WRONG,
                                            [ATTEMPT_RIGHT] = PHASE_RIGHT,
                                            [ATTEMPT_SOLVED] = PHASE_SOLVED};
    sitting->answer = *answer;
    sitting->task.phase = phases[answer->outcome];
    sitting->task.reply = answer->line_length > 0 ? answer->line[0] : NF_NO_MOVE;
    if (answer->outcome == ATTEMPT_RIGHT) {
        const uint8_t needed =
            sitting->moves_left > 0 ? sitting->moves_left : sitting->puzzle.moves;
        sitting->took_longer_way = answer->moves_left >= needed;
        sitting->moves_left = answer->moves_left;
        sitting->best = answer->line_length > 1 ? answer->line[1] : NF_NO_MOVE;
    } else if (answer->outcome == ATTEMPT_WRONG) {
        note_try(sitting, self, TRY_FAILED);
    } else if (answer->outcome == ATTEMPT_SOLVED) {
        sitting->idea = idea_of(&sitting->puzzle.position, sitting->task.board.moves[0]);
        note_try(sitting, self, TRY_SOLVED);
        app_play_sound(self, SOUND_WIN, 0);
    }
}

static void answered(void *state, app *self, const job *done, const job_answer *answer)
{
    puzzle_sitting *sitting = state;
    if (answer->status != NF_OK) {
        sitting->failure = answer->status;
        sitting->task.phase = PHASE_FAILED;
    } else if (done->kind == JOB_PUZZLE) {
        sitting->puzzle = answer->puzzle;
        sitting->best = answer->puzzle.solution;
        sitting->task.phase = PHASE_ASKING;
    } else {
        take_answer(sitting, self, &answer->attempt);
    }
    sitting->answered_at = app_view(self)->now;
}

const screen puzzle_screen = {
    .state_size = sizeof(puzzle_sitting),
    .keys = exercise_keys,
    .draw = sitting_draw,
    .board = sitting_board,
    .allows = allows,
    .perform = perform,
    .wanted_job = wanted_job,
    .answered = answered,
    .due = exercise_reply_due,
    .advance = exercise_land_reply,
};
