#include "guest/http/message.h"

#include "base/number.h"
#include "base/variant.h"

#include <cjson/cJSON.h>
#include <event2/http.h>
#include <event2/keyvalq_struct.h>
#include <ninefold/notation.h>

static const char *const WISH_NAMES[WISH_KIND_COUNT] = {
    "state", "join", "move", "resign", "take_back", "rematch", "accept", "decline"};

static const char *field_of(const struct evkeyvalq *fields, const char *name)
{
    const char *value = evhttp_find_header(fields, name);
    return value != NULL ? value : "";
}

static bool read_fields(const struct evkeyvalq *fields, guest_wish *wish, uint32_t *seen)
{
    while (strcmp(field_of(fields, "wish"), WISH_NAMES[wish->kind]) != 0) {
        if (++wish->kind == WISH_KIND_COUNT) {
            return false;
        }
    }
    uint64_t number = 0;
    if (!secret_read(field_of(fields, "seat"), &wish->seat)) {
        return false;
    }
    if (wish->kind == WISH_JOIN) {
        wish->name = name_from_text(field_of(fields, "name"));
        return secret_read(field_of(fields, "link"), &wish->link);
    }
    if (!number_read(field_of(fields, wish->kind == WISH_STATE ? "seen" : "turn"), 0, UINT32_MAX,
                     &number)) {
        return false;
    }
    *(wish->kind == WISH_STATE ? seen : &wish->turn) = (uint32_t)number;
    if (wish->kind == WISH_MOVE) {
        if (!number_read(field_of(fields, "square"), 0, NF_MAX_MOVES - 1, &number)) {
            return false;
        }
        wish->move = (nf_move)number;
    }
    return true;
}

bool message_read_wish(const char *form, guest_wish *wish, uint32_t *seen)
{
    *wish = (guest_wish){.move = NF_NO_MOVE};
    *seen = 0;
    struct evkeyvalq fields;
    const bool is_wish =
        evhttp_parse_query_str(form, &fields) == 0 && read_fields(&fields, wish, seen);
    evhttp_clear_headers(&fields);
    return is_wish;
}

static cJSON *colour_of(const guest_state *state, nf_side side)
{
    return cJSON_CreateString(side == NF_NOBODY                    ? ""
                              : state->players[side].colour == RED ? "red"
                                                                   : "white");
}

static cJSON *members_of(uint32_t set)
{
    cJSON *list = cJSON_CreateArray();
    for (uint32_t member = 0; member < BOARD_COUNT; member++) {
        if ((set >> member & 1) != 0) {
            cJSON_AddItemToArray(list, cJSON_CreateNumber(member));
        }
    }
    return list;
}

/* The rows of three within a set of squares or boards. */
static cJSON *rows_in(uint32_t held)
{
    cJSON *rows = cJSON_CreateArray();
    for (uint32_t index = 0; index < NF_ROWS; index++) {
        if ((held & nf_row(index)) == nf_row(index)) {
            cJSON_AddItemToArray(rows, members_of(nf_row(index)));
        }
    }
    return rows;
}

static cJSON *square_of(const guest_state *state, nf_move move)
{
    cJSON *square = cJSON_CreateObject();
    const nf_move_name name = nf_move_write(move);
    nf_position after = state->position;
    cJSON_AddStringToObject(square, "name", name.text);
    cJSON_AddItemToObject(square, "piece", colour_of(state, nf_position_piece(&after, move)));
    if (state->allows[WISH_MOVE] && nf_position_play(&after, move) == NF_OK) {
        cJSON_AddItemToObject(square, "sends", members_of(nf_position_playable(&after)));
    }
    return square;
}

