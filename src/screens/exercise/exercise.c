#include "screens/exercise/exercise.h"

exercise_task exercise_at(const nf_position *position, exercise_phase phase)
{
    exercise_task task = {game_new(nf_position_game(position), 0), phase, .reply = NF_NO_MOVE};
    task.board.start = *position;
    game_set_colours(&task.board, nf_position_mover(position) == NF_FIRST ? RED : WHITE);
    return task;
}

void exercise_play(exercise_task *task, app *self, nf_move move)
{
    if (game_play(&task->board, move) == NF_OK) {
        app_show_move(self);
        app_announce_move(self);
    }
}

void exercise_refute(exercise_task *task, const step_list *steps)
{
    task->explained = (shown_line){*steps, 1};
    task->reply = steps->count > 1 ? steps->steps[1].move : NF_NO_MOVE;
}

board_scene exercise_scene(const exercise_task *task)
{
    game before = task->board;
    before.shown = (uint8_t)(before.shown - (task->explained.shown > 0));
    return task->explained.shown > 0 ? scene_of_steps(&before, &task->explained)
                                     : scene_of(&task->board);
}

void exercise_draw_count(canvas *surface, column *flow, uint32_t done, uint32_t count)
{
    const rect bar = column_take(flow, canvas_size(surface, 6));
    for (uint32_t part = 0; part < count; part++) {
        canvas_box(surface, rect_part(bar, (int32_t)part, (int32_t)count, bar.height), bar.height,
                   part < done ? surface->theme->praise : surface->theme->card_lit);
    }
    flow->y += canvas_size(surface, 14);
}

const key_binding exercise_keys[] = {
    KEYS_FOR_A_HINT,
    KEYS_FOR_A_LINE,
    {KEY_ENTER, PLAIN, {.kind = ACTION_PRESS_LIT}, .while_browsing = true},
    {0}};

instant exercise_reply_due(const void *state, const view *shown)
{
    const exercise_task *task = state;
    return task->reply == NF_NO_MOVE ? NEVER : board_ready_at(&shown->marks);
}

void exercise_land_reply(void *state, app *self)
{
    exercise_task *task = state;
    const nf_move reply = task->reply;
    task->reply = NF_NO_MOVE;
    if (task->explained.shown == 0) {
        exercise_play(task, self, reply);
    } else if (task->explained.shown == 1) {
        app_step(self, &task->explained, 1);
    }
}
