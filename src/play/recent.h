/* The last few games against the computer, and what their reviews found of the person's play. They
 * wait here for a review, so that a start need not read the past games to find them. */
#ifndef PLAY_RECENT_H
#define PLAY_RECENT_H

#include "play/game.h"

enum {
    GAMES_IN_A_FORM = 10,
    RECENT_GAMES = 2 * GAMES_IN_A_FORM, /* the last ten, and the ten before */
    SKILLS_KEPT = 4,                    /* the coach numbers them */
};

typedef struct recent_game {
    uint64_t id;
    nf_side person;
    uint8_t length; /* 0 once it has been reviewed */
    nf_move moves[NF_MAX_MOVES];
    uint8_t accuracy;           /* in percent */
    uint8_t taken[SKILLS_KEPT]; /* of its chances to show each skill */
    uint8_t chances[SKILLS_KEPT];
} recent_game;

typedef struct recent_games {
    uint32_t count;
    recent_game games[RECENT_GAMES]; /* oldest first */
} recent_games;

/* The game as it stands on the board. */
void recent_add(recent_games *list, const game *ended);

/* NULL unless it is among them, and has been reviewed. */
const recent_game *recent_reviewed(const recent_games *list, uint64_t id);

/* What the reviewed ones have in common. */
typedef struct recent_form {
    uint32_t reviewed;
    uint32_t waiting;
    uint32_t accuracy; /* their mean */
    uint32_t taken[SKILLS_KEPT];
    uint32_t chances[SKILLS_KEPT];
} recent_form;

/* Of the last ten, and of those before them. */
recent_form recent_sum_up(const recent_games *list);
recent_form recent_sum_up_earlier(const recent_games *list);

#endif
