/* One picture of the window: what to draw, and what can be clicked. Both come from the same layout,
 * so a click lands on what is drawn. */
#ifndef UI_FRAME_FRAME_H
#define UI_FRAME_FRAME_H

#include "ui/frame/board_layout.h"
#include "ui/frame/sprite.h"
#include "ui/frame/theme.h"
#include "ui/frame/view.h"

typedef enum face {
    FACE_REGULAR,
    FACE_MEDIUM,
    FACE_SEMIBOLD,
    FACE_BOLD,
    FACE_CHALK,
    FACE_COUNT
} face;

typedef struct font {
    face face;
    int32_t size; /* in pixels */
} font;

typedef struct text_ruler {
    int32_t (*measure)(void *context, font type, const char *text, size_t length);
    void *context;
} text_ruler;

typedef enum draw_kind { DRAW_FILL, DRAW_SPRITE, DRAW_TEXT } draw_kind;

typedef struct draw_command {
    draw_kind kind;
    rect area; /* a sprite is stretched to it only while it moves */
    rect clip; /* the part that may be touched */
    ink ink;
    sprite sprite;
    font font;
    int32_t baseline;
    const char *text; /* in the frame's own store */
} draw_command;

typedef enum control_role {
    ROLE_BUTTON,
    ROLE_OPTION,
    ROLE_CHOSEN_OPTION,
    ROLE_SWITCH_OFF,
    ROLE_SWITCH_ON,
    ROLE_TEXT_FIELD
} control_role;

typedef struct control {
    action action;
    control_role role;
    const char *label;
    const char *field; /* the name of what it sets, or NULL. It is not copied, so use a phrase */
    rect area;
    rect visible; /* the part that is not scrolled away */
    bool enabled;
    bool scrolls;
    bool is_wordless; /* so it has a tooltip */
} control;

/* Only what is in sight is listed, so these hold any window. */
enum { MAX_COMMANDS = 6144, MAX_CONTROLS = 256, MAX_PARAGRAPHS = 96, TEXT_STORE_SIZE = 32768 };

typedef struct frame {
    draw_command commands[MAX_COMMANDS];
    size_t command_count;
    control controls[MAX_CONTROLS]; /* in focus order */
    size_t control_count;
    const char *paragraphs[MAX_PARAGRAPHS]; /* for reading aloud, in sight or not */
    size_t paragraph_count;
    char text_store[TEXT_STORE_SIZE];
    size_t text_used;

    bool has_board;
    board_layout board;
    rect graph;
    int32_t graph_moves; /* that its width stands for */
    rect trend;          /* the rating's graph, which tells its value under the pointer */
    rect list;           /* of moves, which scrolls by rows of its own */
    int32_t list_first;
    int32_t list_seen;
    int32_t list_rows;
    rect sheet;         /* a click outside it closes it */
    action next_action; /* of the button that is lit */
    rect scroll_area;
    int32_t scroll_limit;
    bool moving; /* an animation needs another frame */
} frame;

/* NULL if there is none. */
const control *frame_control_at(const frame *picture, point spot);
const control *frame_control_for(const frame *picture, action wanted);

/* NF_NO_MOVE if no square is there. */
nf_move frame_square_at(const frame *picture, point spot);

#endif
