#include "engine/internal.h"
#include "tools/cli/common/played_game.h"
#include "tools/train/files/progress.h"
#include "tools/train/steps.h"

#include <inttypes.h>
#include <stdlib.h>

enum { TENTHS = 10, SELFPLAY_NODES = 100000 };

/* In random moves. Only long openings give the lopsided games that fill the outer tenths. */
enum { SHORTEST_OPENING = 2, SHORT_OPENING = 4, LONG_OPENING = 40 };

static played_game random_opening(measurement *self, uint32_t longest)
{
    const uint32_t length =
        SHORTEST_OPENING + random_below(&self->dice, longest - SHORTEST_OPENING + 1);
    return random_game(NF_ULTIMATE, length, &self->dice);
}

/* Chances */

typedef struct tenth {
    uint32_t positions;
    double promised;
    double scored;
} tenth;

/* Proved positions are left out: they are right by definition, and would flatter the table. */
static void add_game(measurement *self, tenth tenths[TENTHS])
{
    played_game game = random_opening(self, LONG_OPENING);
    double chances[NF_MAX_MOVES];
    bool counts[NF_MAX_MOVES] = {false};
    while (nf_position_result(&game.position) == NF_UNFINISHED) {
        nf_analysis analysis;
        require_ok(nf_engine_analyse(self->engine, &game.position, &self->limits, &analysis));
        chances[game.count] = analysis.moves[0].chance;
        counts[game.count] = analysis.moves[0].verdict == NF_UNPROVED;
        require_ok(played_game_add(&game, analysis.moves[0].move));
    }
    const nf_result result = nf_position_result(&game.position);
    for (size_t i = 0; i < game.count; i++) {
        if (counts[i]) {
            tenth *row = &tenths[smaller((int32_t)(chances[i] * TENTHS), TENTHS - 1)];
            row->positions++;
            row->promised += chances[i];
            row->scored += result == NF_DRAW ? 0.5 : result == win_for(i % 2) ? 1 : 0;
        }
    }
}

void measure_chances(measurement *self)
{
    tenth tenths[TENTHS] = {{0}};
    progress shown = progress_start("games");
    for (uint32_t i = 0; i < self->games; i++) {
        add_game(self, tenths);
        progress_show(&shown, i + 1, self->games);
    }
    puts("| Chance | Positions | Mean chance | Points scored | Gap |\n|---|---|---|---|---|");
    for (uint32_t i = 0; i < TENTHS; i++) {
        const tenth *row = &tenths[i];
        if (row->positions > 0) {
            const double percent = 100.0 / row->positions;
            printf("| %" PRIu32 " to %" PRIu32 "%% | %" PRIu32 " | %.1f%% | %.1f%% | %+.1f |\n",
                   10 * i, 10 * i + 10, row->positions, row->promised * percent,
                   row->scored * percent, (row->scored - row->promised) * percent);
        }
    }
}

/* Endings */

static played_game selfplay(measurement *self)
{
    played_game game = random_opening(self, SHORT_OPENING);
    while (nf_position_result(&game.position) == NF_UNFINISHED) {
        const nf_limits limits = {.nodes = SELFPLAY_NODES};
        nf_report report;
        require_ok(nf_engine_hint(self->engine, &game.position, &limits, &report));
        require_ok(played_game_add(&game, report.move));
    }
    return game;
}

/* One winning move proves a position. Otherwise it takes every move. */
static bool is_proved(measurement *self, const played_game *game, size_t played)
{
    nf_position position = nf_position_start(NF_ULTIMATE);
    for (size_t i = 0; i < played; i++) {
        (void)nf_position_play(&position, game->moves[i]);
    }
    nf_verdict verdicts[NF_MAX_MOVES];
    require_ok(nf_engine_solve(self->engine, &position, &self->limits, verdicts));
    nf_move moves[NF_MAX_MOVES];
    bool wins = false;
    bool all_proved = true;
    for (size_t i = nf_position_moves(&position, moves); i-- > 0;) {
        wins |= verdicts[moves[i]] == NF_PROVED_WIN;
        all_proved &= verdicts[moves[i]] != NF_UNPROVED;
    }
    return wins || all_proved;
}

/* From the end backwards, until fewer than three quarters are proved. */
void measure_endings(measurement *self)
{
    played_game *games = require_memory(calloc(self->games, sizeof *games));
    for (uint32_t i = 0; i < self->games; i++) {
        games[i] = selfplay(self);
    }
    puts("| Move | Positions | Proved |\n|---|---|---|");
    for (uint32_t number = NF_MAX_MOVES; number > 0; number--) {
        uint32_t positions = 0;
        uint32_t proved = 0;
        for (uint32_t i = 0; i < self->games; i++) {
            if (games[i].count >= number) {
                positions++;
                proved += is_proved(self, &games[i], number - 1);
            }
        }
        if (positions > 0) {
            printf("| %" PRIu32 " | %" PRIu32 " | %.0f%% |\n", number, positions,
                   100.0 * proved / positions);
            (void)fflush(stdout);
        }
        if (4 * proved < 3 * positions) {
            break;
        }
    }
    free(games);
}

/* Vectors */

static double nodes_a_second(measurement *self, const vector_path *vectors)
{
    nf_engine_use_vectors(self->engine, vectors);
    self->dice.state = self->limits.seed;
    uint64_t nodes = 0;
    const uint64_t start = clock_microseconds();
    for (uint32_t i = 0; i < self->games; i++) {
        const played_game game = random_opening(self, SHORT_OPENING);
        nf_report report;
        require_ok(nf_engine_hint(self->engine, &game.position, &self->limits, &report));
        nodes += report.nodes;
    }
    return 1e6 * (double)nodes / (double)(clock_microseconds() - start + 1);
}

void measure_vectors(measurement *self)
{
    const vector_path *const paths[] = {nf_vector_plain(), nf_vector_avx2(), nf_vector_neon()};
    puts("| Vector instructions | Nodes a second | Times plain C |\n|---|---|---|");
    double plain = 0;
    for (size_t i = 0; i < COUNT_OF(paths); i++) {
        if (paths[i] != NULL) {
            const double speed = nodes_a_second(self, paths[i]);
            plain = i == 0 ? speed : plain;
            printf("| %s | %.1f million | %.2f |\n", paths[i]->name, speed / 1e6, speed / plain);
        }
    }
}
