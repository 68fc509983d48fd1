/* The commands by which screens change the parts of the profile that are not a game's. */
#include "app/state.h"

#include "coach/puzzle/collection.h"
#include "play/profile/merge.h"

profile *app_incoming(app *self)
{
    return &self->incoming;
}

bool app_import(app *self)
{
    profile merged;
    if (!merge_profiles(&self->player, &self->incoming, &merged)) {
        return false;
    }
    self->host.save_import(self->host.context, &self->player, &merged);
    profile_free(&self->player);
    self->player = merged;
    return true;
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
                        result, self->view.today);
}

void app_try_own_puzzle(app *self, const nf_position *position, try_result result)
{
    progress_try_own(&self->player.progress, position, result, self->view.today);
}

void app_skip_puzzle(app *self, nf_game kind, uint32_t number)
{
    progress_skip_puzzle(&self->player.progress.games[kind], number);
}

void app_skip_own_puzzle(app *self, const nf_position *position)
{
    progress_skip_own(&self->player.progress.games[nf_position_game(position)], position);
}

void app_solve_daily(app *self, uint32_t day)
{
    progress_solve_daily(&self->player.progress, day);
}
