/* The cards that several screens show: a player's, the coach's, and one with a board for a picture.
 */
#ifndef UI_PANEL_CARDS_H
#define UI_PANEL_CARDS_H

#include "ui/kit/card.h"
#include "ui/panel/steps.h"

typedef struct player_card {
    colour colour;
    const char *name;
    sentence detail;
    bool has_wins;
    uint32_t wins;
    bool to_move;
    bool is_missing; /* the detail says so, in the colour of a warning */
    bool has_clock;  /* in place of the wins */
    bool clock_runs;
    uint32_t left_ms;
    bool thinking;
    action action; /* if it can be clicked */
} player_card;

int32_t player_card_height(const canvas *surface);

/* This and the coach's card leave a gap below. */
void player_card_draw(canvas *surface, column *flow, const player_card *card);

enum { COACH_PARAGRAPHS = 2, COACH_BUTTONS = 3, COACH_LINKS = 2 };

/* Any part may be missing. */
typedef struct coach_card {
    icon_id icon;
    sentence heading;
    ink shade; /* of the icon and the heading */
    sentence paragraphs[COACH_PARAGRAPHS];
    text_accent accents[MOST_ACCENTS + 1];
    const shown_line *line; /* under the paragraphs */
    audience reader;        /* of its captions */
    sentence outcome;       /* under that, once its last step is reached; with no line, a note */
    button buttons[COACH_BUTTONS];
    size_t button_count;
    button links[COACH_LINKS]; /* under the buttons; those that have a label */
    instant since;             /* it slides in; 0 if it is simply there */
} coach_card;

void coach_card_draw(canvas *surface, column *flow, const coach_card *card);

/* Colours the names of the boards and rows that the scene marks. */
void coach_card_name(const canvas *surface, coach_card *card, const board_scene *scene);

/* A button in plain words, which may take several lines. */
void link_draw(canvas *surface, column *inside, button link);

/* Puts a picture of so many design units at the left of `inside`, or above where little would be
 * left. Returns the room for the text; afterwards call card_join. */
column card_picture(canvas *surface, column *inside, const game *line, int32_t units);
void card_join(column *inside, const column *text);

typedef struct picture_card {
    game picture;
    sentence title;
    sentence detail;
    action action;
    bool is_done;
    bool has_meter;
    float share; /* that is done */
    bool is_small;
} picture_card;

enum { PICTURE_CARD_WIDTH = 300 };

/* For a card_painter to call. */
int32_t picture_card_paint(canvas *surface, rect area, const picture_card *card);

#endif
