/* Work for the engine, as plain values: whoever does it shares nothing with the app. */
#ifndef APP_THINK_H
#define APP_THINK_H

#include <ninefold/engine.h>

typedef enum think_kind { THINK_MOVE, THINK_HINT } think_kind;

typedef struct think_request {
    uint32_t number; /* comes back with the answer */
    think_kind kind;
    nf_position position;
    nf_level level;
    uint64_t seed;
    bool one_thread;
} think_request;

typedef struct think_answer {
    uint32_t number;
    nf_status status;
    nf_move move;
} think_answer;

/* `limits` brings the means to stop, and may bring a node limit in place of the usual time. */
void think(nf_engine *engine, const think_request *request, nf_limits limits, think_answer *answer);

#endif
