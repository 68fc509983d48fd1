#include "screens/game/turn.h"

#include "play/turns.h"
#include "screens/review/review.h"
#include "words/errors.h"

static bool is_answered(const engine_turn *turn, const profile *player)
{
    const nf_position position = game_position(profile_game(player));
    const seat mover = profile_seat_to_move(player);
    return mover.is_engine && turn->level == mover.level &&
           turn->game_id == profile_game(player)->id &&
           nf_position_equal(&turn->position, &position);
}

job turn_job(const engine_turn *turn, const profile *player)
{
    const seat mover = profile_seat_to_move(player);
    if (!mover.is_engine || game_is_over(profile_game(player)) || is_answered(turn, player)) {
        return NO_JOB;
    }
    return (job){JOB_MOVE, game_position(profile_game(player)), mover.level,
                 .one_thread = profile_seating(player)->engines == TWO_ENGINES};
}

void turn_hold(engine_turn *turn, app *self, const job *done, const job_answer *answer)
{
    *turn = (engine_turn){profile_game(app_player(self))->id, done->position, done->level,
                          answer->move};
    if (answer->status != NF_OK) {
        turn->move = NF_NO_MOVE;
        app_view(self)->news = words_error(&(nf_error){.status = answer->status});
    }
}

bool turn_is_ready(const engine_turn *turn, const profile *player)
{
    return is_answered(turn, player) && turn->move != NF_NO_MOVE;
}

void turn_land(engine_turn *turn, app *self)
{
    const nf_move move = turn->move;
    *turn = (engine_turn){0};
    turn_play(self, move);
}

void turn_play(app *self, nf_move move)
{
    past_game ended;
    if (turns_play(app_player(self), move) != NF_OK) {
        return;
    }
    if (past_game_take(app_player(self), app_view(self)->today, &ended)) {
        app_world(self)->keep_game(app_world(self)->context, &ended);
    }
    app_view(self)->notice.text[0] = '\0';
    app_show_move(self);
    app_announce_move(self);
}

board_scene turn_board(const void *state, const view *shown)
{
    (void)state;
    return scene_of_profile(shown->player);
}

bool turn_allows(const profile *player, action wanted)
{
    switch (wanted.kind) {
    case ACTION_UNDO:
        return turns_can_undo(player);
    case ACTION_REDO:
        return turns_can_redo(player);
    case ACTION_NEW_GAME:
        return turns_can_start_anew(player);
    case ACTION_REVIEW:
        return profile_game(player)->shown > 0;
    default:
        return true;
    }
}

bool turn_perform(app *self, action wanted)
{
    profile *player = app_player(self);
    const board_scene scene = scene_of_profile(player);
    switch (wanted.kind) {
    case ACTION_UNDO:
        turns_undo(player);
        return true;
    case ACTION_REDO:
        turns_redo(player);
        return true;
    case ACTION_NEW_GAME:
        turns_start_anew(player, app_ids(self));
        return true;
    case ACTION_REVIEW:
        review_begin(self, &scene.line, is_own_game(player->opponent, &scene.line));
        return true;
    default:
        return false;
    }
}
