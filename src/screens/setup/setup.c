#include "screens/setup/setup.h"

#include "ui/board/spoken.h"
#include "ui/board/stage.h"
#include "ui/kit/names.h"
#include "ui/kit/page.h"
#include "words/coach.h"
#include "words/errors.h"

#include <string.h>

typedef struct position_setup {
    nf_game kind;
    loose_pieces pieces;
    colour mover;
    void (*finished)(app *self, const game *line);
} position_setup;

void setup_open(app *self, void (*finished)(app *self, const game *line))
{
    const board_scene from = app_board(self);
    position_setup *setup = app_open(self, &setup_screen);
    *setup = (position_setup){game_kind(&from.line),
                              {.brush = RED, .target = nf_position_target(&from.position)},
                              scene_mover(&from),
                              finished};
    for (size_t square = 0; square < NF_MAX_MOVES; square++) {
        setup->pieces.squares[square] = scene_piece_at(&from, (nf_move)square);
    }
}

/* The game that starts from the pieces as they are, or why there is none. */
static nf_status game_set_up(const position_setup *setup, game *result)
{
    const nf_game kind = setup->kind;
    uint32_t counts[NO_PIECE + 1] = {0};
    for (size_t square = 0; square < NF_MAX_MOVES; square++) {
        counts[setup->pieces.squares[square]]++;
    }
    const colour starter = counts[RED] == counts[WHITE] ? setup->mover : other_colour(setup->mover);

    /* By way of the notation, whose reader knows what is possible. */
    char text[sizeof(nf_fen)];
    size_t length = 0;
    const uint32_t side = variant_of(kind).side;
    for (uint32_t place = 0; place < side * side; place++) {
        const uint8_t held =
            setup->pieces.squares[nf_move_from_grid(kind, place % side, place / side)];
        if (held != NO_PIECE) {
            text[length++] = held == starter ? 'x' : 'o';
        } else if (place % side > 0 && text[length - 1] <= '9') {
            text[length - 1]++;
        } else {
            text[length++] = '1';
        }
        if (place % side == side - 1) {
            text[length++] = place + 1 < side * side ? '/' : ' ';
        }
    }
    text[length++] = setup->mover == starter ? 'x' : 'o';
    if (variant_of(kind).nested) {
        text[length++] = ' ';
        text[length++] = "123456789-"[setup->pieces.target];
    }
    text[length] = '\0';

    *result = game_new(kind, 0);
    result->starter = starter;
    return nf_position_read(text, &result->start);
}

static board_scene board(const void *state, const view *shown)
{
    const position_setup *setup = state;
    const game empty = game_new(setup->kind, 0);
    board_scene scene = scene_of(&empty, true);
    (void)shown;
    scene.loose = &setup->pieces;
    return scene;
}

static void finish(void *state, app *self, const game *line)
{
    app_close(self);
    ((position_setup *)state)->finished(self, line);
}

static bool allows(const void *state, const view *shown, action wanted)
{
    game possible;
    (void)shown;
    return wanted.kind != ACTION_CONTINUE || game_set_up(state, &possible) == NF_OK;
}

static void put_piece(position_setup *setup, app *self, nf_move square)
{
    setup->pieces.squares[square] =
        setup->pieces.squares[square] == setup->pieces.brush ? NO_PIECE : setup->pieces.brush;
    const board_scene scene = app_board(self);
    const sentence said = spoken_square(&scene, square);
    app_announce(self, said.text);
}

static bool perform(void *state, app *self, action wanted)
{
    position_setup *setup = state;
    game result;
    switch (wanted.kind) {
    case ACTION_PLAY:
        put_piece(setup, self, (nf_move)wanted.value);
        return true;
    case SETUP_BRUSH:
        setup->pieces.brush = (uint8_t)wanted.value;
        return true;
    case SETUP_MOVER:
        setup->mover = (colour)wanted.value;
        return true;
    case SETUP_STEP_TARGET:
        setup->pieces.target =
            (setup->pieces.target + (wanted.value > 0 ? 1 : NF_ANY_BOARD)) % (NF_ANY_BOARD + 1);
        return true;
    case SETUP_CLEAR:
        memset(setup->pieces.squares, NO_PIECE, sizeof setup->pieces.squares);
        setup->pieces.target = NF_ANY_BOARD;
        return true;
    case ACTION_CONTINUE:
        if (game_set_up(setup, &result) == NF_OK) {
            finish(state, self, &result);
        }
        return true;
    default:
        return false;
    }
}

static void draw_fields(canvas *surface, column *flow, const position_setup *setup)
{
    const option brushes[] = {
        {name_of_colour(RED), action_with(SETUP_BRUSH, RED)},
        {name_of_colour(WHITE), action_with(SETUP_BRUSH, WHITE)},
        {words(SAY_TAKE_AWAY), action_with(SETUP_BRUSH, NO_PIECE)},
    };
    const option movers[] = {
        {words(SAY_RED_TO_PLAY), action_with(SETUP_MOVER, RED)},
        {words(SAY_WHITE_TO_PLAY), action_with(SETUP_MOVER, WHITE)},
    };
    widget_caption(surface, flow, words(SAY_PIECE_TO_PUT));
    widget_choice(surface, flow, brushes, COUNT_OF(brushes), setup->pieces.brush);
    widget_caption(surface, flow, words(SAY_SIDE_TO_MOVE));
    widget_choice(surface, flow, movers, COUNT_OF(movers), setup->mover);
    if (variant_of(setup->kind).nested) {
        widget_caption(surface, flow, words(SAY_SENT_TO));
        widget_stepper(surface, flow,
                       setup->pieces.target == NF_ANY_BOARD ? words(SAY_ANY_BOARD)
                                                            : words_board(setup->pieces.target),
                       action_of(SETUP_STEP_TARGET));
    }
}

static void draw(const void *state, canvas *surface, rect area)
{
    const position_setup *setup = state;
    game result;
    const nf_status status = game_set_up(setup, &result);
    const sentence remark = status == NF_OK ? words_whole(SAY_HOW_TO_SET_UP)
                                            : words_error(&(nf_error){.status = status});
    const button actions[] = {
        {SAY_CLEAR, action_of(SETUP_CLEAR), false},
        {SAY_PASTE, action_of(ACTION_PASTE), false},
        {SAY_ANALYSE, action_of(ACTION_CONTINUE), true},
    };
    const board_scene scene = board(state, surface->view);
    stage set = stage_begin(surface, area, &scene);
    page_top(surface, &set.first, words(SAY_SET_UP));
    page_remark(surface, &set.first, remark.text,
                status == NF_OK ? surface->theme->muted : surface->theme->notice, 3);
    column *flow = stage_second_column(surface, &set);
    draw_fields(surface, flow, setup);
    widget_buttons(surface, flow, actions, COUNT_OF(actions));
    stage_end(surface, &set);
}

const screen setup_screen = {
    .state_size = sizeof(position_setup),
    .draw = draw,
    .board = board,
    .allows = allows,
    .perform = perform,
    .take_game = finish,
};
