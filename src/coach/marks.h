/* What to draw in chalk while a sentence is shown. */
#ifndef COACH_MARKS_H
#define COACH_MARKS_H

#include <ninefold/rules.h>

typedef struct chalk_marks {
    uint16_t squares[9]; /* a set of squares for each board; some may hold pieces */
    uint16_t boards;     /* none in Classic */
    uint8_t rows;        /* bit i is nf_row(i): of boards, or in Classic of squares */
    uint8_t twos[9];     /* for each board, the rows that hold a two in a row */
    uint16_t lit;        /* boards that stay bright in a step, though they have no frame */
    uint16_t crosses[9]; /* the squares that would give something away */
} chalk_marks;

static inline bool marks_have(const chalk_marks *marks, nf_move square)
{
    return square < NF_MAX_MOVES &&
           (marks->squares[nf_move_board(square)] >> nf_move_square(square) & 1) != 0;
}

static inline void marks_add(chalk_marks *marks, nf_move square)
{
    marks->squares[nf_move_board(square)] |= (uint16_t)(1u << nf_move_square(square));
}

#endif
