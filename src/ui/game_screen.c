/* The board with its panel: beside it in a wide window, and under it in a tall one. */
#include "ui/board.h"
#include "ui/panel.h"
#include "ui/screens.h"

enum {
    PANEL_WIDTH = 368,
    COMPACT_PANEL_WIDTH = 300,
    PANEL_HEIGHT = 716,
    LOW_PANEL_HEIGHT = 380, /* as two columns under the board */
    COMPACT_LOW_PANEL_HEIGHT = 346,
    TALL_WIDTH = 832,
    TALL_HEIGHT = 1120,
};

/* Below this, text would be hard to read, so the layout tightens and the text stays. */
#define SMALLEST_UNIT 0.8f

typedef struct arrangement {
    bool tall;
    rect board;
    rect panel;
} arrangement;

static bool is_tall(rect area)
{
    return area.height * 10 > area.width * 11;
}

void game_screen_choose_scale(canvas *surface, rect area)
{
    const bool tall = is_tall(area);
    const float fitting = fminf((float)area.width / (tall ? TALL_WIDTH : DEFAULT_WIDTH),
                                (float)area.height / (tall ? TALL_HEIGHT : DEFAULT_HEIGHT));
    const float smallest = SMALLEST_UNIT * surface->view->density;
    surface->compact = fitting < smallest;
    surface->unit = fmaxf(fitting, smallest);
}

static arrangement side_by_side(const canvas *surface, rect room)
{
    const int32_t margin = canvas_margin(surface);
    const int32_t widest = canvas_size(surface, PANEL_WIDTH);
    const int32_t narrowest = surface->compact ? canvas_size(surface, COMPACT_PANEL_WIDTH) : widest;
    const int32_t size = larger(smaller(room.height, room.width - margin - narrowest), 1);
    const int32_t width = clamp(room.width - margin - size, narrowest, widest);
    const int32_t height = clamp(canvas_size(surface, PANEL_HEIGHT), size, room.height);
    const int32_t left = room.x + (room.width - size - margin - width) / 2;
    return (arrangement){
        .board = {left, room.y + (room.height - size) / 2, size, size},
        .panel = {left + size + margin, room.y + (room.height - height) / 2, width, height},
    };
}

static arrangement stacked(const canvas *surface, rect room)
{
    const int32_t margin = canvas_margin(surface);
    const int32_t height =
        canvas_size(surface, surface->compact ? COMPACT_LOW_PANEL_HEIGHT : LOW_PANEL_HEIGHT);
    const int32_t size = larger(smaller(room.width, room.height - margin - height), 1);
    const int32_t width = clamp(canvas_size(surface, 2 * PANEL_WIDTH) + margin, size, room.width);
    const int32_t top = room.y + (room.height - size - margin - height) / 2;
    return (arrangement){
        .tall = true,
        .board = {room.x + (room.width - size) / 2, top, size, size},
        .panel = {room.x + (room.width - width) / 2, top + size + margin, width, height},
    };
}

static int32_t one_column(canvas *surface, column flow, int32_t bottom)
{
    panel_status(surface, &flow);
    panel_counters(surface, &flow);
    panel_choices(surface, &flow);
    panel_actions(surface, &flow);
    panel_record(surface, &flow, bottom - canvas_size(surface, SIZE_BUTTON + SIZE_GAP));
    panel_footer(surface, &flow, bottom);
    return flow.y;
}

static int32_t two_columns(canvas *surface, column flow, int32_t bottom)
{
    const int32_t width = (flow.width - canvas_margin(surface)) / 2;
    column left = {flow.x, flow.y, width};
    column right = {flow.x + flow.width - width, flow.y, width};
    panel_status(surface, &left);
    panel_counters(surface, &left);
    panel_actions(surface, &left);
    panel_choices(surface, &right);
    panel_record(surface, &right, bottom - canvas_size(surface, SIZE_BUTTON + SIZE_GAP));
    panel_footer(surface, &right, bottom);
    return larger(left.y - canvas_size(surface, SIZE_GAP), right.y);
}

void game_screen_draw(canvas *surface, rect area)
{
    const view *shown = surface->view;
    const profile *player = shown->player;
    const rect room = rect_grown(area, -canvas_margin(surface));
    const arrangement places = is_tall((rect){0, 0, shown->width, shown->height})
                                   ? stacked(surface, room)
                                   : side_by_side(surface, room);
    const board_scene scene = {
        .position = game_position(profile_game(player)),
        .starter = profile_colour_of(player, NF_FIRST),
        .last_move = game_last_move(profile_game(player)),
        .marks = &shown->marks,
        .previews = player->settings[SETTING_HOVER_PREVIEW] && view_awaits_person(shown),
        .coordinates = player->settings[SETTING_COORDINATES],
    };
    surface->frame->board = board_draw(surface, places.board, &scene);
    surface->frame->has_board = true;

    const column flow = canvas_begin_scroll(surface, places.panel, shown->scroll);
    const int32_t bottom = flow.y + places.panel.height;
    canvas_end_scroll(surface,
                      places.tall ? two_columns(surface, flow, bottom)
                                  : one_column(surface, flow, bottom),
                      shown->scroll);
}
