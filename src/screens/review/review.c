#include "screens/review/review.h"

#include "ui/board/graph.h"
#include "ui/board/move_list.h"
#include "ui/board/stage.h"
#include "ui/kit/names.h"
#include "ui/kit/page.h"
#include "words/coach.h"
#include "words/errors.h"

typedef enum review_mode {
    REVIEW_MOVES,
    REVIEW_BETTER,   /* the board holds the better move and its line */
    REVIEW_RETRYING, /* it holds the position before the move, or an attempt at it */
} review_mode;

typedef struct review_study {
    game played; /* its undo point follows the move in question */
    game board;
    review_mode mode;
    bool is_own; /* so its missed wins become puzzles */
    bool failed;
    game_review findings;
} review_study;

/* Of the move in question, or of the attempt at it. False while there is none. */
static bool study_judgement(const review_study *review, move_judgement *judgement)
{
    const uint32_t index = review->played.shown - 1u;
    if (!review_has(&review->findings, index) || review->board.length <= index) {
        return false;
    }
    const game *source = review->mode == REVIEW_RETRYING ? &review->board : &review->played;
    *judgement = grade_judge(&review->findings.surveys[index], source->moves[index]);
    return true;
}

/* The number of moves up to the next or last mistake or blunder, or 0 if there is none. */
static uint8_t study_next_fault(const review_study *review, int32_t step)
{
    const game *played = &review->played;
    for (int32_t count = played->shown + step; count > 0 && count <= played->length;
         count += step) {
        const uint32_t index = (uint32_t)count - 1;
        if (review_has(&review->findings, index) &&
            review_grade(&review->findings, index) >= GRADE_MISTAKE) {
            return (uint8_t)count;
        }
    }
    return 0;
}

static board_scene board(const void *state, const view *shown)
{
    const review_study *review = state;
    (void)shown;
    return scene_of(&review->board,
                    review->mode == REVIEW_RETRYING && review->board.length < review->played.shown);
}

static bool allows(const void *state, const view *shown, action wanted)
{
    const review_study *review = state;
    (void)shown;
    const game *board = &review->board;
    const uint32_t index = review->played.shown - 1u;
    const bool can_be_bettered = review_has(&review->findings, index) &&
                                 review_grade(&review->findings, index) != GRADE_BEST;
    uint32_t turning_point;
    switch (wanted.kind) {
    case ACTION_UNDO:
        return board->shown > (review->mode == REVIEW_MOVES ? 0 : index);
    case ACTION_REDO:
        return board->shown < board->length;
    case REVIEW_NEXT_FAULT:
        return study_next_fault(review, wanted.value) != 0;
    case REVIEW_TURNING_POINT:
        return review_turning_point(&review->findings, &turning_point);
    case REVIEW_SHOW_BETTER:
        return can_be_bettered && review->mode != REVIEW_BETTER;
    case REVIEW_TRY_AGAIN:
        return can_be_bettered && board->length > index;
    case REVIEW_MAIN_LINE:
        return review->mode != REVIEW_MOVES;
    default:
        return true;
    }
}

void review_begin(app *self, const game *played, bool is_own)
{
    review_study *review = app_open(self, &review_screen);
    *review = (review_study){.played = *played, .is_own = is_own};
    review->played.length = played->shown;
    review->board = review->played;
    review_open(&review->findings, &played->start, played->moves, played->shown);
}

static void go_to(review_study *review, app *self, int32_t move_count)
{
    const bool one_forward = move_count == review->board.shown + 1;
    review->board.shown = (uint8_t)move_count;
    if (one_forward) {
        app_show_move(self);
    }
}

static void show_move(review_study *review, app *self, int32_t move_count)
{
    if (review->mode != REVIEW_MOVES) {
        review->mode = REVIEW_MOVES;
        review->board = review->played;
    }
    review->played.shown = (uint8_t)move_count;
    go_to(review, self, move_count);
}

static void step(review_study *review, app *self, int32_t direction)
{
    const int32_t move_count = review->board.shown + direction;
    if (review->mode == REVIEW_MOVES) {
        show_move(review, self, move_count);
        return;
    }
    if (review->mode == REVIEW_RETRYING) {
        review->board.length = (uint8_t)move_count;
    }
    go_to(review, self, move_count);
}

/* The board goes back to just before the move in question, with nothing after it. */
static void branch_off(review_study *review, review_mode mode)
{
    review->mode = mode;
    review->board = review->played;
    review->board.length = review->board.shown = (uint8_t)(review->played.shown - 1);
}

