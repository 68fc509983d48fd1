#include "ui/panel/stage.h"

#include "ui/kit/page.h"
#include "ui/kit/toolbar.h"

enum {
    PANEL_WIDTH = 324,
    WIDEST_PANEL = 440,
    COMPACT_PANEL_WIDTH = 290,
    PANEL_GAP = 21,
    NARROWEST_COLUMN = 260,
    PANEL_HEIGHT = 716,
    LOW_PANEL_HEIGHT = 390, /* as two columns under the board */
    COMPACT_LOW_PANEL_HEIGHT = 330,
    TALL_WIDTH = 800,
    TALL_HEIGHT = 1180,
    TITLE_HEIGHT = 50,
};

/* Below this, text would be hard to read, so the layout tightens and the text stays. */
#define SMALLEST_UNIT 0.8f

/* Of the growth of a window beyond the default, controls take this share. The moves and the coach
 * get the rest. */
#define GROWTH_OF_CONTROLS 0.6f

/* However large the text, the board keeps the rest. */
#define PANELS_LARGEST_SHARE 0.52f

typedef struct arrangement {
    rect board;
    rect panel;
} arrangement;

void stage_choose_scale(canvas *surface, rect area)
{
    static const float enlargements[] = {
        [TEXT_AT_100] = 1, [TEXT_AT_150] = 1.5f, [TEXT_AT_200] = 2};
    const view *shown = surface->view;
    surface->tall = shown->height * 10 > shown->width * 11;
    const float fitting =
        fminf((float)area.width / (float)(surface->tall ? TALL_WIDTH : DEFAULT_WIDTH),
              (float)area.height / (float)(surface->tall ? TALL_HEIGHT : DEFAULT_HEIGHT));
    const float smallest = SMALLEST_UNIT * shown->density;
    const float restrained =
        fminf(fitting, shown->density + (fitting - shown->density) * GROWTH_OF_CONTROLS);
    surface->compact = fitting < smallest;
    surface->enlargement = enlargements[shown->player->settings[SETTING_TEXT_SIZE]];
    surface->unit = fmaxf(restrained, smallest) * surface->enlargement;
}

static int32_t panel_gap(const canvas *surface)
{
    return smaller(canvas_margin_size(surface, PANEL_GAP), canvas_margin(surface));
}

static arrangement beside(const canvas *surface, rect area)
{
    const int32_t gap = panel_gap(surface);
    const int32_t margin = canvas_margin(surface);
    const rect room = {area.x + gap, area.y + margin, area.width - 2 * gap,
                       area.height - 2 * margin};
    const int32_t limit = scaled(room.width, PANELS_LARGEST_SHARE);
    const bool tight = surface->compact || surface->enlargement > 1;
    const int32_t narrowest =
        smaller(canvas_size(surface, tight ? COMPACT_PANEL_WIDTH : PANEL_WIDTH), limit);
    const int32_t size = larger(smaller(room.height, room.width - gap - narrowest), 1);
    const int32_t width =
        clamp(room.width - gap - size, narrowest, canvas_size(surface, WIDEST_PANEL));
    const int32_t height = clamp(canvas_size(surface, PANEL_HEIGHT), size, room.height);
    const int32_t left = room.x + (room.width - size - gap - width) / 2;
    return (arrangement){
        .board = {left, room.y + (room.height - size) / 2, size, size},
        .panel = {left + size + gap, room.y + (room.height - height) / 2, width, height},
    };
}

static arrangement beneath(const canvas *surface, rect area)
{
    const int32_t gap = panel_gap(surface);
    const rect room = rect_grown(area, -gap);
    const int32_t wanted =
        canvas_size(surface, surface->compact ? COMPACT_LOW_PANEL_HEIGHT : LOW_PANEL_HEIGHT);
    const int32_t least = smaller(wanted, scaled(room.height, PANELS_LARGEST_SHARE));
    const int32_t size = larger(smaller(room.width, room.height - gap - least), 1);
    const int32_t height = smaller(room.height - gap - size, 2 * wanted);
    const int32_t width = clamp(canvas_size(surface, 2 * PANEL_WIDTH) + gap, size, room.width);
    const int32_t top = room.y + (room.height - size - gap - height) / 2;
    return (arrangement){
        .board = {room.x + (room.width - size) / 2, top, size, size},
        .panel = {room.x + (room.width - width) / 2, top + size + gap, width, height},
    };
}

