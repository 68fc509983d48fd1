#include "screens/learn/learn.h"

#include "screens/exercise/exercise.h"
#include "screens/lesson/lesson.h"
#include "ui/kit/page.h"
#include "ui/panel/cards.h"
#include "words/coach.h"

enum { NEXT_PICTURE = 210, START_WIDTH = 260 };

/* Its last step has the most on the board. */
static game picture_of(const coach_lesson *lesson)
{
    const lesson_step step = lesson_step_get(lesson, lesson->step_count - 1);
    return exercise_at(&step.position, PHASE_ASKING).board;
}

static void paint_next(canvas *surface, column *inside, const void *context)
{
    const profile *player = surface->view->player;
    const uint32_t next = *(const uint32_t *)context;
    const coach_lesson lesson = lesson_get(player->kind, next);
    const game picture = picture_of(&lesson);
    const uint32_t done = progress_count_done(&player->progress, player->kind, EXERCISE_LESSON);
    const sentence figures[] = {words_number(next + 1), words_number(lesson_count(player->kind))};
    const sentence place =
        WORDS(done == 0 ? SAY_START_HERE : SAY_UP_NEXT, figures[0].text, figures[1].text);
    const button start = {words(SAY_START_LESSON), {ACTION_LESSON, (int32_t)next, 1}, .lit = true};
    column text = card_picture(surface, inside, &picture,
                               surface->compact ? NEXT_PICTURE * 3 / 4 : NEXT_PICTURE);
    text_paragraph(surface, &text, text_caption(surface), place.text);
    text_paragraph(surface, &text,
                   text_styled(surface, FACE_SEMIBOLD, TEXT_HEADING + 5, surface->theme->text),
                   words_lesson_title(&lesson));
    page_body(surface, &text, words_lesson_summary(&lesson));
    text.y = larger(text.y, inside->y - canvas_size(surface, SIZE_BUTTON));
    text.width = smaller(text.width, canvas_size(surface, START_WIDTH));
    widget_buttons(surface, &text, &start, 1);
    card_join(inside, &text);
}

static int32_t paint_lesson(canvas *surface, rect area, const void *context, int32_t index)
{
    const profile *player = context;
    const coach_lesson lesson = lesson_get(player->kind, (uint32_t)index);
    const sentence number = words_number((uint64_t)index + 1);
    return picture_card_paint(
        surface, area,
        &(picture_card){
            picture_of(&lesson), WORDS(SAY_NUMBERED, number.text, words_lesson_title(&lesson)),
            words_plain(words_lesson_summary(&lesson)), action_with(ACTION_LESSON, index),
            .is_done =
                progress_is_done(&player->progress, player->kind, EXERCISE_LESSON, lesson.id)});
}

static void draw(const void *state, canvas *surface, rect area)
{
    const profile *player = surface->view->player;
    const uint32_t count = lesson_count(player->kind);
    const uint32_t next = lesson_next(player);
    column flow = page_begin(surface, area, words(SAY_LEARN), WITH_GAME_CHOICE);
    (void)state;
    if (next < count) {
        card_draw(surface, &flow, paint_next, &next);
    } else {
        page_body(surface, &flow, words(SAY_ALL_LESSONS_DONE));
    }
    card_draw_grid(surface, &flow,
                   (card_grid){paint_lesson, player, (int32_t)count, PICTURE_CARD_WIDTH});
    page_end(surface, &flow);
}

const screen learn_screen = {.draw = draw};
