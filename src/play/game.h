/* One game: its seats, its moves, its undo point, and what counting it needs. A position is found
 * by replaying the moves. */
#ifndef PLAY_GAME_H
#define PLAY_GAME_H

#include "base/random.h"
#include "base/variant.h"
#include "play/game_clock.h"

/* As the record sees it: for the person against the computer, and otherwise for red. */
typedef enum counted_as {
    NOT_COUNTED,
    COUNTED_WON,
    COUNTED_DRAWN,
    COUNTED_LOST,
    COUNTED_ELSEWHERE, /* another copy of it was finished */
} counted_as;

enum { HINTS_REMEMBERED = 128, UNTIMED_MOVES = 2 };

/* Only Ultimate against the computer can be rated. */
typedef enum rating_mode {
    GAME_CASUAL,
    GAME_RATED,
    GAME_FORFEITED, /* it was a loss to the rating, and goes on for the record alone */
} rating_mode;

enum {
    GAME_ID_BITS = 48,        /* versions 1 and 2 drew ids of 64 */
    FIGURE_LIMIT = 999999999, /* where every figure stops, so that three can be added safely */
};

typedef struct game {
    uint64_t id;
    nf_position start;
    seat seats[SIDE_COUNT]; /* by side */
    nf_move moves[NF_MAX_MOVES];
    uint8_t length;   /* with the moves that were undone */
    uint8_t shown;    /* the undo point: this many are on the board */
    nf_side resigned; /* after the last move; NF_NOBODY if neither did */
    bool resignation_undone;
    game_clock clock;  /* Running out of time is kept as a resignation with no time left. */
    uint32_t revision; /* Each move, undo and redo raises it, to tell the later of two copies. */
    bool just_arrived; /* by a paste or a code, and no person has played in it here */

    nf_level lowest_level; /* the weakest level that has moved in it; NF_MASTER before any has */
    rating_mode mode;
    uint32_t even_rating;  /* Even match's strength: the player's rating at the first move, or 0 */
    int32_t rating_change; /* what the game did to the player's rating */
    counted_as counted;
    bool reopened;   /* taken back after it was counted */
    bool in_history; /* it has been kept as a past game */
    uint8_t hint_count;
    uint32_t hinted[HINTS_REMEMBERED]; /* hashes of positions, oldest first */
} game;

static inline void figure_raise(uint32_t *figure)
{
    *figure += *figure < FIGURE_LIMIT;
}

/* Two games with one id count as one, so the stream of ids must have another seed in every run. */
static inline uint64_t game_new_id(random_stream *ids)
{
    return random_next(ids) >> (64 - GAME_ID_BITS);
}

static inline colour game_colour(const game *current, nf_side side)
{
    return current->seats[side].colour;
}

static inline nf_side game_side_of(const game *current, colour one)
{
    return game_colour(current, NF_FIRST) == one ? NF_FIRST : NF_SECOND;
}

static inline nf_game game_kind(const game *current)
{
    return nf_position_game(&current->start);
}

bool is_empty_board(const nf_position *position);

static inline nf_result defeat_of(nf_side side)
{
    return side == NF_FIRST ? NF_SECOND_WINS : NF_FIRST_WINS;
}

/* These two seat a person on each side, with red first. */
game game_new(nf_game kind, uint64_t id);

/* The moves must be legal. All of them are on the board. */
game game_of_moves(const nf_position *start, const nf_move *moves, uint8_t count, uint64_t id);

/* Gives the first side this colour, and the second side the other. */
void game_set_colours(game *current, colour first);

uint32_t game_count_seats(const game *current, seat_kind kind);

/* The side of the only person at this screen, who is called "you". NF_NOBODY if both seats hold
 * people, or neither does. */
nf_side game_lone_person(const game *current);

/* The seat across from that person. There must be one. */
seat game_rival(const game *current);

seat game_seat_to_move(const game *current);

/* How a finished game went for the lone person, or else for red. */
counted_as game_outcome(const game *current);

nf_position game_position_after(const game *current, uint32_t move_count);
nf_position game_position(const game *current);

/* These go by what is on the board: a resignation that was undone is not. */
nf_side game_resigner(const game *current);
nf_result game_result(const game *current);
bool game_is_over(const game *current);

/* Whether its clock has started, and has yet to decide anything. A replayed ending is not timed. */
bool game_is_timed(const game *current);
bool game_ended_on_time(const game *current);

uint32_t game_name_key(const game *current, colour one);

/* The side that makes the move with this index. */
nf_side game_mover_at(const game *current, uint32_t index);

/* NF_NO_MOVE before the first. */
nf_move game_last_move(const game *current);

/* A copy without the moves that were undone. */
game game_as_shown(const game *current);

/* The same start and the same moves, undone ones included. */
bool game_same_play(const game *one, const game *other);

/* No piece on the board is a person's. */
bool game_is_empty(const game *current);

/* Nothing would be lost with it: no person has moved, not even in the moves that were undone. */
bool game_is_untouched(const game *current);

bool game_is_under_way(const game *current);
bool game_has_usual_start(const game *current);

/* Whether the lone person has a rival who has moved. Moves that were undone count too. */
bool game_rival_has_moved(const game *current);

/* Plays at the undo point, which drops the moves that were undone. */
nf_status game_play(game *current, nf_move move);

/* It drops those moves too. The game must not be over. */
void game_resign(game *current, nf_side side);

/* Where Undo and Redo lead: a person's own turn. The undo point itself if they lead nowhere. */
uint8_t game_undo_target(const game *current);
uint8_t game_redo_target(const game *current);
void game_go_to(game *current, uint8_t point);

/* Remembers a hint for the position on the board. False if it already had one. */
bool game_note_hint(game *current);

#endif
