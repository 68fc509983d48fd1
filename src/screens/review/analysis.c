/* The analysis board: moving through the game, and playing branches off it. */
#include "screens/menu/menu.h"
#include "screens/review/study.h"
#include "screens/review/walk.h"
#include "screens/setup/setup.h"
#include "words/errors.h"

#include <string.h>

void analysis_open(app *self, const game *played, game_owner owner, int32_t move_count)
{
    study *studied = app_state_of(self, &analysis_screen);
    const game *had = &studied->lines[0];
    if (studied->line_count == 0 || had->id != played->id || !game_same_play(had, played) ||
        game_colour(had, NF_FIRST) != game_colour(played, NF_FIRST)) {
        memset(studied, 0, sizeof *studied);
        studied->lines[studied->line_count++] = *played;
        studied->owner = owner;
        studied->shown = played->length;
    }
    if (move_count != AS_IT_WAS) {
        studied->line = 0;
        studied->shown = move_count;
    }
    if (app_top(self) == &review_screen) {
        app_close(self);
    }
    app_open(self, &analysis_screen);
}

static void entered(void *state, app *self)
{
    study *studied = state;
    studied->review = app_review(self, &studied->lines[0], studied->owner);
}

static void take_game(void *state, app *self, const game *line)
{
    (void)state;
    review_open_line(self, line);
}

/* The moves before a branch forks are the game's own. */
static void go_to(study *studied, app *self, int32_t line, int32_t move_count)
{
    const game *wanted = &studied->lines[line];
    const bool one_forward =
        move_count == studied->shown + 1 &&
        moves_in_common(wanted, &studied->lines[studied->line]) >= studied->shown;
    studied->line = move_count <= moves_in_common(wanted, &studied->lines[0]) ? 0 : line;
    studied->shown = move_count;
    if (one_forward) {
        app_show_move(self);
    }
}

static void play(study *studied, app *self, nf_move move)
{
    const board_scene scene = app_board(self);
    if (nf_position_result(&scene.position) != NF_UNFINISHED) {
        app_refuse(self, words_whole(SAY_STEP_BACK_TO_PLAY));
    } else if (app_may_play(self, move)) {
        if (!study_play(studied, move)) {
            app_notice(self, words_whole(SAY_OLDEST_BRANCH_GONE));
        }
        app_show_move(self);
        app_announce_move(self);
    }
}

static void step_back_one(study *studied, app *self)
{
    go_to(studied, self, studied->line, studied->shown - 1);
}

/* Whether the last move is a poor one whose cause has been looked for. */
static bool can_show_why(const study *studied)
{
    const move_judgement *judged = study_judgement(studied);
    return judged != NULL && !grade_is_good(judged->grade) &&
           study_analysis(studied, studied->shown - 1) != NULL &&
           (studied->line > 0 || studied->review->stages[studied->shown - 1] == MOVE_EXPLAINED);
}

static void show_why(const study *studied, app *self)
{
    const game line = study_board(studied);
    const moment chosen =
        moment_of(&line, study_analysis(studied, studied->shown - 1), study_judgement(studied));
    walk_open_move(self, &studied->lines[0], studied->owner, &chosen);
}

static void show_better(study *studied, app *self)
{
    const int32_t move_count = studied->shown;
    const move_line best = study_judgement(studied)->best.line;
    step_back_one(studied, self);
    for (size_t index = 0; index < best.length; index++) {
        study_play(studied, best.moves[index]);
    }
    studied->shown = move_count - 1;
    go_to(studied, self, studied->line, move_count);
}

static void play_on(const study *studied, app *self)
{
    const game line = study_board(studied);
    session_open_practice(app_session(self), &line);
    session_seat_engine(app_session(self), other_side(game_mover_at(&line, line.shown)));
    app_perform(self, action_with(ACTION_CHOOSE_OPPONENT, OPPONENT_PRACTICE));
}

static void open_menu(app *self)
{
    const button items[] = {
        {words(SAY_PLAY_ON), action_of(REVIEW_PLAY_ON), .icon = ICON_PLAY},
        MENU_COPY_AND_PASTE,
        {words(SAY_SET_UP_A_POSITION), action_of(REVIEW_SET_UP), .icon = ICON_PENCIL},
    };
    menu_open(self, items, COUNT_OF(items));
}

