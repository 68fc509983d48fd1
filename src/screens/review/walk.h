/* The guided review's inside, and the way between it and the analysis board. */
#ifndef SCREENS_REVIEW_WALK_H
#define SCREENS_REVIEW_WALK_H

#include "coach/review/moments.h"
#include "screens/review/review.h"
#include "ui/panel/stage.h"

typedef enum moment_phase {
    MOMENT_SHOWN,  /* the mistake, step by step */
    MOMENT_TRYING, /* the position before it */
    MOMENT_MISSED, /* a try that is poor too, step by step */
    MOMENT_FOUND,
    MOMENT_REVEALED,
    MOMENT_PLAYED_OUT, /* against the solver */
} moment_phase;

/* One poor move under study. */
typedef struct moment {
    game before; /* up to that move */
    position_analysis analysis;
    move_judgement mistake;
    moment_phase phase;
    shown_line line;

    move_judgement attempt;
    bool attempt_is_tested;

    game played_out;
    uint8_t first_free; /* the moves of it that cannot be taken back */
    nf_report reply;    /* the latest; its move is NF_NO_MOVE before the first */
    bool reply_waits;   /* to land */
    bool solver_failed;
} moment;

typedef enum walk_page { PAGE_SUMMARY, PAGE_MOMENT, PAGE_END } walk_page;

/* In place of a moment's place, for a move that was chosen on the analysis board. */
enum { NOT_A_MOMENT = -1 };

typedef struct walk {
    game played;
    game_owner owner;
    const game_review *review;
    nf_side chosen_side; /* whose moments were asked for, or NF_NOBODY */
    walk_page page;
    int32_t place;
    moment studied;
} walk;

/* review.c */
nf_side walk_pupil(const walk *guided);
moment_list walk_moments(const walk *guided);
void walk_open_summary(app *self, const game *played, game_owner owner);
void walk_open_move(app *self, const game *played, game_owner owner, const moment *chosen);

/* analysis.c: as it was left, for AS_IT_WAS. */
enum { AS_IT_WAS = -1 };
void analysis_open(app *self, const game *played, game_owner owner, int32_t move_count);

/* moment.c */
moment moment_of(const game *line, const position_analysis *analysis,
                 const move_judgement *mistake);
board_scene moment_scene(const moment *studied);
bool moment_is_deep(const moment *studied);
bool moment_allows(const moment *studied, action wanted);
bool moment_perform(moment *studied, app *self, action wanted);
job moment_job(const moment *studied);
void moment_take(moment *studied, app *self, const job_answer *answer);
void moment_land_reply(moment *studied, app *self);

/* moment_draw.c and summary.c */
void moment_page_draw(const walk *guided, canvas *surface, rect area);
void summary_draw(const walk *guided, canvas *surface, rect area);
void ending_draw(const walk *guided, canvas *surface, rect area);

/* The graph, with the moments numbered. */
void walk_draw_graph(const walk *guided, canvas *surface, column *flow, int32_t units);

#endif
