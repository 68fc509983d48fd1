/* Says aloud what changes on the screen. Moves and notices are announced where they are made. */
#include "app/state.h"

#include "base/hash.h"
#include "ui/board/spoken.h"

#include <string.h>

static uint64_t hash_of(const char *text)
{
    return hash_bytes(HASH_START, text, strlen(text));
}

static bool was_said(const narrator *teller, uint64_t hash)
{
    for (size_t index = 0; index < teller->said_count; index++) {
        if (teller->said[index] == hash) {
            return true;
        }
    }
    return false;
}

static void say_summary(app *self, sentence overview)
{
    const view *shown = &self->view;
    const sentence lines[] = {shown->trouble, shown->news, overview};
    for (size_t index = 0; index < COUNT_OF(lines); index++) {
        if (lines[index].text[0] != '\0') {
            app_announce(self, lines[index].text);
        }
    }
}

static void say_focus(app *self)
{
    const control *focused = frame_control_for(&self->frame, self->view.focused);
    const sentence line = focused == NULL ? words_plain("") : spoken_control(focused);
    const uint64_t hash = hash_bytes(hash_of(line.text), &self->view.focused, sizeof(action));
    if (focused != NULL && hash != self->narrator.focus) {
        app_announce(self, line.text);
    }
    self->narrator.focus = hash;
}

void narrator_update(app *self)
{
    narrator *teller = &self->narrator;
    const frame *picture = app_layout(self);
    const bool summarised = app_top(self)->summary != NULL;
    const sentence overview = summarised
                                  ? app_top(self)->summary(top_instance(self)->state, &self->view)
                                  : words_plain("");
    if (summarised && !teller->summary_is_said) {
        say_summary(self, overview);
    }
    uint64_t hashes[MAX_PARAGRAPHS];
    const size_t count = summarised && !teller->reads_all ? 0 : picture->paragraph_count;
    for (size_t index = 0; index < count; index++) {
        hashes[index] = hash_of(picture->paragraphs[index]);
        if (!was_said(teller, hashes[index]) &&
            strstr(overview.text, picture->paragraphs[index]) == NULL) {
            app_announce(self, picture->paragraphs[index]);
        }
    }
    memcpy(teller->said, hashes, count * sizeof hashes[0]);
    teller->said_count = count;
    teller->summary_is_said = true;
    teller->reads_all = false;
    say_focus(self);
}

void narrator_read(app *self, action_kind what)
{
    if (what == ACTION_READ_SCREEN) {
        self->narrator = (narrator){.reads_all = true};
    } else if (app_layout(self)->has_board) {
        const board_scene scene = app_board(self);
        const sentence line = what == ACTION_READ_SMALL_BOARD
                                  ? spoken_small_board(&scene, self->view.marks.cursor)
                                  : spoken_large_board(&scene);
        app_announce(self, line.text);
    }
}
