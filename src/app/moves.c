/* A move on its way to the board: refused with a reason, or played, shown, heard and saved. */
#include "app/state.h"

#include "play/turns.h"
#include "ui/names.h"
#include "ui/status.h"
#include "words/coach.h"

void moves_set_zoom(app *self, bool zoomed)
{
    board_marks *marks = &self->view.marks;
    if (marks->zoomed != zoomed) {
        marks->zoomed = zoomed;
        marks->zoom_at = self->view.now;
        app_touch(self);
    }
}

/* Forgets all that belonged to the position before. */
static void position_changed(app *self, int32_t least_wait_ms)
{
    view *shown = &self->view;
    shown->marks.changed_at = shown->now;
    shown->marks.hint = NF_NO_MOVE;
    shown->hint_wanted = false;
    self->pointer.down_square = NF_NO_MOVE;
    self->typed_column = '\0';
    moves_set_zoom(self, false);
    if (shown->screen == SCREEN_REVIEW && !view_awaits_person(shown)) {
        shown->marks.cursor = NF_NO_MOVE;
    } else if (shown->marks.cursor != NF_NO_MOVE) {
        keyboard_place_cursor(self);
    }
    /* A review's grading does not depend on the position on the board. */
    if (shown->screen != SCREEN_REVIEW) {
        computer_start_over(self, least_wait_ms);
    }
    if (!view_is_studying(shown)) {
        app_save(self);
    }
    app_touch(self);
}

void moves_board_replaced(app *self)
{
    const nf_move cursor = self->view.marks.cursor;
    self->view.marks = board_marks_at_rest();
    self->view.marks.cursor = cursor;
    self->narrator.status_is_new = self->pointer.board_is_new = true;
    position_changed(self, 0);
}

static void announce_move(app *self, const nf_position *after, nf_move move, bool took_board)
{
    const view *shown = &self->view;
    const colour mover = view_colour_of(shown, nf_position_piece(after, move));
    const nf_move_name name = nf_move_write(move);
    const nf_result result = nf_position_result(after);
    sentence line = WORDS(mover == RED ? SAY_RED_PLAYS : SAY_WHITE_PLAYS, name.text);
    if (took_board) {
        const sentence taken = WORDS(SAY_TAKES_BOARD, words_board(nf_move_board(move)));
        line = WORDS(SAY_TWO_SENTENCES, line.text, taken.text);
    }
    if (view_kind(shown) == NF_ULTIMATE && result == NF_UNFINISHED) {
        const sentence target = status_target(shown);
        line = WORDS(SAY_TWO_SENTENCES, line.text, target.text);
    }
    app_announce(self, line.text);
    if (result != NF_UNFINISHED) {
        app_announce(self, name_of_result(shown, result));
    }
}

static void sound_move(app *self, bool took_board, bool won_game)
{
    const app_host *host = &self->host;
    if (!self->player.settings[SETTING_SOUND] || self->hidden) {
        return;
    }
    const bool classic = self->player.kind == NF_CLASSIC;
    host->play_sound(host->context, classic ? SOUND_LARGE_PIECE : SOUND_PIECE, SETTLE_MS / 2);
    if (took_board) {
        host->play_sound(host->context, SOUND_CHALK, CHALK_START_MS);
        host->play_sound(host->context, SOUND_LARGE_PIECE, LAND_START_MS + LAND_MS / 2);
    }
    if (won_game) {
        host->play_sound(host->context, SOUND_CHALK, classic ? SETTLE_MS : WON_BOARD_MS);
    }
}

void moves_show_last(app *self)
{
    const game *current = view_game(&self->view);
    const nf_position after = game_position(current);
    const nf_move move = game_last_move(current);
    const uint32_t board = nf_move_board(move);
    const nf_result result = nf_position_result(&after);
    const bool took_board =
        self->player.kind == NF_ULTIMATE &&
        (nf_position_boards(&after, nf_position_piece(&after, move)) >> board & 1) != 0;
    self->view.marks.moved_at = self->view.now;
    if (took_board) {
        self->view.marks.won_at[board] = self->view.now;
        self->pointer.board_is_new = true;
        self->view.marks.pointed = NF_NO_MOVE;
    }
    position_changed(self, took_board ? WON_BOARD_MS : 0);
    if (self->view.screen != SCREEN_REVIEW) {
        announce_move(self, &after, move, took_board);
    }
    sound_move(self, took_board, result != NF_UNFINISHED && result != NF_DRAW);
}

void moves_show_hint(app *self, const move_reason *hint)
{
    const nf_move_name name = nf_move_write(hint->move);
    sentence line = WORDS(SAY_HINT_IS, name.text);
    if (!view_is_studying(&self->view)) {
        const sentence why = words_reason(hint, view_white_is_first(&self->view));
        line = WORDS(SAY_TWO_SENTENCES, line.text, why.text);
    }
    self->view.hint = *hint;
    self->view.marks.hint = hint->move;
    self->view.marks.hint_at = self->view.now;
    app_announce(self, line.text);
    if (self->player.settings[SETTING_SOUND]) {
        self->host.play_sound(self->host.context, SOUND_CHALK, 0);
    }
}

void moves_play(app *self, nf_move move)
{
    if (turns_play(&self->player, move) != NF_OK) {
        return;
    }
    past_game ended;
    if (past_game_take(&self->player, self->host.today(self->host.context), &ended)) {
        self->host.keep_game(self->host.context, &ended);
    }
    self->view.notice.text[0] = '\0';
    moves_show_last(self);
}

void moves_replay(app *self)
{
    turns_redo(&self->player);
    moves_show_last(self);
}

static sentence refusal(const nf_position *position, nf_status status)
{
    switch (status) {
    case NF_SQUARE_TAKEN:
        return words_plain(words(SAY_REFUSED_TAKEN));
    case NF_BOARD_CLOSED:
        return words_plain(words(SAY_REFUSED_CLOSED));
    case NF_WRONG_BOARD:
        return WORDS(SAY_REFUSED_ELSEWHERE, words_board(nf_position_target(position)));
    default:
        return words_plain(words(SAY_REFUSED_OVER));
    }
}

bool moves_may_play(app *self, nf_move move)
{
    const nf_position position = view_position(&self->view);
    const nf_status status = nf_position_check(&position, move);
    const bool ended = status == NF_GAME_OVER && !view_is_studying(&self->view);
    if (!ended && !view_awaits_person(&self->view)) {
        return false; /* not their turn: dropped, never queued */
    }
    if (status != NF_OK) {
        app_notice(self, refusal(&position, status));
    }
    return status == NF_OK;
}

void moves_try(app *self, nf_move move)
{
    if (self->player.opponent == OPPONENT_WATCH) {
        app_notice(self, words_plain(words(SAY_REFUSED_WATCHING)));
    } else if (moves_may_play(self, move)) {
        moves_play(self, move);
    }
}
