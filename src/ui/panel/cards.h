/* The cards that several screens show: the coach's, and one with a board for a picture. */
#ifndef UI_PANEL_CARDS_H
#define UI_PANEL_CARDS_H

#include "ui/kit/card.h"
#include "ui/panel/steps.h"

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

/* It leaves a gap below. */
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
