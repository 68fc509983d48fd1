#include "coach/analysis.h"

#include <string.h>

static move_line line_of(const nf_report *report)
{
    move_line line = {.length = (uint8_t)report->line_length};
    memcpy(line.moves, report->line, line.length);
    return line;
}

static move_outlook outlook_of(const nf_position *position, const nf_report *report)
{
    const move_line line = line_of(report);
    const bool is_decided = report->verdict == NF_PROVED_WIN || report->verdict == NF_PROVED_LOSS;
    move_outlook outlook = {
        .chance = (float)report->chance,
        .verdict = (uint8_t)report->verdict,
        .moves_to_end = (uint8_t)report->moves_to_end,
        .row = is_decided ? line_winning_row(position, &line) : NO_ROW,
    };
    for (uint32_t index = 0; index < SHORT_LINE; index++) {
        outlook.line[index] = index < line.length ? line.moves[index] : NF_NO_MOVE;
    }
    return outlook;
}

/* A proved win is above every estimate and a proved loss below; then quick wins, slow losses. */
static float worth(const move_outlook *outlook)
{
    const float haste = (float)(NF_MAX_MOVES + 1 - outlook->moves_to_end);
    if (outlook->verdict == NF_PROVED_WIN) {
        return 1 + haste;
    }
    return outlook->verdict == NF_PROVED_LOSS ? -haste : outlook->chance;
}

static void find_best(position_analysis *analysis)
{
    FOR_EACH_MOVE (move, &analysis->position) {
        if (worth(&analysis->outlooks[move]) > worth(analysis_best(analysis))) {
            analysis->best = analysis_line(analysis, move);
        }
    }
}

static nf_move move_turned(nf_move move, uint32_t symmetry)
{
    return nf_move_at(place_turned(nf_move_board(move), symmetry),
                      place_turned(nf_move_square(move), symmetry));
}

/* Classic needs no such help, as its outlooks are exact. */
static bool is_symmetric(const nf_position *position, uint32_t symmetry)
{
    const uint32_t target = nf_position_target(position);
    bool is_alike = nf_position_game(position) == NF_ULTIMATE &&
                    (target == NF_ANY_BOARD || place_turned(target, symmetry) == target);
    for (nf_move square = 0; is_alike && square != NF_MAX_MOVES; square++) {
        is_alike = nf_position_piece(position, square) ==
                   nf_position_piece(position, move_turned(square, symmetry));
    }
    return is_alike;
}

/* The reports come best first, so each set of twins ends up with the outlook of its best. */
static void share_among_twins(position_analysis *analysis, const nf_analysis *found)
{
    bool holds[SYMMETRIES];
    for (uint32_t symmetry = 0; symmetry < SYMMETRIES; symmetry++) {
        holds[symmetry] = symmetry == 0 || is_symmetric(&analysis->position, symmetry);
    }
    for (uint32_t index = found->count; index-- > 0;) {
        for (uint32_t symmetry = SYMMETRIES; symmetry-- > 0;) {
            if (!holds[symmetry]) {
                continue;
            }
            nf_report twin = found->moves[index];
            for (uint32_t place = 0; place < twin.line_length; place++) {
                twin.line[place] = move_turned(twin.line[place], symmetry);
            }
            analysis->outlooks[twin.line[0]] = outlook_of(&analysis->position, &twin);
        }
    }
}

nf_status analysis_make(nf_engine *engine, const nf_position *position, const nf_limits *limits,
                        position_analysis *analysis)
{
    nf_analysis found;
    const nf_status status = nf_engine_analyse(engine, position, limits, &found);
    if (status != NF_OK) {
        return status;
    }
    *analysis = (position_analysis){.position = *position, .best = line_of(found.moves)};
    share_among_twins(analysis, &found);
    find_best(analysis);
    return NF_OK;
}

void analysis_learn(position_analysis *analysis, const nf_report *report)
{
    move_outlook *outlook = &analysis->outlooks[report->move];
    if (outlook->verdict != NF_UNPROVED) {
        return;
    }
    *outlook = outlook_of(&analysis->position, report);
    if (report->move == analysis->best.moves[0] ||
        worth(outlook) > worth(analysis_best(analysis))) {
        analysis->best = line_of(report);
    }
    find_best(analysis);
}

void analysis_back_up(position_analysis *analysis, nf_move move, const position_analysis *next)
{
    const nf_verdict verdict = analysis_verdict(next);
    const move_outlook *reply = analysis_best(next);
    const bool is_decided = verdict == NF_PROVED_WIN || verdict == NF_PROVED_LOSS;
    nf_report report = {
        .move = move,
        .verdict = verdict_reversed(verdict),
        .moves_to_end = is_decided ? reply->moves_to_end + 1u : 0,
        .chance = 1 - reply->chance,
        .line_length = next->best.length + 1u,
        .line = {move},
    };
    memcpy(report.line + 1, next->best.moves, next->best.length);
    analysis_learn(analysis, &report);
    if (is_decided && analysis->outlooks[move].row == NO_ROW) {
        analysis->outlooks[move].row = reply->row;
    }
}

void analysis_prefer(position_analysis *analysis, const nf_report *report)
{
    analysis_learn(analysis, report);
    const move_outlook *own = &analysis->outlooks[report->move];
    const move_outlook *rival = analysis_best(analysis);
    const bool outdone = own->verdict != rival->verdict &&
                         (rival->verdict == NF_PROVED_WIN || own->verdict == NF_PROVED_LOSS);
    if (!outdone && own != rival) {
        analysis->best = line_of(report);
    }
}

uint32_t analysis_count(const position_analysis *analysis, nf_verdict verdict)
{
    uint32_t found = 0;
    FOR_EACH_MOVE (move, &analysis->position) {
        found += analysis->outlooks[move].verdict == verdict;
    }
    return found;
}

nf_move analysis_best_that(move_test *test, const position_analysis *analysis)
{
    nf_move best = NF_NO_MOVE;
    FOR_EACH_MOVE (move, &analysis->position) {
        if (test(&analysis->position, move) &&
            (best == NF_NO_MOVE ||
             analysis->outlooks[move].chance > analysis->outlooks[best].chance)) {
            best = move;
        }
    }
    return best;
}

nf_verdict analysis_verdict(const position_analysis *analysis)
{
    const nf_verdict best = analysis_best(analysis)->verdict;
    return best == NF_PROVED_WIN || analysis_count(analysis, NF_UNPROVED) == 0 ? best : NF_UNPROVED;
}

move_line analysis_line(const position_analysis *analysis, nf_move move)
{
    if (move == analysis->best.moves[0]) {
        return analysis->best;
    }
    const nf_move *moves = analysis->outlooks[move].line;
    move_line line = {0};
    for (; line.length < SHORT_LINE && moves[line.length] != NF_NO_MOVE; line.length++) {
        line.moves[line.length] = moves[line.length];
    }
    return line;
}
