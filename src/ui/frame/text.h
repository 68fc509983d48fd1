/* Lines and paragraphs. */
#ifndef UI_FRAME_TEXT_H
#define UI_FRAME_TEXT_H

#include "ui/frame/canvas.h"

typedef enum alignment { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } alignment;

/* Words of a paragraph that take an ink of their own. A list of these ends with NULL words, and
 * its first match wins. */
typedef struct text_accent {
    const char *words;
    ink ink;
} text_accent;

typedef struct text_style {
    font font;
    ink ink;
    alignment alignment;
    const text_accent *accents;
} text_style;

text_style text_styled(const canvas *surface, face typeface, int32_t units, ink shade);

/* The usual ones. */
text_style text_heading(const canvas *surface);
text_style text_name(const canvas *surface);
text_style text_body(const canvas *surface);
text_style text_aside(const canvas *surface);
text_style text_caption(const canvas *surface);

int32_t text_width(const canvas *surface, font type, const char *text);
int32_t text_line_height(font type);

/* For a name, which may be too long to be set smaller: as much as fits, and then an ellipsis. */
sentence text_shortened(const canvas *surface, font type, int32_t width, const char *text);

/* One line, in the middle of the area's height. It is set smaller if it would not fit. */
void text_line(canvas *surface, rect area, text_style style, const char *text);
void text_centred(canvas *surface, rect area, text_style style, const char *text);
void text_right(canvas *surface, rect area, text_style style, const char *text);

/* The same, in the next line of a column. */
void text_row(canvas *surface, column *flow, text_style style, const char *text);

/* A title in chalk letters, or in bold where chalk would be too small to read. */
void text_title(canvas *surface, rect area, const char *text);

/* Both break lines. A paragraph is also read aloud with its screen. */
void text_wrapped(canvas *surface, column *flow, text_style style, const char *text);
void text_paragraph(canvas *surface, column *flow, text_style style, const char *text);
int32_t text_paragraph_height(const canvas *surface, int32_t width, font type, const char *text);

#endif
