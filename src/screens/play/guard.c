/* The guard: before the computer answers a blunder, it says why, and offers to take it back. */
#include "screens/play/state.h"

#include "play/profile/rated.h"
#include "ui/panel/cards.h"
#include "words/explanation.h"

static bool is_on_duty(const profile *player)
{
    const game *current = profile_game(player);
    if (player->opponent == OPPONENT_FRIEND) {
        const uint8_t place = player->settings[SETTING_FRIEND_GUARD];
        const bool red_moved = game_seat_to_move(current).colour == WHITE;
        return current->shown > 0 && current->shown == current->length && !game_is_over(current) &&
               (place == GUARD_BESIDE_BOTH ||
                place == (red_moved ? GUARD_BESIDE_RED : GUARD_BESIDE_WHITE));
    }
    return player->settings[SETTING_GUARD] == SWITCHED_ON && !rated_game(player) &&
           current->shown > 0 && !game_is_over(current) &&
           game_seat_to_move(current).kind == SEAT_ENGINE &&
           game_undo_target(current) == current->shown - 1;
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
    guard->line = (shown_line){reason_steps(&guard->judgement.played), 1};
    const sentence headline = words_headline(&guard->judgement);
    const sentence first = words_step(guard->line.list.steps, audience_of(profile_game(player)));
    const sentence warning = WORDS(SAY_GUARD_SPOKEN, headline.text, first.text);
    app_view(self)->scroll = 0; /* the question stands at the top of the panel */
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

sentence guard_offer(const blunder_guard *guard, const profile *player)
{
    const game *current = profile_game(player);
    const char *name = wording_colour(audience_of(current), guard->judgement.played.mover);
    return sentences(words_whole(SAY_GUARD_OFFER),
                     game_is_timed(current) ? WORDS(SAY_GUARD_STOPS_CLOCK, name) : NO_WORDS);
}

board_scene guard_scene(const blunder_guard *guard, const profile *player)
{
    game before = *profile_game(player);
    before.shown--;
    return scene_of_steps(&before, &guard->line);
}

void guard_draw(const blunder_guard *guard, canvas *surface, column *flow)
{
    const audience reader = audience_of(profile_game(surface->view->player));
    const coach_card cards[] = {
        {.heading = words_headline(&guard->judgement),
         .shade = surface->theme->notice,
         .buttons = {{words(SAY_TAKE_IT_BACK), action_of(PLAY_TAKE_BACK), .lit = true},
                     {words(SAY_KEEP_MY_MOVE), .action = action_of(PLAY_KEEP_MOVE)}},
         .button_count = 2,
         .since = guard->since},
        {.line = &guard->line,
         .reader = reader,
         .outcome = words_outcome(&guard->judgement, reader),
         .since = guard->since},
    };
    coach_card_draw(surface, flow, &cards[0]);
    coach_card_draw(surface, flow, &cards[1]);
}
