#include "ui/frame/text.h"

#include <string.h>

enum { SMALLEST_TEXT = 8, SMALLEST_CHALK = 30 /* pixels */ };

text_style text_styled(const canvas *surface, face typeface, int32_t units, ink shade)
{
    return (text_style){.font = {typeface, canvas_size(surface, units)}, .ink = shade};
}

text_style text_heading(const canvas *surface)
{
    return text_styled(surface, FACE_SEMIBOLD, TEXT_HEADING, surface->theme->text);
}

text_style text_name(const canvas *surface)
{
    return text_styled(surface, FACE_SEMIBOLD, TEXT_NAME, surface->theme->text);
}

text_style text_body(const canvas *surface)
{
    return text_styled(surface, FACE_REGULAR, TEXT_BODY, surface->theme->text);
}

text_style text_aside(const canvas *surface)
{
    return text_styled(surface, FACE_REGULAR, TEXT_BODY, surface->theme->muted);
}

text_style text_caption(const canvas *surface)
{
    return text_styled(surface, FACE_REGULAR, TEXT_CAPTION, surface->theme->muted);
}

static int32_t measure(const canvas *surface, font type, const char *text, size_t length)
{
    return length == 0 ? 0 : surface->ruler.measure(surface->ruler.context, type, text, length);
}

int32_t text_width(const canvas *surface, font type, const char *text)
{
    return measure(surface, type, text, strlen(text));
}

int32_t text_line_height(font type)
{
    return scaled(type.size, 1.34f);
}

static void put(canvas *surface, rect area, text_style style, const char *text, size_t length)
{
    const int32_t size = style.font.size;
    const int32_t baseline = rect_centre(area).y + scaled(size, 0.34f);
    if (length == 0 || baseline + size < surface->clip.y ||
        baseline - size > rect_bottom(surface->clip)) {
        return;
    }
    const int32_t width = measure(surface, style.font, text, length);
    const int32_t x = area.x + (area.width - width) * (int32_t)style.alignment / ALIGN_RIGHT;
    const rect letters = {x, baseline - scaled(size, 0.76f), width, size};
    canvas_add(surface, (draw_command){
                            .kind = DRAW_TEXT,
                            .area = letters,
                            .clip = rect_grown(letters, size / 4), /* for accents and tails */
                            .ink = style.ink,
                            .font = style.font,
                            .baseline = baseline,
                            .text = canvas_keep_text(surface, text, length),
                        });
}

static font fitted(const canvas *surface, font type, int32_t room, const char *text)
{
    for (int32_t width = text_width(surface, type, text); width > room && type.size > SMALLEST_TEXT;
         width = text_width(surface, type, text)) {
        type.size = clamp(type.size * room / larger(width, 1), SMALLEST_TEXT, type.size - 1);
    }
    return type;
}

void text_line(canvas *surface, rect area, text_style style, const char *text)
{
    style.font = fitted(surface, style.font, area.width, text);
    put(surface, area, style, text, strlen(text));
}

void text_centred(canvas *surface, rect area, text_style style, const char *text)
{
    style.alignment = ALIGN_CENTRE;
    text_line(surface, area, style, text);
}

void text_right(canvas *surface, rect area, text_style style, const char *text)
{
    style.alignment = ALIGN_RIGHT;
    text_line(surface, area, style, text);
}

void text_row(canvas *surface, column *flow, text_style style, const char *text)
{
    text_line(surface, column_take(flow, text_line_height(style.font)), style, text);
}

void text_title(canvas *surface, rect area, const char *text)
{
    /* A title is large enough at any size of text. */
    text_style style = {.font = {FACE_CHALK, canvas_margin_size(surface, TEXT_TITLE)},
                        .ink = INK_CHALK};
    canvas_narrate(surface, text);
    style.font = fitted(surface, style.font, area.width, text);
    if (style.font.size < SMALLEST_CHALK || surface->theme->is_plain) {
        style.font.face = FACE_BOLD;
    }
    text_line(surface, area, style, text);
}

static size_t next_character(const char *text, size_t index)
{
    do {
        index++;
    } while ((text[index] & 0xc0) == 0x80);
    return index;
}

sentence text_shortened(const canvas *surface, font type, int32_t width, const char *text)
{
    sentence start = words_plain(text);
    sentence shown = start;
    for (size_t end = strlen(start.text);
         end > 0 && text_width(surface, type, shown.text) > width;) {
        while ((start.text[--end] & 0xc0) == 0x80) {
        }
        start.text[end] = '\0';
        shown = WORDS(SAY_SHORTENED, start.text);
    }
    return shown;
}

/* As many words as fit. A word that is too long by itself, such as a path, is cut. */
static size_t line_length(const canvas *surface, font type, int32_t width, const char *text)
{
    size_t fitting = 0;
    while (text[fitting] != '\0') {
        const size_t end = fitting + 1 + strcspn(text + fitting + 1, " ");
        if (measure(surface, type, text, end) > width) {
            break;
        }
        fitting = end;
    }
    if (fitting > 0) {
        return fitting;
    }
    fitting = next_character(text, 0);
    while (text[fitting] != '\0' &&
           measure(surface, type, text, next_character(text, fitting)) <= width) {
        fitting = next_character(text, fitting);
    }
    return fitting;
}

static const char *after_line(const char *text, size_t length)
{
    return text + length + strspn(text + length, " ");
}

static bool covers(const char *words, const char *text, const char *letter)
{
    const char *found = strstr(text, words);
    while (found != NULL && found + strlen(words) <= letter) {
        found = strstr(found + 1, words);
    }
    return found != NULL && found <= letter;
}

static ink ink_at(text_style style, const char *text, const char *letter)
{
    for (const text_accent *accent = style.accents; accent->words != NULL; accent++) {
        if (*accent->words != '\0' && covers(accent->words, text, letter)) {
            return accent->ink;
        }
    }
    return style.ink;
}

/* One line of `text`, as runs of one ink each. */
static void put_accented(canvas *surface, rect area, text_style style, const char *text,
                         const char *line, size_t length)
{
    for (size_t start = 0, end = 0; start < length; start = end) {
        text_style run = style;
        run.ink = ink_at(style, text, line + start);
        for (ink next = run.ink; end < length && memcmp(&next, &run.ink, sizeof next) == 0;) {
            next = ink_at(style, text, line + ++end);
        }
        put(surface, area, run, line + start, end - start);
        rect_cut_left(&area, measure(surface, style.font, line + start, end - start));
    }
}

void text_wrapped(canvas *surface, column *flow, text_style style, const char *text)
{
    for (const char *line = text; *line != '\0';) {
        const size_t length = line_length(surface, style.font, flow->width, line);
        const rect area = column_take(flow, text_line_height(style.font));
        if (style.accents != NULL) {
            put_accented(surface, area, style, text, line, length);
        } else {
            put(surface, area, style, line, length);
        }
        line = after_line(line, length);
    }
}

void text_paragraph(canvas *surface, column *flow, text_style style, const char *text)
{
    canvas_narrate(surface, text);
    text_wrapped(surface, flow, style, text);
}

int32_t text_paragraph_height(const canvas *surface, int32_t width, font type, const char *text)
{
    int32_t height = 0;
    for (; *text != '\0'; text = after_line(text, line_length(surface, type, width, text))) {
        height += text_line_height(type);
    }
    return height;
}
