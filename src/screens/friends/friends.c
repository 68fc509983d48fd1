#include "screens/friends/friends.h"

#include "screens/friends/invitation.h"
#include "ui/kit/card.h"
#include "ui/kit/names.h"
#include "ui/kit/widgets.h"
#include "ui/panel/name_field.h"

enum { NARROWEST_HALF = 300 };

bool friends_perform(app *self, action wanted)
{
    if (wanted.kind == FRIENDS_WAY) {
        session_choose_opponent(app_session(self), (opponent)wanted.value);
    } else if (wanted.kind == FRIENDS_CLOCK) {
        const time_control chosen = {(uint16_t)wanted.value, (uint16_t)wanted.subject};
        const game *current = profile_game(app_player(self));
        session_set_time_control(app_session(self), chosen);
        if (!time_control_equal(current->clock.control, chosen) && !game_is_over(current)) {
            app_notice(self, words_whole(SAY_CLOCK_FOR_NEXT_GAME));
        }
    }
    return wanted.kind == FRIENDS_WAY || wanted.kind == FRIENDS_CLOCK;
}

static int32_t paint_way(canvas *surface, rect area, const void *context, int32_t index)
{
    static const struct {
        opponent against;
        phrase_id name, about;
        icon_id icon;
    } ways[] = {{OPPONENT_FRIEND, SAY_HERE, SAY_ABOUT_A_FRIEND, ICON_PEOPLE},
                {OPPONENT_GUEST, SAY_ON_THEIR_DEVICE, SAY_ABOUT_A_GUEST, ICON_PHONE}};
    const sentence label =
        WORDS(SAY_SPOKEN_IN_FIELD, words(ways[index].name), words(ways[index].about));
    const int32_t size = canvas_size(surface, SIZE_ICON);
    (void)context;
    column inside = card_open_option(surface, area, label.text,
                                     action_with(FRIENDS_WAY, (int32_t)ways[index].against),
                                     surface->view->player->opponent == ways[index].against);
    rect top = column_take(&inside, text_line_height(text_name(surface).font));
    canvas_icon(surface, (point){top.x + size / 2, rect_centre(top).y}, size, ways[index].icon,
                surface->theme->text);
    rect_cut_left(&top, size * 7 / 5);
    text_line(surface, top, text_name(surface), words(ways[index].name));
    text_wrapped(surface, &inside, text_caption(surface), words(ways[index].about));
    return card_height(surface, area, &inside);
}

/* A clock from the command line is on offer too, for as long as it is the chosen one. */
static void draw_clock(canvas *surface, column *flow)
{
    const time_control chosen = surface->view->player->time_control;
    const time_control controls[] = {{0, 0}, {180, 2}, {300, 3}, {600, 5}, chosen};
    clock_text labels[COUNT_OF(controls)];
    button options[COUNT_OF(controls)];
    size_t count = COUNT_OF(controls);
    for (size_t index = 0; index < count; index++) {
        const time_control one = controls[index];
        labels[index] = time_control_write(one);
        options[index] = (button){one.seconds == 0 ? words(SAY_NO_CLOCK) : labels[index].text,
                                  {FRIENDS_CLOCK, one.seconds, one.increment},
                                  .lit = time_control_equal(one, chosen)};
        count -= options[index].lit && index + 1 < COUNT_OF(controls);
    }
    widget_field(surface, flow, words(SAY_CLOCK), options, count);
    column_skip(surface, flow, SIZE_GAP);
}

static void draw_setting(canvas *surface, column *flow, setting_id setting)
{
    widget_caption(surface, flow, name_of_setting(setting));
    widget_setting(surface, flow, setting);
    column_skip(surface, flow, SIZE_GAP);
}

static void draw_name(canvas *surface, column *flow, name_role role, phrase_id caption)
{
    name_field_draw(surface, flow, role, words(caption));
    column_skip(surface, flow, SIZE_GAP);
}

static void draw_foot(canvas *surface, column *flow)
{
    const bool is_open = surface->view->visit->is_open;
    const bool is_guest = surface->view->player->opponent == OPPONENT_GUEST;
    const button buttons[] = {
        {words(SAY_BACK_TO_THE_GAME), action_with(ACTION_BACK, 1),
         .lit = !is_guest || visit_is_seated(surface->view->visit)},
        {words(SAY_WITHDRAW), .action = invitation_action(INVITATION_WITHDRAW)},
    };
    const int32_t gap = card_gap(surface);
    column note = column_half(flow, gap, canvas_size(surface, NARROWEST_HALF));
    if (is_guest || is_open) {
        column_skip(surface, &note, 4);
        text_paragraph(surface, &note, text_caption(surface), words(SAY_LISTENS_ONLY_WHILE_OPEN));
    }
    column row = column_rest(flow, &note, gap);
    widget_buttons(surface, &row, buttons, is_open ? 2 : 1);
    flow->y = larger(note.y, row.y);
}

void friends_draw(canvas *surface, column *flow)
{
    const profile *player = surface->view->player;
    const int32_t gap = card_gap(surface);
    card_draw_grid(surface, flow, (card_grid){paint_way, NULL, 2, NARROWEST_HALF});
    invitation_draw_knock(surface, flow);
    column left = column_half(flow, gap, canvas_size(surface, NARROWEST_HALF));
    if (player->opponent == OPPONENT_GUEST) {
        draw_name(surface, &left, NAME_OF_HOST, SAY_YOUR_NAME);
        draw_clock(surface, &left);
    } else {
        draw_name(surface, &left, NAME_OF_RED, SAY_NAME_OF_RED);
        draw_name(surface, &left, NAME_OF_WHITE, SAY_NAME_OF_WHITE);
    }
    draw_setting(surface, &left, profile_rules(player)->starter);
    column right = column_rest(flow, &left, gap);
    if (player->opponent == OPPONENT_GUEST) {
        column_skip(surface, &right, 4);
        invitation_draw(surface, &right);
    } else {
        draw_clock(surface, &right);
        draw_setting(surface, &right, SETTING_FRIEND_GUARD);
    }
    flow->y = larger(left.y, right.y);
    draw_foot(surface, flow);
}
