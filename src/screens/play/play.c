#include "screens/play/state.h"

#include "screens/dialog/dialog.h"
#include "screens/game/status.h"
#include "screens/menu/menu.h"
#include "screens/opponents/opponents.h"
#include "screens/review/review.h"
#include "screens/setup/setup.h"
#include "ui/kit/names.h"
#include "words/coach.h"
#include "words/errors.h"

static bool shows_result(const play *playing, const profile *player)
{
    return game_is_over(profile_game(player)) && !play_is_looking_back(playing, player);
}

static job wanted_job(const void *state, const view *shown)
{
    const play *playing = state;
    const game *current = profile_game(shown->player);
    if (shown->marks.hint_wanted && !game_is_over(current) &&
        game_seat_to_move(current).kind == SEAT_PERSON) {
        return (job){JOB_HINT, .position = game_position(current)};
    }
    return guard_job(&playing->guard, shown->player);
}

static void answered(void *state, app *self, const job *done, const job_answer *answer)
{
    app_view(self)->marks.hint_wanted = false;
    if (done->kind == JOB_JUDGE) {
        guard_take(&((play *)state)->guard, self, answer);
    } else if (answer->status != NF_OK) {
        app_refuse(self, words_error(&(nf_error){.status = answer->status}));
    } else {
        hint_take(state, self, &answer->hint);
        session_count_hint(app_session(self));
    }
}

static bool lacks_review(const play *playing, const profile *player)
{
    return game_is_over(profile_game(player)) && !play_has_review(playing, player);
}

static bool lets_reply_land(const void *state, const view *shown)
{
    const play *playing = state;
    return !guard_holds_reply(&playing->guard, shown->player) &&
           !play_is_looking_back(playing, shown->player);
}

static bool stops_clock(const void *state, const view *shown)
{
    const play *playing = state;
    return guard_objects(&playing->guard, shown->player);
}

static instant due(const void *state, const view *shown)
{
    return lacks_review(state, shown->player) ? shown->now : NEVER;
}

static void advance(void *state, app *self)
{
    play *playing = state;
    const profile *player = app_player(self);
    if (lacks_review(playing, player)) {
        playing->reviewed = game_as_shown(profile_game(player));
        const bool is_own = is_own_game(player->opponent, &playing->reviewed);
        playing->review =
            app_review(self, &playing->reviewed, is_own ? PLAYERS_OWN_GAME : SOMEBODY_ELSES_GAME);
    }
}

static void entered(void *state, app *self)
{
    play *playing = state;
    const profile *player = app_player(self);
    if (player->opponent == OPPONENT_WATCH) {
        session_choose_opponent(app_session(self), rules_against[playing->left_in].is_own
                                                       ? player->own_opponent
                                                       : playing->left_in);
    }
    playing->left_in = player->opponent;
    playing->review = NULL; /* another screen may have asked for a review since */
}

static bool allows(const void *state, const view *shown, action wanted)
{
    if (wanted.kind == ACTION_STEP) {
        const shown_line *line = hint_line_on_show(state, shown->player);
        return line != NULL && line_can_step(line, wanted.value);
    }
    if (shown->player->opponent == OPPONENT_GUEST && wanted.kind != PLAY_RESIGN) {
        return people_allow(shown, wanted);
    }
    switch (wanted.kind) {
    case ACTION_HINT:
        return hint_is_unasked(&shown->marks) && play_scene(state, shown).awaits_person;
    case ACTION_UNDO:
        return session_can_undo(shown->session);
    case ACTION_REDO:
        return session_can_redo(shown->session);
    case ACTION_NEW_GAME:
        return session_can_start_anew(shown->session);
    case PLAY_RESIGN:
        return session_can_resign(shown->session);
    default:
        return true;
    }
}

static void click_square(play *playing, app *self, nf_move move)
{
    if (play_is_looking_back(playing, app_player(self))) {
        playing->is_looking = false;
    } else if (game_is_over(profile_game(app_player(self)))) {
        app_refuse(self, words_whole(SAY_REFUSED_OVER));
    } else if (guard_objects(&playing->guard, app_player(self))) {
        app_notice(self, words_whole(SAY_GUARD_WAITS));
    } else if (app_may_play(self, move)) {
        session_play(app_session(self), move);
    }
}

/* Analysing the very position of a rated game is as good as reviewing it. */
static void review_what_was_set_up(app *self, const game *line)
{
    const nf_position studied = game_position(line);
    const nf_position played = game_position(profile_game(app_player(self)));
    ((play *)app_state_of(self, &play_screen))->set_up = *line;
    if (nf_position_equal(&studied, &played)) {
        app_perform(self, action_of(PLAY_REVIEW_SET_UP));
    } else {
        review_open_line(self, line);
    }
}

static void open_review(app *self, int32_t move_count)
{
    const profile *player = app_player(self);
    if (move_count > 0) {
        review_open_move(self, profile_game(player), player->opponent, move_count);
    } else {
        review_open_game(self, profile_game(player), player->opponent);
    }
}

static void resign(app *self)
{
    session_resign(app_session(self));
}

static void ask_to_resign(app *self)
{
    const profile *player = app_player(self);
    const game *current = profile_game(player);
    const sentence warning =
        game_lone_person(current) != NF_NOBODY
            ? words_whole(SAY_RESIGNING_LOSES)
            : WORDS(SAY_RESIGNING_LOSES_FOR,
                    name_of_seat(current, game_mover_at(current, current->shown)));
    const sentence cost = rating_cost_of_resigning(app_view(self));
    dialog_ask(self, &(question){words_whole(SAY_RESIGN_QUESTION),
                                 {{words_joined(warning.text, cost.text)}, 1},
                                 SAY_RESIGN,
                                 .confirmed = resign});
}

