#include "screens/play/guard.h"

#include "screens/play/play.h"
#include "ui/panel/cards.h"
#include "ui/panel/legend.h"
#include "words/cause.h"

static bool is_on_duty(const profile *player)
{
    const game *current = profile_game(player);
    return player->settings[SETTING_GUARD] == SWITCHED_ON && current->shown > 0 &&
           !game_is_over(current) && game_seat_to_move(current).kind == SEAT_ENGINE &&
           game_undo_point(current) == current->shown - 1;
}

static bool has_judged(const blunder_guard *guard, const profile *player)
{
    const nf_position position = game_position(profile_game(player));
    return guard->game_id == profile_game(player)->id &&
           nf_position_equal(&guard->position, &position);
}

job guard_job(const blunder_guard *guard, const profile *player)
{
    const game *current = profile_game(player);
    if (!is_on_duty(player) || has_judged(guard, player)) {
        return NO_JOB;
    }
    return (job){JOB_JUDGE, game_position_after(current, current->shown - 1u),
                 .move = game_last_move(current), .worth_explaining = GRADE_BLUNDER};
}

void guard_take(blunder_guard *guard, app *self, const job_answer *answer)
{
    const profile *player = app_player(self);
    *guard = (blunder_guard){profile_game(player)->id, game_position(profile_game(player)),
                             .since = app_view(self)->now};
    if (answer->status != NF_OK || answer->judgement.grade != GRADE_BLUNDER) {
        return;
    }
    guard->objects = true;
    guard->judgement = answer->judgement;
    /* The warning gives the danger away, whether or not the move is taken back. */
    session_note_help(app_session(self), UNRATED_GUARD);
    const board_scene scene = app_board(self);
    const explanation said = words_explain(&guard->judgement, audience_of(&scene.line));
    const sentence warning = WORDS(SAY_GUARD_SPOKEN, said.title.text, said.why.text);
    app_announce(self, warning.text);
    app_play_sound(self, SOUND_CHALK, 0);
}

bool guard_holds_reply(const blunder_guard *guard, const profile *player)
{
    return is_on_duty(player) && (guard->objects || !has_judged(guard, player));
}

bool guard_objects(const blunder_guard *guard, const profile *player)
{
    return guard->objects && is_on_duty(player) && has_judged(guard, player);
}

void guard_draw(const blunder_guard *guard, canvas *surface, column *flow, const board_scene *scene)
{
    const explanation said = words_explain(&guard->judgement, audience_of(&scene->line));
    coach_card card = {
        .heading = said.title,
        .shade = surface->theme->notice,
        .paragraphs = {said.why},
        .buttons = {{words(SAY_TAKE_IT_BACK), action_of(PLAY_TAKE_BACK), .lit = true},
                    {words(SAY_KEEP_MY_MOVE), .action = action_of(PLAY_KEEP_MOVE)}},
        .button_count = 2,
        .since = guard->since,
    };
    coach_card_name(surface, &card, &scene->chalk);
    coach_card_draw(surface, flow, &card);
    legend_draw(surface, flow, scene, audience_of(&scene->line));
}
