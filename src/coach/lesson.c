#include "coach/lesson.h"

#include "base/common.h"

#include <ninefold/notation.h>

#include <string.h>

typedef struct lesson_row {
    uint8_t id;
    uint8_t game;
    motif_set motifs;
} lesson_row;

typedef struct step_row {
    uint8_t lesson;
    const char *position;
    const char *marks;
    const char *accepted;
    const char *reply;
} step_row;

#define LESSON(name, number, game, motifs) {number, game, motifs},
#define STEP(...)
static const lesson_row LESSONS[] = {
#include "coach/lessons.def"
};

#define LESSON(...)
#define STEP(lesson, name, position, marks, accepted, reply)                                       \
    {LESSON_##lesson, position, marks, accepted, reply},
static const step_row STEPS[] = {
#include "coach/lessons.def"
};

uint32_t lesson_count(nf_game game)
{
    uint32_t count = 0;
    for (size_t index = 0; index < COUNT_OF(LESSONS); index++) {
        count += LESSONS[index].game == game;
    }
    return count;
}

static coach_lesson lesson_of(const lesson_row *row)
{
    coach_lesson lesson = {.id = row->id, .motifs = row->motifs};
    for (uint32_t index = COUNT_OF(STEPS); index-- > 0;) {
        if (STEPS[index].lesson == row->id) {
            lesson.first_step = index;
            lesson.step_count++;
        }
    }
    return lesson;
}

coach_lesson lesson_get(nf_game game, uint32_t index)
{
    for (size_t row = 0; row < COUNT_OF(LESSONS); row++) {
        if (LESSONS[row].game == game && index-- == 0) {
            return lesson_of(&LESSONS[row]);
        }
    }
    return (coach_lesson){0};
}

static chalk_marks read_marks(nf_game game, const char *text)
{
    chalk_marks marks = {0};
    while (*text != '\0') {
        const size_t length = strcspn(text, " ");
        nf_move square;
        if (length == 1 && text[0] != '%') {
            marks.boards |= (uint16_t)(1u << (text[0] - '1'));
        } else if (nf_move_read(game, (const char[]){text[0], text[1], '\0'}, &square) == NF_OK) {
            marks_add(&marks, square);
        }
        text += length + strspn(text + length, " ");
    }
    return marks;
}

lesson_step lesson_step_get(const coach_lesson *lesson, uint32_t step)
{
    const step_row *row = &STEPS[lesson->first_step + step];
    lesson_step result = {.reply = NF_NO_MOVE};
    nf_position_read(row->position, &result.position);
    const nf_game game = nf_position_game(&result.position);
    result.marks = read_marks(game, row->marks);
    result.shows_chances = strchr(row->marks, '%') != NULL;
    result.accepted = read_marks(game, row->accepted);
    nf_move_read(game, row->reply, &result.reply);
    return result;
}
