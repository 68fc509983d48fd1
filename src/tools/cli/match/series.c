#include "tools/cli/match/series.h"

#include "base/clock.h"
#include "platform/terminal.h"
#include "tools/cli/common/complain.h"
#include "words/errors.h"

#include <inttypes.h>
#include <math.h>
#include <pthread.h>
#include <stdlib.h>

enum { SHORTEST_OPENING = 2, LONGEST_OPENING = 4, TERMINAL_PERIOD_MS = 100, LOG_PERIOD_MS = 10000 };

typedef struct round_result {
    uint32_t count; /* 0 until the round has been played */
    outcome outcomes[2];
} round_result;

/* What the jobs share. Everything below the lock is guarded by it. */
typedef struct series {
    const series_plan *plan;
    uint32_t round_length;
    uint32_t round_count;
    bool on_terminal;

    pthread_mutex_t lock;
    round_result *rounds;
    uint32_t begun;
    tally results; /* takes the rounds in order, whichever finishes first */
    bool decided;
    bool failed;
    sentence failure;
    uint64_t progress_shown_at;
} series;

typedef struct job {
    series *shared;
    pthread_t thread;
    player players[SIDES];
} job;

/* Returns false, for the caller to pass on. Only the first failure is kept. */
static bool fail(series *shared, sentence failure)
{
    pthread_mutex_lock(&shared->lock);
    if (!shared->failed) {
        shared->failed = true;
        shared->failure = failure;
    }
    pthread_mutex_unlock(&shared->lock);
    return false;
}

static bool blame(job *self, size_t side, const played_game *game)
{
    const player *culprit = &self->players[side];
    sentence failure = describe("%c (%.100s) failed: %s", side == SIDE_A ? 'A' : 'B',
                                culprit->who->name, culprit->problem.text);
    if (game != NULL && game->count > 0) {
        const sentence moves = move_list(game->moves, game->count);
        failure = describe("%s. The game so far:%s", failure.text, moves.text);
    }
    return fail(self->shared, failure);
}

/* Games */

static bool take_turn(player *mover, played_game *game)
{
    nf_move move;
    if (!mover->who->kind->choose(mover, game, &move)) {
        return false;
    }
    const nf_status status = played_game_add(game, move);
    if (status != NF_OK) {
        const nf_move_name name = nf_move_write(move);
        mover->problem = describe("it played '%s': %s", name.text, words_status(status));
    }
    return status == NF_OK;
}

static bool play_game(job *self, played_game game, nf_side side_of_a, random_stream *seeds,
                      outcome *result)
{
    for (size_t side = 0; side < SIDES; side++) {
        player *entered = &self->players[side];
        entered->stream.state = random_next(seeds);
        if (entered->who->kind->begin_game != NULL && !entered->who->kind->begin_game(entered)) {
            return blame(self, side, NULL);
        }
    }
    while (nf_position_result(&game.position) == NF_UNFINISHED) {
        const size_t side = nf_position_mover(&game.position) == side_of_a ? SIDE_A : SIDE_B;
        if (!take_turn(&self->players[side], &game)) {
            return blame(self, side, &game);
        }
    }
    const nf_result end = nf_position_result(&game.position);
    const bool a_won = (end == NF_FIRST_WINS) == (side_of_a == NF_FIRST);
    *result = end == NF_DRAW ? DRAWN : a_won ? WON : LOST;
    return true;
}

static bool play_round(job *self, uint32_t number, round_result *result)
{
    const series *shared = self->shared;
    const series_plan *plan = shared->plan;
    random_stream stream = {random_mix(random_mix(plan->seed) + number)};
    const uint32_t length =
        SHORTEST_OPENING + random_below(&stream, LONGEST_OPENING - SHORTEST_OPENING + 1);
    const played_game opening =
        random_game(plan->entrants[SIDE_A].game, plan->empty_board ? 0 : length, &stream);

    const uint32_t games_left = plan->games - number * shared->round_length;
    result->count = games_left < shared->round_length ? games_left : shared->round_length;
    for (uint32_t index = 0; index < result->count; index++) {
        const nf_side side_of_a = index == 0 ? NF_FIRST : NF_SECOND;
        if (!play_game(self, opening, side_of_a, &stream, &result->outcomes[index])) {
            return false;
        }
    }
    return true;
}

/* Counting */

