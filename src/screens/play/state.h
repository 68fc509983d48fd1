/* Play's inside, shared by the files of this folder. */
#ifndef SCREENS_PLAY_STATE_H
#define SCREENS_PLAY_STATE_H

#include "screens/play/play.h"
#include "ui/kit/control.h"

/* The guard's verdict on the last move that it judged. */
typedef struct blunder_guard {
    uint64_t game_id;
    nf_position position; /* after the move */
    bool objects;
    instant since;
    move_judgement judgement;
    shown_line line;
} blunder_guard;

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

/* guard.c. The job is NO_JOB unless the person's last move is yet to be judged. */
job guard_job(const blunder_guard *guard, const profile *player);
void guard_take(blunder_guard *guard, app *self, const job_answer *answer);

/* Whether the computer's reply must wait: for the guard's verdict, or for the person's choice. */
bool guard_holds_reply(const blunder_guard *guard, const profile *player);

/* Whether it waits for the person to decide. */
bool guard_objects(const blunder_guard *guard, const profile *player);

/* The line under the title while it waits. In a timed game it says that the clock has stopped. */
sentence guard_offer(const blunder_guard *guard, const profile *player);

board_scene guard_scene(const blunder_guard *guard, const profile *player);
void guard_draw(const blunder_guard *guard, canvas *surface, column *flow);

/* people.c: a game between people. */
enum { MOST_PEOPLES_TOOLS = 5 };

/* Whether a game with a guest allows this. Undo and New game are then wishes, to which the guest
 * must say yes. */
bool people_allow(const view *shown, action wanted);
bool people_perform(app *self, action wanted);

/* The title and the line under it, where the usual ones will not do. Otherwise they are empty. */
sentence people_title(const view *shown);
sentence people_line(const view *shown);

/* Of a game that has been counted. */
sentence people_result_line(const game *ended);

/* Changes the toolbar of a game under way to suit, and returns the new count. */
size_t people_tools(const view *shown, button tools[MOST_PEOPLES_TOOLS], size_t count);

/* The cards that wait for the player: a question, or the invitation while the seat is empty. */
bool people_have_a_card(const view *shown);
void people_draw_cards(canvas *surface, column *flow);

/* today.c: the plan for the day. */
bool today_is_on_show(const profile *player);
void today_draw(canvas *surface, column *flow);

/* rating.c: what the game under way counts for, as the casual or rated switch, and badges. */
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
