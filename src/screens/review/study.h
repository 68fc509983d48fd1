/* The analysis board's state: its lines, and what the engine has said of their positions. */
#ifndef SCREENS_REVIEW_STUDY_H
#define SCREENS_REVIEW_STUDY_H

#include "app/screen.h"
#include "ui/panel/move_list.h"

/* A position off the game is analysed twice, so that a quick answer shows while a deep one runs. */
enum { ANALYSIS_PASSES = 2, POSITIONS_REMEMBERED = 48, TRIALS_REMEMBERED = 32 };

typedef struct analysed_position {
    position_analysis analysis;
    uint32_t passes; /* 0 if this one is unused */
} analysed_position;

/* A move that the game did not have. */
typedef struct trial {
    bool is_judged;
    nf_position position;
    move_judgement judgement;
} trial;

typedef struct study {
    const game_review *review; /* of the game */
    game_owner owner;
    game lines[MOST_LINES]; /* the game, and then its branches */
    int32_t line_count;
    int32_t line;
    int32_t shown;
    trial trials[TRIALS_REMEMBERED];
    uint32_t next_trial;
    analysed_position positions[POSITIONS_REMEMBERED];
    uint32_t next_position;
    bool has_failed;
} study;

game study_board(const study *studied);

/* Of the position after so many moves of the line on the board. NULL while there is none. */
const position_analysis *study_analysis(const study *studied, int32_t move_count);

/* Of the last move on the board. NULL while there is none. */
const move_judgement *study_judgement(const study *studied);

/* The number of moves up to the next or the last mistake or blunder, going round: the player's own,
 * if they made any; 0 if there is none.
 */
int32_t study_next_fault(const study *studied, int32_t step);

/* Follows a line that has this move, or else makes one. False if the oldest had to give way. */
bool study_play(study *studied, nf_move move);

job study_job(const study *studied);
void study_take_analysis(study *studied, const position_analysis *analysis);
void study_take_judgement(study *studied, const nf_position *position,
                          const move_judgement *judged);

/* In analysis_draw.c. */
board_scene study_scene(const void *state, const view *shown);
void study_draw(const void *state, canvas *surface, rect area);

#endif
