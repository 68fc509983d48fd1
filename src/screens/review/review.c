/* The guided review: which page is open, and the way from one to the next. */
#include "screens/review/walk.h"

#include "screens/lesson/lesson.h"

static game_owner owner_of(const game *line, opponent against)
{
    return is_own_game(against, line) ? PLAYERS_OWN_GAME : SOMEBODY_ELSES_GAME;
}

/* The two screens take each other's place, so that one Escape leaves either. */
static walk *open_walk(app *self, const game *played, game_owner owner)
{
    walk *guided = app_state_of(self, &review_screen);
    if (guided->played.id != played->id || !game_same_play(&guided->played, played)) {
        guided->chosen_side = NF_NOBODY;
    }
    guided->played = *played;
    guided->owner = owner;
    guided->page = PAGE_SUMMARY;
    if (app_top(self) == &analysis_screen) {
        app_close(self);
    }
    return app_open(self, &review_screen);
}

void walk_open_summary(app *self, const game *played, game_owner owner)
{
    open_walk(self, played, owner);
}

void walk_open_move(app *self, const game *played, game_owner owner, const moment *chosen)
{
    walk *guided = open_walk(self, played, owner);
    guided->page = PAGE_MOMENT;
    guided->place = NOT_A_MOMENT;
    guided->studied = *chosen;
}

void review_open_game(app *self, const game *line, opponent against)
{
    const game played = game_as_shown(line);
    if (played.length > 0) {
        walk_open_summary(self, &played, owner_of(line, against));
    } else {
        analysis_open(self, &played, owner_of(line, against), AS_IT_WAS);
    }
}

void review_open_move(app *self, const game *line, opponent against, int32_t move_count)
{
    const game played = game_as_shown(line);
    analysis_open(self, &played, owner_of(line, against), move_count);
}

void review_open_line(app *self, const game *line)
{
    review_open_move(self, line, OPPONENT_PRACTICE, AS_IT_WAS);
}

nf_side walk_pupil(const walk *guided)
{
    const nf_side you = game_lone_person(&guided->played);
    uint32_t key;
    if (you != NF_NOBODY || guided->chosen_side != NF_NOBODY) {
        return you != NF_NOBODY ? you : guided->chosen_side;
    }
    return review_key_moment(guided->review, NF_NOBODY, &key) ? review_mover(guided->review, key)
                                                              : NF_FIRST;
}

moment_list walk_moments(const walk *guided)
{
    return review_moments(guided->review, walk_pupil(guided));
}

static void entered(void *state, app *self)
{
    walk *guided = state;
    guided->review = app_review(self, &guided->played, guided->owner);
}

static board_scene board(const void *state, const view *shown)
{
    const walk *guided = state;
    board_scene scene =
        guided->page == PAGE_MOMENT ? moment_scene(&guided->studied) : scene_of(&guided->played);
    (void)shown;
    scene.awaits_person &= guided->page == PAGE_MOMENT;
    return scene;
}

static void turn_to(walk *guided, app *self, walk_page page)
{
    guided->page = page;
    app_view(self)->scroll = 0;
    app_view(self)->focused = NO_ACTION;
}

static void go_to_moment(walk *guided, app *self, int32_t place)
{
    const moment_list moments = walk_moments(guided);
    guided->place = place;
    turn_to(guided, self, place < moments.count ? PAGE_MOMENT : PAGE_END);
    if (place < moments.count) {
        const uint32_t index = moments.moves[place];
        game line = guided->played;
        line.shown = (uint8_t)(index + 1);
        guided->studied =
            moment_of(&line, &guided->review->analyses[index], &guided->review->judgements[index]);
    }
}

static void show_all_moves(const walk *guided, app *self)
{
    const bool is_at_a_moment = guided->page == PAGE_MOMENT && guided->place != NOT_A_MOMENT;
    analysis_open(self, &guided->played, guided->owner,
                  is_at_a_moment ? guided->studied.before.shown + 1 : AS_IT_WAS);
}

