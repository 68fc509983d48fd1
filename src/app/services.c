/* What screens reach through the app. */
#include "app/state.h"

#include "play/profile/merge.h"

const profile *app_player(const app *self)
{
    return &self->player;
}

view *app_view(app *self)
{
    return &self->view;
}

const app_host *app_world(const app *self)
{
    return &self->host;
}

session *app_session(app *self)
{
    return &self->session;
}

visit *app_visit(app *self)
{
    return &self->visit;
}

player_progress *app_progress(app *self)
{
    return &self->player.progress;
}

profile *app_incoming(app *self)
{
    return &self->incoming;
}

bool app_import(app *self)
{
    profile merged;
    if (!merge_profiles(&self->player, &self->incoming, &merged)) {
        return false;
    }
    self->host.save_import(self->host.writer, &self->player, &merged);
    profile_free(&self->player);
    self->player = merged;
    return true;
}

void app_request_redraw(app *self)
{
    self->needs_layout = self->needs_paint = true;
}

void app_follow_language(const app *self)
{
    const translation *const choices[] = {[CHOSEN_SYSTEM] = self->system_language,
                                          [CHOSEN_ENGLISH] = &translation_en,
                                          [CHOSEN_SPANISH] = &translation_es};
    language_use(choices[self->player.settings[SETTING_LANGUAGE]]);
}

void app_announce(app *self, const char *text)
{
    self->host.announce(self->host.context, text);
    if (self->player.settings[SETTING_SPEECH]) {
        self->host.speak(self->host.context, text);
    }
}

void app_notice(app *self, sentence notice)
{
    self->view.notice = notice;
    self->view.notice_refuses = false;
    app_announce(self, notice.text);
    app_request_redraw(self);
}

void app_refuse(app *self, sentence reason)
{
    app_notice(self, reason);
    self->view.notice_refuses = true;
}

void app_play_sound(app *self, sound_id sound, int32_t delay_ms)
{
    if (self->player.settings[SETTING_SOUND] && !self->view.hidden) {
        self->host.play_sound(self->host.context, sound, delay_ms);
    }
}

void app_copy(app *self, const char *text, phrase_id success)
{
    if (self->host.copy(self->host.context, text)) {
        app_notice(self, words_whole(success));
    } else {
        app_refuse(self, words_whole(SAY_NOT_COPIED));
    }
}
