/* The commands by which screens change the parts of the profile that are not a game's. */
#include "app/state.h"

#include "coach/puzzle/collection.h"
#include "play/profile/merge.h"

void app_import(app *self, const profile *incoming)
{
    const profile before = self->player;
    self->player = merge_profiles(&before, incoming);
    self->host.save_import(self->host.context, &before, &self->player);
}

void app_note_lesson_offered(app *self)
{
    self->player.progress.lesson_offered = true;
}

void app_finish_lesson(app *self, nf_game kind, uint32_t lesson)
{
    progress_mark_done(&self->player.progress, kind, EXERCISE_LESSON, lesson);
}

void app_try_puzzle(app *self, nf_game kind, uint32_t number, try_result result)
{
    progress_try_puzzle(&self->player.progress, kind, number, puzzle_label_of(kind, number).rating,
                        result);
}

void app_try_own_puzzle(app *self, const nf_position *position, try_result result)
{
    progress_try_own(&self->player.progress, position, result, self->view.today);
}

void app_solve_daily(app *self, uint32_t day)
{
    progress_solve_daily(&self->player.progress, day);
}