static void show_progress(series *shared)
{
    const series_plan *plan = shared->plan;
    const tally *results = &shared->results;
    (void)fprintf(stderr,
                  "%s%.24s v %.24s: %" PRIu32 "/%" PRIu32 ", +%" PRIu32 " =%" PRIu32 " -%" PRIu32,
                  shared->on_terminal ? "\r" : "", plan->entrants[SIDE_A].name,
                  plan->entrants[SIDE_B].name, tally_games(results), plan->games,
                  results->games[WON], results->games[DRAWN], results->games[LOST]);
    if (plan->sequential && results->rounds > 0) {
        (void)fprintf(stderr, ", LLR %+.2f", tally_evidence(results, plan->elo));
    }
    (void)fputs(shared->on_terminal ? "" : "\n", stderr);
    (void)fflush(stderr);
    shared->progress_shown_at = clock_milliseconds();
}

static void count_finished_rounds(series *shared)
{
    tally *results = &shared->results;
    while (!shared->decided && results->rounds < shared->round_count &&
           shared->rounds[results->rounds].count > 0) {
        const round_result *next = &shared->rounds[results->rounds];
        tally_add_round(results, next->outcomes, next->count);
        shared->decided = shared->plan->sequential &&
                          fabs(tally_evidence(results, shared->plan->elo)) >= ENOUGH_EVIDENCE;
    }
    const uint64_t period = shared->on_terminal ? TERMINAL_PERIOD_MS : LOG_PERIOD_MS;
    if (clock_milliseconds() - shared->progress_shown_at >= period) {
        show_progress(shared);
    }
}

/* Jobs */

static void *run_job(void *context)
{
    job *self = context;
    series *shared = self->shared;
    pthread_mutex_lock(&shared->lock);
    while (shared->begun < shared->round_count && !shared->decided && !shared->failed) {
        const uint32_t number = shared->begun++;
        pthread_mutex_unlock(&shared->lock);
        round_result result = {0};
        const bool played = play_round(self, number, &result);
        pthread_mutex_lock(&shared->lock);
        if (played) {
            shared->rounds[number] = result;
            count_finished_rounds(shared);
        }
    }
    pthread_mutex_unlock(&shared->lock);
    return NULL;
}

static bool open_players(series *shared, job jobs[], uint32_t job_count)
{
    for (job *each = jobs; each < jobs + job_count; each++) {
        each->shared = shared;
        for (size_t side = 0; side < SIDES; side++) {
            player *entered = &each->players[side];
            entered->who = &shared->plan->entrants[side];
            if (entered->who->kind->open != NULL && !entered->who->kind->open(entered)) {
                return blame(each, side, NULL);
            }
        }
    }
    return true;
}

static void close_players(job jobs[], uint32_t job_count)
{
    for (job *each = jobs; each < jobs + job_count; each++) {
        for (player *entered = each->players; entered < each->players + SIDES; entered++) {
            if (entered->who != NULL && entered->who->kind->close != NULL) {
                entered->who->kind->close(entered);
            }
        }
    }
}

static void run_jobs(series *shared, job jobs[], uint32_t job_count)
{
    uint32_t started = 0;
    while (started < job_count &&
           pthread_create(&jobs[started].thread, NULL, run_job, &jobs[started]) == 0) {
        started++;
    }
    if (started < job_count) {
        fail(shared, describe("only %" PRIu32 " of the jobs could be started", started));
    }
    while (started > 0) {
        pthread_join(jobs[--started].thread, NULL);
    }
    show_progress(shared);
    (void)fputs(shared->on_terminal ? "\n" : "", stderr);
    (void)fflush(stderr);
}

exit_status series_play(const series_plan *plan, tally *results)
{
    const uint32_t round_length = plan->a_first ? 1 : 2;
    series shared = {
        .plan = plan,
        .round_length = round_length,
        .round_count = (plan->games + round_length - 1) / round_length,
        .on_terminal = terminal_shows_errors(),
        .progress_shown_at = clock_milliseconds(),
    };
    pthread_mutex_init(&shared.lock, NULL);
    const uint32_t job_count = plan->jobs < shared.round_count ? plan->jobs : shared.round_count;
    job *jobs = calloc(job_count, sizeof *jobs);
    shared.rounds = calloc(shared.round_count, sizeof *shared.rounds);
    if (jobs == NULL || shared.rounds == NULL) {
        fail(&shared, words_plain(words_status(NF_NO_MEMORY)));
    } else {
        if (open_players(&shared, jobs, job_count)) {
            run_jobs(&shared, jobs, job_count);
        }
        close_players(jobs, job_count);
    }
    free(shared.rounds);
    free(jobs);
    pthread_mutex_destroy(&shared.lock);
    *results = shared.results;
    return shared.failed ? complain(EXIT_FAILED, shared.failure) : EXIT_DONE;
}