static void open_menu(app *self)
{
    const profile *player = app_player(self);
    const bool practising = !profile_rules(player)->is_own;
    const button items[] = {
        {words(SAY_RESIGN), action_of(PLAY_RESIGN), .icon = ICON_FLAG},
        {words(SAY_REVIEW), action_of(ACTION_REVIEW), .icon = ICON_REVIEW},
        MENU_COPY_AND_PASTE,
        {words(SAY_SET_UP_A_POSITION), action_of(PLAY_SET_UP), .icon = ICON_PENCIL},
        {words(practising ? SAY_EARLIER_PRACTICE : SAY_MY_PRACTICE), action_of(PLAY_OTHER_PRACTICE),
         .icon = ICON_PLAY},
    };
    const slot *practice = &profile_variant(player)->slots[OPPONENT_PRACTICE];
    const bool has_other =
        practice->aside_count > 0 || (!practising && !game_is_untouched(&practice->current));
    menu_open(self, items, COUNT_OF(items) - !has_other);
}

/* The actions that leave the moves as they are. */
static bool browse(play *playing, app *self, action wanted)
{
    const profile *player = app_player(self);
    const bool looking = play_is_looking_back(playing, player);
    switch (wanted.kind) {
    case ACTION_GO_TO:
        playing->looked_at = *profile_game(player);
        playing->is_looking = wanted.value < playing->looked_at.shown;
        playing->looked_at.length = playing->looked_at.shown;
        playing->looked_at.shown = (uint8_t)wanted.value;
        return true;
    case ACTION_BACK:
    case PLAY_STOP_LOOKING:
        playing->is_looking = false;
        return looking;
    case ACTION_REVIEW:
        open_review(self, looking ? playing->looked_at.shown : 0);
        return true;
    case PLAY_OPPONENT:
        opponents_open(self, RED);
        return true;
    case PLAY_REVIEW_SET_UP:
        review_open_line(self, &playing->set_up);
        return true;
    case PLAY_SET_UP:
        setup_open(self, review_what_was_set_up);
        return true;
    case ACTION_MORE:
        open_menu(self);
        return true;
    case PLAY_DECLINE_LESSON:
        app_progress(self)->lesson_offered = true;
        return true;
    case PLAY_CHALLENGE:
        session_choose_level(app_session(self), LEVEL_OF_COMPUTER, (nf_level)wanted.value);
        app_notice(self, WORDS(SAY_LEVEL_IS_READY, name_of_level((nf_level)wanted.value)));
        return true;
    default:
        return false;
    }
}

static bool perform(void *state, app *self, action wanted)
{
    play *playing = state;
    const profile *player = app_player(self);
    if (hint_perform(playing, self, wanted) || rating_asks_first(self, wanted) ||
        people_perform(self, wanted)) {
        return true;
    }
    switch (wanted.kind) {
    case ACTION_PLAY:
        click_square(playing, self, (nf_move)wanted.value);
        return true;
    case ACTION_NEW_GAME:
        session_start_anew(app_session(self));
        break;
    case ACTION_UNDO:
    case PLAY_TAKE_BACK:
        session_undo(app_session(self));
        break;
    case ACTION_REDO:
        session_redo(app_session(self));
        break;
    case PLAY_KEEP_MOVE:
        playing->guard.objects = false;
        break;
    case PLAY_RESIGN:
        ask_to_resign(self);
        break;
    case PLAY_OTHER_PRACTICE:
        if (profile_rules(player)->is_own) {
            session_choose_opponent(app_session(self), OPPONENT_PRACTICE);
        } else {
            session_swap_practice(app_session(self));
        }
        break;
    case PLAY_LEAVE_PRACTICE:
        session_leave_practice(app_session(self));
        break;
    default:
        return browse(playing, self, wanted);
    }
    playing->is_looking = false;
    playing->left_in = player->opponent;
    return true;
}

static sentence summary_of(const void *state, const view *shown)
{
    const profile *player = shown->player;
    if (shows_result(state, player)) {
        return status_summary(player, result_title(player),
                              sentences(result_line(player), result_rating(player)));
    }
    const board_scene scene = play_scene(state, shown);
    const sentence instruction = play_instruction(state, shown);
    const phrase_id lead = !profile_rules(player)->is_own ? SAY_PRACTICE_NOT_COUNTED
                           : game_lone_person(&scene.line) == NF_NOBODY || !scene.awaits_person
                               ? SAY_NOTHING
                           : scene_mover(&scene) == RED ? SAY_YOU_PLAY_RED
                                                        : SAY_YOU_PLAY_WHITE;
    return status_summary(player, play_title(state, shown),
                          words_joined(words(lead), instruction.text));
}

static void draw(const void *state, canvas *surface, rect area)
{
    (shows_result(state, surface->view->player) ? result_draw : play_draw_panel)(state, surface,
                                                                                 area);
}

static const key_binding keys[] = {
    KEYS_THAT_STEP,
    KEYS_FOR_A_HINT,
    {KEY_HOME, PLAIN, .action.kind = ACTION_GO_TO},
    {KEY_END, PLAIN, .action.kind = PLAY_STOP_LOOKING},
    {'n', CONTROL, .action.kind = ACTION_NEW_GAME},
    {'r', CONTROL, .action.kind = ACTION_REVIEW},
    {0},
};

const screen play_screen = {
    .state_size = sizeof(play),
    .keys = keys,
    .draw = draw,
    .board = play_scene,
    .summary = summary_of,
    .allows = allows,
    .perform = perform,
    .lets_reply_land = lets_reply_land,
    .stops_clock = stops_clock,
    .wanted_job = wanted_job,
    .answered = answered,
    .due = due,
    .advance = advance,
    .entered = entered,
};
