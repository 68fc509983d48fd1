/* Work for the engine, as plain values: whoever does it shares nothing with the app. */
#ifndef APP_THINK_H
#define APP_THINK_H

#include "coach/review.h"

typedef enum think_kind {
    THINK_MOVE,
    THINK_HINT,
    THINK_SURVEY,
    THINK_REVIEW, /* one more move of it */
    THINK_PUZZLE, /* make one of the position */
    THINK_ATTEMPT,
} think_kind;

/* Both are large, because of the review: keep them off the stack of a thread. */
typedef struct think_request {
    uint32_t number; /* comes back with the answer */
    think_kind kind;
    nf_position position;
    uint64_t seed;
    uint32_t time_ms; /* 0 for the usual */
    bool one_thread;
    union {
        nf_level level;
        game_review review;
        struct {
            coach_puzzle puzzle;
            nf_move move;
        } attempt;
    };
} think_request;

typedef struct think_answer {
    uint32_t number;
    nf_status status;
    union {
        nf_move move;
        move_reason hint;
        position_survey survey;
        game_review review;
        coach_puzzle puzzle;
        puzzle_answer attempt;
    };
} think_answer;

/* `limits` brings the means to stop, and may bring a node limit in place of the time. */
void think(nf_engine *engine, const think_request *request, nf_limits limits, think_answer *answer);

#endif