static void draw_foot(canvas *surface, column *flow, const void *context)
{
    const stage *set = context;
    /* With no toolbar there is room for each button to have a row. */
    const bool is_stacked =
        set->foot.tool_count == 0 && !stage_is_cramped(surface) && !surface->tall;
    const size_t in_a_row = is_stacked ? 1 : set->foot.button_count;
    for (size_t first = 0; set->buttons_stay && first < set->foot.button_count; first += in_a_row) {
        column_skip(surface, flow, SIZE_GAP);
        widget_buttons(surface, flow, set->foot.buttons + first, in_a_row);
    }
    if (set->foot.tool_count > 0) {
        column_skip(surface, flow, SIZE_GAP);
        toolbar_draw(surface, column_take(flow, toolbar_height(surface)), set->foot.tools,
                     set->foot.tool_count);
    }
}

stage stage_begin(canvas *surface, rect area, const board_scene *scene, stage_foot foot)
{
    const arrangement places = surface->tall ? beneath(surface, area) : beside(surface, area);
    board_draw(surface, places.board, scene);

    rect body = places.panel;
    stage set = {.foot = foot, .buttons_stay = foot.button_count > 0};
    set.buttons_stay &=
        canvas_height_of(surface, body.width, draw_foot, &set) * 5 < body.height * 2;
    body.height -= canvas_height_of(surface, body.width, draw_foot, &set);
    set.below = (column){body.x, rect_bottom(body), body.width};
    set.panel = canvas_begin_scroll(surface, body, surface->view->scroll);
    set.first = column_half(&set.panel, panel_gap(surface), canvas_size(surface, NARROWEST_COLUMN));
    set.bottom = set.panel.y + body.height;
    return set;
}

column *stage_second_column(const canvas *surface, stage *set)
{
    set->second = column_rest(&set->panel, &set->first, panel_gap(surface));
    return &set->second;
}

void stage_end(canvas *surface, stage *set)
{
    column rest = {set->panel.x, larger(set->first.y, set->second.y), set->panel.width};
    /* The last thing may have left a gap below it, which is no reason to scroll. */
    const int32_t gap = canvas_size(surface, SIZE_GAP);
    if (!set->buttons_stay && set->foot.button_count > 0) {
        column_skip(surface, &rest, SIZE_GAP / 2);
        widget_buttons(surface, &rest, set->foot.buttons, set->foot.button_count);
        rest.y += gap;
    }
    canvas_end_scroll(surface, rest.y > set->bottom + gap ? rest.y : set->panel.y,
                      surface->view->scroll);
    draw_foot(surface, &set->below, set);
}

void stage_status(canvas *surface, column *flow, const char *title, const char *line)
{
    const char *notice = surface->view->notice.text;
    const int32_t height = surface->compact ? TITLE_HEIGHT - 6 : TITLE_HEIGHT;
    text_style style = text_aside(surface);
    widget_game_choice(surface, flow);
    column_skip(surface, flow, SIZE_GAP);
    text_title(surface, column_take(flow, canvas_margin_size(surface, height)), title);
    if (*notice != '\0') {
        style.ink = page_notice_ink(surface);
        line = notice;
    }
    /* Two lines are kept for it, so that no control moves under the pointer. */
    const int32_t bottom = flow->y + 2 * text_line_height(style.font);
    text_paragraph(surface, flow, style, line);
    flow->y = larger(flow->y, bottom);
    column_skip(surface, flow, 8);
}

void stage_notice(canvas *surface, column *flow)
{
    text_style style = text_body(surface);
    style.ink = page_notice_ink(surface);
    if (surface->view->notice.text[0] != '\0') {
        text_wrapped(surface, flow, style, surface->view->notice.text);
        column_skip(surface, flow, SIZE_GAP);
    }
}
