/* The board of the top screen: its marks follow its position, and its moves are seen and heard. */
#include "app/state.h"

#include "ui/board/spoken.h"
#include "ui/kit/names.h"
#include "words/coach.h"

enum { REPLY_MS = 350 };

board_scene app_board(const app *self)
{
    const screen_instance *top = top_instance(self);
    return top->screen->board != NULL ? top->screen->board(top->state, &self->view)
                                      : scene_of_profile(&self->player);
}

void board_toggle_zoom(app *self)
{
    self->view.marks.zoomed = !self->view.marks.zoomed;
    self->view.marks.zoom_at = self->view.now;
    app_request_redraw(self);
}

void board_zoom_out(app *self)
{
    if (self->view.marks.zoomed) {
        board_toggle_zoom(self);
    }
}

/* On the hint if there is one, and otherwise in the middle of where the next move may go. */
void board_place_cursor(app *self)
{
    static const uint8_t middle_first[] = {4, 0, 1, 2, 3, 5, 6, 7, 8};
    const nf_position position = app_board(self).position;
    board_marks *marks = &self->view.marks;
    if (!variant_at(&position).nested && marks->cursor < 9 && nf_position_playable(&position)) {
        return;
    }
    marks->cursor = marks->hint.move;
    for (size_t index = 0; index < NF_MAX_MOVES && marks->cursor == NF_NO_MOVE; index++) {
        const nf_move square = nf_move_at(middle_first[index / 9], middle_first[index % 9]);
        if (nf_position_check(&position, square) == NF_OK) {
            marks->cursor = square;
        }
    }
}

/* Forgets all that belonged to the position before. */
static void position_changed(app *self, const board_scene *scene)
{
    board_marks *marks = &self->view.marks;
    top_instance(self)->game_id = scene->line.id;
    top_instance(self)->position = scene->position;
    marks->changed_at = self->view.now;
    marks->hint.move = NF_NO_MOVE;
    marks->hint_wanted = false;
    marks->list_first = -1;
    self->pointer.down_square = NF_NO_MOVE;
    self->typed_column = '\0';
    board_zoom_out(self);
    if (marks->cursor != NF_NO_MOVE) {
        board_place_cursor(self);
    }
    app_request_redraw(self);
}

void board_notice_new_position(app *self)
{
    const screen_instance *top = top_instance(self);
    const board_scene scene = app_board(self);
    if (top->screen->board == NULL ||
        (scene.line.id == top->game_id && nf_position_equal(&scene.position, &top->position))) {
        return;
    }
    const nf_move cursor = self->view.marks.cursor;
    self->view.marks = board_marks_at_rest();
    self->view.marks.cursor = cursor;
    self->narrator.summary_is_said = false;
    self->pointer.board_is_new = true;
    position_changed(self, &scene);
}

static bool took_a_board(const nf_position *after, nf_move move)
{
    return variant_at(after).nested && board_owner(after, nf_move_board(move)) != NF_NOBODY;
}

void app_show_move(app *self)
{
    const board_scene scene = app_board(self);
    const nf_move move = game_last_move(&scene.line);
    const nf_result result = nf_position_result(&scene.position);
    const bool nested = variant_at(&scene.position).nested;
    self->view.marks.moved_at = self->view.now;
    app_play_sound(self, nested ? SOUND_PIECE : SOUND_LARGE_PIECE, PIECE_DROP_MS / 2);
    if (took_a_board(&scene.position, move)) {
        self->view.marks.won_at[nf_move_board(move)] = self->view.now;
        self->view.marks.pointed = NF_NO_MOVE;
        self->pointer.board_is_new = true;
        app_play_sound(self, SOUND_CHALK, CHALK_START_MS);
        app_play_sound(self, SOUND_LARGE_PIECE, LAND_START_MS + LAND_MS / 2);
    }
    if (result != NF_UNFINISHED && result != NF_DRAW) {
        app_play_sound(self, SOUND_CHALK, nested ? WON_BOARD_MS : PIECE_DROP_MS);
    }
    position_changed(self, &scene);
}

static void announce_move_in(app *self, board_scene scene)
{
    const nf_move move = game_last_move(&scene.line);
    const nf_move_name name = nf_move_write(move);
    const nf_result result = nf_position_result(&scene.position);
    sentence line =
        WORDS(scene_piece_at(&scene, move) == RED ? SAY_RED_PLAYS : SAY_WHITE_PLAYS, name.text);
    if (took_a_board(&scene.position, move)) {
        line = sentences(line, WORDS(SAY_TAKES_BOARD, words_board(nf_move_board(move))));
    }
    if (variant_at(&scene.position).nested && result == NF_UNFINISHED) {
        line = sentences(line, spoken_target(&scene));
    }
    app_announce(self, line.text);
    if (result != NF_UNFINISHED) {
        app_announce(self, name_of_result(&scene.line));
    }
}

