/* The parts of the panel that are pressed. */
#include "screens/game/panel.h"

#include "play/practice.h"
#include "screens/places.h"
#include "ui/board/stage.h"
#include "ui/kit/names.h"

void panel_setting(canvas *surface, column *flow, setting_id setting)
{
    widget_caption(surface, flow, name_of_setting(setting));
    widget_setting(surface, flow, setting);
}

void panel_level(canvas *surface, column *flow, const char *caption, level_role role)
{
    widget_caption(surface, flow, caption);
    widget_level_stepper(surface, flow, surface->view->player->kind, role);
}

static void draw_choices(canvas *surface, column *flow)
{
    const profile *player = surface->view->player;
    widget_caption(surface, flow, words(SAY_GAME));
    widget_game_choice(surface, flow);

    option opponents[OPPONENT_COUNT];
    for (opponent one = OPPONENT_COMPUTER; one < OPPONENT_COUNT; one++) {
        opponents[one] =
            (option){name_of_opponent(one), action_with(ACTION_CHOOSE_OPPONENT, (int32_t)one)};
    }
    const bool practising = profile_seating(player)->starts_anywhere || practice_has_game(player);
    widget_caption(surface, flow, words(SAY_OPPONENT));
    widget_choice(surface, flow, opponents, practising ? OPPONENT_COUNT : OPPONENT_PRACTICE,
                  player->opponent);
}

/* Once the game is over, Review takes the place of a button that could do nothing. */
button panel_or_review(const profile *player, phrase_id label, action_kind kind)
{
    return game_is_over(profile_game(player))
               ? (button){SAY_REVIEW, action_of(ACTION_REVIEW), false}
               : (button){label, action_of(kind), false};
}

static void draw_footer(canvas *surface, column *flow, int32_t bottom)
{
    const button screens[] = {
        {SAY_LEARN, action_with(ACTION_OPEN, PLACE_LEARN), false},
        {SAY_RECORD, action_with(ACTION_OPEN, PLACE_RECORD), false},
        {SAY_SETTINGS, action_with(ACTION_OPEN, PLACE_SETTINGS), false},
        {SAY_HELP, action_with(ACTION_OPEN, PLACE_HELP), false},
    };
    widget_buttons_at_foot(surface, flow, bottom, screens, COUNT_OF(screens));
}

void panel_draw(canvas *surface, rect area, const panel_parts *own)
{
    const board_scene scene = scene_of_profile(surface->view->player);
    stage set = stage_begin(surface, area, &scene);
    panel_status(surface, &set.first);
    panel_counters(surface, &set.first);
    if (set.side_by_side) {
        own->actions(surface, &set.first);
    }
    column *flow = stage_second_column(surface, &set);
    draw_choices(surface, flow);
    own->fields(surface, flow);
    flow->y += canvas_size(surface, surface->compact ? 4 : 12);
    if (!set.side_by_side) {
        own->actions(surface, flow);
    }
    if (own->suggestion.title != NULL) {
        widget_entry(surface, flow, own->suggestion);
    } else {
        panel_record(surface, flow, set.bottom - canvas_size(surface, SIZE_BUTTON + SIZE_GAP));
    }
    draw_footer(surface, flow, set.bottom);
    stage_end(surface, &set);
}
