#include "app/model.h"

#include "support/positions.h"

#include <stdlib.h>

void model_open(model *known, const profile *upgraded)
{
    known->rating = upgraded;
    for (size_t kind = 0; kind < GAME_COUNT; kind++) {
        known->streaks[kind] = upgraded;
        known->best_streaks[kind] = upgraded->variants[kind].record.best_streak;
        for (size_t row = 0; row < RECORD_ROWS; row++) {
            known->rows[kind][row] = upgraded;
        }
    }
}

/* A game that is new to the model starts as one that has only had hints. */
static ending *find(model *known, uint64_t id, nf_game kind)
{
    for (size_t index = 0; index < known->count; index++) {
        if (known->games[index].id == id) {
            return &known->games[index];
        }
    }
    EXPECT(known->count < MOST_GAMES);
    known->games[known->count] = (ending){id, .kind = kind, .how = ONLY_HINTED, .cleared = true};
    return &known->games[known->count++];
}

void model_add(model *known, ending heard)
{
    ending *kept = find(known, heard.id, heard.kind);
    EXPECT(kept->recorded == NOT_COUNTED);
    if (kept->how == GIVEN_UP) {
        EXPECT(heard.rated == NOT_COUNTED && heard.counter == kept->counter);
        heard.rated = kept->rated;
        heard.opponent = kept->opponent;
        heard.day = kept->day;
    } else {
        for (size_t index = 0; index < known->count; index++) {
            EXPECT(known->games[index].counter < heard.counter);
        }
    }
    *kept = heard;
}

void model_note_hint(model *known, uint64_t id, nf_game kind)
{
    find(known, id, kind)->cleared = false;
}

void model_reset(model *known, nf_game kind)
{
    for (size_t index = 0; index < known->count; index++) {
        known->games[index].cleared |= known->games[index].kind == kind;
    }
    memset(known->rows[kind], 0, sizeof known->rows[kind]);
    known->streaks[kind] = NULL;
    known->best_streaks[kind] = 0;
}

static int by_order(const void *one, const void *other)
{
    const ending *left = one;
    const ending *right = other;
    if (left->counter != right->counter) {
        return left->counter < right->counter ? -1 : 1;
    }
    if (left->day != right->day) {
        return left->day < right->day ? -1 : 1;
    }
    if (left->id != right->id) {
        return left->id < right->id ? -1 : 1;
    }
    /* Two endings of one game on one day, with one counter, go by their content. */
    const int contents[] = {(left->rated != NOT_COUNTED) * (int)left->opponent -
                                (right->rated != NOT_COUNTED) * (int)right->opponent,
                            (int)left->row - (int)right->row,
                            (int)left->recorded - (int)right->recorded,
                            (int)left->rated - (int)right->rated};
    return contents[0] != 0   ? contents[0]
           : contents[1] != 0 ? contents[1]
           : contents[2] != 0 ? contents[2]
                              : contents[3];
}

static scoreline row_of(const profile *source, size_t kind, size_t row)
{
    return source == NULL ? (scoreline){0} : source->variants[kind].record.rows[row];
}

/* Of two rows with as many games, the one with more hints stands, and then the one with more wins.
 */
static uint64_t length_of(scoreline row)
{
    return (((uint64_t)scoreline_games(&row) * 1000 + row.hints) * 1000 + row.won) * 1000 +
           row.drawn;
}

static uint64_t games_of(const profile *source, size_t kind)
{
    return source == NULL ? 0
                          : record_games(&source->variants[kind].record) * 1000 +
                                source->variants[kind].record.streak;
}

void model_merge(model *known, const model *sent)
{
    for (const ending *other = sent->games; other < sent->games + sent->count; other++) {
        ending *kept = find(known, other->id, other->kind);
        const bool cleared = kept->cleared && other->cleared;
        if (other->how < kept->how || (other->how == kept->how && by_order(other, kept) < 0)) {
            *kept = *other;
        }
        kept->cleared = cleared;
    }
    for (size_t kind = 0; kind < GAME_COUNT; kind++) {
        for (size_t row = 0; row < RECORD_ROWS; row++) {
            if (length_of(row_of(sent->rows[kind][row], kind, row)) >
                length_of(row_of(known->rows[kind][row], kind, row))) {
                known->rows[kind][row] = sent->rows[kind][row];
            }
        }
        if (games_of(sent->streaks[kind], kind) > games_of(known->streaks[kind], kind)) {
            known->streaks[kind] = sent->streaks[kind];
        }
        if (sent->best_streaks[kind] > known->best_streaks[kind]) {
            known->best_streaks[kind] = sent->best_streaks[kind];
        }
    }
    if (sent->rating->rating.latest.games > known->rating->rating.latest.games) {
        known->rating = sent->rating;
    }
}

static bool had_counted(const profile *source, uint64_t id)
{
    return source != NULL && balance_counts(source->results.balances, id);
}

static void check_record(const model *known, const ending *games, nf_game kind, const record *shown)
{
    scoreline rows[RECORD_ROWS];
    for (size_t row = 0; row < RECORD_ROWS; row++) {
        rows[row] = row_of(known->rows[kind][row], kind, row);
    }
    uint32_t streak =
        known->streaks[kind] == NULL ? 0 : known->streaks[kind]->variants[kind].record.streak;
    uint32_t best = known->best_streaks[kind];
    for (const ending *one = games; one < games + known->count; one++) {
        if (one->kind != kind || one->cleared || one->recorded == NOT_COUNTED ||
            (length_of(row_of(known->rows[kind][one->row], kind, one->row)) > 0 &&
             had_counted(known->rows[kind][one->row], one->id))) {
            continue;
        }
        rows[one->row].won += one->recorded == COUNTED_WON;
        rows[one->row].drawn += one->recorded == COUNTED_DRAWN;
        rows[one->row].lost += one->recorded == COUNTED_LOST;
        streak = one->row == FRIENDS_ROW ? streak : one->recorded == COUNTED_WON ? streak + 1 : 0;
        best = streak > best ? streak : best;
    }
    for (size_t row = 0; row < RECORD_ROWS; row++) {
        const scoreline *figures = &shown->rows[row];
        EXPECT(figures->won == rows[row].won && figures->drawn == rows[row].drawn &&
               figures->lost == rows[row].lost);
    }
    EXPECT(shown->streak == streak && shown->best_streak == best);
}

void model_check(const model *known, const profile *player)
{
    static ending games[MOST_GAMES];
    memcpy(games, known->games, known->count * sizeof *games);
    qsort(games, known->count, sizeof *games, by_order);
    check_record(known, games, NF_CLASSIC, &player->variants[NF_CLASSIC].record);
    check_record(known, games, NF_ULTIMATE, &player->variants[NF_ULTIMATE].record);
    rating own = known->rating->rating.latest;
    const profile *source = own.games > 0 ? known->rating : NULL;
    for (const ending *one = games; one < games + known->count; one++) {
        if (one->rated != NOT_COUNTED && !had_counted(source, one->id)) {
            own = rating_after(own, one->opponent, one->rated, one->day);
        }
    }
    EXPECT(memcmp(&own, &player->rating.latest, sizeof own) == 0);
}
