/* What a board shows. A screen describes its own, and it is drawn, clicked and read aloud by that.
 */
#ifndef UI_BOARD_SCENE_H
#define UI_BOARD_SCENE_H

#include "coach/review/judge.h"
#include "ui/frame/view.h"
#include "words/wording.h"

/* Squares hold a `colour`, or this. */
enum { NO_PIECE = COLOUR_COUNT };

/* Pieces as they are put down, which need not make a possible position. */
typedef struct loose_pieces {
    uint8_t squares[NF_MAX_MOVES];
    uint8_t brush;
    uint32_t target;
} loose_pieces;

typedef struct board_scene {
    game line;
    nf_position position;
    bool awaits_person;     /* a click could be a move */
    bool steps;             /* the arrows and the wheel go through the line */
    bool copies_whole_line; /* and not only the moves that are on the board */

    chalk_marks chalk;     /* the squares, boards and rows that the sentence names */
    chalk_marks suggested; /* squares to play, beside any hint */
    nf_move better;        /* than the last move */
    bool is_step;      /* of a line that is shown: the boards that it does not name are dimmed */
    bool praises_last; /* the last move is the better one, and is ringed in green */
    move_grade badge;  /* on the last move, unless it is good */

    const position_analysis *analysis; /* of this position: the chance under the pointer */
    bool tinted;                       /* and every square's */
    bool has_every_figure;             /* and not only the best few */
    const loose_pieces *loose;         /* if they should be shown in place of the position */
} board_scene;

/* It awaits a person unless the game is over. A screen may narrow that. */
board_scene scene_of(const game *line);

/* The game that the profile has on the board. */
board_scene scene_of_profile(const profile *player);

/* A line that is played on the board, a step at a time. */
typedef struct shown_line {
    step_list list;
    uint8_t shown; /* so many of its steps; 0 while there is no line */
} shown_line;

static inline bool line_can_step(const shown_line *line, int32_t by)
{
    return line->shown > 0 && line->shown + by >= 1 && line->shown + by <= line->list.count;
}

/* `before` has the line's first position on its board. */
board_scene scene_of_steps(const game *before, const shown_line *line);

/* What can be seen of the last move on the board, or of the one so many before it. */
coach_step scene_last_step(const game *line, uint32_t back);

/* The blue marks that are drawn: the hint's, if there is one. Where white frames stand too, the
 * board keeps to one kind of them. */
chalk_marks scene_chalk(const board_scene *scene, const board_marks *marks);

/* "You" is the lone person, if the game has one. */
audience audience_of(const game *line);

colour scene_mover(const board_scene *scene);

/* A `colour`, or NO_PIECE. */
uint8_t scene_piece_at(const board_scene *scene, nf_move square);

#endif
