/* The state of the puzzle screen, which its two files share. */
#ifndef SCREENS_PUZZLE_STATE_H
#define SCREENS_PUZZLE_STATE_H

#include "coach/puzzle/idea.h"
#include "screens/exercise/exercise.h"

typedef enum puzzle_source { FROM_COLLECTION, FROM_TODAY, FROM_OWN_GAME } puzzle_source;

typedef enum hint_stage { UNHINTED, HINTED_MOTIF, HINTED_MOVE } hint_stage;

/* The daily puzzle stands alone, in a set of no size. */
typedef struct puzzle_set {
    uint8_t size;
    uint8_t place;    /* of the puzzle on the board, from 0; at the end it is the size */
    uint8_t flawless; /* so many were solved at the first try */
} puzzle_set;

static inline bool set_is_over(puzzle_set set)
{
    return set.size > 0 && set.place == set.size;
}

typedef struct puzzle_state {
    exercise_task task;
    puzzle_set set;
    puzzle_source source;
    uint32_t index;      /* of a shipped puzzle */
    motif_set motifs;    /* that the next one should have */
    uint32_t day;        /* on which it was opened */
    nf_move played;      /* in the player's own game, or NF_NO_MOVE */
    coach_puzzle puzzle; /* of no moves until it is prepared */

    uint32_t points_before; /* the player's puzzle rating */
    bool stumbled;          /* by a wrong move, or by asking for help */
    nf_move best;           /* in the position that is asked about */
    hint_stage hint;
    uint8_t asked_at;   /* the moves on the board before the last attempt */
    uint8_t moves_left; /* of the quickest win, after the last right move; 0 before it */
    bool took_longer_way;
    puzzle_answer answer;
    puzzle_idea idea; /* of the solution, and then of the first move that did solve it */
    uint32_t streak;  /* of daily puzzles, once this one is solved */
    instant answered_at;
    nf_status failure;
} puzzle_state;

/* A daily puzzle that was left open overnight. It still counts for its own day. */
static inline bool puzzle_is_outdated(const puzzle_state *solving, const view *shown)
{
    return solving->source == FROM_TODAY && solving->day != shown->today;
}

board_scene puzzle_scene(const void *state, const view *shown);
void puzzle_draw(const void *state, canvas *surface, rect area);

#endif
