/* One step of a lesson. */
#include "ui/page.h"
#include "ui/screens.h"
#include "ui/stage.h"
#include "words/coach.h"

static void draw_steps(canvas *surface, column *flow, uint32_t done, uint32_t count)
{
    const rect bar = column_take(flow, canvas_size(surface, 6));
    for (uint32_t step = 0; step < count; step++) {
        canvas_box(surface, rect_part(bar, (int32_t)step, (int32_t)count, bar.height), bar.height,
                   step < done ? surface->theme->praise : surface->theme->card_lit);
    }
    flow->y += canvas_size(surface, 14);
}

void lesson_screen_draw(canvas *surface, rect area)
{
    const theme *inks = surface->theme;
    const lesson_study *taken = &surface->view->study->lesson;
    const coach_lesson lesson = study_lesson(taken);
    const step_words said = words_lesson_step(&lesson, taken->step);
    const exercise_phase phase = taken->task.phase;
    const bool passed = phase >= PHASE_RIGHT;
    const bool has_next = taken->index + 1 < lesson_count(view_kind(surface->view));
    const phrase_id onward =
        phase != PHASE_SOLVED ? SAY_NEXT : (has_next ? SAY_NEXT_LESSON : SAY_FINISH);
    const button actions[] = {{SAY_SHOW_ME, action_of(ACTION_HINT), false},
                              {onward, action_of(ACTION_CONTINUE), true}};
    const sentence number = words_number(taken->index + 1);
    const sentence title = WORDS(SAY_LESSON_NUMBER, number.text);

    board_scene scene = stage_scene(surface->view);
    if (!passed) {
        scene.chalk = lesson_step_get(&lesson, taken->step).marks;
    }
    stage set = stage_begin(surface, area, &scene);
    page_top(surface, &set.first, title.text);
    page_heading(surface, &set.first, words_lesson_title(&lesson));
    draw_steps(surface, &set.first, taken->step + passed, lesson.step_count);
    text_paragraph(surface, &set.first,
                   text_styled(surface, FACE_REGULAR, TEXT_BODY, passed ? inks->muted : inks->text),
                   said.task);
    set.first.y += canvas_size(surface, 14);

    column *flow = stage_second_column(surface, &set);
    page_remark(surface, flow, passed ? said.right : (phase == PHASE_WRONG ? said.wrong : ""),
                passed ? inks->praise : inks->notice, 0);
    widget_buttons_at_foot(surface, flow, set.bottom, actions, COUNT_OF(actions));
    stage_end(surface, &set);
}
