/* Games and codes on their way out and in. */
#include "screens/shell/shell.h"

#include "app/transfer/problems.h"
#include "play/game_text.h"
#include "screens/dialog/dialog.h"
#include "ui/kit/names.h"
#include "words/errors.h"

#include <string.h>

static void import(app *self)
{
    if (app_import(self)) {
        app_notice(self, words_whole(SAY_CODE_IMPORTED));
    } else {
        dialog_tell(self, SAY_CODE_NOT_IMPORTED, words_error(&(nf_error){.status = NF_NO_MEMORY}));
    }
}

/* While nothing is being saved, what a code brings would only be dropped. */
static void offer_import(app *self)
{
    if (app_view(self)->trouble.text[0] != '\0') {
        dialog_tell(self, SAY_CODE_NOT_IMPORTED, app_view(self)->trouble);
        app_world(self)->save(app_world(self)->writer, app_player(self)); /* it may be over */
        return;
    }
    profile merged;
    import_preview preview;
    const store_error error =
        import_prepare(app_player(self), app_incoming(self), &merged, &preview);
    profile_free(&merged);
    if (error.status != STORE_OK) {
        dialog_tell(self, SAY_CODE_NOT_IMPORTED, problem_of_store(&error));
        return;
    }
    dialog_ask(self, &(question){words_whole(preview.changes_anything ? SAY_IMPORT_QUESTION
                                                                      : SAY_NOTHING_TO_IMPORT),
                                 preview.said, SAY_IMPORT, .yes_is_safe = true,
                                 .confirmed = preview.changes_anything ? import : NULL});
}

static void continue_practice(app *self, const nf_transcript *reply)
{
    session_choose_game(app_session(self), nf_position_game(&reply->start));
    app_perform(self, action_with(ACTION_CHOOSE_OPPONENT, OPPONENT_PRACTICE));
    session_continue(app_session(self), reply->moves, reply->move_count);
}

static void open_game(app *self, const nf_transcript *read)
{
    game line = game_of_moves(&read->start, read->moves, read->move_count, 0);
    game_set_colours(&line, read->white_first ? WHITE : RED);
    /* People play both sides of a pasted game, so the computer's name is not kept. */
    for (seat *one = line.seats; one < line.seats + SIDE_COUNT; one++) {
        const char *name = one->colour == RED ? read->red : read->white;
        const char *ours = words(SAY_NINEFOLD);
        one->name = name_from_text(strncmp(name, ours, strlen(ours)) == 0 ? "" : name);
    }

    if (app_top(self)->take_game != NULL) {
        app_top(self)->take_game(app_state_of(self, app_top(self)), self, &line);
    } else {
        session_paste_practice(app_session(self), &line);
        app_perform(self, action_with(ACTION_CHOOSE_OPPONENT, OPPONENT_PRACTICE));
        if (session_undo_leaves_game(app_session(self))) {
            app_notice(self, words_whole(SAY_PRACTICE_REPLACED));
        }
    }
    if (!nf_position_could_arise(&read->start)) {
        dialog_tell(self, SAY_ODD_POSITION, words_whole(SAY_NO_LAST_MOVE));
    }
}

void transfer_receive(app *self, const incoming_text *text)
{
    if (app_top(self)->is_overlay) {
        app_close(self);
    }
    const profile *player = app_player(self);
    const arrival came = app_top(self)->take_game != NULL
                             ? arrival_read(text, player->kind, app_incoming(self))
                             : arrival_read_beside(text, player, app_incoming(self));
    app_view(self)->notice.text[0] = '\0';
    if (came.kind == ARRIVAL_REFUSED) {
        dialog_tell(self, SAY_NOT_READ, words_joined(came.reason.text, words(SAY_NOTHING_CHANGED)));
    } else if (came.kind == ARRIVAL_CODE) {
        offer_import(self);
    } else if (came.kind == ARRIVAL_MOVES) {
        continue_practice(self, &came.game);
    } else {
        open_game(self, &came.game);
    }
}

/* A person without a name gets none: "You" would be wrong for whoever reads the message. */
static void name_engine(seat *sitter)
{
    if (sitter->kind == SEAT_ENGINE) {
        const sentence name = words_joined(words(SAY_NINEFOLD), name_of_level(sitter->level));
        sitter->name = name_from_text(name.text);
    }
}

void transfer_send_game(app *self, action_kind how)
{
    const board_scene scene = app_board(self);
    game line = scene.line;
    line.shown = scene.copies_whole_line ? line.length : line.shown;
    name_engine(&line.seats[NF_FIRST]);
    name_engine(&line.seats[NF_SECOND]);
    char text[NF_TRANSCRIPT_SIZE];
    game_text_write(&line, text);
    if (how == ACTION_SAVE_GAME) {
        app_world(self)->export_game(app_world(self)->writer, text, app_view(self)->today);
    } else if (how == ACTION_COPY_POSITION) {
        const nf_fen position = nf_position_write(&scene.position);
        app_copy(self, position.text, SAY_POSITION_COPIED);
    } else {
        app_copy(self, text, SAY_GAME_COPIED);
    }
}

static void show_trouble(app *self, sentence trouble)
{
    if (strcmp(trouble.text, app_view(self)->trouble.text) != 0) {
        app_view(self)->trouble = trouble;
        if (trouble.text[0] != '\0') {
            app_announce(self, trouble.text);
        }
    }
}

void transfer_written(app *self, const write_result *result)
{
    const bool failed = result->error.status != STORE_OK;
    const sentence cause = problem_of_store(&result->error);
    if (result->job == WRITE_SAVE) {
        show_trouble(self, problem_of_writing(&result->error));
    } else if (failed && result->job == WRITE_PAST_GAMES) {
        app_view(self)->news = WORDS(SAY_PAST_GAME_NOT_KEPT, cause.text);
    } else if (failed) {
        dialog_tell(self,
                    result->job == LIST_PAST_GAMES   ? SAY_PAST_GAMES_NOT_READ
                    : result->job == WRITE_GAME_FILE ? SAY_GAME_NOT_SAVED
                                                     : SAY_CODE_NOT_SAVED,
                    cause);
    } else if (result->job == WRITE_GAME_FILE) {
        app_notice(self, WORDS(SAY_GAME_SAVED, result->path.text));
    } else if (result->job == WRITE_CODE_FILE) {
        app_notice(self, WORDS(SAY_CODE_SAVED, result->path.text));
    }
}
