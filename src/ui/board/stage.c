#include "ui/board/stage.h"

enum {
    PANEL_WIDTH = 368,
    COMPACT_PANEL_WIDTH = 300,
    NARROWEST_COLUMN = 260,
    PANEL_HEIGHT = 716,
    LOW_PANEL_HEIGHT = 380, /* as two columns under the board */
    COMPACT_LOW_PANEL_HEIGHT = 346,
    TALL_WIDTH = 832,
    TALL_HEIGHT = 1120,
};

/* Below this, text would be hard to read, so the layout tightens and the text stays. */
#define SMALLEST_UNIT 0.8f

/* However large the text, the board keeps the rest. */
#define PANELS_LARGEST_SHARE 0.58f

typedef struct arrangement {
    rect board;
    rect panel;
} arrangement;

static bool is_tall(rect area)
{
    return area.height * 10 > area.width * 11;
}

void stage_choose_scale(canvas *surface, rect area)
{
    static const float enlargements[] = {
        [TEXT_AT_100] = 1, [TEXT_AT_150] = 1.5f, [TEXT_AT_200] = 2};
    const bool tall = is_tall(area);
    const float fitting = fminf((float)area.width / (float)(tall ? TALL_WIDTH : DEFAULT_WIDTH),
                                (float)area.height / (float)(tall ? TALL_HEIGHT : DEFAULT_HEIGHT));
    const float smallest = SMALLEST_UNIT * surface->view->density;
    surface->compact = fitting < smallest;
    surface->enlargement = enlargements[surface->view->player->settings[SETTING_TEXT_SIZE]];
    surface->unit = fmaxf(fitting, smallest) * surface->enlargement;
}

static arrangement beside(const canvas *surface, rect room)
{
    const int32_t margin = canvas_margin(surface);
    const int32_t limit = scaled(room.width, PANELS_LARGEST_SHARE);
    const int32_t widest = smaller(canvas_size(surface, PANEL_WIDTH), limit);
    const bool tight = surface->compact || surface->enlargement > 1;
    const int32_t narrowest =
        tight ? smaller(canvas_size(surface, COMPACT_PANEL_WIDTH), limit) : widest;
    const int32_t size = larger(smaller(room.height, room.width - margin - narrowest), 1);
    const int32_t width = clamp(room.width - margin - size, narrowest, widest);
    const int32_t height = clamp(canvas_size(surface, PANEL_HEIGHT), size, room.height);
    const int32_t left = room.x + (room.width - size - margin - width) / 2;
    return (arrangement){
        .board = {left, room.y + (room.height - size) / 2, size, size},
        .panel = {left + size + margin, room.y + (room.height - height) / 2, width, height},
    };
}

static arrangement beneath(const canvas *surface, rect room)
{
    const int32_t margin = canvas_margin(surface);
    const int32_t wanted =
        canvas_size(surface, surface->compact ? COMPACT_LOW_PANEL_HEIGHT : LOW_PANEL_HEIGHT);
    const int32_t least = smaller(wanted, scaled(room.height, PANELS_LARGEST_SHARE));
    const int32_t size = larger(smaller(room.width, room.height - margin - least), 1);
    const int32_t height = smaller(room.height - margin - size, 2 * wanted);
    const int32_t width = clamp(canvas_size(surface, 2 * PANEL_WIDTH) + margin, size, room.width);
    const int32_t top = room.y + (room.height - size - margin - height) / 2;
    return (arrangement){
        .board = {room.x + (room.width - size) / 2, top, size, size},
        .panel = {room.x + (room.width - width) / 2, top + size + margin, width, height},
    };
}

stage stage_begin(canvas *surface, rect area, const board_scene *scene)
{
    const view *shown = surface->view;
    const int32_t margin = canvas_margin(surface);
    const rect room = rect_grown(area, -margin);
    const arrangement places = is_tall((rect){0, 0, shown->width, shown->height})
                                   ? beneath(surface, room)
                                   : beside(surface, room);
    surface->frame->board = board_draw(surface, places.board, scene);
    surface->frame->has_board = true;

    stage set = {.panel = canvas_begin_scroll(surface, places.panel, shown->scroll)};
    set.first = column_half(&set.panel, margin, canvas_size(surface, NARROWEST_COLUMN));
    set.bottom = set.panel.y + places.panel.height;
    set.side_by_side = set.first.width < set.panel.width;
    return set;
}

column *stage_second_column(const canvas *surface, stage *set)
{
    set->second = column_rest(&set->panel, &set->first, canvas_margin(surface));
    return &set->second;
}

void stage_end(canvas *surface, const stage *set)
{
    canvas_end_scroll(surface, larger(set->first.y, set->second.y) - canvas_size(surface, SIZE_GAP),
                      surface->view->scroll);
}
