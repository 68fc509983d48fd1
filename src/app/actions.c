/* An action becomes a new state. */
#include "app/activity.h"

#include "play/practice.h"
#include "play/turns.h"
#include "ui/allowed.h"
#include "ui/names.h"

static void go_back(app *self)
{
    view *shown = &self->view;
    if (shown->dialog != DIALOG_NONE) {
        app_open_dialog(self, DIALOG_NONE);
    } else if (shown->marks.zoomed && app_layout(self)->has_board) {
        moves_set_zoom(self, false);
    } else if (shown->screen != SCREEN_GAME) {
        screens_close(self);
    } else if (self->player.window.full_screen) {
        self->player.window.full_screen = false;
        app_save(self);
    } else {
        shown->focused = NO_ACTION;
        shown->marks.cursor = NF_NO_MOVE;
    }
}

static void step_forward(app *self)
{
    self->player.watch_paused = true;
    if (turns_can_redo(&self->player)) {
        moves_replay(self);
    } else if (game_is_over(profile_game(&self->player))) {
        turns_start_anew(&self->player, &self->ids);
        moves_board_replaced(self);
    } else {
        self->thinking.one_step = true;
        self->thinking.due = self->view.now;
        app_save(self);
    }
}

static void step_level(app *self, action step)
{
    profile *player = &self->player;
    const int32_t level = (int32_t)profile_shelf(player)->levels[step.subject] + step.value;
    profile_set_level(player, player->kind, (level_role)step.subject, (nf_level)level);
    app_save(self);
}

static void try_speech(app *self, bool switched_on)
{
    if (!switched_on) {
        app_notice(self, words_plain(words(SAY_SPEECH_IS_OFF)));
        return;
    }
    const bool has_voice = self->host.speak(self->host.context, "");
    app_notice(self, words_plain(words(has_voice ? SAY_SPEECH_IS_ON : SAY_SPEECH_IS_MISSING)));
}

static void change_setting(app *self, setting_id setting, uint8_t value)
{
    profile *player = &self->player;
    if (player->settings[setting] == value) {
        return;
    }
    const uint64_t id = profile_game(player)->id;
    profile_set(player, setting, value, &self->ids);
    if (profile_game(player)->id != id) {
        moves_board_replaced(self);
        return;
    }
    app_save(self);
    const bool about_this_game =
        (setting == SETTING_FIRST_MOVE && player->opponent == OPPONENT_COMPUTER) ||
        (setting == SETTING_FRIEND_STARTER && player->opponent == OPPONENT_FRIEND);
    if (about_this_game && !game_is_empty(profile_game(player))) {
        app_notice(self, words_plain(words(SAY_STARTER_FOR_NEXT_GAME)));
    } else if (setting == SETTING_SOUND && value == SWITCHED_ON) {
        self->host.play_sound(self->host.context, SOUND_PIECE, 0);
    } else if (setting == SETTING_SPEECH) {
        try_speech(self, value == SWITCHED_ON);
    } else if (setting == SETTING_LANGUAGE || setting == SETTING_TEXT_SIZE) {
        keyboard_keep_in_sight(self, (action){ACTION_SET, value, (int32_t)setting});
    }
}

static void step_computer_side(app *self, int32_t step)
{
    const int32_t choice = view_computer_choice(&self->view) + step;
    practice_set_computer(&self->player,
                          choice == 0 ? NF_NOBODY
                                      : profile_side_of(&self->player, (colour)(choice - 1)));
}

static void confirm(app *self)
{
    const dialog_id asked = self->view.dialog;
    app_open_dialog(self, DIALOG_NONE);
    if (asked == DIALOG_IMPORT) {
        transfer_confirm_import(self);
    } else if (asked == DIALOG_RESET) {
        profile_reset_record(&self->player);
        app_save(self);
        app_notice(self, WORDS(SAY_RESET_DONE, name_of_game(self->player.kind)));
    }
}

