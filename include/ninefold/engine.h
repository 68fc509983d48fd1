/* The computer's play. An engine serves one search at a time; two engines share nothing.
 * A NULL engine, position or answer, and a position that the library did not make, are refused with
 * NF_OUT_OF_RANGE. */
#ifndef NINEFOLD_ENGINE_H
#define NINEFOLD_ENGINE_H

#include <ninefold/rules.h>

typedef enum nf_level { NF_BEGINNER, NF_EASY, NF_MEDIUM, NF_HARD, NF_EXPERT, NF_MASTER } nf_level;

/* A game has every level from NF_BEGINNER up to this one. */
NF_API nf_level nf_level_strongest(nf_game game);

typedef enum nf_verdict { NF_UNPROVED, NF_PROVED_LOSS, NF_PROVED_DRAW, NF_PROVED_WIN } nf_verdict;

/* A search's result for one move, from the side of the player who makes it. */
typedef struct nf_report {
    nf_move move;
    nf_verdict verdict;
    uint32_t moves_to_end; /* of a proved win or loss: both sides' moves, this one included */
    int32_t score;         /* larger is better; its scale depends on the level */
    double chance;         /* wins plus half the draws, from 0 to 1; exact when proved, and
                            * otherwise measured against results only for Master */
    uint32_t depth;
    uint32_t time_ms;
    uint64_t nodes;
    uint32_t line_length;
    nf_move line[NF_MAX_MOVES]; /* the expected play, starting with `move` */
} nf_report;

/* All zeros means the level's own time and no callbacks, so set only the fields that you need.
 * Levels of a fixed depth ignore the limits. */
typedef struct nf_limits {
    uint64_t seed; /* the same seed, position and node limit give the same move */
    uint64_t nodes;
    uint32_t time_ms;
    uint32_t depth;
    bool infinite; /* no limit but `should_stop`, or a finished proof */

    /* Both are called on the searching thread: the first about once a millisecond or more often,
     * the second after each depth. A stopped search still answers, with its best so far. */
    bool (*should_stop)(void *context);
    void (*on_progress)(const nf_report *report, void *context);
    void *context;
} nf_limits;

typedef struct nf_engine nf_engine;

/* Quick, because tables are made by the first search that needs them. NULL if out of memory. */
NF_API nf_engine *nf_engine_create(void);
NF_API void nf_engine_destroy(nf_engine *engine);

enum { NF_MAX_THREADS = 64, NF_DEFAULT_HASH_MIB = 16, NF_MAX_HASH_MIB = 4096 };

/* One thread unless asked. Only Master and the solver use more, and never more than one beyond the
 * processors that there are. The solver has a second table, an eighth of the size of the hash. */
NF_API nf_status nf_engine_set_threads(nf_engine *engine, uint32_t threads);
NF_API nf_status nf_engine_set_hash(nf_engine *engine, uint32_t mebibytes);

/* A level's move. No search depends on an earlier one. `limits` may be NULL, here and below. */
NF_API nf_status nf_engine_choose(nf_engine *engine, const nf_position *position, nf_level level,
                                  const nf_limits *limits, nf_report *report);

/* The best move at full strength, with no variety. */
NF_API nf_status nf_engine_hint(nf_engine *engine, const nf_position *position,
                                const nf_limits *limits, nf_report *report);

typedef struct nf_analysis {
    uint32_t count;
    nf_report moves[NF_MAX_MOVES];
} nf_analysis;

/* A report on every legal move, best first, at full strength. Classic is always exact, with the
 * quickest win and the longest defence. So is an Ultimate ending, if the search returns before its
 * limit; otherwise a proved game may be shorter than `moves_to_end`. `count` is 0 on failure. */
NF_API nf_status nf_engine_analyse(nf_engine *engine, const nf_position *position,
                                   const nf_limits *limits, nf_analysis *analysis);

/* The result of each legal move with perfect play, indexed by move, as far as it can be proved
 * within the limits (one second by default). Other entries become NF_UNPROVED. */
NF_API nf_status nf_engine_solve(nf_engine *engine, const nf_position *position,
                                 const nf_limits *limits, nf_verdict verdicts[NF_MAX_MOVES]);

/* The vector instructions in use: "avx2", "neon" or "none". */
NF_API const char *nf_engine_vector_name(const nf_engine *engine);

#endif
