#include "store/save/history_line.h"

#include "base/calendar.h"
#include "store/save/branch.h"
#include "store/save/save_format.h"
#include "store/save/values.h"

#include <string.h>

enum { HISTORY_VERSION = 1, MOVE_WIDTH = 3 /* with the space after it */ };

static void fill_line(branch root, const void *subject)
{
    const past_game *ended = subject;
    const bool has_computer = ended->computer != NF_NOBODY;
    const colour yours = past_game_colour_of(ended, other_side(ended->computer));
    const calendar_date date = nf_calendar_write(ended->day);
    /* One string, because a list of thousands of games is read several times faster that way. */
    char moves[NF_MAX_MOVES * MOVE_WIDTH] = "";
    for (size_t index = 0; index < ended->length; index++) {
        const nf_move_name name = nf_move_write(ended->moves[index]);
        memcpy(moves + index * MOVE_WIDTH, name.text, MOVE_WIDTH - 1);
        moves[index * MOVE_WIDTH + MOVE_WIDTH - 1] = index + 1 < ended->length ? ' ' : '\0';
    }
    branch_number(root, "version", HISTORY_VERSION);
    value_write_id(root, "id", ended->id);
    branch_text(root, "date", date.text);
    branch_text(root, "game", nf_game_name(nf_position_game(&ended->start)));
    branch_text(root, "opponent", opponent_name(ended->against));
    branch_text(root, "level", has_computer ? nf_level_name(ended->level) : NULL);
    branch_text(root, "colour", has_computer ? COLOUR_NAMES[yours] : NULL);
    branch_text(root, "starter", COLOUR_NAMES[ended->starter]);
    value_write_start(root, "start", &ended->start);
    branch_text(root, "moves", moves);
}

char *history_line_write(const past_game *ended)
{
    return branch_write(fill_line, ended, ON_ONE_LINE);
}

static void read_players(field *root, nf_game kind, past_game *ended)
{
    ended->against = value_read_opponent(root, "opponent", OPPONENT_PRACTICE);
    ended->starter = value_read_colour(root, "starter");
    ended->computer = NF_NOBODY;
    if (!field_is_null(root, "colour")) {
        const bool you_start = value_read_colour(root, "colour") == ended->starter;
        ended->computer = you_start ? NF_SECOND : NF_FIRST;
        ended->level = value_read_level(root, "level", kind);
    }
    const opponent implied = ended->computer == NF_NOBODY ? OPPONENT_FRIEND : OPPONENT_COMPUTER;
    if (ended->against != implied && ended->against != OPPONENT_PRACTICE) {
        field_refuse(root, "opponent");
    }
}

/* Leaves the game unfinished if anything is wrong. */
static void replay(const char *text, nf_game kind, past_game *ended)
{
    nf_position position = ended->start;
    const size_t length = strlen(text);
    for (size_t place = 0; place < length; place += MOVE_WIDTH) {
        const char name[] = {text[place], text[place + 1], '\0'};
        nf_move move = NF_NO_MOVE;
        if (nf_move_read(kind, name, &move) != NF_OK ||
            (place + 2 < length && text[place + 2] != ' ') ||
            nf_position_play(&position, move) != NF_OK) {
            return;
        }
        ended->moves[ended->length++] = move;
    }
    ended->result = nf_position_result(&position);
}

/* Unknown keys are passed over: the file is never rewritten, so they cannot be lost. */
static void read_game(field *root, past_game *ended)
{
    field_number(root, "version", 1, HISTORY_VERSION);
    const nf_game kind = value_read_game(root, "game");
    *ended = (past_game){.id = value_read_id(root, "id")};
    ended->day = value_read_day(root, "date");
    ended->start = value_read_start(root, "start", kind);
    read_players(root, kind, ended);
    replay(field_text(root, "moves"), kind, ended);
    if (ended->result == NF_UNFINISHED) {
        field_refuse(root, "moves");
    }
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
    read_game(&root, ended);
    cJSON_Delete(document);
    return error.status == STORE_OK && is_blank(rest, bytes + length) ? LINE_GAME : LINE_UNREADABLE;
}