static bool allows(const void *state, const view *shown, action wanted)
{
    const study *studied = state;
    const game line = study_board(studied);
    const nf_position position = game_position(&line);
    const move_judgement *judged = study_judgement(studied);
    (void)shown;
    switch (wanted.kind) {
    case ACTION_UNDO:
    case REVIEW_TO_START:
        return line.shown > 0;
    case ACTION_REDO:
    case REVIEW_TO_END:
        return line.shown < line.length;
    case REVIEW_NEXT_FAULT:
        return study_next_fault(studied, wanted.value) != 0;
    case REVIEW_SUMMARY:
        return studied->lines[0].length > 0;
    case REVIEW_SHOW_WHY:
        return can_show_why(studied);
    case REVIEW_SHOW_BETTER:
        return judged != NULL && judged->grade != GRADE_BEST;
    case REVIEW_PLAY_ON:
        return nf_position_result(&position) == NF_UNFINISHED;
    default:
        return true;
    }
}

static bool perform(void *state, app *self, action wanted)
{
    study *studied = state;
    const game *line = &studied->lines[studied->line];
    switch (wanted.kind) {
    case ACTION_PLAY:
        play(studied, self, (nf_move)wanted.value);
        return true;
    case ACTION_UNDO:
        step_back_one(studied, self);
        return true;
    case ACTION_REDO:
        go_to(studied, self, studied->line, studied->shown + 1);
        return true;
    case REVIEW_TO_START:
    case REVIEW_TO_END:
        go_to(studied, self, studied->line, wanted.kind == REVIEW_TO_END ? line->length : 0);
        return true;
    case ACTION_GO_TO:
        go_to(studied, self, wanted.subject, wanted.value);
        return true;
    case REVIEW_NEXT_FAULT:
        go_to(studied, self, 0, study_next_fault(studied, wanted.value));
        return true;
    case REVIEW_SUMMARY:
        walk_open_summary(self, &studied->lines[0], studied->owner);
        return true;
    case REVIEW_MAIN_LINE:
        go_to(studied, self, 0, moves_in_common(line, &studied->lines[0]));
        return true;
    case REVIEW_SHOW_WHY:
        show_why(studied, self);
        return true;
    case REVIEW_SHOW_BETTER:
        show_better(studied, self);
        return true;
    case REVIEW_PLAY_ON:
        play_on(studied, self);
        return true;
    case REVIEW_SET_UP:
        setup_open(self, review_open_line);
        return true;
    case ACTION_MORE:
        open_menu(self);
        return true;
    default:
        return false;
    }
}

static job wanted_job(const void *state, const view *shown)
{
    (void)shown;
    return study_job(state);
}

static void answered(void *state, app *self, const job *done, const job_answer *answer)
{
    study *studied = state;
    if (answer->status == NF_OK && done->kind == JOB_ANALYSIS) {
        study_take_analysis(studied, &answer->analysis);
    } else if (answer->status == NF_OK) {
        study_take_judgement(studied, &done->position, &answer->judgement);
    } else {
        studied->has_failed = true;
        app_view(self)->news = words_error(&(nf_error){.status = answer->status});
    }
}

static const key_binding keys[] = {
    KEYS_THAT_STEP,
    {'r', CONTROL, .action.kind = REVIEW_SUMMARY},
    {KEY_HOME, PLAIN, .action.kind = REVIEW_TO_START},
    {KEY_END, PLAIN, .action.kind = REVIEW_TO_END},
    {KEY_LEFT, PLAIN, {.kind = ACTION_UNDO}, .while_browsing = true},
    {KEY_RIGHT, PLAIN, {.kind = ACTION_REDO}, .while_browsing = true},
    {KEY_UP, PLAIN, {.kind = REVIEW_NEXT_FAULT, .value = -1}, .while_browsing = true},
    {KEY_DOWN, PLAIN, {.kind = REVIEW_NEXT_FAULT, .value = 1}, .while_browsing = true},
    {0},
};

const screen analysis_screen = {
    .state_size = sizeof(study),
    .keys = keys,
    .draw = study_draw,
    .board = study_scene,
    .allows = allows,
    .perform = perform,
    .wanted_job = wanted_job,
    .answered = answered,
    .entered = entered,
    .take_game = take_game,
};
