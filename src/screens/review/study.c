#include "screens/review/study.h"

#include <string.h>

game study_board(const study *studied)
{
    game line = studied->lines[studied->line];
    line.shown = (uint8_t)studied->shown;
    return line;
}

static const analysed_position *find_position(const study *studied, const nf_position *position)
{
    for (const analysed_position *seen = studied->positions;
         seen < studied->positions + POSITIONS_REMEMBERED; seen++) {
        if (seen->passes > 0 && nf_position_equal(&seen->analysis.position, position)) {
            return seen;
        }
    }
    return NULL;
}

/* Whether the game itself went on from this position, so that the review has analysed it. */
static bool is_reviewed(const study *studied, int32_t move_count)
{
    return move_count < studied->lines[0].length &&
           move_count <= moves_in_common(&studied->lines[0], &studied->lines[studied->line]);
}

const position_analysis *study_analysis(const study *studied, int32_t move_count)
{
    const game_review *review = studied->review;
    if (is_reviewed(studied, move_count)) {
        return review_has(review, (uint32_t)move_count) ? &review->analyses[move_count] : NULL;
    }
    const nf_position position =
        game_position_after(&studied->lines[studied->line], (uint32_t)move_count);
    const analysed_position *seen = find_position(studied, &position);
    return seen != NULL ? &seen->analysis : NULL;
}

static const move_judgement *tried(const study *studied, const nf_position *position, nf_move move)
{
    for (const trial *each = studied->trials; each < studied->trials + TRIALS_REMEMBERED; each++) {
        if (each->is_judged && each->judgement.played.move == move &&
            nf_position_equal(&each->position, position)) {
            return &each->judgement;
        }
    }
    return NULL;
}

const move_judgement *study_judgement(const study *studied)
{
    const game_review *review = studied->review;
    const game *line = &studied->lines[studied->line];
    if (studied->shown == 0) {
        return NULL;
    }
    const uint32_t index = (uint32_t)studied->shown - 1;
    if (studied->line == 0) {
        return review_has(review, index) ? &review->judgements[index] : NULL;
    }
    const nf_position position = game_position_after(line, index);
    return tried(studied, &position, line->moves[index]);
}

static nf_side study_pupil(const study *studied)
{
    const game_review *review = studied->review;
    const nf_side you = audience_of(&studied->lines[0]).you;
    const bool is_faultless =
        you != NF_NOBODY && review_is_graded(review) && review_summary(review, you).mistakes == 0;
    return is_faultless ? NF_NOBODY : you;
}

int32_t study_next_fault(const study *studied, int32_t step)
{
    const game_review *review = studied->review;
    const nf_side pupil = study_pupil(studied);
    const int32_t places = studied->lines[0].length + 1;
    const int32_t from = smaller(
        studied->shown, moves_in_common(&studied->lines[0], &studied->lines[studied->line]) + 1);
    for (int32_t steps = 1; steps <= places; steps++) {
        const int32_t count = (from + places + steps * step) % places;
        const uint32_t index = (uint32_t)count - 1;
        const bool is_here = count == studied->shown && studied->line == 0;
        if (count > 0 && !is_here && review_has(review, index) &&
            review_grade(review, index) >= GRADE_MISTAKE &&
            (pupil == NF_NOBODY || review->judgements[index].played.mover == pupil)) {
            return count;
        }
    }
    return 0;
}

bool study_play(study *studied, nf_move move)
{
    game played = study_board(studied);
    const bool extends = studied->line > 0 && played.shown == played.length;
    played.resigned = NF_NOBODY;
    game_play(&played, move);
    studied->shown++;
    if (moves_in_common(&played, &studied->lines[studied->line]) == played.length) {
        return true;
    }
    for (int32_t line = 0; line < studied->line_count; line++) {
        if (moves_in_common(&played, &studied->lines[line]) == played.length) {
            studied->line = line;
            return true;
        }
    }
    const bool full = !extends && studied->line_count == MOST_LINES;
    if (full) {
        memmove(&studied->lines[1], &studied->lines[2],
                (size_t)(--studied->line_count - 1) * sizeof played);
    }
    studied->line = extends ? studied->line : studied->line_count++;
    studied->lines[studied->line] = played;
    return !full;
}

static job analysis_job(const study *studied, int32_t move_count, uint32_t passes)
{
    static const uint32_t pass_ms[ANALYSIS_PASSES] = {100, 1500};
    if (is_reviewed(studied, move_count) || studied->has_failed) {
        return NO_JOB;
    }
    const nf_position position =
        game_position_after(&studied->lines[studied->line], (uint32_t)move_count);
    const analysed_position *seen = find_position(studied, &position);
    if (nf_position_result(&position) != NF_UNFINISHED ||
        (seen != NULL ? seen->passes : 0) != passes) {
        return NO_JOB;
    }
    return (job){JOB_ANALYSIS, position, .time_ms = pass_ms[passes]};
}

/* A move in place of one of the game's is held to the same analysis, so that the two grades agree.
 */
static job trial_job(const study *studied)
{
    if (studied->line == 0 || studied->has_failed || study_judgement(studied) != NULL) {
        return NO_JOB;
    }
    const game *line = &studied->lines[studied->line];
    const int32_t index = studied->shown - 1;
    job wanted = {JOB_JUDGE, game_position_after(line, (uint32_t)index),
                  .move = line->moves[index]};
    if (is_reviewed(studied, index) && study_analysis(studied, index) != NULL) {
        wanted.kind = JOB_EXPLAIN;
        wanted.analysis = *study_analysis(studied, index);
    }
    return wanted;
}

/* What is on the board comes first, then the grades, and then a deep analysis. */
job study_job(const study *studied)
{
    job wanted = analysis_job(studied, studied->shown, 0);
    if (wanted.kind == JOB_NONE) {
        wanted = trial_job(studied);
    }
    return wanted.kind != JOB_NONE || !review_is_done(studied->review)
               ? wanted
               : analysis_job(studied, studied->shown, 1);
}

void study_take_analysis(study *studied, const position_analysis *analysis)
{
    const analysed_position *seen = find_position(studied, &analysis->position);
    const size_t index = seen != NULL ? (size_t)(seen - studied->positions)
                                      : studied->next_position++ % POSITIONS_REMEMBERED;
    studied->positions[index] = (analysed_position){*analysis, seen != NULL ? seen->passes + 1 : 1};
}

void study_take_judgement(study *studied, const nf_position *position, const move_judgement *judged)
{
    studied->trials[studied->next_trial++ % TRIALS_REMEMBERED] = (trial){true, *position, *judged};
}
