#include "ui/frame/text_edit.h"

#include "base/unicode.h"

#include <string.h>

static bool starts_a_character(char byte)
{
    return (byte & 0xc0) != 0x80;
}

text_edit text_edit_of(const person_name *name)
{
    text_edit edit = {.caret = strlen(name->text)};
    memcpy(edit.text, name->text, sizeof edit.text);
    return edit;
}

static bool is_stop(const char *text, size_t place, edit_step step)
{
    return step <= ON_A_CHARACTER
               ? starts_a_character(text[place])
               : step <= ON_A_WORD && text[place - 1] == ' ' && text[place] != ' ';
}

void text_edit_select(text_edit *edit, edit_step step)
{
    if (step == BACK_A_CHARACTER || step == BACK_A_WORD || step == TO_THE_START) {
        while (edit->caret > 0 && --edit->caret > 0 && !is_stop(edit->text, edit->caret, step)) {
        }
    } else {
        while (edit->text[edit->caret] != '\0' && !is_stop(edit->text, ++edit->caret, step)) {
        }
    }
}

void text_edit_move(text_edit *edit, edit_step step)
{
    if (edit->caret != edit->anchor && step <= ON_A_CHARACTER) {
        edit->caret = step == BACK_A_CHARACTER ? text_edit_first(edit) : text_edit_last(edit);
    } else {
        text_edit_select(edit, step);
    }
    edit->anchor = edit->caret;
}

void text_edit_delete(text_edit *edit, edit_step step)
{
    if (edit->caret == edit->anchor) {
        text_edit_select(edit, step);
    }
    text_edit_insert(edit, "", 0);
}

void text_edit_insert(text_edit *edit, const char *text, size_t length)
{
    const char *after = edit->text + text_edit_last(edit);
    memmove(edit->text + text_edit_first(edit), after, strlen(after) + 1);
    edit->caret = text_edit_first(edit);
    size_t count = 0;
    for (const char *byte = edit->text; *byte != '\0'; byte++) {
        count += starts_a_character(*byte);
    }
    unicode_reader reader = {(const uint8_t *)text, (const uint8_t *)text + length, UTF_8};
    while (reader.next < reader.end && count < NAME_MOST_CHARACTERS) {
        const uint32_t character = nf_unicode_next(&reader);
        char bytes[UNICODE_MAX_BYTES];
        const size_t size =
            nf_unicode_write(nf_unicode_is_space(character) ? ' ' : character, bytes);
        if (strlen(edit->text) + size >= sizeof edit->text) {
            break;
        }
        if (!nf_unicode_is_invisible(character)) {
            char *place = edit->text + edit->caret;
            memmove(place + size, place, strlen(place) + 1);
            memcpy(place, bytes, size);
            edit->caret += size;
            count++;
        }
    }
    edit->anchor = edit->caret;
    edit->composing = (person_name){{0}};
}
