#include "app/think.h"

static nf_status work_out(nf_engine *engine, const think_request *request, const nf_limits *limits,
                          think_answer *answer)
{
    const nf_position *position = &request->position;
    switch (request->kind) {
    case THINK_MOVE: {
        nf_report report = {.move = NF_NO_MOVE};
        const nf_status status =
            nf_engine_choose(engine, position, request->level, limits, &report);
        answer->move = report.move;
        return status;
    }
    case THINK_HINT:
        return reason_hint(engine, position, limits, &answer->hint);
    case THINK_SURVEY:
        return survey_make(engine, position, limits, &answer->survey);
    case THINK_REVIEW:
        answer->review = request->review;
        return review_step(&answer->review, engine, limits);
    case THINK_PUZZLE:
        return puzzle_from_position(engine, position, limits, &answer->puzzle);
    case THINK_ATTEMPT:
        return puzzle_attempt(engine, &request->attempt.puzzle, position, request->attempt.move,
                              limits, &answer->attempt);
    }
    return NF_OUT_OF_RANGE;
}

void think(nf_engine *engine, const think_request *request, nf_limits limits, think_answer *answer)
{
    limits.seed = request->seed;
    limits.time_ms = limits.nodes == 0 ? request->time_ms : 0;
    answer->number = request->number;
    answer->status = work_out(engine, request, &limits, answer);
}