static void show_better(review_study *review, app *self)
{
    const uint8_t move_count = review->played.shown;
    const move_line *line = &review->findings.surveys[move_count - 1].best;
    branch_off(review, REVIEW_BETTER);
    for (size_t index = 0; index < line->length; index++) {
        game_play(&review->board, line->moves[index]);
    }
    review->board.shown = move_count;
    app_show_move(self);
}

static bool perform(void *state, app *self, action wanted)
{
    review_study *review = state;
    uint32_t turning_point = 0;
    switch (wanted.kind) {
    case ACTION_PLAY:
        if (!app_board(self).awaits_person) {
            app_notice(self, words_whole(SAY_REFUSED_REVIEWING));
        } else if (app_may_play(self, (nf_move)wanted.value)) {
            game_play(&review->board, (nf_move)wanted.value);
            app_show_move(self);
        }
        return true;
    case ACTION_UNDO:
    case ACTION_REDO:
        step(review, self, wanted.kind == ACTION_UNDO ? -1 : 1);
        return true;
    case ACTION_GO_TO:
        show_move(review, self, wanted.value);
        return true;
    case REVIEW_NEXT_FAULT:
        show_move(review, self, study_next_fault(review, wanted.value));
        return true;
    case REVIEW_TURNING_POINT:
        review_turning_point(&review->findings, &turning_point);
        show_move(review, self, (int32_t)turning_point + 1);
        return true;
    case REVIEW_MAIN_LINE:
        show_move(review, self, review->played.shown);
        return true;
    case REVIEW_TRY_AGAIN:
        branch_off(review, REVIEW_RETRYING);
        return true;
    case REVIEW_SHOW_BETTER:
        show_better(review, self);
        return true;
    case REVIEW_ANALYSE:
        analysis_begin(self, &review->board);
        return true;
    default:
        return false;
    }
}

static job wanted_job(const void *state, const view *shown)
{
    const review_study *review = state;
    (void)shown;
    return review_is_done(&review->findings) || review->failed
               ? NO_JOB
               : (job){JOB_REVIEW, review->played.start, .review = review->findings};
}

static void answered(void *state, app *self, const job *done, const job_answer *answer)
{
    review_study *review = state;
    (void)done;
    review->failed = answer->status != NF_OK;
    if (review->failed) {
        app_view(self)->news = words_error(&(nf_error){.status = answer->status});
        return;
    }
    review->findings = answer->review;
    const uint32_t index = review->findings.first_ready;
    const move_judgement judged = review_judge(&review->findings, index);
    if (review->is_own && game_mover_at(&review->played, index) != review->played.computer &&
        judged.proved && judged.verdict_before == NF_PROVED_WIN &&
        judged.verdict_after != NF_PROVED_WIN) {
        const nf_position missed = game_position_after(&review->played, index);
        progress_add_own(&app_player(self)->progress, &missed);
    }
}

enum { LINE_SHOWN = 8 };

typedef struct verdict_words {
    sentence heading;
    ink shade;
    sentence remark;
} verdict_words;

static verdict_words about_the_move(const canvas *surface, const review_study *review,
                                    const move_judgement *judged)
{
    const bool white_first = review->played.starter == WHITE;
    const sentence number = words_number(review->played.shown);
    const char *mover =
        name_of_colour(colour_of_side(review->played.starter, judged->played.mover));
    const bool better = review->mode == REVIEW_BETTER;
    const move_reason *reason = better ? &judged->best : &judged->played;
    const nf_move_name name = nf_move_write(reason->move);
    const sentence why = words_reason(reason, white_first);
    if (better) {
        const sentence line = words_line(&reason->line, LINE_SHOWN);
        const sentence goes_on = WORDS(SAY_STEP_THROUGH_LINE, line.text);
        return (verdict_words){WORDS(SAY_BETTER_WAS, name.text), surface->theme->praise,
                               reason->kind == REASON_NONE || reason->line.length < 2
                                   ? why
                                   : WORDS(SAY_TWO_SENTENCES, why.text, goes_on.text)};
    }
    const sentence outlook = words_outlook(judged, white_first);
    const phrase_id heading = review->mode == REVIEW_MOVES    ? SAY_MOVE_GRADED
                              : grade_is_sound(judged->grade) ? SAY_RETRY_FOUND
                                                              : SAY_RETRY_MISSED;
    return (verdict_words){
        WORDS(heading, name.text, words_grade(judged->grade), number.text, mover),
        move_list_ink(surface, judged->grade), WORDS(SAY_TWO_SENTENCES, why.text, outlook.text)};
}

