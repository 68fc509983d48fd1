/* Games and codes on their way out and in. */
#include "app/activity.h"

#include "app/arrival.h"
#include "app/problems.h"
#include "play/merge.h"
#include "play/practice.h"
#include "store/code/code.h"
#include "ui/names.h"

#include <stdio.h>
#include <string.h>

void transfer_receive(app *self, const incoming_text *text)
{
    const arrival came = arrival_read(text, self->player.kind, &self->incoming);
    self->view.notice.text[0] = '\0';
    if (came.kind == ARRIVAL_REFUSED) {
        app_show_message(self, SAY_NOT_READ,
                         WORDS(SAY_TWO_SENTENCES, came.reason.text, words(SAY_NOTHING_CHANGED)));
    } else if (came.kind == ARRIVAL_CODE) {
        app_open_dialog(self, DIALOG_IMPORT);
    } else if (self->view.screen == SCREEN_ANALYSIS || self->view.screen == SCREEN_SETUP) {
        game line = game_of_moves(&came.game.start, came.game.moves, came.game.move_count, 0);
        line.starter = came.game.white_first ? WHITE : RED;
        app_open_dialog(self, DIALOG_NONE);
        analysis_begin(self, &line);
    } else {
        app_open_dialog(self, DIALOG_NONE);
        screens_open(self, SCREEN_GAME);
        practice_open(&self->player, &came.game, &self->ids);
        moves_board_replaced(self);
    }
}

void transfer_confirm_import(app *self)
{
    const profile before = self->player;
    merge_profiles(&self->player, &self->incoming, &self->ids);
    self->host.save_import(self->host.context, &before, &self->player);
    screens_open(self, view_is_studying(&self->view) ? SCREEN_GAME : self->view.screen);
    moves_board_replaced(self);
    app_notice(self, words_plain(words(SAY_CODE_READ_IN)));
}

static void copy(app *self, const char *text, phrase_id success)
{
    const bool copied = self->host.copy(self->host.context, text);
    app_notice(self, words_plain(words(copied ? success : SAY_NOT_COPIED)));
}

/* Only the computer is named: "You" would be wrong for whoever reads the message. */
static void name_player(const profile *player, colour one, char name[NF_NAME_SIZE])
{
    const nf_side side = profile_side_of(player, one);
    if (profile_is_computer(player, side)) {
        (void)snprintf(name, NF_NAME_SIZE, "%s %s", words(SAY_NINEFOLD),
                       name_of_level(profile_level_of(player, side)));
    }
}

nf_transcript transfer_transcript(const view *shown)
{
    const game *current = view_game(shown);
    nf_transcript transcript = {
        .start = current->start,
        .move_count = current->shown,
        .white_first = view_white_is_first(shown),
    };
    memcpy(transcript.moves, current->moves, current->shown);
    return transcript;
}

void transfer_copy_game(app *self)
{
    nf_transcript transcript = transfer_transcript(&self->view);
    if (!view_is_studying(&self->view)) {
        name_player(&self->player, RED, transcript.red);
        name_player(&self->player, WHITE, transcript.white);
    }
    char text[NF_TRANSCRIPT_SIZE];
    nf_transcript_write(&transcript, text);
    copy(self, text, SAY_GAME_COPIED);
}

void transfer_copy_code(app *self)
{
    transfer_code code;
    code_write(&self->player, &code);
    copy(self, code.text, SAY_CODE_COPIED);
}

static void show_trouble(app *self, sentence trouble)
{
    if (strcmp(trouble.text, self->view.trouble.text) != 0) {
        self->view.trouble = trouble;
        app_touch(self);
        if (trouble.text[0] != '\0') {
            app_announce(self, trouble.text);
        }
    }
}

static void take_list(app *self, const past_games *list)
{
    past_games_free(&self->study.past);
    self->study.past = *list;
    self->study.past_is_listed = true;
    app_touch(self);
}

void transfer_written(app *self, const write_result *result)
{
    const bool failed = result->error.status != STORE_OK;
    const sentence cause = problem_of_store(&result->error);
    if (result->job == LIST_PAST_GAMES) {
        take_list(self, &result->list);
    }
    if (result->job == WRITE_SAVE) {
        show_trouble(self, failed ? WORDS(SAY_SAVE_FAILED, cause.text) : words_plain(""));
    } else if (failed && result->job == WRITE_PAST_GAMES) {
        self->view.news = WORDS(SAY_PAST_GAME_NOT_KEPT, cause.text);
        app_touch(self);
    } else if (failed) {
        app_show_message(
            self, result->job == LIST_PAST_GAMES ? SAY_PAST_GAMES_NOT_READ : SAY_CODE_NOT_SAVED,
            cause);
    } else if (result->job == WRITE_CODE_FILE) {
        app_notice(self, WORDS(SAY_CODE_SAVED, result->path.text));
    }
}
