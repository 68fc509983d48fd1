/* The session owns the game on the board, whichever screen is on top. It alone makes a move, takes
 * one back, ends a game and counts it. People's moves arrive as commands. An engine is asked
 * for its move, and the answer is held until the board is in sight.
 *
 * This header is all that screens see. Whoever runs the session also uses state.h. */
#ifndef PLAY_SESSION_SESSION_H
#define PLAY_SESSION_SESSION_H

#include "play/profile/profile.h"

typedef struct session session;

/* Whether a seat has been asked for its move, and has yet to answer. */
bool session_is_thinking(const session *self);

/* Whether a watched game stands still. It does not while a single step is awaited. */
bool session_is_paused(const session *self);

/* Moves (moves.c) */

/* Plays for the side to move. The game is counted if this ends it for the first time. */
nf_status session_play(session *self, nf_move move);

/* It is allowed once both sides have moved. The lone person resigns, or between two people the side
 * to move. Undo and Redo treat a resignation as a step of its own. */
bool session_can_resign(const session *self);
void session_resign(session *self);
void session_resign_for(session *self, nf_side side);

/* On an untouched board, and in a game that has just arrived, Undo brings back the game before. */
bool session_undo_changes_game(const session *self);

/* The same, unless that is an earlier copy of this game: going there takes moves back. */
bool session_undo_leaves_game(const session *self);
bool session_can_undo(const session *self);
bool session_can_redo(const session *self);
void session_undo(session *self);
void session_redo(session *self);

/* Leaves so many moves on the board, as two people have agreed. */
void session_take_back(session *self, uint8_t move_count);

bool session_can_start_anew(const session *self);
void session_start_anew(session *self);

/* The clock (clock.c) */

bool session_clock_runs(const session *self);
uint32_t session_time_left(const session *self, nf_side side);

/* Two people at this screen may pause it. A move starts it again. */
bool session_clock_is_paused(const session *self);
void session_switch_clock_pause(session *self);

/* Counting (counting.c) */

/* Against the computer: the level that the game counts for, if its present level moves in it. */
nf_level session_counting_level(const session *self);

/* Ends the rating of a rated game, as profile/rated.h says. Hints, Undo, New game, a change of
 * level and the switch do this themselves, so a screen asks the player before it gives those
 * commands. */
void session_give_up_rating(session *self);

void session_count_hint(session *self);

/* Clears the record of the game on show, Classic or Ultimate. False if there is no memory. */
bool session_reset_record(session *self);

/* Choices (choices.c). A game that leaves the board stays exactly as it was. */

void session_choose_game(session *self, nf_game kind);
void session_choose_opponent(session *self, opponent chosen);
void session_choose_level(session *self, level_role role, nf_level level);
void session_set(session *self, setting_id setting, uint8_t value);
void session_set_name(session *self, name_role role, const person_name *name);
void session_set_time_control(session *self, time_control control);

void session_pause(session *self);
void session_resume(session *self);

/* Pauses a watched game after one more move. */
void session_step(session *self);

/* Practice (practice.c): games that come from elsewhere, and count for nothing. */

/* It takes the colours of `line`, and the moves that are on its board. People play both sides. */
void session_open_practice(session *self, const game *line);

/* The same for a game from a paste or a file, which Undo takes away again. */
void session_paste_practice(session *self, const game *line);

/* Goes back to the player's own game that Practice was opened from. */
void session_leave_practice(session *self);

/* Plays legal moves in the game on the board, of which only the last is shown being made. */
void session_continue(session *self, const nf_move moves[], size_t count);

/* Practises from the watched game. The person gets the side to move; the other keeps its level. */
void session_take_over(session *self);

/* Gives this side of the practice game to the computer. NF_NOBODY leaves both to people. */
void session_seat_engine(session *self, nf_side side);

/* Goes to the practice game before this one, and from the first to the last. */
void session_swap_practice(session *self);

#endif