static verdict_words without_a_grade(const canvas *surface, const review_study *review)
{
    const sentence number = words_number(review->played.shown);
    if (review->mode == REVIEW_RETRYING) {
        return (verdict_words){
            words_whole(SAY_YOUR_MOVE), surface->theme->text,
            WORDS(SAY_FIND_BETTER,
                  name_of_colour(colour_of_side(
                      review->board.starter, game_mover_at(&review->board, review->board.shown))))};
    }
    const bool at_start = review->played.shown == 0;
    return (verdict_words){WORDS(at_start ? SAY_THE_START : SAY_MOVE_NUMBER, number.text),
                           surface->theme->text,
                           words_whole(at_start ? SAY_HOW_TO_REVIEW : SAY_NOT_GRADED_YET)};
}

static void draw_turning_point(canvas *surface, column *flow, const review_study *review)
{
    const game_review *findings = &review->findings;
    const text_style style = text_styled(surface, FACE_MEDIUM, TEXT_FIELD, surface->theme->text);
    const int32_t least = flow->y + 3 * text_line_height(style.font);
    if (review_is_done(findings)) {
        const sentence turn = words_turning_point(findings, review->played.starter == WHITE);
        text_paragraph(surface, flow, style, turn.text);
    } else {
        const sentence left = words_count(SAY_MOVES_TO_GO, findings->first_ready);
        text_wrapped(surface, flow, style, left.text);
    }
    flow->y = larger(flow->y, least) + canvas_size(surface, SIZE_GAP);
}

static void draw_controls(canvas *surface, column *flow, const review_study *review)
{
    uint32_t turning_point = 0;
    const bool at_the_end = review->played.shown == review->played.length &&
                            review_turning_point(&review->findings, &turning_point) &&
                            turning_point + 1 != review->played.shown;
    const button steps[] = {
        {SAY_BACK, action_of(ACTION_UNDO), false},
        review->mode == REVIEW_MOVES
            ? (button){SAY_TURNING_POINT, action_of(REVIEW_TURNING_POINT), at_the_end}
            : (button){SAY_THE_GAME, action_of(REVIEW_MAIN_LINE), false},
        {SAY_FORWARD, action_of(ACTION_REDO), false},
    };
    widget_buttons(surface, flow, steps, COUNT_OF(steps));
}

static void draw(const void *state, canvas *surface, rect area)
{
    const review_study *review = state;
    move_judgement judged;
    const bool graded = study_judgement(review, &judged);
    board_scene scene = board(state, surface->view);
    if (graded && review->board.shown == review->played.shown) {
        scene.chalk = review->mode == REVIEW_BETTER ? judged.best.marks : judged.played.marks;
    }
    stage set = stage_begin(surface, area, &scene);
    page_top(surface, &set.first, words(SAY_REVIEW));
    graph_draw(surface, &set.first, &review->played, &review->findings);
    draw_turning_point(surface, &set.first, review);
    draw_controls(surface, &set.first, review);

    column *flow = stage_second_column(surface, &set);
    const verdict_words said =
        graded ? about_the_move(surface, review, &judged) : without_a_grade(surface, review);
    const bool missed = graded && review->mode == REVIEW_RETRYING && !grade_is_sound(judged.grade);
    const button helps[] = {
        {SAY_TRY_AGAIN, action_of(REVIEW_TRY_AGAIN), missed},
        {SAY_SHOW_BETTER, action_of(REVIEW_SHOW_BETTER), false},
        {SAY_ANALYSE, action_of(REVIEW_ANALYSE), false},
    };
    text_paragraph(surface, flow, text_styled(surface, FACE_SEMIBOLD, TEXT_BODY + 2, said.shade),
                   said.heading.text);
    page_remark(surface, flow, said.remark.text, surface->theme->muted, surface->compact ? 4 : 3);
    widget_buttons(surface, flow, helps, COUNT_OF(helps));
    move_list_draw(surface, flow, &review->played, &review->findings);
    stage_end(surface, &set);
}

static const key_binding keys[] = {
    KEYS_THAT_STEP,
    {KEY_LEFT, PLAIN, {.kind = ACTION_UNDO}, .while_browsing = true},
    {KEY_RIGHT, PLAIN, {.kind = ACTION_REDO}, .while_browsing = true},
    {KEY_UP, PLAIN, {.kind = REVIEW_NEXT_FAULT, .value = -1}, .while_browsing = true},
    {KEY_DOWN, PLAIN, {.kind = REVIEW_NEXT_FAULT, .value = 1}, .while_browsing = true},
    {KEY_ENTER, PLAIN, {.kind = ACTION_PRESS_LIT}, .while_browsing = true},
    {0},
};

const screen review_screen = {
    .state_size = sizeof(review_study),
    .keys = keys,
    .draw = draw,
    .board = board,
    .allows = allows,
    .perform = perform,
    .wanted_job = wanted_job,
    .answered = answered,
};
