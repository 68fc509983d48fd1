/* What is said of one move of a watched game. */
#include "screens/watch/state.h"

#include "coach/facts.h"
#include "ui/kit/names.h"
#include "words/explanation.h"

static move_grade least_fault(watch_speed speed)
{
    return speed == SPEED_FAST ? GRADE_BLUNDER : GRADE_MISTAKE;
}

bool remark_awaits_verdict(const commentary *notes, const game *watched, watch_speed speed)
{
    if (watched->shown == 0) {
        return false;
    }
    const uint32_t index = watched->shown - 1u;
    const position_analysis *analysis = commentary_analysis(notes, watched, index);
    return analysis != NULL && commentary_judgement(notes, watched, index) == NULL &&
           grade_of(analysis, watched->moves[index]) >= least_fault(speed);
}

/* Every other move of Ultimate makes or blocks two in a row, so only Slow has time for those. */
static bool is_worth_telling(const coach_step *step, watch_speed speed)
{
    if (step->effect == EFFECT_TAKE || step->row_event == ROW_COMPLETED) {
        return true;
    }
    if (speed == SPEED_FAST) {
        return false;
    }
    return speed == SPEED_SLOW || step->game == NF_CLASSIC
               ? step_is_eventful(step)
               : step->fills || step->draws || several(step->threat_rows);
}

bool remark_on_last_move(const commentary *notes, const game *watched, watch_speed speed,
                         remark *made)
{
    if (watched->shown == 0) {
        return false;
    }
    const uint8_t index = (uint8_t)(watched->shown - 1);
    const move_judgement *judged = commentary_judgement(notes, watched, index);
    if (judged != NULL && judged->grade >= least_fault(speed)) {
        *made = (remark){index, *judged, .step = reason_steps(&judged->played).steps[0]};
        return true;
    }
    *made = (remark){index, .fault.grade = GRADE_GOOD, .step = scene_last_step(watched, 0)};
    if (variant_of(game_kind(watched)).nested && !game_is_over(watched)) {
        const nf_position before = game_position_after(watched, index);
        const nf_position after = game_position(watched);
        made->deciding = boards_deciding(&after, made->step.mover) &
                         (uint16_t)~boards_deciding(&before, made->step.mover);
    }
    return is_worth_telling(&made->step, speed);
}

/* A mistake's first step may be a plain move. Its headline then says what is wrong with it. */
static caption caption_of_fault(const remark *made, const game *watched, const char *number)
{
    const bool is_plain = !step_is_eventful(&made->step);
    const sentence headline = words_headline(&made->fault);
    return (caption){
        game_colour(watched, made->step.mover), made->fault.grade,
        WORDS(made->fault.grade == GRADE_BLUNDER ? SAY_REMARK_ON_BLUNDER : SAY_REMARK_ON_MISTAKE,
              number),
        sentences(is_plain || made->fault.proved ? WORDS(SAY_END_PLAINLY, headline.text) : NO_WORDS,
                  is_plain ? NO_WORDS : words_step(&made->step, audience_of(watched))),
        is_plain ? (chalk_marks){.boards = 0} : made->step.marks};
}

caption remark_caption(const remark *made, const game *watched)
{
    const audience reader = audience_of(watched);
    const sentence number = words_number(name_move_number(watched, made->index));
    if (!grade_is_good(made->fault.grade)) {
        return caption_of_fault(made, watched, number.text);
    }
    const sentence needs =
        made->deciding == 0 ? NO_WORDS
                            : WORDS(SAY_TOLD_NEEDS_ONLY, wording_colour(reader, made->step.mover),
                                    words_board(first_of(made->deciding)));
    return (caption){game_colour(watched, made->step.mover), made->fault.grade,
                     WORDS(SAY_REMARK_ON_MOVE, number.text),
                     sentences(words_step(&made->step, reader), needs), made->step.marks};
}
