#include "screens/setup/setup.h"

#include "ui/board/spoken.h"
#include "ui/kit/names.h"
#include "ui/kit/page.h"
#include "ui/panel/stage.h"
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
    nf_side sides[NF_MAX_MOVES];
    for (size_t square = 0; square < NF_MAX_MOVES; square++) {
        const uint8_t held = setup->pieces.squares[square];
        sides[square] = held == NO_PIECE ? NF_NOBODY : held == starter ? NF_FIRST : NF_SECOND;
    }
    *result = game_new(kind, 0);
    game_set_colours(result, starter);
    return nf_position_set_up(kind, sides, setup->mover == starter ? NF_FIRST : NF_SECOND,
                              setup->pieces.target, &result->start);
}

static board_scene board(const void *state, const view *shown)
{
    const position_setup *setup = state;
    const game empty = game_new(setup->kind, 0);
    board_scene scene = scene_of(&empty);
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
    const loose_pieces *pieces = &setup->pieces;
    const button brushes[] = {
        {name_of_colour(RED), action_with(SETUP_BRUSH, RED), .lit = pieces->brush == RED},
        {name_of_colour(WHITE), action_with(SETUP_BRUSH, WHITE), .lit = pieces->brush == WHITE},
        {words(SAY_TAKE_AWAY), action_with(SETUP_BRUSH, NO_PIECE),
         .lit = pieces->brush == NO_PIECE},
    };
    const button movers[] = {
        {name_of_colour(RED), action_with(SETUP_MOVER, RED), .lit = setup->mover == RED},
        {name_of_colour(WHITE), action_with(SETUP_MOVER, WHITE), .lit = setup->mover == WHITE},
    };
    widget_field(surface, flow, words(SAY_PIECE_TO_PUT), brushes, COUNT_OF(brushes));
    column_skip(surface, flow, SIZE_GAP);
    widget_field(surface, flow, words(SAY_SIDE_TO_MOVE), movers, COUNT_OF(movers));
    if (variant_of(setup->kind).nested) {
        column_skip(surface, flow, SIZE_GAP);
        widget_stepper(surface, flow, words(SAY_SENT_TO),
                       pieces->target == NF_ANY_BOARD ? words(SAY_ANY_BOARD)
                                                      : words_board(pieces->target),
                       action_of(SETUP_STEP_TARGET));
    }
}

static void draw(const void *state, canvas *surface, rect area)
{
    game result;
    const nf_status status = game_set_up(state, &result);
    const sentence remark = status == NF_OK ? words_whole(SAY_HOW_TO_SET_UP)
                                            : words_error(&(nf_error){.status = status});
    const button onward = {words(SAY_ANALYSE), action_of(ACTION_CONTINUE), .lit = true};
    const button tools[] = {
        {words(SAY_CLEAR), action_of(SETUP_CLEAR), .icon = ICON_CLOSE},
        {words(SAY_PASTE), action_of(ACTION_PASTE), .icon = ICON_PASTE},
    };
    const board_scene scene = board(state, surface->view);
    text_style style = text_aside(surface);
    style.ink = status == NF_OK ? style.ink : surface->theme->notice;
    stage set =
        stage_begin(surface, area, &scene, (stage_foot){&onward, 1, tools, COUNT_OF(tools)});
    page_top(surface, &set.first, words(SAY_SET_UP));
    const int32_t bottom = set.first.y + 3 * text_line_height(style.font);
    text_paragraph(surface, &set.first, style, remark.text);
    set.first.y = larger(set.first.y, bottom);
    column_skip(surface, &set.first, SIZE_GAP);
    column *flow = stage_second_column(surface, &set);
    stage_notice(surface, flow);
    draw_fields(surface, flow, state);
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