static cJSON *board_of(const guest_state *state, uint32_t index)
{
    const nf_position *position = &state->position;
    cJSON *board = cJSON_CreateObject();
    const nf_side owner = board_owner(position, index);
    cJSON_AddItemToObject(board, "owner", colour_of(state, owner));
    cJSON_AddBoolToObject(board, "drawn", nf_position_boards(position, NF_NOBODY) >> index & 1);
    cJSON_AddBoolToObject(board, "open",
                          state->result == NF_UNFINISHED &&
                              (nf_position_playable(position) >> index & 1) != 0);
    cJSON_AddItemToObject(
        board, "rows",
        rows_in(owner == NF_NOBODY ? 0 : nf_position_pieces(position, owner, index)));
    cJSON *squares = cJSON_AddArrayToObject(board, "squares");
    for (uint32_t square = 0; square < 9; square++) {
        cJSON_AddItemToArray(squares, square_of(state, nf_move_at(index, square)));
    }
    return board;
}

static cJSON *player_of(const guest_state *state, nf_side side)
{
    const guest_player *one = &state->players[side];
    const bool is_to_move =
        state->result == NF_UNFINISHED && nf_position_mover(&state->position) == side;
    cJSON *player = cJSON_CreateObject();
    cJSON_AddItemToObject(player, "colour", colour_of(state, side));
    cJSON_AddStringToObject(player, "name", one->name.text);
    cJSON_AddNumberToObject(player, "wins", one->wins);
    cJSON_AddBoolToObject(player, "toMove", is_to_move);
    if (state->has_clock) {
        cJSON_AddNumberToObject(player, "timeLeft", one->left_ms);
    }
    if (state->clock_runs && is_to_move) {
        cJSON_AddNumberToObject(player, "runningSince", (double)state->clock_read_at);
    }
    return player;
}

static void add_result(cJSON *root, const guest_state *state)
{
    static const char *const endings[] = {"board", "resigned", "time"};
    const nf_side winner = winner_in(state->result);
    cJSON *result = cJSON_AddObjectToObject(root, "result");
    cJSON_AddItemToObject(result, "winner", colour_of(state, winner));
    cJSON_AddStringToObject(result, "ending", endings[state->ending]);
    const uint32_t held = winner == NF_NOBODY ? 0 : cells_held(&state->position, winner);
    cJSON_AddItemToObject(result, "rows", rows_in(held));
}

static void add_offer(cJSON *root, const guest_state *state)
{
    const nf_move_name name = nf_move_write(state->offer.move);
    cJSON *offer = cJSON_AddObjectToObject(root, "offer");
    cJSON_AddStringToObject(offer, "wish", WISH_NAMES[state->offer.kind]);
    cJSON_AddBoolToObject(offer, "isYours", state->offer.by == state->guest_side);
    cJSON_AddStringToObject(offer, "square", name.text);
}

char *message_write_state(const guest_state *state)
{
    cJSON *root = cJSON_CreateObject();
    cJSON_AddNumberToObject(root, "turn", state->turn);
    cJSON_AddItemToObject(root, "you", player_of(state, state->guest_side));
    cJSON_AddItemToObject(root, "host", player_of(state, other_side(state->guest_side)));
    cJSON *boards = cJSON_AddArrayToObject(root, "boards");
    for (uint32_t board = 0; board < variant_at(&state->position).boards; board++) {
        cJSON_AddItemToArray(boards, board_of(state, board));
    }
    if (state->last_move != NF_NO_MOVE) {
        cJSON_AddNumberToObject(root, "last", state->last_move);
    }
    if (state->result != NF_UNFINISHED) {
        add_result(root, state);
    }
    if (state->offer.kind != WISH_STATE) {
        add_offer(root, state);
    }
    cJSON *allowed = cJSON_AddArrayToObject(root, "allowed");
    for (wish_kind kind = WISH_MOVE; kind < WISH_KIND_COUNT; kind++) {
        if (state->allows[kind]) {
            cJSON_AddItemToArray(allowed, cJSON_CreateString(WISH_NAMES[kind]));
        }
    }
    cJSON_AddBoolToObject(root, "declined", state->was_declined);
    cJSON_AddBoolToObject(root, "paused", state->is_paused);
    cJSON_AddStringToObject(root, "text", state->game_text);
    char *json = cJSON_PrintUnformatted(root);
    cJSON_Delete(root);
    return json;
}
