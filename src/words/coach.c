#include "words/coach.h"

#include "coach/facts.h"

sentence words_reason(const move_reason *reason, bool white_first)
{
    const voice told = {white_first, NF_NOBODY};
    const move_judgement judgement = {.grade = GRADE_MISTAKE, .played = *reason};
    return reason->kind <= REASON_NONE ? words_merit(reason, told)
                                       : words_explain(&judgement, told).title;
}

sentence words_outlook(const move_judgement *judgement, bool white_first)
{
    const voice told = {white_first, NF_NOBODY};
    const nf_side mover = judgement->played.mover;
    switch (judgement->verdict_after) {
    case NF_PROVED_WIN:
        return WORDS(SAY_OUTLOOK_WIN, voice_colour(told, mover));
    case NF_PROVED_LOSS:
        return WORDS(SAY_OUTLOOK_WIN, voice_colour(told, side_against(mover)));
    case NF_PROVED_DRAW:
        return words_plain(words(SAY_OUTLOOK_DRAW));
    case NF_UNPROVED:
        break;
    }
    const sentence chance = words_number((uint64_t)(100 * judgement->chance_after + 0.5f));
    return WORDS(SAY_OUTLOOK_ESTIMATE, voice_colour(told, mover), chance.text);
}

sentence words_key_moment(const game_review *review, voice told)
{
    uint32_t index;
    if (!review_turning_point(review, &index)) {
        return words_whole(SAY_TURN_NONE);
    }
    const explanation said = words_explain(&review->judgements[index], told);
    const sentence number = words_number(review_move_number(review, index));
    return WORDS(SAY_KEY_MOMENT_TOLD, number.text, said.title.text, said.why.text);
}

sentence words_turning_point(const game_review *review, bool white_first)
{
    return words_key_moment(review, (voice){white_first, NF_NOBODY});
}

#define LESSON(name, id, game) [id] = {SAY_LESSON_##name, SAY_LESSON_##name##_SUMMARY},
#define STEP(lesson, name, position, marks, accepted, reply)
static const struct {
    phrase_id title;
    phrase_id summary;
} LESSONS[] = {
#include "coach/lessons.def"
};
#undef LESSON
#undef STEP

#define LESSON(name, id, game)
#define STEP(lesson, name, position, marks, accepted, reply)                                       \
    {SAY_STEP_##lesson##_##name, SAY_STEP_##lesson##_##name##_RIGHT,                               \
     SAY_STEP_##lesson##_##name##_WRONG},
static const struct {
    phrase_id task;
    phrase_id right;
    phrase_id wrong;
} STEPS[] = {
#include "coach/lessons.def"
};

const char *words_lesson_title(const coach_lesson *lesson)
{
    return words(LESSONS[lesson->id].title);
}

const char *words_lesson_summary(const coach_lesson *lesson)
{
    return words(LESSONS[lesson->id].summary);
}

step_words words_lesson_step(const coach_lesson *lesson, uint32_t step)
{
    const uint32_t place = lesson->first_step + step;
    return (step_words){words(STEPS[place].task), words(STEPS[place].right),
                        words(STEPS[place].wrong)};
}
