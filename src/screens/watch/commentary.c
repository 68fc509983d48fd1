/* What the coach knows of a watched game. It works only while no player searches, and on an engine
 * that starts from nothing, so no player is slowed by it or learns from it. */
#include "screens/watch/state.h"

#include <string.h>

enum { ANALYSIS_MS = 60 };

static const move_note *note_on(const commentary *notes, const game *watched, uint32_t index)
{
    static const move_note none;
    return notes->game_id == watched->id ? &notes->by_move[index] : &none;
}

const position_analysis *commentary_analysis(const commentary *notes, const game *watched,
                                             uint32_t index)
{
    const move_note *note = note_on(notes, watched, index);
    return note->is_analysed ? &note->analysis : NULL;
}

const move_judgement *commentary_judgement(const commentary *notes, const game *watched,
                                           uint32_t index)
{
    const move_note *note = note_on(notes, watched, index);
    return note->is_judged && note->judgement.played.move == watched->moves[index]
               ? &note->judgement
               : NULL;
}

job commentary_job(const commentary *notes, const game *watched)
{
    for (int32_t index = watched->shown - game_is_over(watched); index >= 0; index--) {
        if (!note_on(notes, watched, (uint32_t)index)->is_analysed) {
            return (job){JOB_ANALYSIS, game_position_after(watched, (uint32_t)index),
                         .time_ms = ANALYSIS_MS, .one_thread = true};
        }
    }
    return NO_JOB;
}

job commentary_verdict_job(const game *watched, uint32_t index)
{
    return (job){JOB_JUDGE, game_position_after(watched, index), .move = watched->moves[index],
                 .one_thread = true};
}

void commentary_take(commentary *notes, const game *watched, const job *done,
                     const job_answer *answer)
{
    if (notes->game_id != watched->id) {
        memset(notes, 0, sizeof *notes);
        notes->game_id = watched->id;
    }
    for (uint32_t index = 0; index <= watched->shown && index < NF_MAX_MOVES; index++) {
        const nf_position position = game_position_after(watched, index);
        move_note *note = &notes->by_move[index];
        if (!nf_position_equal(&position, &done->position)) {
            continue;
        }
        if (done->kind == JOB_ANALYSIS) {
            note->is_analysed = true;
            note->analysis = answer->analysis;
        } else if (done->kind == JOB_JUDGE) {
            note->is_judged = true;
            note->judgement = answer->judgement;
        } else {
            note->has_claim = done->level >= NF_EXPERT;
            note->claim = answer->chance;
        }
    }
}

chance_graph commentary_graph(const commentary *notes, const game *watched)
{
    static const float results[] = {[COUNTED_WON] = 1, [COUNTED_DRAWN] = 0.5f, [COUNTED_LOST] = 0};
    static const int32_t usual_length[GAME_COUNT] = {[NF_CLASSIC] = 9, [NF_ULTIMATE] = 44};
    chance_graph graph = {larger(watched->shown, usual_length[game_kind(watched)]),
                          {{.known = true, .chance = 0.5f}},
                          .at = -1};
    for (uint32_t index = 0; index < watched->shown; index++) {
        const move_note *note = note_on(notes, watched, index);
        const float own =
            note->is_analysed ? note->analysis.outlooks[watched->moves[index]].chance : note->claim;
        const bool is_red = game_colour(watched, game_mover_at(watched, index)) == RED;
        graph.points[index + 1] = graph.points[index];
        if (note->is_analysed || note->has_claim) {
            graph.points[index + 1].chance = is_red ? own : 1 - own;
        }
    }
    if (game_is_over(watched)) {
        graph.move_count = watched->shown;
        graph.points[watched->shown].chance = results[game_outcome(watched)];
    }
    return graph;
}
