#include "store/code.h"

#include "play/merge.h"
#include "store/code_format.h"
#include "store/envelope.h"
#include "store/soundness.h"

#include <string.h>

/* No part is longer here than in memory, but for a start position and a figure's fifth byte. */
_Static_assert(SETTING_COUNT + 1 + LEDGER_IN_CODE * ID_BYTES +
                       GAME_COUNT * (LEVEL_ROLE_COUNT + 2 * sizeof(record) + OPPONENT_COUNT +
                                     (OPPONENT_COUNT - 1) * sizeof(game) + sizeof(nf_fen)) <=
                   ENVELOPE_CAPACITY,
               "any profile fits in an envelope");

static void put_bytes(envelope *out, uint64_t value, uint32_t size)
{
    while (size-- > 0) {
        out->data[out->length++] = (uint8_t)(value >> 8 * size);
    }
}

static void put_number(envelope *out, uint32_t number)
{
    for (; number >= NUMBER_GOES_ON; number >>= NUMBER_BITS) {
        put_bytes(out, number | NUMBER_GOES_ON, 1);
    }
    put_bytes(out, number, 1);
}

static void put_list(envelope *out, const void *bytes, size_t length)
{
    put_number(out, (uint32_t)length);
    for (size_t index = 0; index < length; index++) {
        put_bytes(out, ((const uint8_t *)bytes)[index], 1);
    }
}

static void put_results(envelope *out, const score *figures)
{
    put_number(out, figures->won);
    put_number(out, figures->drawn);
    put_number(out, figures->lost);
}

static void put_record(envelope *out, const record *figures, nf_game kind)
{
    for (nf_level level = NF_BEGINNER; level <= strongest_recorded(kind); level++) {
        put_results(out, &figures->levels[level]);
        put_number(out, figures->levels[level].hints);
    }
    put_results(out, &figures->friends);
    put_number(out, figures->best_streak);
    put_number(out, figures->streak);
}

static void put_game(envelope *out, const game *current)
{
    const nf_fen start = nf_position_write(&current->start);
    put_bytes(out, current->id, ID_BYTES);
    put_list(out, start.text, game_has_usual_start(current) ? 0 : strlen(start.text));
    put_number(out, current->starter);
    put_number(out, current->computer);
    put_list(out, current->moves, current->length);
    put_number(out, current->shown);
    put_number(out, current->lowest_level);
    put_number(out, current->counted);
    put_number(out, current->reopened);
    put_number(out, current->hint_count);
    for (uint32_t index = 0; index < current->hint_count; index++) {
        put_bytes(out, current->hinted[index], HINT_BYTES);
    }
}

static void put_shelf(envelope *out, const shelf *kept, nf_game kind)
{
    for (size_t role = 0; role < LEVEL_ROLE_COUNT; role++) {
        put_number(out, kept->levels[role]);
    }
    put_record(out, &kept->record, kind);
    for (opponent against = OPPONENT_COMPUTER; against < OPPONENT_COUNT; against++) {
        const game *current = &kept->slots[against].current;
        const bool carried = merge_carries(against, current);
        put_number(out, carried);
        if (carried) {
            put_game(out, current);
        }
    }
}

static void put_newest_ids(envelope *out, const ledger *counted)
{
    const uint32_t count = counted->count < LEDGER_IN_CODE ? counted->count : LEDGER_IN_CODE;
    put_number(out, count);
    for (uint32_t index = counted->count - count; index < counted->count; index++) {
        put_bytes(out, counted->ids[index], ID_BYTES);
    }
}

void code_write(const profile *player, transfer_code *code)
{
    envelope out = {.version = CODE_VERSION};
    for (size_t setting = 0; setting < SETTING_COUNT; setting++) {
        put_number(&out, player->settings[setting]);
    }
    for (nf_game kind = NF_CLASSIC; kind <= NF_ULTIMATE; kind++) {
        put_shelf(&out, &player->shelves[kind], kind);
    }
    put_newest_ids(&out, &player->counted);
    envelope_write(&out, code);
}
