/* What must hold of any profile that a reader lets in. */
#ifndef TESTS_FUZZ_VALID_PROFILE_H
#define TESTS_FUZZ_VALID_PROFILE_H

#include "fuzz.h"

#include "play/at.h"
#include "store/code/code.h"
#include "store/save/save.h"

static inline void require_round_trips(const profile *player)
{
    OWNED profile copy = {0};
    char *text = save_write(player);
    REQUIRE(save_read(text, strlen(text), &copy).status == STORE_OK);
    char *code = NULL;
    REQUIRE(code_write(&copy, &code).status == STORE_OK);
    REQUIRE(code_read(code, strlen(code), &copy).status == STORE_OK);
    free(code);
    free(text);
}

static inline void play_on(profile *player)
{
    session_undo(at(player));
    session_count_hint(at(player));
    session_redo(at(player));
    nf_position position = game_position(profile_game(player));
    for (nf_move moves[NF_MAX_MOVES];
         !game_is_over(profile_game(player)) && nf_position_moves(&position, moves) > 0;) {
        REQUIRE(session_play(at(player), moves[0]) == NF_OK);
        nf_position_play(&position, moves[0]);
    }
}

static inline void require_valid(profile *player)
{
    require_round_trips(player);
    for (nf_game kind = NF_CLASSIC; kind <= NF_ULTIMATE; kind++) {
        for (opponent against = OPPONENT_COMPUTER; against < OPPONENT_COUNT; against++) {
            player->kind = kind;
            profile_set_opponent(player, against);
            play_on(player);
        }
    }
    require_round_trips(player);
}

#endif
