/* Play's inside, shared by the files of this folder. */
#ifndef SCREENS_PLAY_STATE_H
#define SCREENS_PLAY_STATE_H

#include "screens/play/guard.h"
#include "screens/play/people.h"
#include "screens/play/play.h"

typedef struct play {

    blunder_guard guard;
    game reviewed;             /* the last game that was on the board when it was over */
    const game_review *review; /* of that game */
    game looked_at; /* the game on the board at an earlier move, while the player looks back */
    bool is_looking;
    game set_up;          /* a position to analyse, while the player is asked about that */
    move_reason hint;     /* the last that was given */
    shown_line hint_line; /* what follows it, while that is on the board */
    opponent left_in;     /* where Play takes up again after Watch */
} play;

/* rating.c: what the game under way counts for, as the switch between casual and rated, and badges.
 */
void rating_draw(canvas *surface, column *flow);

/* What losing now would do to the rating. Empty unless the game is rated. */
sentence rating_cost_of_resigning(const view *shown);

/* If this action would end the rating of the game, it asks first and returns true. The action comes
 * again after a yes. */
bool rating_asks_first(app *self, action wanted);

/* panel.c: a game under way. */
bool play_is_looking_back(const play *playing, const profile *player);
board_scene play_scene(const void *state, const view *shown);
sentence play_title(const play *playing, const view *shown);
sentence play_instruction(const play *playing, const view *shown);
void play_draw_panel(const play *playing, canvas *surface, rect area);

/* Whether `review` is of the game on the board. */
static inline bool play_has_review(const play *playing, const profile *player)
{
    const game played = game_as_shown(profile_game(player));
    return playing->review != NULL && playing->reviewed.id == played.id &&
           game_same_play(&playing->reviewed, &played);
}

/* hint.c: the coach's card, which holds the hint or the guard's warning. */
void hint_draw(const play *playing, canvas *surface, column *flow, const board_scene *scene);

/* The line that is on the board in place of the game: the guard's, the hint's or NULL. */
const shown_line *hint_line_on_show(const play *playing, const profile *player);

void hint_take(play *playing, app *self, const move_reason *hint);

/* Takes the actions on that line. Any other puts the game itself back on the board first. */
bool hint_perform(play *playing, app *self, action wanted);

/* moment.c: the card with a finished game's graph and key moment. */
void moment_draw(const play *playing, canvas *surface, column *flow);

/* result.c: a game that is over. */
sentence result_title(const profile *player);
sentence result_line(const profile *player);
sentence result_rating(const profile *player); /* for the ear; empty after a casual game */
void result_draw(const play *playing, canvas *surface, rect area);

#endif