/* The actions that put another position or another game on the board. False for any other. */
static bool replace_board(app *self, action wanted)
{
    profile *player = &self->player;
    switch (wanted.kind) {
    case ACTION_UNDO:
        player->watch_paused |= player->opponent == OPPONENT_WATCH;
        turns_undo(player);
        return true;
    case ACTION_REDO:
        turns_redo(player);
        return true;
    case ACTION_NEW_GAME:
        turns_start_anew(player, &self->ids);
        return true;
    case ACTION_NEXT_LEVEL:
        profile_set_level(player, player->kind, LEVEL_OF_COMPUTER, (nf_level)wanted.value);
        turns_start_anew(player, &self->ids);
        return true;
    case ACTION_CHOOSE_GAME:
        if (view_is_studying(&self->view)) {
            screens_open(self, SCREEN_GAME);
        }
        player->kind = (nf_game)wanted.value;
        return true;
    case ACTION_CHOOSE_OPPONENT:
        profile_set_opponent(player, (opponent)wanted.value);
        player->watch_paused &= player->opponent != OPPONENT_WATCH;
        return true;
    case ACTION_TAKE_OVER:
        practice_take_over(player, &self->ids);
        return true;
    case ACTION_STEP_COMPUTER_SIDE:
        step_computer_side(self, wanted.value);
        return true;
    case ACTION_EARLIER_PRACTICE:
        practice_swap(player);
        return true;
    case ACTION_LEAVE_PRACTICE:
        profile_set_opponent(player, player->own_opponent);
        return true;
    default:
        return false;
    }
}

static void perform_in_place(app *self, action wanted)
{
    switch (wanted.kind) {
    case ACTION_PLAY:
        moves_try(self, (nf_move)wanted.value);
        break;
    case ACTION_HINT:
        self->view.hint_wanted = true;
        moves_set_zoom(self, false);
        break;
    case ACTION_STEP_LEVEL:
        step_level(self, wanted);
        break;
    case ACTION_SET:
        change_setting(self, (setting_id)wanted.subject, (uint8_t)wanted.value);
        break;
    case ACTION_PAUSE:
        self->player.watch_paused = !self->player.watch_paused;
        self->thinking.one_step = false;
        app_save(self);
        break;
    case ACTION_COPY_GAME:
        transfer_copy_game(self);
        break;
    case ACTION_COPY_CODE:
        transfer_copy_code(self);
        break;
    case ACTION_SAVE_CODE:
        self->host.export_code(self->host.context, &self->player);
        break;
    case ACTION_PASTE:
        self->host.ask_to_paste(self->host.context);
        break;
    case ACTION_ASK_RESET:
        app_open_dialog(self, DIALOG_RESET);
        break;
    case ACTION_CONFIRM:
        confirm(self);
        break;
    case ACTION_OPEN:
        screens_open(self, (screen_id)wanted.value);
        break;
    case ACTION_TOPIC:
        self->view.topic = (help_topic)wanted.value;
        self->view.scroll = 0;
        break;
    case ACTION_LEARN_TAB:
        screens_show_tab(self, (learn_tab)wanted.value);
        break;
    case ACTION_SWITCH_SPEECH:
        change_setting(self, SETTING_SPEECH, !self->player.settings[SETTING_SPEECH]);
        break;
    case ACTION_READ_SMALL_BOARD:
    case ACTION_READ_LARGE_BOARD:
    case ACTION_READ_SCREEN:
        narrator_read(self, wanted.kind);
        break;
    case ACTION_BACK:
        go_back(self);
        break;
    case ACTION_DISMISS_NEWS:
        self->view.news.text[0] = '\0';
        break;
    case ACTION_FULL_SCREEN:
        self->player.window.full_screen = !self->player.window.full_screen;
        app_save(self);
        break;
    case ACTION_QUIT:
        self->quitting = true;
        break;
    default:
        break;
    }
}

static bool already_chosen(const profile *player, action wanted)
{
    return (wanted.kind == ACTION_CHOOSE_GAME && wanted.value == (int32_t)player->kind) ||
           (wanted.kind == ACTION_CHOOSE_OPPONENT && wanted.value == (int32_t)player->opponent);
}

void actions_perform(app *self, action wanted)
{
    if (!action_is_allowed(&self->view, wanted) || already_chosen(&self->player, wanted)) {
        return;
    }
    self->view.notice.text[0] = '\0';
    app_touch(self);
    if (activity_perform(self, wanted)) {
        return;
    }
    if (wanted.kind == ACTION_REDO && self->player.opponent == OPPONENT_WATCH) {
        step_forward(self);
    } else if (replace_board(self, wanted)) {
        moves_board_replaced(self);
    } else {
        perform_in_place(self, wanted);
    }
}
