#include "store/save/history_line.h"

#include "store/save/values.h"

#include <string.h>

enum { HISTORY_VERSION = 2, MOVE_WIDTH = 3 /* with the space after it */ };

static void walk_players(field *root, past_game *ended, nf_game kind)
{
    ended->against = value_opponent(root, "opponent", ended->against);
    const bool by_people = field_is_null(root, "level", ended->computer == NF_NOBODY);
    colour yours = past_game_colour_of(ended, other_side(ended->computer));
    if (by_people) {
        field_require(root, "colour", field_is_null(root, "colour", true));
    } else {
        ended->level = value_level(root, "level", ended->level, kind);
        yours = value_colour(root, "colour", yours);
    }
    ended->starter = value_colour(root, "starter", ended->starter);
    ended->computer = by_people ? NF_NOBODY : yours == ended->starter ? NF_SECOND : NF_FIRST;
    const opponent_rules *row = &rules_against[ended->against];
    field_require(root, "opponent",
                  row->is_kept && row->engines != (by_people ? ONE_ENGINE : NO_ENGINE));
}

/* False if a move is wrong. */
static bool replay(const char *text, nf_game kind, past_game *ended)
{
    nf_position position = ended->start;
    const size_t length = strlen(text);
    ended->length = 0;
    for (size_t place = 0; place < length; place += MOVE_WIDTH) {
        const char name[] = {text[place], text[place + 1], '\0'};
        nf_move move = NF_NO_MOVE;
        if (nf_move_read(kind, name, &move) != NF_OK ||
            (place + 2 < length && text[place + 2] != ' ') ||
            nf_position_play(&position, move) != NF_OK) {
            return false;
        }
        ended->moves[ended->length++] = move;
    }
    ended->result = nf_position_result(&position);
    return true;
}

/* Unknown keys are passed over: the file is never rewritten, so they cannot be lost. */
static void walk_line(field *root, void *subject)
{
    past_game *ended = subject;
    field_number(root, "version", HISTORY_VERSION, 1, HISTORY_VERSION);
    ended->id = value_id(root, "id", ended->id);
    ended->day = value_day(root, "date", ended->day);
    const nf_game kind = value_game(root, "game", nf_position_game(&ended->start));
    walk_players(root, ended, kind);
    ended->start = value_position(root, "start", ended->start, kind);
    /* One string, because a list of thousands of games is read several times faster that way. */
    char moves[NF_MAX_MOVES * MOVE_WIDTH] = "";
    for (size_t index = 0; index < ended->length; index++) {
        const nf_move_name name = nf_move_write(ended->moves[index]);
        memcpy(moves + index * MOVE_WIDTH, name.text, MOVE_WIDTH - 1);
        moves[index * MOVE_WIDTH + MOVE_WIDTH - 1] = index + 1 < ended->length ? ' ' : '\0';
    }
    field_require(root, "moves", replay(field_text(root, "moves", moves), kind, ended));
    ended->resigned =
        field_has(root, "resigned") ? value_side(root, "resigned", ended->resigned) : NF_NOBODY;
    const bool resigned = ended->resigned != NF_NOBODY;
    field_require(root, "moves", resigned == (ended->result == NF_UNFINISHED));
    ended->result = resigned ? defeat_of(ended->resigned) : ended->result;
}

char *history_line_write(const past_game *ended)
{
    past_game walked = *ended;
    return field_write(walk_line, &walked, ON_ONE_LINE);
}

/* A power cut can leave zeros where a line should be. */
static bool is_blank(const char *text, const char *end)
{
    while (text < end && (uint8_t)*text <= ' ') {
        text++;
    }
    return text == end;
}

line_reading history_line_read(const char *bytes, size_t length, past_game *ended)
{
    if (is_blank(bytes, bytes + length) || (*bytes == '{' && memchr(bytes, '}', length) == NULL)) {
        return LINE_NOTHING;
    }
    if (length < HISTORY_SHORTEST_LINE || length > HISTORY_LONGEST_LINE) {
        return LINE_UNREADABLE;
    }
    store_error error = store_error_of(STORE_OK);
    const char *rest = bytes;
    cJSON *document = cJSON_ParseWithLengthOpts(bytes, length, &rest, false);
    field root = {.value = document, .error = &error};
    *ended = (past_game){.start = nf_position_start(NF_CLASSIC)};
    walk_line(&root, ended);
    cJSON_Delete(document);
    return error.status == STORE_OK && is_blank(rest, bytes + length) ? LINE_GAME : LINE_UNREADABLE;
}
