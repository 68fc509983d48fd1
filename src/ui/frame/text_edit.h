/* A name while it is being typed, as a plain value. Places in it are counted in bytes. */
#ifndef UI_FRAME_TEXT_EDIT_H
#define UI_FRAME_TEXT_EDIT_H

#include "play/name.h"

typedef struct text_edit {
    char text[NF_NAME_SIZE];
    size_t caret;
    size_t anchor;         /* the selection lies between this and the caret */
    person_name composing; /* what an input method has yet to hand over */
} text_edit;

typedef enum edit_step {
    BACK_A_CHARACTER,
    ON_A_CHARACTER,
    BACK_A_WORD,
    ON_A_WORD,
    TO_THE_START,
    TO_THE_END
} edit_step;

/* All of it is selected. */
text_edit text_edit_of(const person_name *name);

static inline size_t text_edit_first(const text_edit *edit)
{
    return edit->caret < edit->anchor ? edit->caret : edit->anchor;
}

static inline size_t text_edit_last(const text_edit *edit)
{
    return edit->caret < edit->anchor ? edit->anchor : edit->caret;
}

/* Moves the caret and leaves the anchor, and so selects. */
void text_edit_select(text_edit *edit, edit_step step);
void text_edit_move(text_edit *edit, edit_step step);

/* Deletes the selection, or if there is none, as far as this step. */
void text_edit_delete(text_edit *edit, edit_step step);

/* Replaces the selection with as much of this as a name has room for. */
void text_edit_insert(text_edit *edit, const char *text, size_t length);

#endif