/* A game that is under way in Play is never given up for the next. */
static void play_next_game(app *self)
{
    app_perform(self, action_with(ACTION_CHOOSE_OPPONENT, (int32_t)app_player(self)->own_opponent));
    if (game_is_over(profile_game(app_player(self)))) {
        app_perform(self, action_of(ACTION_NEW_GAME));
    }
}

static bool allows(const void *state, const view *shown, action wanted)
{
    const walk *guided = state;
    uint32_t index;
    (void)shown;
    switch (wanted.kind) {
    case REVIEW_MOMENT:
        return wanted.value >= 0 && wanted.value <= walk_moments(guided).count &&
               walk_moments(guided).count > 0;
    case REVIEW_BEST_MOVE:
        return review_best_move(guided->review, walk_pupil(guided), &index);
    case ACTION_STEP:
    case REVIEW_TRY:
    case REVIEW_REVEAL:
    case REVIEW_REPLAY:
    case REVIEW_PLAY_OUT:
    case REVIEW_TAKE_BACK:
        return guided->page == PAGE_MOMENT && moment_allows(&guided->studied, wanted);
    default:
        return true;
    }
}

static bool perform(void *state, app *self, action wanted)
{
    walk *guided = state;
    uint32_t index = 0;
    switch (wanted.kind) {
    case REVIEW_SUMMARY:
        turn_to(guided, self, PAGE_SUMMARY);
        return true;
    case REVIEW_ALL_MOVES:
        show_all_moves(guided, self);
        return true;
    case REVIEW_MOMENT:
        go_to_moment(guided, self, wanted.value);
        return true;
    case REVIEW_SIDE:
        guided->chosen_side = (nf_side)wanted.value;
        return true;
    case REVIEW_BEST_MOVE:
        review_best_move(guided->review, walk_pupil(guided), &index);
        analysis_open(self, &guided->played, guided->owner, (int32_t)index + 1);
        return true;
    case REVIEW_LESSON:
        lesson_open(self, game_kind(&guided->played), (uint32_t)wanted.value);
        return true;
    case REVIEW_NEXT_GAME:
        play_next_game(self);
        return true;
    default:
        return guided->page == PAGE_MOMENT ? moment_perform(&guided->studied, self, wanted)
                                           : wanted.kind == ACTION_PLAY;
    }
}

static job wanted_job(const void *state, const view *shown)
{
    const walk *guided = state;
    (void)shown;
    return guided->page == PAGE_MOMENT ? moment_job(&guided->studied) : NO_JOB;
}

static void answered(void *state, app *self, const job *done, const job_answer *answer)
{
    (void)done;
    moment_take(&((walk *)state)->studied, self, answer);
}

static instant due(const void *state, const view *shown)
{
    const walk *guided = state;
    return guided->page == PAGE_MOMENT && guided->studied.reply_waits
               ? board_ready_at(&shown->marks)
               : NEVER;
}

static void advance(void *state, app *self)
{
    moment_land_reply(&((walk *)state)->studied, self);
}

static void draw(const void *state, canvas *surface, rect area)
{
    const walk *guided = state;
    (guided->page == PAGE_SUMMARY  ? summary_draw
     : guided->page == PAGE_MOMENT ? moment_page_draw
                                   : ending_draw)(guided, surface, area);
}

static void take_game(void *state, app *self, const game *line)
{
    (void)state;
    review_open_game(self, line, OPPONENT_PRACTICE);
}

static const key_binding keys[] = {
    KEYS_FOR_A_LINE,
    {KEY_ENTER, PLAIN, {.kind = ACTION_PRESS_LIT}, .while_browsing = true},
    {'z', CONTROL, .action.kind = REVIEW_TAKE_BACK},
    {'h', CONTROL, .action.kind = REVIEW_REVEAL},
    {'r', CONTROL, .action.kind = REVIEW_ALL_MOVES},
    {0},
};

const screen review_screen = {
    .state_size = sizeof(walk),
    .keys = keys,
    .draw = draw,
    .board = board,
    .allows = allows,
    .perform = perform,
    .wanted_job = wanted_job,
    .answered = answered,
    .due = due,
    .advance = advance,
    .entered = entered,
    .take_game = take_game,
};
