/* The tested cause of an inaccuracy, mistake or blunder, and the habit that it belongs to. */
#ifndef COACH_REVIEW_CAUSE_H
#define COACH_REVIEW_CAUSE_H

#include "coach/budget.h"
#include "coach/reason.h"

/* Saves count these by name, and codes by number: add new ones at the end. */
typedef enum cause_kind {
    CAUSE_UNCLEAR,
    CAUSE_SEND,
    CAUSE_FREE_CHOICE,
    CAUSE_GREED, /* it took a board, and the send cost more */
    CAUSE_MISSED_BOARD,
    CAUSE_MISSED_BLOCK,
    CAUSE_WRONG_BOARD, /* a free choice was spent in the wrong one */
    CAUSE_WEAK_SQUARE,
    CAUSE_MISSED_WIN,
    CAUSE_MISSED_FORK, /* this and the next in Classic only */
    CAUSE_ALLOWED_FORK,
    CAUSE_KIND_COUNT
} cause_kind;

/* Whether the square or the send makes `worse` the worse move. */
nf_status cause_find_part(const coach_budget *budget, const position_analysis *analysis,
                          nf_move worse, nf_move better, move_part *part);

/* Adds the part, the objective and the reply that shows it to what reason_against gave. */
nf_status cause_find(const coach_budget *budget, const position_analysis *analysis,
                     move_reason *fault);

cause_kind cause_of(const move_reason *fault, const move_reason *better);

/* A stable name for programs, such as "free_choice". */
const char *cause_name(cause_kind kind);

/* The index for lesson_get of the lesson that teaches it. False if that game has none. */
bool cause_lesson(cause_kind kind, nf_game game, uint32_t *index);

#endif
