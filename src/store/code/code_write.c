#include "store/code/code.h"

#include "play/merge.h"
#include "store/code/bits.h"
#include "store/code/code_format.h"
#include "store/soundness.h"

/* Generous bounds, in bytes. A run of exercises never takes two bits for each of them. */
enum {
    POSITION_BOUND = 22,
    GAME_BOUND = POSITION_BOUND + NF_MAX_MOVES + 16,
    RECORD_BOUND = 2 * sizeof(record),
    SHELF_BOUND = RECORD_BOUND + 8 + OPPONENT_COUNT * GAME_BOUND + HINTS_REMEMBERED * 4,
    PROGRESS_BOUND = (MOST_CLASSIC_PUZZLES + MOST_ULTIMATE_PUZZLES + 2 * MOST_LESSONS) / 4 +
                     GAME_COUNT * MOST_OWN_PUZZLES * POSITION_BOUND + 32,
};
_Static_assert(SETTING_COUNT + GAME_COUNT * SHELF_BOUND + PROGRESS_BOUND + LEDGER_IN_CODE * 9 <=
                   ENVELOPE_CAPACITY,
               "any profile fits in an envelope");

static void put_results(bit_writer *out, const score *figures)
{
    bits_put_number(out, figures->won);
    bits_put_number(out, figures->drawn);
    bits_put_number(out, figures->lost);
}

static void put_record(bit_writer *out, const record *figures, nf_game kind)
{
    for (nf_level level = NF_BEGINNER; level <= strongest_recorded(kind); level++) {
        put_results(out, &figures->levels[level]);
        bits_put_number(out, figures->levels[level].hints);
    }
    put_results(out, &figures->friends);
    bits_put_number(out, figures->best_streak);
    bits_put_number(out, figures->streak);
    bits_put_choice(out, figures->level_streak.level, NF_MASTER);
    bits_put_number(out, figures->level_streak.wins);
}

/* The side to move follows from the number of pieces. */
static void put_position(bit_writer *out, const nf_position *position)
{
    const nf_game kind = nf_position_game(position);
    for (uint32_t row = 0; row < grid_size(kind); row++) {
        for (uint32_t column = 0; column < grid_size(kind); column++) {
            const nf_side side = nf_position_piece(position, nf_move_from_grid(kind, column, row));
            bits_put(out, side != NF_NOBODY, 1);
            if (side != NF_NOBODY) {
                bits_put(out, side, 1);
            }
        }
    }
    if (kind == NF_ULTIMATE) {
        bits_put_choice(out, nf_position_target(position), NF_ANY_BOARD);
    }
}

static void put_game(bit_writer *out, const game *current, nf_game kind)
{
    bits_put(out, current->id, ID_BITS);
    bits_put(out, !game_has_usual_start(current), 1);
    if (!game_has_usual_start(current)) {
        put_position(out, &current->start);
    }
    bits_put_choice(out, current->starter, WHITE);
    bits_put_choice(out, current->computer, NF_NOBODY);
    bits_put_choice(out, current->length, square_count(kind));
    for (uint32_t index = 0; index < current->length; index++) {
        bits_put_choice(out, current->moves[index], square_count(kind) - 1);
    }
    bits_put_choice(out, current->shown, current->length);
    bits_put_choice(out, current->lowest_level, NF_MASTER);
    bits_put_choice(out, current->counted, COUNTED_ELSEWHERE);
    bits_put(out, current->reopened, 1);
    bits_put(out, current->in_history, 1);
    bits_put_number(out, current->hint_count);
    for (uint32_t index = 0; index < current->hint_count; index++) {
        bits_put(out, current->hinted[index], HINT_BITS);
    }
}

static void put_shelf(bit_writer *out, const shelf *kept, nf_game kind)
{
    for (size_t role = 0; role < LEVEL_ROLE_COUNT; role++) {
        bits_put_choice(out, kept->levels[role], NF_MASTER);
    }
    put_record(out, &kept->record, kind);
    for (opponent against = OPPONENT_COMPUTER; against < OPPONENT_COUNT; against++) {
        const game *current = &kept->slots[against].current;
        const bool carried = merge_carries(against, current);
        bits_put(out, carried, 1);
        if (carried) {
            put_game(out, current, kind);
        }
    }
}

/* As the lengths of runs, done and not done by turns. */
static void put_exercises(bit_writer *out, const player_progress *learnt, nf_game kind,
                          exercise what)
{
    const uint32_t capacity = progress_capacity(kind, what);
    bits_put(out, progress_is_done(learnt, kind, what, 0), 1);
    for (uint32_t first = 0, end = 0; first < capacity; first = end) {
        const bool done = progress_is_done(learnt, kind, what, first);
        while (end < capacity && progress_is_done(learnt, kind, what, end) == done) {
            end++;
        }
        bits_put_number(out, end - first - 1);
    }
}

static void put_progress(bit_writer *out, const player_progress *learnt)
{
    for (nf_game kind = NF_CLASSIC; kind <= NF_ULTIMATE; kind++) {
        const game_progress *list = &learnt->games[kind];
        put_exercises(out, learnt, kind, EXERCISE_LESSON);
        put_exercises(out, learnt, kind, EXERCISE_PUZZLE);
        bits_put_choice(out, list->own_count, MOST_OWN_PUZZLES);
        for (uint32_t index = 0; index < list->own_count; index++) {
            put_position(out, &list->own[index].position);
            bits_put(out, list->own[index].solved, 1);
        }
    }
    bits_put(out, learnt->lesson_offered, 1);
    bits_put_number(out, learnt->daily.days);
    if (learnt->daily.days > 0) {
        bits_put_number(out, learnt->daily.last_day);
    }
}

static void put_newest_ids(bit_writer *out, const ledger *counted)
{
    const uint32_t count = counted->count < LEDGER_IN_CODE ? counted->count : LEDGER_IN_CODE;
    bits_put_choice(out, count, LEDGER_IN_CODE);
    for (uint32_t index = counted->count - count; index < counted->count; index++) {
        bits_put(out, counted->ids[index], ID_BITS);
    }
}

void code_write(const profile *player, transfer_code *code)
{
    envelope content = {.version = CODE_VERSION};
    bit_writer out = {.content = &content};
    for (size_t setting = 0; setting < SETTING_COUNT; setting++) {
        bits_put_number(&out, player->settings[setting]);
    }
    for (nf_game kind = NF_CLASSIC; kind <= NF_ULTIMATE; kind++) {
        put_shelf(&out, &player->shelves[kind], kind);
    }
    put_progress(&out, &player->progress);
    put_newest_ids(&out, &player->counted);
    envelope_write(&content, code);
}
