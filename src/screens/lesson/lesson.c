#include "screens/lesson/lesson.h"

#include "coach/facts.h"
#include "screens/exercise/exercise.h"
#include "ui/kit/page.h"
#include "ui/panel/cards.h"
#include "ui/panel/stage.h"
#include "words/coach.h"

enum { PICTURE_MS = 400 };

typedef struct lesson_taken {
    exercise_task task;
    coach_lesson lesson;
    uint32_t index;
    uint32_t step;
    instant passed_at;
    bool is_judged; /* the wrong move that is on the board */
    move_judgement judgement;
    bool is_analysed; /* the step's position, if it shows chances */
    position_analysis analysis;
} lesson_taken;

static void show_step(app *self, nf_game kind, uint32_t index, uint32_t step)
{
    const coach_lesson lesson = lesson_get(kind, index);
    const lesson_step shown = lesson_step_get(&lesson, step);
    *(lesson_taken *)app_open(self, &lesson_screen) =
        (lesson_taken){exercise_at(&shown.position, PHASE_ASKING), lesson, index, .step = step};
}

void lesson_open(app *self, nf_game kind, uint32_t index)
{
    show_step(self, kind, index, 0);
}

uint32_t lesson_next(const profile *player)
{
    uint32_t index = 0;
    while (index < lesson_count(player->kind) &&
           progress_is_done(&player->progress, player->kind, EXERCISE_LESSON,
                            lesson_get(player->kind, index).id)) {
        index++;
    }
    return index;
}

static bool shows_wrong_move(const lesson_taken *taken)
{
    return taken->task.phase == PHASE_WRONG && taken->task.board.length > 0;
}

/* A move may miss the step's point and still be good. Then there is nothing to punish. */
static bool shows_fault(const lesson_taken *taken)
{
    return shows_wrong_move(taken) && taken->is_judged && !grade_is_good(taken->judgement.grade);
}

static board_scene board(const void *state, const view *shown)
{
    const lesson_taken *taken = state;
    const lesson_step step = lesson_step_get(&taken->lesson, taken->step);
    board_scene scene = exercise_scene(&taken->task);
    scene.awaits_person &= taken->task.board.length == 0;
    bool marks_the_answer = true;
    (void)shown;
    for (uint32_t index = 0; index < BOARD_COUNT; index++) {
        marks_the_answer &= (step.marks.squares[index] & ~step.accepted.squares[index]) == 0;
    }
    /* Blue is for what is spoken of. A square to play is a ghost, as a hint is. */
    if (scene.awaits_person) {
        *(marks_the_answer ? &scene.suggested : &scene.chalk) = step.marks;
        scene.chalk.boards = step.marks.boards;
    }
    if (scene.awaits_person && taken->is_analysed && taken->analysis.best.length > 0) {
        scene.analysis = &taken->analysis;
        scene.tinted = scene.has_every_figure = true;
    }
    return scene;
}

static void attempt(lesson_taken *taken, app *self, nf_move move)
{
    const lesson_step step = lesson_step_get(&taken->lesson, taken->step);
    if (!marks_have(&step.accepted, move)) {
        taken->task.phase = PHASE_WRONG;
        taken->is_judged = false;
        exercise_play(&taken->task, self, move);
        return;
    }
    const bool last = taken->step + 1 == taken->lesson.step_count;
    taken->task.phase = last ? PHASE_SOLVED : PHASE_RIGHT;
    taken->task.reply = step.reply;
    taken->passed_at = app_view(self)->now;
    exercise_play(&taken->task, self, move);
    if (last) {
        progress_mark_done(app_progress(self), game_kind(&taken->task.board), EXERCISE_LESSON,
                           taken->lesson.id);
    }
}

static job wanted_job(const void *state, const view *shown)
{
    const lesson_taken *taken = state;
    (void)shown;
    if (lesson_step_get(&taken->lesson, taken->step).shows_chances && !taken->is_analysed) {
        return (job){JOB_ANALYSIS, taken->task.board.start, .time_ms = PICTURE_MS};
    }
    return shows_wrong_move(taken) && !taken->is_judged
               ? (job){JOB_JUDGE, taken->task.board.start, .move = taken->task.board.moves[0],
                       .worth_explaining = GRADE_INACCURACY}
               : NO_JOB;
}

