#include "app/think.h"

void think(nf_engine *engine, const think_request *request, nf_limits limits, think_answer *answer)
{
    nf_report report = {.move = NF_NO_MOVE};
    limits.seed = request->seed;
    answer->number = request->number;
    answer->status =
        request->kind == THINK_HINT
            ? nf_engine_hint(engine, &request->position, &limits, &report)
            : nf_engine_choose(engine, &request->position, request->level, &limits, &report);
    answer->move = report.move;
}
