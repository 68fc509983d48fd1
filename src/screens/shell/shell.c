#include "screens/shell/shell.h"

#include "app/transfer/problems.h"
#include "screens/dialog/dialog.h"
#include "screens/help/help.h"
#include "screens/learn/learn.h"
#include "screens/places.h"
#include "screens/play/play.h"
#include "screens/progress/progress.h"
#include "screens/settings/settings.h"
#include "screens/shell/parts.h"
#include "screens/watch/watch.h"
#include "ui/kit/names.h"

static const screen *const places[PLACE_COUNT] = {
    [PLACE_LEARN] = &learn_screen,
    [PLACE_RECORD] = &record_screen,
    [PLACE_SETTINGS] = &settings_screen,
    [PLACE_HELP] = &help_screen,
};

static void go_to_the_game(app *self)
{
    app_start_from(self, profile_seating(app_player(self))->engines == TWO_ENGINES ? &watch_screen
                                                                                   : &play_screen);
}

static void start(app *self, const load_report *loaded)
{
    view *shown = app_view(self);
    *(load_forbids_saving(loaded) ? &shown->trouble : &shown->news) = problem_of_load(loaded);
    go_to_the_game(self);
}

static void try_speech(app *self, bool switched_on)
{
    const bool has_voice = switched_on && app_world(self)->speak(app_world(self)->context, "");
    app_notice(self, words_whole(!switched_on ? SAY_SPEECH_IS_OFF
                                 : has_voice  ? SAY_SPEECH_IS_ON
                                              : SAY_SPEECH_IS_MISSING));
}

static void change_setting(app *self, setting_id setting, uint8_t value)
{
    profile *player = app_player(self);
    if (player->settings[setting] == value) {
        return;
    }
    profile_set(player, setting, value, app_ids(self));
    if (setting == profile_seating(player)->starter && !game_is_empty(profile_game(player))) {
        app_notice(self, words_whole(SAY_STARTER_FOR_NEXT_GAME));
    } else if (setting == SETTING_SOUND) {
        app_play_sound(self, SOUND_PIECE, 0);
    } else if (setting == SETTING_SPEECH) {
        try_speech(self, value == SWITCHED_ON);
    }
}

static void reset_record(app *self)
{
    profile_reset_record(app_player(self));
    app_notice(self, WORDS(SAY_RESET_DONE, name_of_game(app_player(self)->kind)));
}

static void ask_to_reset(app *self)
{
    const char *name = name_of_game(app_player(self)->kind);
    dialog_ask(self, &(question){WORDS(SAY_RESET_QUESTION, name),
                                 {{WORDS(SAY_RESET_WARNING, name)}, 1},
                                 SAY_RESET_SCORES,
                                 .confirmed = reset_record});
}

static int32_t level_after(const profile *player, action step)
{
    return (int32_t)player->shelves[step.subject % GAME_COUNT].levels[step.subject / GAME_COUNT] +
           step.value;
}

static bool allows(const view *shown, action wanted)
{
    if (wanted.kind == ACTION_STEP_LEVEL) {
        const int32_t level = level_after(shown->player, wanted);
        return level >= NF_BEGINNER &&
               level <= (int32_t)nf_level_strongest((nf_game)(wanted.subject % GAME_COUNT));
    }
    return wanted.kind != ACTION_ASK_RESET ||
           !record_is_blank(&profile_shelf(shown->player)->record);
}

static bool perform(app *self, action wanted)
{
    profile *player = app_player(self);
    switch (wanted.kind) {
    case ACTION_CHOOSE_GAME:
        if (wanted.value != (int32_t)player->kind && app_top(self)->board != NULL) {
            go_to_the_game(self);
        }
        player->kind = (nf_game)wanted.value;
        return true;
    case ACTION_CHOOSE_OPPONENT:
        player->watch_paused &= wanted.value == (int32_t)player->opponent ||
                                seatings[wanted.value].engines != TWO_ENGINES;
        profile_set_opponent(player, (opponent)wanted.value);
        go_to_the_game(self);
        return true;
    case ACTION_STEP_LEVEL:
        profile_set_level(player, (nf_game)(wanted.subject % GAME_COUNT),
                          (level_role)(wanted.subject / GAME_COUNT),
                          (nf_level)level_after(player, wanted));
        return true;
    case ACTION_SET:
        change_setting(self, (setting_id)wanted.subject, (uint8_t)wanted.value);
        return true;
    case ACTION_SWITCH_SPEECH:
        change_setting(self, SETTING_SPEECH, !player->settings[SETTING_SPEECH]);
        return true;
    case ACTION_OPEN:
        if (app_top(self) != places[wanted.value]) {
            app_open(self, places[wanted.value]);
        }
        return true;
    case ACTION_COPY_GAME:
        transfer_copy_game(self);
        return true;
    case ACTION_PASTE:
        app_world(self)->ask_to_paste(app_world(self)->context);
        return true;
    case ACTION_ASK_RESET:
        ask_to_reset(self);
        return true;
    case ACTION_DISMISS_NEWS:
        app_view(self)->news.text[0] = '\0';
        return true;
    default:
        return false;
    }
}

static const key_binding keys[] = {
    {'1', CONTROL, .action = {.kind = ACTION_CHOOSE_GAME, .value = NF_CLASSIC}},
    {'2', CONTROL, .action = {.kind = ACTION_CHOOSE_GAME, .value = NF_ULTIMATE}},
    {'c', CONTROL, .action = {.kind = ACTION_COPY_GAME}},
    {'v', CONTROL, .action = {.kind = ACTION_PASTE}},
    {'l', CONTROL, .action = {.kind = ACTION_OPEN, .value = PLACE_LEARN}},
    {',', CONTROL, .action = {.kind = ACTION_OPEN, .value = PLACE_SETTINGS}},
    {KEY_F1, PLAIN, .action = {.kind = ACTION_OPEN, .value = PLACE_HELP}},
    {0},
};

const shell ninefold_shell = {
    keys, start, banner_draw, allows, perform, transfer_receive, transfer_written};
