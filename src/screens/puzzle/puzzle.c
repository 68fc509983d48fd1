#include "screens/puzzle/puzzle.h"

#include "screens/puzzle/state.h"
#include "screens/review/review.h"

#include <string.h>

static void ask_again(puzzle_state *solving)
{
    solving->task.phase = solving->puzzle.moves > 0 ? PHASE_ASKING : PHASE_PREPARING;
    solving->task.reply = NF_NO_MOVE;
    solving->task.explained.shown = 0;
    solving->task.board.length = solving->task.board.shown = solving->asked_at;
}

static void begin(app *self, puzzle_state fresh)
{
    puzzle_state *solving = app_open(self, &puzzle_screen);
    *solving = fresh;
    solving->task = exercise_at(&fresh.puzzle.position, PHASE_ASKING);
    solving->day = app_view(self)->today;
    solving->points_before = app_player(self)->progress.puzzle_rating.latest.points;
    solving->best = fresh.puzzle.solution;
    ask_again(solving);
}

static void open_shipped(app *self, nf_game kind, puzzle_state fresh)
{
    fresh.played = NF_NO_MOVE;
    fresh.puzzle = puzzle_get(kind, fresh.index);
    begin(self, fresh);
}

static void open_after(app *self, nf_game kind, motif_set motifs, uint32_t last, puzzle_set set)
{
    const uint32_t index = choose_puzzle(&app_player(self)->progress, kind, motifs, last);
    open_shipped(
        self, kind,
        (puzzle_state){.set = set, .source = FROM_COLLECTION, .index = index, .motifs = motifs});
}

void puzzle_open_next(app *self, nf_game kind, motif_set motifs)
{
    open_after(self, kind, motifs, NO_PUZZLE, (puzzle_set){.size = PUZZLES_IN_A_SET});
}

void puzzle_open_daily(app *self, nf_game kind)
{
    const uint32_t index = puzzle_of_day(kind, app_view(self)->today);
    open_shipped(self, kind,
                 (puzzle_state){.source = FROM_TODAY, .index = index, .motifs = ANY_MOTIF});
}

static void open_own_after(app *self, nf_game kind, const nf_position *last, puzzle_set set)
{
    const game_progress *list = &app_player(self)->progress.games[kind];
    const uint32_t place = choose_own_puzzle(list, app_view(self)->today, last);
    if (place == NO_PUZZLE) {
        puzzle_open_next(self, kind, ANY_MOTIF);
        return;
    }
    begin(self, (puzzle_state){.set = set,
                               .source = FROM_OWN_GAME,
                               .played = list->own[place].played,
                               .puzzle.position = list->own[place].position});
}

void puzzle_open_own(app *self, nf_game kind, uint32_t most)
{
    const uint32_t due =
        progress_count_own_due(&app_player(self)->progress.games[kind], app_view(self)->today);
    app_world(self)->list_games(app_world(self)->writer); /* so that each can name its game */
    open_own_after(self, kind, NULL, (puzzle_set){.size = (uint8_t)(due < most ? due : most)});
}

/* To the next puzzle of the set, or to its end; and from there, or the daily one, to a new set. */
static void go_on(puzzle_state *solving, app *self)
{
    const nf_game kind = game_kind(&solving->task.board);
    const bool is_own = solving->source == FROM_OWN_GAME;
    puzzle_set set = solving->set;
    if (is_own) {
        progress_skip_own(&app_progress(self)->games[kind], &solving->puzzle.position);
    } else if (!set_is_over(set)) {
        progress_skip_puzzle(&app_progress(self)->games[kind], solving->index);
    }
    if (set.place < set.size) {
        set.place++;
        set.flawless =
            (uint8_t)(set.flawless + (solving->task.phase == PHASE_SOLVED && !solving->stumbled));
    } else {
        set = (puzzle_set){.size = PUZZLES_IN_A_SET};
    }
    if (set_is_over(set)) {
        solving->set = set;
        solving->hint = UNHINTED;
        solving->answered_at = app_view(self)->now;
    } else if (!is_own) {
        open_after(self, kind, solving->motifs, solving->index, set);
    } else if (set.place > 0) {
        open_own_after(self, kind, &solving->puzzle.position, set);
    } else {
        puzzle_open_own(self, kind, PUZZLES_IN_A_SET);
    }
}

/* Only the first try is rated, but any try that solves the puzzle ticks it off. */
static void note_try(puzzle_state *solving, app *self, try_result result)
{
    player_progress *learnt = app_progress(self);
    const nf_game kind = game_kind(&solving->task.board);
    if (solving->source == FROM_OWN_GAME) {
        progress_try_own(learnt, &solving->puzzle.position, result, app_view(self)->today);
    } else {
        progress_try_puzzle(learnt, kind, solving->index,
                            puzzle_label_of(kind, solving->index).rating, result,
                            app_view(self)->today);
    }
    if (solving->source == FROM_TODAY && result == TRY_SOLVED) {
        progress_solve_daily(learnt, solving->day);
        solving->streak = progress_daily_streak(learnt, solving->day);
    }
    solving->stumbled |= result != TRY_SOLVED;
}

/* The first hint names only the motif, unless the player chose that. */
static void give_hint(puzzle_state *solving, app *self)
{
    solving->idea = idea_of(&solving->puzzle.position, solving->puzzle.solution);
    const bool is_news = solving->hint == UNHINTED && solving->task.board.shown == 0 &&
                         solving->motifs != motif_alone(solving->idea.motif);
    solving->hint = is_news ? HINTED_MOTIF : HINTED_MOVE;
    note_try(solving, self, TRY_HELPED);
    solving->answered_at = app_view(self)->now;
}

