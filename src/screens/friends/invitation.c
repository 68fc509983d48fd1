#include "screens/friends/invitation.h"

#include "ui/kit/widgets.h"
#include "ui/panel/cards.h"

enum {
    CODE_SIZE_UNITS = 190,
    QUIET_MODULES = 3, /* of white around the code, which a camera needs to find it */
    NARROWEST_TEXT = 120,
};

/* Whole pixels to a module, so that the code is sharp. */
static void draw_code(canvas *surface, rect area, const qr_code *code)
{
    const int32_t module = area.width / (code->size + 2 * QUIET_MODULES);
    const rect modules = rect_around(rect_centre(area), module * code->size, module * code->size);
    canvas_box(surface, area, module * 3 / 2, INK_NONE);
    for (int32_t row = 0; row < code->size; row++) {
        for (int32_t first = 0, end = 0; first < code->size; first = ++end) {
            while (end < code->size && code->is_dark[row][end]) {
                end++;
            }
            canvas_fill(surface,
                        (rect){modules.x + first * module, modules.y + row * module,
                               (end - first) * module, module},
                        INK_SHADE);
        }
    }
}

static void draw_closed(canvas *surface, column *inside, const void *context)
{
    const visit *guest = context;
    const bool goes_on = secret_exists(&surface->view->player->invitation.link);
    text_style style = text_aside(surface);
    const char *about = words(goes_on ? SAY_ABOUT_INVITING_AGAIN : SAY_ABOUT_INVITING);
    if (guest->problem.text[0] != '\0') {
        style.ink = surface->theme->notice;
        about = guest->problem.text;
    }
    text_paragraph(surface, inside, style, about);
    column_skip(surface, inside, SIZE_GAP);
    widget_buttons(surface, inside,
                   &(button){words(goes_on ? SAY_INVITE_AGAIN : SAY_INVITE),
                             invitation_action(INVITATION_OPEN), .lit = true},
                   1);
}

static void draw_open(canvas *surface, column *inside, const void *context)
{
    const visit *guest = context;
    const bool is_seated = visit_is_seated(guest);
    const sentence title = !is_seated
                               ? words_whole(SAY_WAITING_FOR_FRIEND)
                               : WORDS(guest->is_present ? SAY_FRIEND_IS_HERE : SAY_FRIEND_IS_AWAY,
                                       visit_guest_name(guest));
    const phrase_id about = is_seated                ? SAY_ABOUT_COMING_BACK
                            : guest->has_new_link    ? SAY_LINK_HAS_CHANGED
                            : guest->has_waited_long ? SAY_IF_NOBODY_COMES
                                                     : SAY_ABOUT_THE_QR_CODE;
    const int32_t gap = canvas_margin_size(surface, SIZE_PADDING);
    const int32_t modules = guest->code.size + 2 * QUIET_MODULES;
    const int32_t size =
        larger(smaller(canvas_margin_size(surface, CODE_SIZE_UNITS + 8), inside->width / 2 + gap) /
                   modules,
               3) *
        modules;
    const bool is_beside = inside->width - size - gap >= canvas_size(surface, NARROWEST_TEXT);
    const rect code = {inside->x + (is_beside ? 0 : (inside->width - size) / 2), inside->y, size,
                       size};
    column text = is_beside ? (column){code.x + size + gap, code.y, inside->width - size - gap}
                            : (column){inside->x, rect_bottom(code) + gap, inside->width};
    draw_code(surface, code, &guest->code);
    text_paragraph(surface, &text, text_name(surface), title.text);
    column_skip(surface, &text, 4);
    text_paragraph(surface, &text, text_caption(surface), words(about));
    column_skip(surface, &text, 8);

    const address_text other = address_write(visit_other_address(guest));
    const sentence move = WORDS(SAY_OTHER_NETWORK, other.text);
    const button buttons[] = {
        {words(SAY_COPY_THE_LINK), .action = invitation_action(INVITATION_COPY)},
        is_seated
            ? (button){words(SAY_SEND_AWAY), .action = invitation_action(INVITATION_SEND_AWAY)}
            : (button){move.text, .action = invitation_action(INVITATION_MOVE)},
    };
    const bool has_second = is_seated || visit_other_address(guest) != EVERY_ADDRESS;
    const int32_t sunk = rect_bottom(code) - canvas_size(surface, SIZE_BUTTON);
    if (!has_second && text.y <= sunk) {
        text.y = sunk;
    } else {
        text = (column){inside->x, larger(text.y, rect_bottom(code) + gap), inside->width};
    }
    widget_buttons(surface, &text, buttons, has_second ? 2 : 1);
    inside->y = larger(text.y, rect_bottom(code));
}

void invitation_draw(canvas *surface, column *flow)
{
    const visit *guest = surface->view->visit;
    card_draw(surface, flow, guest->is_open ? draw_open : draw_closed, guest);
}

/* Neither answer is lit, so that no stray Enter gives the seat away. */
void invitation_draw_knock(canvas *surface, column *flow)
{
    const coach_card card = {
        .paragraphs = {visit_knock_question(surface->view->visit)},
        .buttons = {{words(SAY_LET_THEM_IN), .action = invitation_action(INVITATION_LET_IN)},
                    {words(SAY_NOT_NOW), .action = invitation_action(INVITATION_TURN_AWAY)}},
        .button_count = 2,
    };
    if (card.paragraphs[0].text[0] != '\0') {
        coach_card_draw(surface, flow, &card);
    }
}

void invitation_perform(app *self, invitation_command command)
{
    static void (*const commands[])(visit *) = {
        [INVITATION_OPEN] = visit_invite,
        [INVITATION_MOVE] = visit_move,
        [INVITATION_SEND_AWAY] = visit_send_away,
        [INVITATION_WITHDRAW] = visit_withdraw,
        [INVITATION_LET_IN] = visit_let_in,
        [INVITATION_TURN_AWAY] = visit_turn_away,
        [INVITATION_BRING_GUEST] = visit_bring_guest,
    };
    if (command == INVITATION_COPY) {
        app_copy(self, app_visit(self)->link.text, SAY_LINK_COPIED);
    } else if (command == INVITATION_GO_TO_GUEST) {
        session_choose_game(app_session(self), game_kind(visit_game(app_visit(self))));
        session_choose_opponent(app_session(self), OPPONENT_GUEST);
    } else {
        commands[command](app_visit(self));
    }
    if (command == INVITATION_WITHDRAW) {
        app_notice(self, words_whole(SAY_WITHDRAWN));
    }
}
