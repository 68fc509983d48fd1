#include "store/code.h"

#include "play/merge.h"
#include "store/code_format.h"
#include "store/envelope.h"
#include "store/soundness.h"

/* After a fault every value read is still in range, so callers need not check each step. */
typedef struct data_reader {
    const envelope *content;
    size_t used;
    bool damaged;
} data_reader;

static uint64_t get_bytes(data_reader *in, uint32_t size)
{
    uint64_t value = 0;
    in->damaged |= in->used + size > in->content->length;
    while (!in->damaged && size-- > 0) {
        value = value << 8 | in->content->data[in->used++];
    }
    return value;
}

static uint32_t get_number(data_reader *in, uint32_t most)
{
    uint64_t number = 0;
    uint64_t byte = NUMBER_GOES_ON;
    for (uint32_t shift = 0; byte >= NUMBER_GOES_ON && shift < 32; shift += NUMBER_BITS) {
        byte = get_bytes(in, 1);
        number |= byte % NUMBER_GOES_ON << shift;
    }
    in->damaged |= byte >= NUMBER_GOES_ON || number > most;
    return in->damaged ? 0 : (uint32_t)number;
}

static uint8_t get_list(data_reader *in, void *bytes, uint8_t most)
{
    const uint8_t length = (uint8_t)get_number(in, most);
    for (size_t index = 0; index < length; index++) {
        ((uint8_t *)bytes)[index] = (uint8_t)get_bytes(in, 1);
    }
    return length;
}

static void get_results(data_reader *in, score *figures)
{
    figures->won = get_number(in, FIGURE_LIMIT);
    figures->drawn = get_number(in, FIGURE_LIMIT);
    figures->lost = get_number(in, FIGURE_LIMIT);
}

static void get_record(data_reader *in, nf_game kind, record *figures)
{
    for (nf_level level = NF_BEGINNER; level <= strongest_recorded(kind); level++) {
        get_results(in, &figures->levels[level]);
        figures->levels[level].hints = get_number(in, FIGURE_LIMIT);
    }
    get_results(in, &figures->friends);
    figures->best_streak = get_number(in, FIGURE_LIMIT);
    figures->streak = get_number(in, figures->best_streak);
}

static game get_game(data_reader *in, nf_game kind, opponent against)
{
    game current = game_new(kind, get_bytes(in, ID_BYTES));
    nf_fen start = {{0}};
    if (get_list(in, start.text, sizeof start.text - 1) > 0) {
        in->damaged |= nf_position_read(start.text, &current.start) != NF_OK;
    }
    current.starter = (colour)get_number(in, WHITE);
    current.computer = (nf_side)get_number(in, NF_NOBODY);
    current.length = get_list(in, current.moves, NF_MAX_MOVES);
    current.shown = (uint8_t)get_number(in, current.length);
    current.lowest_level = (nf_level)get_number(in, NF_MASTER);
    current.counted = (counted_as)get_number(in, COUNTED_ELSEWHERE);
    current.reopened = get_number(in, true);
    current.hint_count = (uint8_t)get_number(in, HINTS_REMEMBERED);
    for (uint32_t index = 0; index < current.hint_count; index++) {
        current.hinted[index] = (uint32_t)get_bytes(in, HINT_BYTES);
    }
    in->damaged |=
        unsound_game_field(&current, kind, against) != NULL || !merge_carries(against, &current);
    return current;
}

static void get_shelf(data_reader *in, nf_game kind, shelf *kept)
{
    for (size_t role = 0; role < LEVEL_ROLE_COUNT; role++) {
        kept->levels[role] = (nf_level)get_number(in, nf_level_strongest(kind));
    }
    get_record(in, kind, &kept->record);
    for (opponent against = OPPONENT_COMPUTER; against < OPPONENT_COUNT; against++) {
        if (get_number(in, true)) {
            kept->slots[against].current = get_game(in, kind, against);
        }
    }
}

static void get_ids(data_reader *in, ledger *counted)
{
    for (uint32_t left = get_number(in, LEDGER_IN_CODE); left > 0; left--) {
        const uint64_t id = get_bytes(in, ID_BYTES);
        in->damaged |= ledger_knows(counted, id);
        ledger_add(counted, id);
    }
}

static store_status read_data(const envelope *content, profile *incoming)
{
    data_reader in = {content, 0, content->version == 0 || content->length > ENVELOPE_CAPACITY};
    profile sent;
    random_stream ids = {0}; /* for the empty boards, which no merge takes */
    profile_init(&sent, &ids);
    for (size_t setting = 0; setting < SETTING_COUNT; setting++) {
        const uint32_t last = setting_definitions[setting].value_count - 1u;
        sent.settings[setting] = (uint8_t)get_number(&in, last);
    }
    for (nf_game kind = NF_CLASSIC; kind <= NF_ULTIMATE; kind++) {
        get_shelf(&in, kind, &sent.shelves[kind]);
    }
    get_ids(&in, &sent.counted);
    if (in.damaged || in.used != content->length) {
        return STORE_CODE_DAMAGED;
    }
    *incoming = sent;
    return STORE_OK;
}

store_error code_read(const void *bytes, size_t length, profile *incoming)
{
    envelope content;
    store_status status =
        length > STORE_LIMIT ? STORE_TOO_LARGE : envelope_find(bytes, length, &content);
    if (status == STORE_OK) {
        status = content.version > CODE_VERSION ? STORE_CODE_NEWER : read_data(&content, incoming);
    }
    return store_error_of(status);
}
