#include "screens/shell/shell.h"

#include "app/transfer/problems.h"
#include "screens/friends/invitation.h"
#include "screens/help/help.h"
#include "screens/learn/learn.h"
#include "screens/lesson/lesson.h"
#include "screens/play/play.h"
#include "screens/progress/progress.h"
#include "screens/puzzle/puzzle.h"
#include "screens/puzzles/puzzles.h"
#include "screens/settings/settings.h"
#include "screens/watch/watch.h"
#include "ui/kit/toolbar.h"
#include "ui/kit/widgets.h"

static const struct {
    const screen *screen;
    phrase_id name;
    icon_id icon;
} places[PLACE_COUNT] = {
    [PLACE_PLAY] = {&play_screen, SAY_PLAY, ICON_PLAY},
    [PLACE_WATCH] = {&watch_screen, SAY_WATCH, ICON_WATCH},
    [PLACE_PUZZLES] = {&puzzles_screen, SAY_PUZZLES, ICON_PUZZLES},
    [PLACE_LEARN] = {&learn_screen, SAY_LEARN, ICON_LEARN},
    [PLACE_PROGRESS] = {&progress_screen, SAY_PROGRESS, ICON_PROGRESS},
    [PLACE_SETTINGS] = {&settings_screen, SAY_SETTINGS, ICON_SETTINGS},
    [PLACE_HELP] = {&help_screen, SAY_HELP, ICON_HELP},
};

/* A strip for what a player must not miss, such as a save that is failing. It takes its room from
 * the top of `area`, so that it covers nothing. */
static void draw_banner(canvas *surface, rect *area, const char *text, action dismissal)
{
    const bool dismissible = dismissal.kind != ACTION_NONE;
    if (*text == '\0') {
        return;
    }
    text_style style = text_styled(surface, FACE_MEDIUM, TEXT_BODY, surface->theme->text);
    const int32_t margin = canvas_margin(surface);
    const int32_t padding = canvas_margin_size(surface, 8);
    const button dismiss = {words(SAY_OK), .action = dismissal};
    const int32_t button_width = dismissible ? widget_button_width(surface, dismiss) : 0;
    const int32_t button_height = dismissible ? canvas_size(surface, 32) : 0;
    const int32_t width = area->width - 2 * margin - button_width - padding;
    /* Enlarged text gives way, since a banner cannot scroll and the game must stay in sight. */
    while (style.font.size > canvas_margin_size(surface, TEXT_BODY) &&
           text_paragraph_height(surface, width, style.font, text) > surface->view->height / 5) {
        style.font.size--;
    }
    const int32_t text_height = text_paragraph_height(surface, width, style.font, text);
    const int32_t height = larger(text_height, button_height) + 2 * padding;

    canvas_fill(surface, (rect){area->x, area->y, area->width, height}, surface->theme->banner);
    column flow = {area->x + margin, area->y + (height - text_height) / 2, width};
    text_paragraph(surface, &flow, style, text);
    if (dismissible) {
        widget_button(surface,
                      (rect){rect_right(*area) - margin - button_width,
                             area->y + (height - button_height) / 2, button_width, button_height},
                      dismiss);
    }
    area->y += height;
    area->height -= height;
}

static rect draw(canvas *surface, rect area, const screen *at)
{
    button stops[PLACE_COUNT];
    for (int32_t index = 0; index < PLACE_COUNT; index++) {
        stops[index] = (button){words(places[index].name), action_with(ACTION_OPEN, index),
                                places[index].screen == at, places[index].icon};
    }
    area = rail_draw(surface, area, stops, PLACE_COUNT, PLACE_COUNT - PLACE_SETTINGS);
    draw_banner(surface, &area, surface->view->trouble.text, NO_ACTION);
    draw_banner(surface, &area, surface->view->news.text, action_of(ACTION_DISMISS_NEWS));
    return area;
}

/* Closes whatever stood on its place. */
static void go_to_the_game(app *self)
{
    app_go_to(self, app_player(self)->opponent == OPPONENT_WATCH ? &watch_screen : &play_screen);
    app_close_to_place(self);
}

/* A second click leads back to the place itself. */
static void go_to(app *self, const screen *wanted)
{
    if (app_place(self) == wanted) {
        app_close_to_place(self);
    } else {
        app_go_to(self, wanted);
    }
}

