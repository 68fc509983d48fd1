#include "words/coach.h"

explanation words_key_moment(const game_review *review, audience reader)
{
    uint32_t index;
    if (!review_turning_point(review, &index)) {
        return (explanation){.title = words_whole(SAY_TURN_NONE)};
    }
    explanation said = words_explain(&review->judgements[index], reader);
    const sentence number = words_number(review_move_number(review, index));
    said.title = WORDS(SAY_KEY_MOMENT_TOLD, number.text, said.title.text);
    return said;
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
