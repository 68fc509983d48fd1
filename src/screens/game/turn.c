#include "screens/game/turn.h"

#include "play/profile/turns.h"
#include "screens/review/review.h"
#include "ui/kit/names.h"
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
    return (job){JOB_MOVE, game_position(profile_game(player)), mover.level, mover.rating,
                 .one_thread = profile_rules(player)->engines == TWO_ENGINES};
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
    return is_answered(turn, player) && !game_is_over(profile_game(player)) &&
           turn->move != NF_NO_MOVE;
}

void turn_land(engine_turn *turn, app *self)
{
    const nf_move move = turn->move;
    *turn = (engine_turn){0};
    turn_play(self, move);
}

static void keep_if_ended(app *self)
{
    past_game ended;
    if (past_game_take(app_player(self), app_view(self)->today, &ended)) {
        app_world(self)->keep_game(app_world(self)->context, &ended);
    }
}

void turn_play(app *self, nf_move move)
{
    profile *player = app_player(self);
    if (turns_play(player, move) != NF_OK) {
        return;
    }
    keep_if_ended(self);
    app_view(self)->notice.text[0] = '\0';
    app_show_move(self);
    app_announce_move(self);
    if (game_is_over(profile_game(player))) {
        app_sound_result(self,
                         STRIKE_MS + (variant_of(player->kind).nested ? WON_BOARD_MS : SETTLE_MS));
    }
}

void turn_resign(app *self)
{
    turns_resign(app_player(self));
    keep_if_ended(self);
    const game ended = app_board(self).line;
    app_announce(self, name_of_result(ended.starter, game_result(&ended)));
    app_sound_result(self, 0);
}

void turn_begin_findings(findings *found, const profile *player)
{
    const game line = scene_of_profile(player).line;
    const seat seats[] = {profile_seat(player, NF_FIRST), profile_seat(player, NF_SECOND)};
    findings_begin(found, &line, seats, is_own_game(player->opponent, &line));
}

static void open_review(app *self)
{
    findings found;
    turn_begin_findings(&found, app_player(self));
    review_open_findings(self, &found);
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
    default:
        return true;
    }
}

bool turn_perform(app *self, action wanted)
{
    profile *player = app_player(self);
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
        open_review(self);
        return true;
    default:
        return false;
    }
}
