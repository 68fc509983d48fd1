#include "words/coach.h"

#define CAUSE_WORDS(name, text) {SAY_CAUSE_##name, SAY_CAUSE_##name##_ASK, SAY_CAUSE_##name##_KEEP},
static const phrase_id OF_CAUSES[CAUSE_KIND_COUNT][3] = {CAUSES(CAUSE_WORDS)};

cause_words words_cause(cause_kind cause)
{
    const phrase_id *phrases = OF_CAUSES[cause];
    return (cause_words){words(phrases[0]), words(phrases[1]), words(phrases[2])};
}

sentence words_moment(const game_review *review, uint32_t index)
{
    const sentence number = words_number(review_move_number(review, index));
    return WORDS(SAY_KEY_MOMENT_TOLD, number.text, words_headline(&review->judgements[index]).text);
}

sentence words_best_move(const game_review *review, uint32_t index, audience reader)
{
    const move_reason *merit = &review->judgements[index].played;
    const sentence number = words_number(review_move_number(review, index));
    const sentence said = words_merit_briefly(merit, reader);
    return ABOUT(reader, merit->mover, SAY_BEST_MOVE_OF, number.text, said.text);
}

const char *words_skill(skill_kind skill)
{
    static const phrase_id names[SKILL_COUNT] = {SAY_SKILL_KEEPS_BOARDS, SAY_SKILL_KEEPS_CHOICE,
                                                 SAY_SKILL_USES_CHOICE, SAY_SKILL_FINISHES};
    return words(names[skill]);
}

sentence words_share(uint32_t some, uint32_t all)
{
    return WORDS(SAY_SOME_OF_ALL, words_number(some).text, words_number(all).text);
}

#define LESSON(name, id, game, motifs) [id] = {SAY_LESSON_##name, SAY_LESSON_##name##_SUMMARY},
#define STEP(...)
static const struct {
    phrase_id title;
    phrase_id summary;
} LESSONS[] = {
#include "coach/lessons.def"
};

#define LESSON(...)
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
