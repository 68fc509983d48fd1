/* A puzzle: its goal, and what came of the last attempt. */
#include "ui/page.h"
#include "ui/screens.h"
#include "ui/stage.h"
#include "words/coach.h"

static sentence name_of_puzzle(const puzzle_study *taken)
{
    const sentence number = words_number(taken->index + 1);
    const char *difficulty = words_difficulty(&taken->puzzle);
    return taken->source == FROM_OWN_GAME
               ? words_plain(difficulty)
               : WORDS(taken->source == FROM_TODAY ? SAY_TODAYS_PUZZLE : SAY_PUZZLE_NUMBER,
                       difficulty, number.text);
}

static sentence remark_on(const view *shown, const puzzle_study *taken)
{
    if (shown->marks.hint != NF_NO_MOVE) {
        return words_reason(&shown->hint, view_white_is_first(shown));
    }
    if (taken->task.phase >= PHASE_WRONG) {
        return words_puzzle_answer(&taken->answer);
    }
    return words_plain(
        taken->task.phase == PHASE_ASKING && !shown->hint_wanted ? "" : words(SAY_THINKING));
}

void puzzle_screen_draw(canvas *surface, rect area)
{
    const theme *inks = surface->theme;
    const puzzle_study *taken = &surface->view->study->puzzle;
    const exercise_phase phase = taken->task.phase;
    const sentence name = name_of_puzzle(taken);
    const sentence remark = remark_on(surface->view, taken);
    const button helps[] = {{SAY_HINT, action_of(ACTION_HINT), false},
                            {SAY_TRY_AGAIN, action_of(ACTION_TRY_AGAIN), true}};
    const button exits[] = {{SAY_ANALYSE, action_of(ACTION_ANALYSE), false},
                            {SAY_NEXT_PUZZLE, action_of(ACTION_CONTINUE), phase == PHASE_SOLVED}};

    board_scene scene = stage_scene(surface->view);
    if (phase == PHASE_WRONG) {
        scene.chalk = taken->answer.reason.marks;
    }
    stage set = stage_begin(surface, area, &scene);
    page_top(surface, &set.first, words(SAY_PUZZLE));
    page_body(surface, &set.first, name.text);
    if (phase != PHASE_PREPARING) {
        const sentence goal = words_puzzle_goal(&taken->puzzle);
        page_heading(surface, &set.first, goal.text);
    }
    column *flow = stage_second_column(surface, &set);
    page_remark(surface, flow, remark.text,
                phase == PHASE_WRONG ? inks->notice
                                     : (phase >= PHASE_RIGHT ? inks->praise : inks->muted),
                0);
    const int32_t last_row = canvas_size(surface, SIZE_BUTTON) + canvas_size(surface, SIZE_GAP);
    widget_buttons_at_foot(surface, flow, set.bottom - last_row, helps, COUNT_OF(helps));
    widget_buttons(surface, flow, exits, COUNT_OF(exits));
    stage_end(surface, &set);
}