void app_announce_move(app *self)
{
    announce_move_in(self, app_board(self));
}

/* A person hears the whole result, with the rating. A watched game goes on without a summary. */
static void show_result(app *self, int32_t delay_ms)
{
    const game *ended = profile_game(&self->player);
    const counted_as outcome = game_outcome(ended);
    const bool lost = outcome == COUNTED_LOST && game_lone_person(ended) != NF_NOBODY;
    self->narrator.summary_is_said &= self->player.opponent == OPPONENT_WATCH;
    app_play_sound(self,
                   outcome == COUNTED_DRAWN ? SOUND_DRAW
                   : lost                   ? SOUND_LOSS
                                            : SOUND_WIN,
                   delay_ms);
}

static void show_sessions_move(void *context)
{
    app *self = context;
    self->view.notice.text[0] = '\0';
    /* A guest's move also lands while a puzzle or a review has the board. */
    if (app_top(self)->board == NULL || app_top(self)->lets_reply_land != NULL) {
        app_show_move(self);
    } else {
        app_play_sound(self, SOUND_PIECE, 0);
    }
    announce_move_in(self, scene_of_profile(&self->player));
    if (game_is_over(profile_game(&self->player))) {
        show_result(self, STRIKE_MS + (variant_of(self->player.kind).nested ? WON_BOARD_MS
                                                                            : PIECE_DROP_MS));
    }
}

static void show_resignation(void *context)
{
    app *self = context;
    self->view.marks.hint.move = NF_NO_MOVE;
    self->view.marks.hint_wanted = false;
    const game *ended = profile_game(&self->player);
    if (game_ended_on_time(ended)) {
        const sentence flag =
            WORDS(SAY_IS_OUT_OF_TIME, name_of_colour(game_colour(ended, game_resigner(ended))));
        app_announce(self, flag.text);
    }
    app_announce(self, name_of_result(ended));
    app_request_redraw(self);
    show_result(self, 0);
}

static void keep_past_game(void *context, const past_game *ended)
{
    const app *self = context;
    self->host.keep_game(self->host.writer, ended);
}

session_listener board_session_listener(app *self)
{
    return (session_listener){self, show_sessions_move, show_resignation, keep_past_game};
}

void app_step(app *self, shown_line *line, int32_t by)
{
    line->shown = (uint8_t)(line->shown + by);
    if (by > 0) {
        app_show_move(self);
    }
    /* Enter then goes on to the next lit button, where it would press a dimmed arrow. */
    if (!line_can_step(line, by)) {
        self->view.focused = NO_ACTION;
    }
}

void app_show_hint(app *self, board_hint hint, const char *why)
{
    board_notice_new_position(self); /* or a board that has just changed would wipe the hint */
    const nf_move_name name = nf_move_write(hint.move);
    const sentence square = WORDS(SAY_HINT_IS, name.text);
    const sentence line = words_joined(square.text, why);
    self->view.marks.hint = hint;
    self->view.marks.hint_at = self->view.now;
    app_announce(self, line.text);
    app_play_sound(self, SOUND_CHALK, 0);
}

static sentence refusal(const nf_position *position, nf_status status)
{
    switch (status) {
    case NF_SQUARE_TAKEN:
        return words_whole(SAY_REFUSED_TAKEN);
    case NF_BOARD_CLOSED:
        return words_whole(SAY_REFUSED_CLOSED);
    default:
        return WORDS(SAY_REFUSED_ELSEWHERE, words_board(nf_position_target(position)));
    }
}

bool app_may_play(app *self, nf_move move)
{
    const board_scene scene = app_board(self);
    const nf_status status = nf_position_check(&scene.position, move);
    /* Out of turn, a click is dropped, and never queued. */
    if (scene.awaits_person && status != NF_OK) {
        app_refuse(self, refusal(&scene.position, status));
    }
    return scene.awaits_person && status == NF_OK;
}

instant board_ready_at(const board_marks *marks)
{
    bool took_board = false;
    for (size_t board = 0; board < BOARD_COUNT; board++) {
        took_board |= marks->won_at[board] == marks->changed_at;
    }
    return marks->changed_at + (took_board ? WON_BOARD_MS : REPLY_MS);
}