/* A move that the coach does not fault may still hand over a board, which the step warned of. */
static void show_punishment(lesson_taken *taken)
{
    const game *board = &taken->task.board;
    const nf_position position = game_position(board);
    const nf_move win = first_move_that(move_wins_game, &position);
    const move_line taking = {
        2,
        {board->moves[0], win != NF_NO_MOVE ? win : first_move_that(move_wins_board, &position)}};
    if (shows_fault(taken) && win == NF_NO_MOVE) {
        const step_list steps = reason_steps(&taken->judgement.played);
        exercise_refute(&taken->task, &steps);
    } else if (taking.moves[1] != NF_NO_MOVE) {
        const step_list steps =
            steps_of_line(&board->start, &taking, 2, nf_position_mover(&board->start));
        exercise_refute(&taken->task, &steps);
    }
}

static void answered(void *state, app *self, const job *done, const job_answer *answer)
{
    lesson_taken *taken = state;
    (void)self;
    if (done->kind == JOB_ANALYSIS) {
        taken->is_analysed = true;
        taken->analysis = answer->status == NF_OK ? answer->analysis : taken->analysis;
        return;
    }
    taken->is_judged = true;
    taken->judgement =
        answer->status == NF_OK ? answer->judgement : (move_judgement){.grade = GRADE_GOOD};
    show_punishment(taken);
}

/* The advice stays, for the next try. */
static void try_again(lesson_taken *taken)
{
    const nf_position start = taken->task.board.start;
    taken->task = exercise_at(&start, PHASE_WRONG);
}

static void click_square(lesson_taken *taken, app *self, nf_move move)
{
    if (taken->task.phase >= PHASE_RIGHT) {
        app_notice(self, words_whole(SAY_STEP_IS_DONE));
    } else if (shows_wrong_move(taken)) {
        const lesson_step step = lesson_step_get(&taken->lesson, taken->step);
        try_again(taken);
        if (marks_have(&step.accepted, move)) {
            attempt(taken, self, move);
        }
    } else if (app_may_play(self, move)) {
        attempt(taken, self, move);
    }
}

static void show_answer(const lesson_taken *taken, app *self)
{
    const lesson_step step = lesson_step_get(&taken->lesson, taken->step);
    board_hint hint = {.move = 0, .marks = step.marks};
    while (hint.move < NF_MAX_MOVES - 1 && !marks_have(&step.accepted, hint.move)) {
        hint.move++;
    }
    app_show_hint(self, hint, "");
}

static void go_on(const lesson_taken *taken, app *self)
{
    const nf_game kind = game_kind(&taken->task.board);
    if (taken->task.phase != PHASE_SOLVED) {
        show_step(self, kind, taken->index, taken->step + 1);
    } else if (taken->index + 1 < lesson_count(kind)) {
        show_step(self, kind, taken->index + 1, 0);
    } else {
        app_close(self);
    }
}

static bool allows(const void *state, const view *shown, action wanted)
{
    const lesson_taken *taken = state;
    const bool passed = taken->task.phase >= PHASE_RIGHT;
    if (wanted.kind == ACTION_STEP) {
        return line_can_step(&taken->task.explained, wanted.value);
    }
    return wanted.kind == ACTION_HINT
               ? taken->task.board.length == 0 && hint_is_unasked(&shown->marks)
               : wanted.kind != ACTION_CONTINUE || passed;
}

static bool perform(void *state, app *self, action wanted)
{
    switch (wanted.kind) {
    case ACTION_PLAY:
        click_square(state, self, (nf_move)wanted.value);
        return true;
    case ACTION_STEP:
        app_step(self, &((lesson_taken *)state)->task.explained, wanted.value);
        return true;
    case LESSON_TRY_AGAIN:
        try_again(state);
        return true;
    case ACTION_HINT:
        show_answer(state, self);
        return true;
    case ACTION_CONTINUE:
        go_on(state, self);
        return true;
    default:
        return false;
    }
}

static bool teaches_rules(const lesson_taken *taken)
{
    return taken->index < lesson_count_rules(game_kind(&taken->task.board));
}

/* The lessons on the rules are one run, so only the last of them has an end. */
static bool has_ended(const lesson_taken *taken)
{
    return taken->task.phase == PHASE_SOLVED &&
           taken->index + 1 >= lesson_count_rules(game_kind(&taken->task.board));
}

