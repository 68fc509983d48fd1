/* Each line is a guest's form, or with a ! in front something that the host does. Whatever comes,
 * the game changes only as the rules allow, the state is JSON, and the profile can be saved. */
#include "fuzz.h"

#include "guest/http/message.h"
#include "guest/loopback.h"
#include "guest/visit.h"
#include "play/session/state.h"
#include "store/save/save.h"

#include <cjson/cJSON.h>

static void ignore(void *context)
{
    (void)context;
}

static void ignore_game(void *context, const past_game *ended)
{
    (void)context;
    (void)ended;
}

static void require_link(void *context, const char *link)
{
    (void)context;
    REQUIRE(strchr(link, '#') != NULL);
}

static void require_one_line(void *context, sentence news)
{
    (void)context;
    REQUIRE(strchr(news.text, '\n') == NULL);
}

static void act_as_host(visit *hosted, uint8_t choice)
{
    const nf_position position = game_position(visit_game(hosted));
    nf_move moves[NF_MAX_MOVES];
    const size_t count = nf_position_moves(&position, moves);
    if (choice >= '0' + WISH_RESIGN && choice < '0' + WISH_KIND_COUNT) {
        visit_host_wishes(hosted, (wish_kind)(choice - '0'));
    } else if (choice == 'y' || choice == 'n') {
        (choice == 'y' ? visit_let_in : visit_turn_away)(hosted);
    } else if (choice == 'g') {
        session_choose_game(hosted->session, !hosted->session->player->kind);
    } else if (count > 0 && visit_allows(hosted, other_side(visit_guest_side(hosted)), WISH_MOVE)) {
        session_play(hosted->session, moves[choice % count]);
    }
}

/* No fuzzer could guess the link or the turn, so a link of zeros and a turn of 0 stand for them. */
static void act_as_guest(visit *hosted, loopback *network, const char *form)
{
    guest_wish wish;
    uint32_t seen;
    if (!message_read_wish(form, &wish, &seen)) {
        return;
    }
    const person_name again = name_from_text(wish.name.text);
    REQUIRE(memcmp(&again, &wish.name, sizeof again) == 0);
    wish.link = strspn(wish.link.text, "0") == SECRET_LENGTH ? network->keys.link : wish.link;
    wish.turn = wish.turn == 0 ? network->state.turn : wish.turn;
    const game *current = visit_game(hosted);
    const game before = *current;
    const bool may_act =
        secret_matches(&wish.seat, &network->keys.seat) && wish.turn == network->state.turn;
    network->wish = wish;
    network->has_wish = true;
    visit_collect(hosted);
    REQUIRE(may_act || (current->revision == before.revision && game_same_play(current, &before)));
    REQUIRE(current->shown <= before.shown || game_seat_to_move(&before).kind == SEAT_GUEST);
    REQUIRE(current->shown >= before.shown ||
            (network->state.offer.kind != WISH_STATE &&
             network->state.offer.by != network->state.guest_side));
}

static void require_round_trips(const loopback *network, const profile *player)
{
    char *json = message_write_state(&network->state);
    cJSON *parsed = cJSON_Parse(json);
    REQUIRE(parsed != NULL && strstr(json, network->keys.link.text) == NULL);
    cJSON_Delete(parsed);
    free(json);
    const char *text = network->state.game_text;
    nf_transcript read;
    REQUIRE(nf_transcript_read(text, strlen(text), NF_CLASSIC, &read).status == NF_OK);
    REQUIRE(strcmp(read.white, network->state.players[network->state.guest_side].name.text) == 0);
    char *save = save_write(player);
    static profile loaded;
    REQUIRE(save_read(save, strlen(save), &loaded).status == STORE_OK);
    REQUIRE(memcmp(loaded.names, player->names, sizeof loaded.names) == 0);
    profile_free(&loaded);
    free(save);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static profile player;
    session running = {.player = &player, .listener = {NULL, ignore, ignore, ignore_game}};
    profile_init(&player, &running.ids);
    session_choose_opponent(&running, OPPONENT_GUEST);
    session_set_time_control(&running, (time_control){20, 1});
    loopback network = loopback_new();
    visit hosted = {loopback_transport(&network), &running,
                    .listener = {NULL, require_link, require_one_line}};
    visit_invite(&hosted);
    char *text = fuzz_string(data, size);
    for (char *rest, *line = strtok_r(text, "\n", &rest); line != NULL;
         line = strtok_r(NULL, "\n", &rest)) {
        if (line[0] == '!') {
            act_as_host(&hosted, (uint8_t)line[1]);
        } else {
            act_as_guest(&hosted, &network, line);
        }
        session_update(&running);
        running.now += 1000;
        session_watch_flag(&running);
        visit_publish(&hosted);
    }
    require_round_trips(&network, &player);
    profile_free(&player);
    free(text);
    return 0;
}
