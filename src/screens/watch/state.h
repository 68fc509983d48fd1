/* Watch's inside, shared by the files of this folder. Each uses only those listed before it. */
#ifndef SCREENS_WATCH_STATE_H
#define SCREENS_WATCH_STATE_H

#include "app/screen.h"
#include "ui/panel/graph.h"

/* commentary.c */

typedef struct move_note {
    bool is_analysed;
    position_analysis analysis; /* of the position before the move */
    bool is_judged;
    move_judgement judgement;
    bool has_claim;
    float claim; /* the chance that a timed search gave its own move, which serves until then */
} move_note;

typedef struct commentary {
    uint64_t game_id;
    move_note by_move[NF_MAX_MOVES];
} commentary;

/* Analyses the position on the board first, and then those before it. */
job commentary_job(const commentary *notes, const game *watched);

/* Confirms the grade of one move, and finds its reason. */
job commentary_verdict_job(const game *watched, uint32_t index);

/* Of a move's job, or of one of those. */
void commentary_take(commentary *notes, const game *watched, const job *done,
                     const job_answer *answer);

/* Both are NULL until the coach has got that far. */
const position_analysis *commentary_analysis(const commentary *notes, const game *watched,
                                             uint32_t index);
const move_judgement *commentary_judgement(const commentary *notes, const game *watched,
                                           uint32_t index);

/* Where nothing is known yet, it stays level. It leaves room for the moves to come. */
chance_graph commentary_graph(const commentary *notes, const game *watched);

/* remark.c */

typedef struct remark {
    uint8_t index;        /* of the move */
    move_judgement fault; /* Its grade is GRADE_GOOD unless the coach has confirmed a mistake. */
    coach_step step;
    uint16_t deciding; /* the boards that now each win the mover the game, and did not before */
} remark;

/* Words beside the board, on the side of one colour. The text is empty if there are none. */
typedef struct caption {
    colour side;
    move_grade grade;
    sentence heading;
    sentence text;
    chalk_marks marks;
} caption;

/* Of the last move on the board. False if that is too small a move for this speed. */
bool remark_on_last_move(const commentary *notes, const game *watched, watch_speed speed,
                         remark *made);

/* Whether that move looks poor enough for a remark, and the coach has yet to confirm it. */
bool remark_awaits_verdict(const commentary *notes, const game *watched, watch_speed speed);

caption remark_caption(const remark *made, const game *watched);

/* recap.c */

typedef struct recap {
    uint8_t index; /* of the move that it starts with */
    bool has_fault;
    move_judgement fault;
    shown_line line; /* it opens on the position before its first step */
} recap;

/* These take a game that is over. The job is NO_JOB once the coach has done all that is needed. */
job recap_job(const commentary *notes, const game *watched);
recap recap_make(const commentary *notes, const game *watched);

board_scene recap_scene(const recap *told, const game *watched);
caption recap_caption(const recap *told, const game *watched);

/* presenter.c */

enum { REMARKS_KEPT = 8 };

typedef enum show_phase { SHOW_PLAYING, SHOW_RESULT, SHOW_RECAP, SHOW_ENDED } show_phase;

typedef struct presenter {
    commentary notes;
    bool coach_has_failed; /* it then rests until the next move has been answered */

    uint64_t game_id; /* the game as it was last seen, with so many moves */
    uint8_t moves;
    remark remarks[REMARKS_KEPT]; /* the newest first */
    uint8_t remark_count;

    show_phase phase;
    recap recap;
    bool is_holding;
    instant held_until;
    bool is_bare; /* the controls have gone, in full screen */
} presenter;

/* These serve the screen's table of functions. */
job presenter_job(const void *state, const view *shown);
bool presenter_lets_play(const void *state, const view *shown);
instant presenter_due(const presenter *show, const view *shown);
void presenter_advance(presenter *show, app *self);
board_scene presenter_scene(const void *state, const view *shown);

/* Takes the show up from the game on the board, with the whole time for its caption. */
void presenter_restart(presenter *show, app *self);

/* Whether the newest remark is about the position on the board. */
bool presenter_is_remarking(const presenter *show, const game *watched);

/* Of the position on the board: the recap's, that remark's, or none. */
caption presenter_caption(const presenter *show, const game *watched);

/* panel.c: the board with its controls. */
void watch_draw_panel(const presenter *show, canvas *surface, rect area);
sentence watch_title(const view *shown);

/* "Game 7 · 2 draws so far" */
sentence watch_tally(const profile *player);

/* A caption's heading and text, the latter in this font. */
void watch_draw_caption(canvas *surface, column *flow, const caption *said, font type);

/* show.c: nothing but the game, for a full screen. */
void watch_draw_show(const presenter *show, canvas *surface, rect area);

#endif
