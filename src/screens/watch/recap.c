/* Why a watched game went as it did: its turning point, played again a step at a time. A game that
 * had none shows its last moves. */
#include "screens/watch/state.h"

#include "ui/kit/names.h"
#include "words/explanation.h"

#include <string.h>

enum { LAST_MOVES = 3 };

/* A side whose best move keeps this chance is still in the game. */
#define FIGHTING_CHANCE 0.45f

/* The loser's costliest move since it last had a fighting chance, since whatever came before that
 * was forgiven. In a draw it is the costliest of all. */
static bool find_turning_point(const commentary *notes, const game *watched, uint32_t *found)
{
    const nf_result result = game_result(watched);
    float worst = 0;
    for (uint32_t index = watched->shown; index-- > 0;) {
        const position_analysis *analysis = commentary_analysis(notes, watched, index);
        const nf_move move = watched->moves[index];
        if (analysis == NULL ||
            (result != NF_DRAW && result != defeat_of(game_mover_at(watched, index)))) {
            continue;
        }
        if (!grade_is_good(grade_of(analysis, move)) && analysis_loss(analysis, move) > worst) {
            worst = analysis_loss(analysis, move);
            *found = index;
        }
        if (result != NF_DRAW && worst > 0 && analysis_best(analysis)->chance >= FIGHTING_CHANCE) {
            break;
        }
    }
    return worst > 0;
}

job recap_job(const commentary *notes, const game *watched)
{
    const job analysis = commentary_job(notes, watched);
    uint32_t index = 0;
    if (analysis.kind != JOB_NONE || !find_turning_point(notes, watched, &index) ||
        commentary_judgement(notes, watched, index) != NULL) {
        return analysis;
    }
    return commentary_verdict_job(watched, index);
}

recap recap_make(const commentary *notes, const game *watched)
{
    uint32_t index = 0;
    const move_judgement *judged = find_turning_point(notes, watched, &index)
                                       ? commentary_judgement(notes, watched, index)
                                       : NULL;
    if (judged != NULL && !grade_is_good(judged->grade)) {
        return (recap){(uint8_t)index, true, *judged, {.list = reason_steps(&judged->played)}};
    }
    move_line ending = {.length = (uint8_t)smaller(watched->shown, LAST_MOVES)};
    index = (uint32_t)(watched->shown - ending.length);
    memcpy(ending.moves, watched->moves + index, ending.length);
    const nf_position start = game_position_after(watched, index);
    const nf_side defender = game_mover_at(watched, watched->shown);
    return (recap){(uint8_t)index,
                   .line.list = steps_of_line(&start, &ending, ending.length, defender)};
}

board_scene recap_scene(const recap *told, const game *watched)
{
    game before = *watched;
    before.shown = told->index;
    board_scene scene =
        told->line.shown > 0 ? scene_of_steps(&before, &told->line) : scene_of(&before);
    scene.awaits_person = false;
    return scene;
}

static bool was_played(const recap *told, const game *watched)
{
    for (uint32_t step = 0; step < told->line.shown; step++) {
        if (told->index + step >= watched->shown ||
            told->line.list.steps[step].move != watched->moves[told->index + step]) {
            return false;
        }
    }
    return true;
}

static sentence heading_of(const recap *told, const game *watched)
{
    const uint32_t index = told->index + (uint32_t)larger(told->line.shown - 1, 0);
    const sentence number = words_number(name_move_number(watched, index));
    if (!told->has_fault || index == told->index) {
        return WORDS(told->has_fault ? SAY_RECAP_TURNING_POINT : SAY_RECAP_FINISH, number.text);
    }
    return words_whole(was_played(told, watched) ? SAY_RECAP_FOLLOWED : SAY_RECAP_ALLOWED);
}

static sentence opening_words(const recap *told, const game *watched)
{
    if (!told->has_fault) {
        return words_whole(game_result(watched) == NF_DRAW ? SAY_RECAP_EVEN : SAY_RECAP_NO_SLIP);
    }
    const sentence headline = words_headline(&told->fault);
    const audience reader = audience_of(watched);
    return sentences(
        WORDS(SAY_RECAP_OPENS, wording_colour(reader, told->fault.played.mover), headline.text),
        words_aim(&told->fault, reader));
}

caption recap_caption(const recap *told, const game *watched)
{
    const shown_line *line = &told->line;
    const coach_step *step = &line->list.steps[larger(line->shown - 1, 0)];
    caption said = {game_colour(watched, step->mover),
                    told->has_fault && line->shown <= 1 ? told->fault.grade : GRADE_GOOD,
                    .heading = heading_of(told, watched)};
    if (line->shown == 0) {
        said.text = opening_words(told, watched);
        return said;
    }
    const bool concludes = told->has_fault && told->fault.proved && !line_can_step(line, 1);
    said.text = sentences(words_step(step, audience_of(watched)),
                          concludes ? words_outcome(&told->fault, audience_of(watched)) : NO_WORDS);
    said.marks = step->marks;
    return said;
}
