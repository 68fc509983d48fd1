/* What Play's panel says and does in a game between people. */
#include "screens/play/state.h"

#include "screens/friends/invitation.h"
#include "screens/menu/menu.h"
#include "ui/kit/names.h"
#include "ui/panel/cards.h"
#include "words/wording.h"

#include <string.h>

static bool has_guest(const view *shown)
{
    return shown->player->opponent == OPPONENT_GUEST;
}

static nf_side host_side(const view *shown)
{
    return other_side(visit_guest_side(shown->visit));
}

/* WISH_STATE for an action that is no wish. */
static wish_kind wish_for(action wanted)
{
    return wanted.kind == ACTION_WISH       ? (wish_kind)wanted.value
           : wanted.kind == ACTION_UNDO     ? WISH_TAKE_BACK
           : wanted.kind == ACTION_NEW_GAME ? WISH_REMATCH
                                            : WISH_STATE;
}

bool people_allow(const view *shown, action wanted)
{
    if (wish_for(wanted) != WISH_STATE) {
        return visit_allows(shown->visit, host_side(shown), wish_for(wanted));
    }
    const bool is_help = wanted.kind == ACTION_REVIEW || wanted.kind == PLAY_SET_UP;
    return wanted.kind != ACTION_REDO && wanted.kind != ACTION_HINT &&
           (!is_help || game_is_over(profile_game(shown->player)));
}

bool people_perform(app *self, action wanted)
{
    if (has_guest(app_view(self)) && wish_for(wanted) != WISH_STATE) {
        visit_host_wishes(app_visit(self), wish_for(wanted));
        return true;
    }
    if (wanted.kind == PLAY_PAUSE) {
        session_switch_clock_pause(app_session(self));
    }
    return wanted.kind == PLAY_PAUSE;
}

static bool awaits_guest(const view *shown)
{
    return has_guest(shown) && game_seat_to_move(profile_game(shown->player)).kind == SEAT_GUEST;
}

static bool lacks_guest(const view *shown)
{
    return has_guest(shown) &&
           !(visit_is_seated(shown->visit) && visit_is_on_the_board(shown->visit));
}

sentence people_title(const view *shown)
{
    if (session_clock_is_paused(shown->session)) {
        return words_whole(SAY_PAUSED);
    }
    if (lacks_guest(shown)) {
        return words_whole(SAY_WAITING);
    }
    return awaits_guest(shown)
               ? WORDS(shown->visit->is_present ? SAY_FRIEND_IS_THINKING : SAY_FRIEND_IS_AWAY,
                       visit_guest_name(shown->visit))
               : words_plain("");
}

sentence people_line(const view *shown)
{
    const visit *guest = shown->visit;
    const game *current = profile_game(shown->player);
    const nf_position position = game_position(current);
    if (session_clock_is_paused(shown->session)) {
        return words_whole(SAY_CLOCK_IS_PAUSED);
    }
    if (!has_guest(shown)) {
        return words_plain("");
    }
    if (guest->offer.kind != WISH_STATE && guest->offer.by == host_side(shown)) {
        return WORDS(SAY_WAITING_FOR_ANSWER, visit_guest_name(guest));
    }
    if (guest->was_declined[host_side(shown)]) {
        return WORDS(SAY_SAID_NO, visit_guest_name(guest));
    }
    if (game_is_over(current) || !(awaits_guest(shown) || lacks_guest(shown))) {
        return words_plain("");
    }
    if (lacks_guest(shown)) {
        return words_whole(SAY_SEAT_IS_EMPTY);
    }
    if (!variant_at(&position).nested || current->shown == 0) {
        return WORDS(current->shown == 0 ? SAY_IT_STARTS : SAY_IT_IS_NEXT, visit_guest_name(guest));
    }
    return nf_position_target(&position) == NF_ANY_BOARD
               ? words_whole(SAY_THEY_CHOOSE_FREELY)
               : WORDS(SAY_YOU_SENT_THEM, words_board(nf_position_target(&position)));
}