/* The moves that solved it, from the first. */
static void show_idea(exercise_task *task)
{
    const nf_position *start = &task->board.start;
    move_line line = {.length = task->board.length};
    memcpy(line.moves, task->board.moves, line.length);
    task->board.shown = 1;
    task->explained = (shown_line){
        steps_of_line(start, &line, line.length, other_side(nf_position_mover(start))), 1};
}

static bool allows(const void *state, const view *shown, action wanted)
{
    const puzzle_state *solving = state;
    if (wanted.kind == ACTION_HINT) {
        return solving->hint != HINTED_MOVE && solving->best != NF_NO_MOVE &&
               puzzle_scene(state, shown).awaits_person;
    }
    if (wanted.kind == ACTION_STEP) {
        return line_can_step(&solving->task.explained, wanted.value);
    }
    if (wanted.kind == PUZZLE_SHOW_IDEA) {
        return solving->task.phase == PHASE_SOLVED && solving->task.board.shown > 1;
    }
    return wanted.kind != PUZZLE_TRY_AGAIN || solving->task.phase == PHASE_WRONG ||
           solving->task.phase == PHASE_FAILED;
}

static bool perform(void *state, app *self, action wanted)
{
    puzzle_state *solving = state;
    const nf_game kind = game_kind(&solving->task.board);
    switch (wanted.kind) {
    case ACTION_PLAY:
        if (app_may_play(self, (nf_move)wanted.value)) {
            solving->asked_at = solving->task.board.shown;
            solving->task.phase = PHASE_JUDGING;
            solving->hint = UNHINTED;
            exercise_play(&solving->task, self, (nf_move)wanted.value);
        }
        return true;
    case ACTION_HINT:
        give_hint(solving, self);
        return true;
    case ACTION_STEP:
        app_step(self, &solving->task.explained, wanted.value);
        return true;
    case PUZZLE_TRY_AGAIN:
        ask_again(solving);
        return true;
    case PUZZLE_SHOW_IDEA:
        show_idea(&solving->task);
        return true;
    case PUZZLE_OPEN_TODAYS:
        puzzle_open_daily(self, kind);
        return true;
    case PUZZLE_ANALYSE:
        if (solving->task.phase != PHASE_SOLVED) {
            note_try(solving, self, TRY_HELPED);
        }
        review_open_line(self, &solving->task.board);
        return true;
    case ACTION_CONTINUE:
        go_on(solving, self);
        return true;
    default:
        return false;
    }
}

static job wanted_job(const void *state, const view *shown)
{
    const puzzle_state *solving = state;
    const game *line = &solving->task.board;
    (void)shown;
    if (solving->task.phase == PHASE_JUDGING) {
        return (job){JOB_ATTEMPT, game_position_after(line, solving->asked_at),
                     .move = game_last_move(line), .one_thread = true, .puzzle = solving->puzzle};
    }
    return solving->task.phase == PHASE_PREPARING
               ? (job){JOB_PUZZLE, .position = line->start, .one_thread = true}
               : NO_JOB;
}

static void take_answer(puzzle_state *solving, app *self, const puzzle_answer *answer)
{
    static const exercise_phase phases[] = {[ATTEMPT_WRONG] = PHASE_WRONG,
                                            [ATTEMPT_UNPROVED] = PHASE_WRONG,
                                            [ATTEMPT_RIGHT] = PHASE_RIGHT,
                                            [ATTEMPT_SOLVED] = PHASE_SOLVED};
    const nf_report *played = &answer->played;
    solving->answer = *answer;
    solving->task.phase = phases[answer->outcome];
    solving->task.reply = NF_NO_MOVE;
    if (answer->outcome == ATTEMPT_RIGHT) {
        const uint8_t needed =
            solving->moves_left > 0 ? solving->moves_left : solving->puzzle.moves;
        solving->moves_left = (uint8_t)(played->moves_to_end / 2);
        solving->took_longer_way = solving->moves_left >= needed;
        solving->task.reply = played->line_length > 1 ? played->line[1] : NF_NO_MOVE;
        solving->best = played->line_length > 2 ? played->line[2] : NF_NO_MOVE;
    } else if (answer->outcome == ATTEMPT_WRONG) {
        const game *line = &solving->task.board;
        const nf_position asked = game_position_after(line, solving->asked_at);
        const step_list steps = puzzle_refutation(&asked, played);
        exercise_refute(&solving->task, &steps);
        note_try(solving, self, TRY_FAILED);
    } else if (answer->outcome == ATTEMPT_SOLVED) {
        solving->idea = idea_of(&solving->puzzle.position, solving->task.board.moves[0]);
        note_try(solving, self, TRY_SOLVED);
        app_play_sound(self, SOUND_WIN, 0);
    }
}

static void answered(void *state, app *self, const job *done, const job_answer *answer)
{
    puzzle_state *solving = state;
    if (answer->status != NF_OK) {
        solving->failure = answer->status;
        solving->task.phase = PHASE_FAILED;
    } else if (done->kind == JOB_PUZZLE) {
        solving->puzzle = answer->puzzle;
        solving->best = answer->puzzle.solution;
        solving->task.phase = PHASE_ASKING;
    } else {
        take_answer(solving, self, &answer->attempt);
    }
    solving->answered_at = app_view(self)->now;
}

const screen puzzle_screen = {
    .state_size = sizeof(puzzle_state),
    .keys = exercise_keys,
    .draw = puzzle_draw,
    .board = puzzle_scene,
    .allows = allows,
    .perform = perform,
    .wanted_job = wanted_job,
    .answered = answered,
    .due = exercise_reply_due,
    .advance = exercise_land_reply,
};
