#include "store/code/code.h"

#include "base/calendar.h"
#include "play/merge.h"
#include "store/code/bits.h"
#include "store/code/code_format.h"
#include "store/soundness.h"

static bool get_flag(bit_reader *in)
{
    return bits_get(in, 1) != 0;
}

static uint8_t get_setting(bit_reader *in, const setting_definition *definition)
{
    const uint32_t last = definition->value_count - 1u;
    const uint32_t value = bits_get_number(in, definition->may_grow ? UINT8_MAX : last);
    return value <= last ? (uint8_t)value : definition->initial;
}

static nf_level get_level(bit_reader *in, nf_game kind)
{
    const nf_level level = (nf_level)bits_get_choice(in, NF_MASTER);
    in->damaged |= level > nf_level_strongest(kind);
    return level;
}

static void get_results(bit_reader *in, score *figures)
{
    figures->won = bits_get_number(in, FIGURE_LIMIT);
    figures->drawn = bits_get_number(in, FIGURE_LIMIT);
    figures->lost = bits_get_number(in, FIGURE_LIMIT);
}

static void get_record(bit_reader *in, nf_game kind, record *figures)
{
    for (nf_level level = NF_BEGINNER; level <= strongest_recorded(kind); level++) {
        get_results(in, &figures->levels[level]);
        figures->levels[level].hints = bits_get_number(in, FIGURE_LIMIT);
    }
    get_results(in, &figures->friends);
    figures->best_streak = bits_get_number(in, FIGURE_LIMIT);
    figures->streak = bits_get_number(in, figures->best_streak);
    figures->level_streak.level = get_level(in, kind);
    figures->level_streak.wins = bits_get_number(in, figures->streak);
}

/* By way of its text, so that the engine judges whether it is possible. */
static nf_position get_position(bit_reader *in, nf_game kind)
{
    nf_fen fen = {{0}};
    char *text = fen.text;
    uint32_t pieces = 0;
    for (uint32_t row = 0; row < grid_size(kind); row++) {
        for (uint32_t column = 0; column < grid_size(kind); column++) {
            const bool taken = get_flag(in);
            *text++ = "xo1"[taken ? bits_get(in, 1) : NF_NOBODY];
            pieces += taken;
        }
        *text++ = row + 1 < grid_size(kind) ? '/' : ' ';
    }
    *text++ = "xo"[pieces % 2];
    if (kind == NF_ULTIMATE) {
        *text++ = ' ';
        *text = "123456789-"[bits_get_choice(in, NF_ANY_BOARD)];
    }
    nf_position position = nf_position_start(kind);
    in->damaged |= nf_position_read(fen.text, &position) != NF_OK;
    return position;
}

static game get_game(bit_reader *in, nf_game kind, opponent against)
{
    game current = game_new(kind, bits_get(in, ID_BITS));
    if (get_flag(in)) {
        current.start = get_position(in, kind);
    }
    current.starter = (colour)bits_get_choice(in, WHITE);
    current.computer = (nf_side)bits_get_choice(in, NF_NOBODY);
    current.length = (uint8_t)bits_get_choice(in, square_count(kind));
    for (uint32_t index = 0; index < current.length; index++) {
        current.moves[index] = (nf_move)bits_get_choice(in, square_count(kind) - 1);
    }
    current.shown = (uint8_t)bits_get_choice(in, current.length);
    current.lowest_level = (nf_level)bits_get_choice(in, NF_MASTER);
    current.counted = (counted_as)bits_get_choice(in, COUNTED_ELSEWHERE);
    current.reopened = get_flag(in);
    current.in_history = get_flag(in);
    current.hint_count = (uint8_t)bits_get_number(in, HINTS_REMEMBERED);
    for (uint32_t index = 0; index < current.hint_count; index++) {
        current.hinted[index] = (uint32_t)bits_get(in, HINT_BITS);
    }
    in->damaged |=
        unsound_game_field(&current, kind, against) != NULL || !merge_carries(against, &current);
    return current;
}

static void get_shelf(bit_reader *in, nf_game kind, shelf *kept)
{
    for (size_t role = 0; role < LEVEL_ROLE_COUNT; role++) {
        kept->levels[role] = get_level(in, kind);
    }
    get_record(in, kind, &kept->record);
    for (opponent against = OPPONENT_COMPUTER; against < OPPONENT_COUNT; against++) {
        if (get_flag(in)) {
            kept->slots[against].current = get_game(in, kind, against);
        }
    }
}

static void get_exercises(bit_reader *in, player_progress *learnt, nf_game kind, exercise what)
{
    const uint32_t capacity = progress_capacity(kind, what);
    bool done = get_flag(in);
    for (uint32_t first = 0; first < capacity && !in->damaged; done = !done) {
        const uint32_t end = first + 1 + bits_get_number(in, capacity - first - 1);
        for (; done && first < end; first++) {
            progress_mark_done(learnt, kind, what, first);
        }
        first = end;
    }
}

static void get_progress(bit_reader *in, player_progress *learnt)
{
    for (nf_game kind = NF_CLASSIC; kind <= NF_ULTIMATE; kind++) {
        get_exercises(in, learnt, kind, EXERCISE_LESSON);
        get_exercises(in, learnt, kind, EXERCISE_PUZZLE);
        for (uint32_t left = bits_get_choice(in, MOST_OWN_PUZZLES); left > 0; left--) {
            const nf_position position = get_position(in, kind);
            in->damaged |= !progress_add_own(learnt, &position);
            if (get_flag(in)) {
                progress_solve_own(learnt, &position);
            }
        }
    }
    learnt->lesson_offered = get_flag(in);
    learnt->daily.days = bits_get_number(in, CALENDAR_LAST_DAY + 1);
    if (learnt->daily.days > 0) {
        learnt->daily.last_day = bits_get_number(in, CALENDAR_LAST_DAY);
        in->damaged |= learnt->daily.days > learnt->daily.last_day + 1;
    }
}

static void get_ids(bit_reader *in, ledger *counted)
{
    for (uint32_t left = bits_get_choice(in, LEDGER_IN_CODE); left > 0; left--) {
        const uint64_t id = bits_get(in, ID_BITS);
        in->damaged |= ledger_knows(counted, id);
        ledger_add(counted, id);
    }
}

static store_status read_data(const envelope *content, profile *incoming)
{
    bit_reader in = {content, 0, content->version == 0 || content->length > ENVELOPE_CAPACITY};
    profile sent;
    random_stream ids = {0}; /* for the empty boards, which no merge takes */
    profile_init(&sent, &ids);
    for (size_t setting = 0; setting < SETTING_COUNT; setting++) {
        sent.settings[setting] = get_setting(&in, &setting_definitions[setting]);
    }
    for (nf_game kind = NF_CLASSIC; kind <= NF_ULTIMATE; kind++) {
        get_shelf(&in, kind, &sent.shelves[kind]);
    }
    get_progress(&in, &sent.progress);
    get_ids(&in, &sent.counted);
    if (!bits_finish(&in)) {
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
