/* Work for the engine, as plain values: whoever does it shares nothing with the app. */
#ifndef APP_JOB_H
#define APP_JOB_H

#include "coach/puzzle/puzzle.h"
#include "coach/review/review.h"

typedef enum job_kind {
    JOB_NONE,
    JOB_MOVE,
    JOB_HINT,
    JOB_ANALYSIS,
    JOB_JUDGE,   /* one move */
    JOB_EXPLAIN, /* the same, by an analysis that is given */
    JOB_REVIEW,  /* a few more of its tasks */
    JOB_REPLY,   /* of the solver, to a player who plays a position out */
    JOB_PUZZLE,  /* make one of the position */
    JOB_ATTEMPT,
} job_kind;

/* A job and its answer each hold a review, so they are too large for a thread's stack. */
typedef struct job {
    job_kind kind;
    nf_position position;
    nf_level level;
    uint32_t rating; /* of Even match */
    nf_move move;    /* that is attempted or judged */
    move_grade worth_explaining;
    uint32_t time_ms; /* 0 for the usual */
    bool one_thread;
    union {
        position_analysis analysis;
        game_review review;
        coach_puzzle puzzle;
    };

    /* The app fills these in when it hands a job over. They do not tell jobs apart. */
    uint32_t number; /* comes back with the answer */
    uint64_t seed;
} job;

#define NO_JOB ((job){.kind = JOB_NONE})

/* A job that fails is answered too, with its status. */
typedef struct job_answer {
    uint32_t number;
    nf_status status;
    union {
        struct {
            nf_move move;
            float chance; /* as its own search sees it */
        };
        move_reason hint;
        nf_report reply;
        move_judgement judgement;
        position_analysis analysis;
        game_review review;
        coach_puzzle puzzle;
        puzzle_answer attempt;
    };
} job_answer;

bool job_equal(const job *one, const job *other);

/* `limits` brings the means to stop, and may bring a node limit in place of the time. `threads`
 * is how many it may use, unless it asks for one. */
void job_run(nf_engine *engine, const job *wanted, nf_limits limits, uint32_t threads,
             job_answer *answer);

#endif
