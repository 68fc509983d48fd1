#include "app/transfer/arrival.h"

#include "app/transfer/problems.h"
#include "store/code/code.h"
#include "words/errors.h"

#include <string.h>

static arrival refused(const incoming_text *text, sentence reason)
{
    return (arrival){
        .kind = ARRIVAL_REFUSED,
        .reason = text->file_name == NULL ? reason : problem_with_file(text->file_name, reason),
    };
}

arrival arrival_read(const incoming_text *text, nf_game preferred, profile *code)
{
    if (text->error.status != STORE_OK) {
        return refused(text, problem_of_store(&text->error));
    }
    if (text->length == 0) {
        /* Under X11, SDL gives a very long clipboard as an empty one. */
        return refused(text, words_whole(text->file_name == NULL ? SAY_NO_TEXT_TO_PASTE
                                                                 : SAY_NOTHING_TO_READ));
    }
    profile unwanted = {0};
    const store_error code_error =
        code_read(text->bytes, text->length, code != NULL ? code : &unwanted);
    profile_free(&unwanted);
    if (code_error.status == STORE_OK) {
        return (arrival){.kind = ARRIVAL_CODE};
    }
    if (code_error.status != STORE_CODE_MISSING) {
        return refused(text, problem_of_store(&code_error));
    }
    arrival result = {.kind = ARRIVAL_GAME};
    const nf_error error =
        nf_transcript_read_any(text->bytes, text->length, preferred, &result.game);
    return error.status == NF_OK ? result : refused(text, words_error(&error));
}

static bool passes_through(const nf_transcript *whole, const game *practice)
{
    return game_is_under_way(practice) && nf_position_equal(&whole->start, &practice->start) &&
           whole->move_count >= practice->shown &&
           memcmp(whole->moves, practice->moves, practice->shown) == 0;
}

static bool is_illegal_move(nf_status status)
{
    return status == NF_SQUARE_TAKEN || status == NF_BOARD_CLOSED || status == NF_WRONG_BOARD;
}

static nf_error read_reply(const incoming_text *text, const variant_data *games,
                           nf_transcript *reply)
{
    const game *practice = &games->slots[OPPONENT_PRACTICE].current;
    const nf_position position = game_position(practice);
    return game_is_under_way(practice) ? nf_transcript_read_reply(text->bytes, text->length,
                                                                  &position, practice->shown, reply)
                                       : (nf_error){.status = NF_GAME_OVER};
}

arrival arrival_read_beside(const incoming_text *text, const profile *player, profile *code)
{
    arrival came = arrival_read(text, player->kind, code);
    const bool is_game = came.kind == ARRIVAL_GAME;
    const nf_game kind = is_game ? nf_position_game(&came.game.start) : player->kind;
    const game *practice = &player->variants[kind].slots[OPPONENT_PRACTICE].current;
    if (is_game && passes_through(&came.game, practice)) {
        came.kind = ARRIVAL_MOVES;
        came.game.move_count = (uint8_t)(came.game.move_count - practice->shown);
        memmove(came.game.moves, came.game.moves + practice->shown, came.game.move_count);
        return came;
    }
    /* A text that is a game of several moves from the start is that game. A file is never a reply.
     */
    if (came.kind == ARRIVAL_CODE || (is_game && came.game.move_count != 1) ||
        text->file_name != NULL) {
        return came;
    }
    arrival reply = {.kind = ARRIVAL_MOVES};
    const nf_error error = read_reply(text, profile_variant(player), &reply.game);
    if (is_game && player->opponent == OPPONENT_PRACTICE && is_illegal_move(error.status)) {
        return refused(text, words_error(&error));
    }
    const variant_data *other =
        &player->variants[player->kind == NF_CLASSIC ? NF_ULTIMATE : NF_CLASSIC];
    return error.status == NF_OK || read_reply(text, other, &reply.game).status == NF_OK ? reply
                                                                                         : came;
}
