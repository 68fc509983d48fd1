/* Setting a position up for the analysis board. */
#include "app/activity.h"

#include "ui/spoken.h"

#include <string.h>

void setup_begin(app *self)
{
    const view *shown = &self->view;
    const nf_position position = view_position(shown);
    setup_study *setup = &self->study.setup;
    for (size_t square = 0; square < NF_MAX_MOVES; square++) {
        setup->squares[square] = view_piece_at(shown, (nf_move)square);
    }
    setup->board = game_new(view_kind(shown), 0);
    setup->mover = view_mover(shown);
    setup->brush = RED;
    setup->target = nf_position_target(&position);
    screens_start(self, SCREEN_SETUP);
}

static void put_piece(app *self, nf_move square)
{
    setup_study *setup = &self->study.setup;
    setup->squares[square] = setup->squares[square] == setup->brush ? NO_PIECE : setup->brush;
    const sentence said = spoken_square(&self->view, square);
    app_announce(self, said.text);
}

static bool perform(app *self, action wanted)
{
    setup_study *setup = &self->study.setup;
    game result;
    switch (wanted.kind) {
    case ACTION_PLAY:
        put_piece(self, (nf_move)wanted.value);
        return true;
    case ACTION_BRUSH:
        setup->brush = (uint8_t)wanted.value;
        return true;
    case ACTION_MOVER:
        setup->mover = (colour)wanted.value;
        return true;
    case ACTION_STEP_TARGET:
        setup->target =
            (setup->target + (wanted.value > 0 ? 1 : NF_ANY_BOARD)) % (NF_ANY_BOARD + 1);
        return true;
    case ACTION_CLEAR:
        memset(setup->squares, NO_PIECE, sizeof setup->squares);
        setup->target = NF_ANY_BOARD;
        return true;
    case ACTION_ANALYSE:
        if (study_setup_game(setup, &result) == NF_OK) {
            analysis_begin(self, &result);
        }
        return true;
    default:
        return false;
    }
}

const activity setup_activity = {.perform = perform};
