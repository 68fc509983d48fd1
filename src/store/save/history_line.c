#include "store/save/history_line.h"

#include "store/save/people.h"
#include "store/save/values.h"
#include "store/upgrade.h"

#include <string.h>

enum { MOVE_WIDTH = 3 /* with the space after it */ };

/* The line has the computer's level and the person's colour, or null for both between people. */
static void walk_players(field *root, past_game *ended, nf_game kind)
{
    seat *seats = ended->seats;
    const nf_side rival = seats[NF_FIRST].kind == SEAT_ENGINE ? NF_FIRST : NF_SECOND;
    ended->against = value_opponent(root, "opponent", ended->against);
    const bool by_people = field_is_null(root, "level", seats[rival].kind != SEAT_ENGINE);
    nf_level level = seats[rival].level;
    colour yours = other_colour(seats[rival].colour);
    if (by_people) {
        field_require(root, "colour", field_is_null(root, "colour", by_people));
    } else {
        level = value_level(root, "level", level, kind);
        yours = value_colour(root, "colour", yours);
    }
    const colour first = value_colour(root, "starter", seats[NF_FIRST].colour);
    for (nf_side side = NF_FIRST; side <= NF_SECOND; side++) {
        const colour own = side == NF_FIRST ? first : other_colour(first);
        const bool is_guest = ended->against == OPPONENT_GUEST && own == WHITE;
        seats[side] = (seat){own, is_guest ? SEAT_GUEST : SEAT_PERSON, .name = seats[side].name};
        walk_name(root, own == RED ? "red" : "white", &seats[side].name);
    }
    if (!by_people) {
        seats[yours == first ? NF_SECOND : NF_FIRST] =
            (seat){other_colour(yours), SEAT_ENGINE, .level = level};
    }
    const opponent_rules *rules = &rules_against[ended->against];
    field_require(root, "opponent",
                  rules->is_kept &&
                      (rules->is_free || by_people == (rules->seats[NF_SECOND] != SEAT_ENGINE)));
}

/* Plays the moves on `position`. False if one is wrong. */
static bool replay(const char *text, nf_game kind, past_game *ended, nf_position *position)
{
    const size_t length = strlen(text);
    ended->length = 0;
    for (size_t place = 0; place < length; place += MOVE_WIDTH) {
        const char name[] = {text[place], text[place + 1], '\0'};
        nf_move move = NF_NO_MOVE;
        if (nf_move_read(kind, name, &move) != NF_OK ||
            (place + 2 < length && text[place + 2] != ' ') ||
            nf_position_play(position, move) != NF_OK) {
            return false;
        }
        ended->moves[ended->length++] = move;
    }

    return true;
}

/* Unknown keys are passed over: the file is never rewritten, so they cannot be lost. */
static void walk_line(field *root, void *subject)
{
    past_game *ended = subject;
    field_number(root, "version", FORMAT_VERSION, 1, FORMAT_VERSION);
    ended->id = value_id(root, "id", ended->id);
    ended->day = value_day(root, "date", ended->day);
    const nf_game kind = value_game(root, "game", nf_position_game(&ended->start));
    walk_players(root, ended, kind);
    walk_clock(root, &ended->clock);
    ended->start = value_position(root, "start", ended->start, kind);
    /* One string, because a list of thousands of games is read several times faster that way. */
    char moves[NF_MAX_MOVES * MOVE_WIDTH] = "";
    for (size_t index = 0; index < ended->length; index++) {
        const nf_move_name name = nf_move_write(ended->moves[index]);
        memcpy(moves + index * MOVE_WIDTH, name.text, MOVE_WIDTH - 1);
        moves[index * MOVE_WIDTH + MOVE_WIDTH - 1] = index + 1 < ended->length ? ' ' : '\0';
    }
    nf_position last = ended->start;
    field_require(root, "moves", replay(field_text(root, "moves", moves), kind, ended, &last));
    ended->resigned =
        field_has(root, "resigned") ? value_side(root, "resigned", ended->resigned) : NF_NOBODY;
    const bool resigned = ended->resigned != NF_NOBODY;
    field_require(root, "moves", resigned == (nf_position_result(&last) == NF_UNFINISHED));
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