static void start(app *self, const load_report *loaded)
{
    view *shown = app_view(self);
    *(load_forbids_saving(loaded) ? &shown->trouble : &shown->news) = problem_of_load(loaded);
    go_to_the_game(self);
}

static void try_speech(app *self, bool switched_on)
{
    if (switched_on && !app_world(self)->speak(app_world(self)->context, "")) {
        app_refuse(self, words_whole(SAY_SPEECH_IS_MISSING));
    } else {
        app_notice(self, words_whole(switched_on ? SAY_SPEECH_IS_ON : SAY_SPEECH_IS_OFF));
    }
}

static void change_setting(app *self, setting_id setting, uint8_t value)
{
    const profile *player = app_player(self);
    const bool is_new = player->settings[setting] != value;
    /* Even the present value is applied, since a game that came by a code may not have it. */
    session_set(app_session(self), setting, value);
    if (setting == SETTING_RATED && value == SWITCHED_ON &&
        profile_game(player)->mode != GAME_RATED) {
        app_notice(self, words_whole(SAY_NEXT_GAME_IS_RATED));
    } else if (setting == SETTING_RATED && is_new && game_is_empty(profile_game(player))) {
        app_notice(self, words_whole(value == SWITCHED_ON ? SAY_RATED_MEANS : SAY_CASUAL_MEANS));
    }
    if (!is_new) {
        return;
    }
    if (setting == profile_rules(player)->starter && !game_is_empty(profile_game(player))) {
        app_notice(self, words_whole(SAY_STARTER_FOR_NEXT_GAME));
    } else if (setting == SETTING_SOUND) {
        app_play_sound(self, SOUND_PIECE, 0);
    } else if (setting == SETTING_SPEECH) {
        try_speech(self, value == SWITCHED_ON);
    }
}

static bool perform(app *self, action wanted)
{
    const profile *player = app_player(self);
    switch (wanted.kind) {
    case ACTION_CHOOSE_GAME:
        if (wanted.value != (int32_t)player->kind) {
            app_close_to_place(self);
            app_view(self)->scroll = 0;
        }
        session_choose_game(app_session(self), (nf_game)wanted.value);
        return true;
    case ACTION_CHOOSE_OPPONENT:
        session_choose_opponent(app_session(self), (opponent)wanted.value);
        go_to_the_game(self);
        return true;
    case ACTION_CHOOSE_LEVEL:
        if (game_is_over(profile_game(player))) {
            session_start_anew(app_session(self));
        }
        session_choose_level(app_session(self), LEVEL_OF_COMPUTER, (nf_level)wanted.value);
        return true;
    case ACTION_PRACTISE:
        puzzle_open_next(self, (nf_game)wanted.subject, (motif_set)wanted.value);
        return true;
    case ACTION_DAILY_PUZZLE:
        puzzle_open_daily(self, player->kind);
        return true;
    case ACTION_OWN_MISTAKES:
        puzzle_open_own(self, player->kind, (uint32_t)wanted.value);
        return true;
    case ACTION_LESSON:
        lesson_open(self, player->kind, (uint32_t)wanted.value);
        return true;
    case ACTION_SET:
        change_setting(self, (setting_id)wanted.subject, (uint8_t)wanted.value);
        return true;
    case ACTION_SWITCH:
        change_setting(self, (setting_id)wanted.subject, !player->settings[wanted.subject]);
        return true;
    case ACTION_OPEN:
        go_to(self, places[wanted.value].screen);
        return true;
    case ACTION_COPY_GAME:
    case ACTION_COPY_POSITION:
    case ACTION_SAVE_GAME:
        transfer_send_game(self, wanted.kind);
        return true;
    case ACTION_PASTE:
        app_world(self)->ask_to_paste(app_world(self)->context);
        return true;
    case ACTION_INVITATION:
        invitation_perform(self, (invitation_command)wanted.value);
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
    {'s', CONTROL, .action = {.kind = ACTION_SAVE_GAME}},
    {'v', CONTROL, .action = {.kind = ACTION_PASTE}},
    {'l', CONTROL, .action = {.kind = ACTION_OPEN, .value = PLACE_LEARN}},
    {',', CONTROL, .action = {.kind = ACTION_OPEN, .value = PLACE_SETTINGS}},
    {KEY_F1, PLAIN, .action = {.kind = ACTION_OPEN, .value = PLACE_HELP}},
    {0},
};

const shell ninefold_shell = {keys, start, draw, perform, transfer_receive, transfer_written};