sentence people_result_line(const game *ended)
{
    const nf_side loser = game_resigner(ended);
    if (loser == NF_NOBODY) {
        return words_whole(SAY_WELL_PLAYED_BOTH);
    }
    if (loser == game_lone_person(ended)) {
        return WORDS(game_ended_on_time(ended) ? SAY_YOU_RAN_OUT_OF_TIME : SAY_YOU_RESIGNED_TO,
                     name_of_seat(ended, other_side(loser)));
    }
    return WORDS(game_ended_on_time(ended) ? SAY_IS_OUT_OF_TIME : SAY_IT_RESIGNED,
                 name_of_seat(ended, loser));
}

size_t people_tools(const view *shown, button tools[MOST_PEOPLES_TOOLS], size_t count)
{
    const button guests[] = {
        {words(SAY_TAKE_BACK), action_of(ACTION_UNDO), .icon = ICON_UNDO},
        {words(SAY_RESIGN), action_of(PLAY_RESIGN), .icon = ICON_FLAG},
        {words(visit_is_seated(shown->visit) ? SAY_REMATCH : SAY_NEW_GAME_TOOL),
         action_of(ACTION_NEW_GAME), .icon = ICON_NEW},
        MORE_TOOL,
    };
    if (has_guest(shown)) {
        memcpy(tools, guests, sizeof guests);
        return COUNT_OF(guests);
    }
    /* The toolbar is full, and Redo has its key. */
    if (game_is_timed(profile_game(shown->player))) {
        const bool is_paused = session_clock_is_paused(shown->session);
        tools[1] = (button){words(is_paused ? SAY_RESUME : SAY_PAUSE), action_of(PLAY_PAUSE),
                            .icon = is_paused ? ICON_RESUME : ICON_PAUSE};
    }
    return count;
}

static coach_card question_of(const view *shown)
{
    const visit *guest = shown->visit;
    const nf_game theirs = game_kind(visit_game(guest));
    if (visit_is_seated(guest) && !visit_is_on_the_board(guest)) {
        return (coach_card){.paragraphs = {WORDS(SAY_GUEST_AT_OTHER_GAME, visit_guest_name(guest),
                                                 name_of_game(theirs))},
                            .buttons = {{words(SAY_GO_TO_THEM),
                                         .action = invitation_action(INVITATION_GO_TO_GUEST)},
                                        {words(SAY_BRING_THEM),
                                         .action = invitation_action(INVITATION_BRING_GUEST)}},
                            .button_count = has_guest(shown) ? 2 : 1};
    }
    const bool is_rematch = guest->offer.kind == WISH_REMATCH;
    return (coach_card){.paragraphs = {visit_offer_question(guest)},
                        .buttons = {{words(is_rematch ? SAY_PLAY_AGAIN : SAY_ALLOW),
                                     .action = action_with(ACTION_WISH, WISH_ACCEPT)},
                                    {words(is_rematch ? SAY_NOT_NOW : SAY_KEEP_PLAYING),
                                     .action = action_with(ACTION_WISH, WISH_DECLINE)}},
                        .button_count = 2};
}

static bool shows_invitation(const view *shown)
{
    return has_guest(shown) && !visit_is_seated(shown->visit);
}

bool people_have_a_card(const view *shown)
{
    const coach_card question = question_of(shown);
    return question.paragraphs[0].text[0] != '\0' || shown->visit->knock.kind == WISH_JOIN ||
           shows_invitation(shown);
}

void people_draw_cards(canvas *surface, column *flow)
{
    const coach_card question = question_of(surface->view);
    if (question.paragraphs[0].text[0] != '\0') {
        coach_card_draw(surface, flow, &question);
    }
    invitation_draw_knock(surface, flow);
    if (shows_invitation(surface->view)) {
        invitation_draw(surface, flow);
    }
}
