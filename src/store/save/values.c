#include "store/save/values.h"

#include "base/calendar.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { ID_DIGITS = 16 };

static const char HEX_DIGITS[] = "0123456789abcdef";

uint64_t value_id(field *parent, const char *key, uint64_t id)
{
    char written[ID_DIGITS + 1];
    (void)snprintf(written, sizeof written, "%0*" PRIx64, ID_DIGITS, id);
    const char *text = field_text(parent, key, written);
    field_require(parent, key, strlen(text) == ID_DIGITS && strspn(text, HEX_DIGITS) == ID_DIGITS);
    return strtoull(text, NULL, 16);
}

static char *write_hex(const uint8_t *bytes, size_t length)
{
    char *text = calloc(2 * length + 1, 1);
    for (size_t index = 0; text != NULL && index < 2 * length; index++) {
        text[index] = HEX_DIGITS[index % 2 == 0 ? bytes[index / 2] >> 4 : bytes[index / 2] & 15];
    }
    return text;
}

static uint8_t *read_hex(const char *text, size_t length)
{
    uint8_t *bytes = calloc(length + 1, 1);
    for (size_t index = 0; bytes != NULL && index < 2 * length; index++) {
        bytes[index / 2] =
            (uint8_t)(bytes[index / 2] << 4 | (strchr(HEX_DIGITS, text[index]) - HEX_DIGITS));
    }
    return bytes;
}

void value_bytes(field *parent, const char *key, uint8_t **bytes, size_t *length)
{
    char *written = write_hex(*bytes, *length);
    const char *text = field_text(parent, key, written);
    if (!parent->writing) {
        *length = strspn(text, HEX_DIGITS) / 2;
        field_require(parent, key, text[2 * *length] == '\0');
        *bytes = read_hex(text, *length);
    }
    if (written == NULL || *bytes == NULL) {
        *parent->error = store_system_error(ENOMEM);
        *length = 0;
    }
    free(written);
}

nf_position value_position(field *object, const char *key, nf_position position, nf_game kind)
{
    if (field_is_null(object, key, object->writing && is_empty_board(&position))) {
        return nf_position_start(kind);
    }
    const nf_fen fen = object->writing ? nf_position_write(&position) : (nf_fen){""};
    const bool fits = nf_position_read(field_text(object, key, fen.text), &position) == NF_OK &&
                      nf_position_game(&position) == kind;
    field_require(object, key, fits);
    return fits ? position : nf_position_start(kind);
}

nf_game value_game(field *object, const char *key, nf_game kind)
{
    field_require(object, key, nf_game_read(field_text(object, key, nf_game_name(kind)), &kind));
    return kind;
}

nf_level value_level(field *object, const char *key, nf_level level, nf_game kind)
{
    const char *text = field_text(object, key, level_key(level));
    field_require(object, key, level_read(text, &level) && level <= level_last(kind));
    return level;
}

opponent value_opponent(field *object, const char *key, opponent against)
{
    const char *names[OPPONENT_COUNT];
    for (opponent one = OPPONENT_COMPUTER; one < OPPONENT_COUNT; one++) {
        names[one] = rules_against[one].name;
    }
    return (opponent)field_choice(object, key, against, names, OPPONENT_COUNT);
}

colour value_colour(field *object, const char *key, colour one)
{
    static const char *const names[COLOUR_COUNT] = {[RED] = "red", [WHITE] = "white"};
    return (colour)field_choice(object, key, one, names, COLOUR_COUNT);
}

nf_side value_side(field *object, const char *key, nf_side side)
{
    static const char *const names[] = {
        [NF_FIRST] = "first",
        [NF_SECOND] = "second",
        [NF_NOBODY] = "none",
    };
    return (nf_side)field_choice(object, key, side, names, NF_NOBODY + 1);
}

uint32_t value_day(field *object, const char *key, uint32_t day)
{
    const calendar_date date = nf_calendar_write(day);
    const bool is_date = nf_calendar_read(field_text(object, key, date.text), &day);
    field_require(object, key, is_date);
    return is_date ? day : 0;
}

uint8_t value_moves(field *parent, const char *key, nf_move *moves, uint8_t count, nf_game kind)
{
    field list = field_list(parent, key, count, NF_MAX_MOVES);
    for (uint32_t index = 0; index < list.count; index++) {
        const nf_move_name name = nf_move_write(moves[index]);
        const char *text = field_text(&list, NULL, name.text);
        field_require(parent, key, nf_move_read(kind, text, &moves[index]) == NF_OK);
    }
    return (uint8_t)list.count;
}
