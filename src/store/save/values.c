#include "store/save/values.h"

#include "base/calendar.h"
#include "base/common.h"
#include "store/save/save_format.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { ID_DIGITS = 16 };

void value_write_id(branch parent, const char *key, uint64_t id)
{
    char text[ID_DIGITS + 1];
    (void)snprintf(text, sizeof text, "%0*" PRIx64, ID_DIGITS, id);
    branch_text(parent, key, text);
}

uint64_t value_read_id(field *object, const char *key)
{
    const char *text = field_text(object, key);
    if (strlen(text) != ID_DIGITS || strspn(text, "0123456789abcdef") != ID_DIGITS) {
        field_refuse(object, key);
    }
    return strtoull(text, NULL, 16);
}

void value_write_start(branch parent, const char *key, const nf_position *start)
{
    const nf_fen fen = nf_position_write(start);
    branch_text(parent, key, is_empty_board(start) ? NULL : fen.text);
}

nf_position value_read_start(field *object, const char *key, nf_game kind)
{
    nf_position start = nf_position_start(kind);
    if (!field_is_null(object, key) &&
        (nf_position_read(field_text(object, key), &start) != NF_OK ||
         nf_position_game(&start) != kind)) {
        field_refuse(object, key);
        return nf_position_start(kind);
    }
    return start;
}

nf_game value_read_game(field *object, const char *key)
{
    nf_game kind = NF_CLASSIC;
    if (!nf_game_read(field_text(object, key), &kind)) {
        field_refuse(object, key);
    }
    return kind;
}

nf_level value_read_level(field *object, const char *key, nf_game kind)
{
    nf_level level = NF_BEGINNER;
    if (!nf_level_read(field_text(object, key), &level) || level > nf_level_strongest(kind)) {
        field_refuse(object, key);
    }
    return level;
}

opponent value_read_opponent(field *object, const char *key, opponent last)
{
    const char *names[OPPONENT_COUNT];
    for (opponent one = OPPONENT_COMPUTER; one < OPPONENT_COUNT; one++) {
        names[one] = opponent_name(one);
    }
    return (opponent)field_choice(object, key, names, last + 1);
}

colour value_read_colour(field *object, const char *key)
{
    return (colour)field_choice(object, key, COLOUR_NAMES, COUNT_OF(COLOUR_NAMES));
}

uint32_t value_read_day(field *object, const char *key)
{
    uint32_t day = 0;
    if (!nf_calendar_read(field_text(object, key), &day)) {
        field_refuse(object, key);
    }
    return day;
}
