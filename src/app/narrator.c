/* Says aloud what changes on the screen. Moves and notices are announced where they are made. */
#include "app/state.h"

#include "base/hash.h"
#include "ui/names.h"
#include "ui/spoken.h"
#include "ui/status.h"

#include <string.h>

void app_announce(app *self, const char *text)
{
    self->host.announce(self->host.context, text);
    if (self->player.settings[SETTING_SPEECH]) {
        self->host.speak(self->host.context, text);
    }
}

static uint64_t hash_of(const char *text)
{
    return hash_bytes(HASH_START, text, strlen(text));
}

static bool was_said(const narrator *voice, uint64_t hash)
{
    for (size_t index = 0; index < voice->said_count; index++) {
        if (voice->said[index] == hash) {
            return true;
        }
    }
    return false;
}

/* As one line that begins with the game's name: "Draw." alone would tell a program of a new result.
 */
static void say_status(app *self)
{
    const view *shown = &self->view;
    const sentence title = status_title(shown);
    const sentence instruction = status_instruction(shown);
    const sentence status = WORDS(SAY_TWO_SENTENCES, title.text, instruction.text);
    const sentence lines[] = {
        shown->trouble, shown->news,
        WORDS(SAY_SPOKEN_IN_FIELD, name_of_game(self->player.kind), status.text)};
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
    narrator *voice = &self->narrator;
    const frame *picture = app_layout(self);
    const bool at_the_game = self->view.screen == SCREEN_GAME && self->view.dialog == DIALOG_NONE;
    if (at_the_game && (voice->status_is_new || !voice->at_the_game)) {
        say_status(self);
    }
    uint64_t hashes[MAX_PARAGRAPHS];
    const size_t count = at_the_game ? 0 : picture->paragraph_count;
    for (size_t index = 0; index < count; index++) {
        hashes[index] = hash_of(picture->paragraphs[index]);
        if (!was_said(voice, hashes[index])) {
            app_announce(self, picture->paragraphs[index]);
        }
    }
    memcpy(voice->said, hashes, count * sizeof hashes[0]);
    voice->said_count = count;
    voice->at_the_game = at_the_game;
    voice->status_is_new = false;
    say_focus(self);
}

void narrator_read(app *self, action_kind what)
{
    if (what == ACTION_READ_SCREEN) {
        self->narrator = (narrator){0};
    } else if (app_layout(self)->has_board) {
        const sentence line = what == ACTION_READ_SMALL_BOARD ? spoken_small_board(&self->view)
                                                              : spoken_large_board(&self->view);
        app_announce(self, line.text);
    }
}