static button next_thing(const lesson_taken *taken)
{
    if (shows_wrong_move(taken)) {
        return (button){words(SAY_TRY_AGAIN), action_of(LESSON_TRY_AGAIN), .lit = true};
    }
    if (taken->task.phase < PHASE_RIGHT) {
        return (button){words(SAY_SHOW_ME), action_of(ACTION_HINT), .icon = ICON_HINT};
    }
    if (!has_ended(taken)) {
        return (button){words(SAY_NEXT), action_of(ACTION_CONTINUE), .lit = true};
    }
    if (teaches_rules(taken)) {
        return (button){words(SAY_PLAY_A_GAME),
                        action_with(ACTION_CHOOSE_OPPONENT, OPPONENT_COMPUTER), .lit = true};
    }
    return (button){words(SAY_TRY_ITS_PUZZLES),
                    {ACTION_PRACTISE, taken->lesson.motifs, (int32_t)game_kind(&taken->task.board)},
                    .lit = true};
}

static void add_ending(const lesson_taken *taken, coach_card *card)
{
    const bool has_next = taken->index + 1 < lesson_count(game_kind(&taken->task.board));
    card->heading = words_whole(teaches_rules(taken) ? SAY_YOU_KNOW_THE_RULES : SAY_LESSON_DONE);
    card->paragraphs[1] = words_whole(teaches_rules(taken) ? SAY_TIME_FOR_A_GAME : SAY_NOTHING);
    card->buttons[card->button_count++] = (button){words(has_next ? SAY_NEXT_LESSON : SAY_FINISH),
                                                   .action = action_of(ACTION_CONTINUE)};
}

static void draw_top(canvas *surface, column *flow, const lesson_taken *taken)
{
    const nf_game kind = game_kind(&taken->task.board);
    const bool is_rules = teaches_rules(taken);
    const coach_lesson first = is_rules ? lesson_get(kind, 0) : taken->lesson;
    const coach_lesson last =
        is_rules ? lesson_get(kind, lesson_count_rules(kind) - 1) : taken->lesson;
    const sentence number = words_number(taken->index + 1);
    const sentence title = WORDS(is_rules ? SAY_RULES_TITLE : SAY_LESSON_NUMBER, number.text);
    const uint32_t done = taken->lesson.first_step - first.first_step + taken->step +
                          (taken->task.phase >= PHASE_RIGHT);
    page_top(surface, flow, title.text);
    page_heading(surface, flow, words_lesson_title(&taken->lesson));
    exercise_draw_count(surface, flow, done, last.first_step + last.step_count - first.first_step);
}

static void draw(const void *state, canvas *surface, rect area)
{
    const theme *inks = surface->theme;
    const lesson_taken *taken = state;
    const step_words said = words_lesson_step(&taken->lesson, taken->step);
    const exercise_phase phase = taken->task.phase;
    const bool passed = phase >= PHASE_RIGHT;
    coach_card card = {.shade = passed ? inks->praise : inks->notice,
                       .paragraphs = {words_plain(said.task)},
                       .buttons = {next_thing(taken)},
                       .button_count = 1};
    const board_scene scene = board(state, surface->view);
    stage set = stage_begin(surface, area, &scene, (stage_foot){0});
    draw_top(surface, &set.first, taken);
    column *flow = stage_second_column(surface, &set);
    if (phase >= PHASE_WRONG) {
        if (!surface->compact || (!passed && taken->task.explained.shown == 0)) {
            page_body(surface, flow, said.task);
        }
        card.icon = passed ? ICON_CHECK : ICON_UNDO;
        card.heading = words_whole(passed ? SAY_THAT_IS_IT : SAY_NOT_QUITE);
        card.paragraphs[0] = words_plain(passed ? said.right : said.wrong);
        card.since = passed ? taken->passed_at : 0;
    }
    if (has_ended(taken)) {
        add_ending(taken, &card);
    }
    if (taken->task.explained.shown > 0) {
        const sentence headline = shows_fault(taken) ? words_headline(&taken->judgement) : NO_WORDS;
        card.paragraphs[1] = shows_fault(taken) ? WORDS(SAY_END_PLAINLY, headline.text) : NO_WORDS;
        card.line = &taken->task.explained;
        card.reader = exercise_reader(&taken->task);
    } else {
        coach_card_name(surface, &card, &scene);
    }
    coach_card_draw(surface, flow, &card);
    stage_notice(surface, flow);
    stage_end(surface, &set);
}

const screen lesson_screen = {
    .state_size = sizeof(lesson_taken),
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
