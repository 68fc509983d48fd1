/* perft and solve: exact facts about the position after some moves. */
#include "tools/cli/commands.h"
#include "tools/cli/common/complain.h"
#include "tools/cli/common/effort.h"
#include "tools/cli/common/parse.h"

#include <inttypes.h>

enum { SOLVE_TIME_MS = 10000 };

static bool position_after(const call *given, size_t first_move, nf_position *position,
                           sentence *problem)
{
    *position = nf_position_start(given->game);
    uint32_t played = 0;
    for (size_t index = first_move; index < given->operand_count; index++) {
        if (!parse_moves(given->operands[index], position, &played, problem)) {
            return false;
        }
    }
    return true;
}

exit_status command_perft(const call *given)
{
    sentence problem;
    uint64_t depth;
    if (!parse_number("DEPTH", given->operands[0], (number_range){0, NF_MAX_MOVES}, &depth,
                      &problem)) {
        return complain(EXIT_WRONG_CALL, problem);
    }
    nf_position position;
    if (!position_after(given, 1, &position, &problem)) {
        return complain(EXIT_FAILED, problem);
    }
    printf("%" PRIu64 "\n", nf_perft(&position, (uint32_t)depth));
    return EXIT_DONE;
}

exit_status command_solve(const call *given)
{
    static const char *const names[] = {
        [NF_UNPROVED] = "unknown",
        [NF_PROVED_LOSS] = "loss",
        [NF_PROVED_DRAW] = "draw",
        [NF_PROVED_WIN] = "win",
    };
    sentence problem;
    nf_position position;
    if (!position_after(given, 0, &position, &problem)) {
        return complain(EXIT_FAILED, problem);
    }
    nf_move moves[NF_MAX_MOVES];
    const size_t count = nf_position_moves(&position, moves);
    if (count == 0) {
        return complain(EXIT_DONE, describe("the game is over, so there is no move to solve"));
    }
    const effort allowed =
        effort_or(effort_given(given, FOR_ALL), (effort){.time_ms = SOLVE_TIME_MS});
    const nf_limits limits = effort_limits(allowed, 0);
    nf_verdict verdicts[NF_MAX_MOVES];
    nf_engine *engine = effort_create_engine(allowed);
    const nf_status status =
        engine != NULL ? nf_engine_solve(engine, &position, &limits, verdicts) : NF_NO_MEMORY;
    nf_engine_destroy(engine);
    for (size_t index = 0; status == NF_OK && index < count; index++) {
        const nf_move_name name = nf_move_write(moves[index]);
        printf("%s %s\n", name.text, names[verdicts[moves[index]]]);
    }
    return complain_unless_ok(status);
}
