/* The parts of the panel that are pressed. */
#include "ui/panel.h"

#include "play/practice.h"
#include "ui/names.h"
#include "ui/widgets.h"

enum { NARROWEST_STEPPER = 130 };

static void setting_field(canvas *surface, column *flow, setting_id setting)
{
    widget_caption(surface, flow, name_of_setting(setting));
    widget_setting(surface, flow, setting);
}

static void level_field(canvas *surface, column *flow, const char *caption, level_role role)
{
    widget_caption(surface, flow, caption);
    widget_level_stepper(surface, flow, role);
}

static void computer_side_field(canvas *surface, column *flow)
{
    static const phrase_id sides[] = {SAY_NOBODY, SAY_RED, SAY_WHITE};
    static const phrase_id uncaptioned[] = {SAY_NO_COMPUTER, SAY_PLAYS_RED, SAY_PLAYS_WHITE};
    const int32_t choice = view_computer_choice(surface->view);
    widget_caption(surface, flow, words(SAY_COMPUTER_PLAYS));
    widget_stepper(surface, flow, words(surface->compact ? uncaptioned[choice] : sides[choice]),
                   action_of(ACTION_STEP_COMPUTER_SIDE));
}

static void pair_of_fields(canvas *surface, column *flow, bool watching)
{
    const int32_t gap = canvas_size(surface, SIZE_GAP);
    column left = column_half(flow, gap, canvas_size(surface, NARROWEST_STEPPER));
    if (watching) {
        level_field(surface, &left, name_of_colour(RED), LEVEL_OF_RED);
    } else {
        computer_side_field(surface, &left);
    }
    column right = column_rest(flow, &left, gap);
    level_field(surface, &right, watching ? name_of_colour(WHITE) : words(SAY_LEVEL),
                watching ? LEVEL_OF_WHITE : LEVEL_OF_PRACTICE);
    flow->y = right.y;
}

void panel_choices(canvas *surface, column *flow)
{
    const profile *player = surface->view->player;
    widget_caption(surface, flow, words(SAY_GAME));
    widget_game_choice(surface, flow);

    option opponents[OPPONENT_COUNT];
    for (opponent one = OPPONENT_COMPUTER; one < OPPONENT_COUNT; one++) {
        opponents[one] =
            (option){name_of_opponent(one), action_with(ACTION_CHOOSE_OPPONENT, (int32_t)one)};
    }
    const bool practising = player->opponent == OPPONENT_PRACTICE || practice_has_game(player);
    widget_caption(surface, flow, words(SAY_OPPONENT));
    widget_choice(surface, flow, opponents, practising ? OPPONENT_COUNT : OPPONENT_PRACTICE,
                  player->opponent);

    if (player->opponent == OPPONENT_COMPUTER) {
        level_field(surface, flow, words(SAY_LEVEL), LEVEL_OF_COMPUTER);
    } else if (player->opponent == OPPONENT_FRIEND) {
        setting_field(surface, flow, SETTING_FRIEND_STARTER);
    } else {
        pair_of_fields(surface, flow, player->opponent == OPPONENT_WATCH);
    }
    if (player->opponent == OPPONENT_WATCH) {
        setting_field(surface, flow, SETTING_WATCH_SPEED);
    }
    flow->y += canvas_size(surface, surface->compact ? 4 : 12);
}

/* Once the game is over, Review takes the place of a button that could do nothing. */
static button or_review(const profile *player, phrase_id label, action_kind kind)
{
    return game_is_over(profile_game(player))
               ? (button){SAY_REVIEW, action_of(ACTION_REVIEW), false}
               : (button){label, action_of(kind), false};
}

static void watch_actions(canvas *surface, column *flow, button new_game)
{
    const profile *player = surface->view->player;
    const button steps[] = {
        {SAY_BACK, action_of(ACTION_UNDO), false},
        {player->watch_paused ? SAY_RESUME : SAY_PAUSE, action_of(ACTION_PAUSE), false},
        {SAY_FORWARD, action_of(ACTION_REDO), false},
    };
    const button exits[] = {new_game, or_review(player, SAY_TAKE_OVER, ACTION_TAKE_OVER)};
    widget_buttons(surface, flow, steps, COUNT_OF(steps));
    widget_buttons(surface, flow, exits, COUNT_OF(exits));
}

void panel_actions(canvas *surface, column *flow)
{
    const profile *player = surface->view->player;
    const button new_game = {SAY_NEW_GAME, action_of(ACTION_NEW_GAME),
                             game_is_over(profile_game(player))};
    if (player->opponent == OPPONENT_WATCH) {
        watch_actions(surface, flow, new_game);
        return;
    }
    const button moves[] = {
        or_review(player, SAY_HINT, ACTION_HINT),
        {SAY_UNDO, action_of(ACTION_UNDO), false},
        {SAY_REDO, action_of(ACTION_REDO), false},
    };
    const button games[] = {new_game,
                            {SAY_EARLIER_GAME, action_of(ACTION_EARLIER_PRACTICE), false}};
    const button leave = {SAY_BACK_TO_MY_GAME, action_of(ACTION_LEAVE_PRACTICE), false};
    const bool practising = player->opponent == OPPONENT_PRACTICE;
    widget_buttons(surface, flow, moves, COUNT_OF(moves));
    widget_buttons(surface, flow, games, practising ? 2 : 1);
    if (practising) {
        widget_buttons(surface, flow, &leave, 1);
    }
}

bool panel_suggestion(canvas *surface, column *flow)
{
    const profile *player = surface->view->player;
    if (surface->view->offers_lesson) {
        widget_entry(surface, flow,
                     (entry){words(SAY_NEW_TO_ULTIMATE), words(SAY_TAKE_FIRST_LESSON),
                             action_with(ACTION_LESSON, 0), false});
        return true;
    }
    if (player->opponent != OPPONENT_COMPUTER || !game_is_over(profile_game(player)) ||
        !profile_suggests_next_level(player)) {
        return false;
    }
    const nf_level next = profile_shelf(player)->levels[LEVEL_OF_COMPUTER] + 1;
    const sentence title = WORDS(SAY_TRY_NEXT_LEVEL, name_of_level(next));
    widget_entry(surface, flow,
                 (entry){title.text, words(SAY_WINS_IN_A_ROW),
                         action_with(ACTION_NEXT_LEVEL, (int32_t)next), false});
    return true;
}

void panel_footer(canvas *surface, column *flow, int32_t bottom)
{
    const button screens[] = {
        {SAY_LEARN, action_with(ACTION_OPEN, SCREEN_LEARN), false},
        {SAY_RECORD, action_with(ACTION_OPEN, SCREEN_RECORD), false},
        {SAY_SETTINGS, action_with(ACTION_OPEN, SCREEN_SETTINGS), false},
        {SAY_HELP, action_with(ACTION_OPEN, SCREEN_HELP), false},
    };
    widget_buttons_at_foot(surface, flow, bottom, screens, COUNT_OF(screens));
}
