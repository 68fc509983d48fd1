/* Watch in full screen: the board, with each player and what is said of its moves on one side. It
 * is read from across a room, so unlike a panel it grows with the screen. */
#include "screens/watch/state.h"

#include "ui/board/board.h"
#include "ui/board/piece.h"
#include "ui/kit/control.h"
#include "ui/kit/names.h"

enum {
    MARGIN = 30,
    BAR_WIDTH = 15,
    NARROWEST_SIDE = 250,
    PIECE_SIZE = 62,
    NAME_SIZE = 44,
    DETAIL_SIZE = 18,
    CAPTION_SIZE = 24,
    CAPTION_PADDING = 16,
    GRAPH_HEIGHT = 84,
    BAR_MS = 400,
};

/* The screen for which those sizes are pixels. */
#define LONG_SIDE 1456.0f
#define SHORT_SIDE 819.0f

typedef struct show_layout {
    canvas *surface;
    float unit;
    rect board;
    rect bar;
    rect sides[COLOUR_COUNT];
    rect captions[COLOUR_COUNT];
    rect foot; /* for the count of games */
    rect graph;
} show_layout;

static int32_t size_of(const show_layout *places, int32_t units)
{
    return scaled(units, places->unit);
}

/* Never smaller than the text of a panel, which follows the setting. */
static font font_of(const show_layout *places, face typeface, int32_t units)
{
    return (font){typeface,
                  larger(size_of(places, units), canvas_size(places->surface, TEXT_CAPTION))};
}

static text_style detail_style(const show_layout *places)
{
    return (text_style){font_of(places, FACE_REGULAR, DETAIL_SIZE),
                        .ink = places->surface->theme->muted};
}

static int32_t detail_height(const show_layout *places)
{
    return text_line_height(detail_style(places).font);
}

static int32_t player_height(const show_layout *places)
{
    return size_of(places, PIECE_SIZE + MARGIN / 2) + 2 * detail_height(places);
}

static void arrange_beside(show_layout *places, rect room)
{
    const int32_t margin = size_of(places, MARGIN);
    const int32_t bar = size_of(places, BAR_WIDTH);
    const int32_t beside = 2 * bar + margin;
    const int32_t narrowest =
        smaller(larger(size_of(places, NARROWEST_SIDE), canvas_size(places->surface, 150)),
                room.width * 3 / 10);
    const int32_t size = larger(smaller(room.height, room.width - 2 * (narrowest + beside)), 1);
    const int32_t width = smaller((room.width - size) / 2 - beside, 2 * narrowest);
    const rect board = places->board = rect_around(rect_centre(room), size, size);
    const int32_t foot = rect_bottom(room) - 2 * detail_height(places);
    places->bar = (rect){board.x - 2 * bar, board.y, bar, size};
    places->sides[RED] = (rect){board.x - beside - width, room.y, width, room.height};
    places->sides[WHITE] = (rect){rect_right(board) + beside, room.y, width, room.height};
    places->foot = (rect){places->sides[WHITE].x, foot, width, rect_bottom(room) - foot};
    const bool has_graph = !places->surface->compact && places->surface->enlargement == 1;
    const int32_t graph = has_graph ? size_of(places, GRAPH_HEIGHT) : 0;
    places->graph = (rect){places->sides[RED].x, rect_bottom(room) - graph, width, graph};
    const int32_t top = room.y + player_height(places) + (has_graph ? room.height / 6 : margin / 2);
    for (colour side = RED; side <= WHITE; side++) {
        places->captions[side] = (rect){places->sides[side].x, top, width, foot - graph - top};
    }
}

static void arrange_beneath(show_layout *places, rect room)
{
    const int32_t margin = size_of(places, MARGIN);
    const int32_t bar = size_of(places, BAR_WIDTH);
    const int32_t words = 6 * text_line_height(font_of(places, FACE_REGULAR, CAPTION_SIZE));
    const int32_t rest = player_height(places) + 2 * bar + margin + words + detail_height(places);
    const int32_t size = larger(smaller(room.width, room.height - rest), 1);
    column flow = {room.x, room.y + (room.height - rest - size) / 2, room.width};
    const rect players = column_take(&flow, player_height(places));
    const int32_t left = room.x + (room.width - size) / 2;
    places->bar = (rect){left, column_take(&flow, 2 * bar).y, size, bar};
    places->board = (rect){left, column_take(&flow, size + margin).y, size, size};
    const rect below = column_take(&flow, words);
    places->foot = column_take(&flow, detail_height(places));
    for (colour side = RED; side <= WHITE; side++) {
        places->sides[side] = rect_part(players, (int32_t)side, COLOUR_COUNT, margin);
        places->captions[side] = below;
        (side == RED ? rect_cut_right : rect_cut_left)(&places->captions[side], room.width / 6);
    }
}

static void draw_player(const show_layout *places, colour side)
{
    canvas *surface = places->surface;
    const profile *player = surface->view->player;
    const game *watched = profile_game(player);
    const nf_level level = watched->seats[game_side_of(watched, side)].level;
    const scoreline *tally = &profile_variant(player)->tally;
    const uint32_t wins = side == RED ? tally->won : tally->lost;
    const rect area = places->sides[side];
    const int32_t size = smaller(size_of(places, PIECE_SIZE), area.width / 4);
    const sentence points = words_number(level_rating(level, profile_even_rating(player)));
    const sentence rated = WORDS(SAY_RATING_IS, points.text);
    const sentence count = words_number(wins);
    const sentence score = sentences(count, words_count(SAY_WINS, wins));
    const bool is_chalk = !surface->theme->is_plain && !surface->compact;
    column text = {area.x + size * 5 / 4, area.y, area.width - size * 5 / 4};
    piece_draw(surface, (rect){area.x, area.y, size, size}, (piece){.colour = side});
    text_line(surface, column_take(&text, size * 3 / 4),
              (text_style){font_of(places, is_chalk ? FACE_CHALK : FACE_BOLD, NAME_SIZE),
                           .ink = INK_CHALK},
              name_of_level(level));
    text_style style = detail_style(places);
    if (has_ratings(player->kind) && text_width(surface, style.font, rated.text) <= text.width) {
        text_row(surface, &text, style, rated.text);
    }
    style.font = font_of(places, FACE_MEDIUM, CAPTION_SIZE - 2);
    style.ink = surface->theme->text;
    text_row(surface, &(column){area.x, larger(text.y, area.y + size) + size / 8, area.width},
             style, score.text);
}

/* Red's share fills it from below, or from red's end. */
static void draw_bar(const show_layout *places, const chance_graph *graph, uint32_t moves)
{
    canvas *surface = places->surface;
    const float from = graph->points[moves > 0 ? moves - 1 : 0].chance;
    const float moved =
        ease_in_out(canvas_progress(surface, surface->view->marks.moved_at, BAR_MS));
    const float share = from + (graph->points[moves].chance - from) * moved;
    const rect bar = places->bar;
    const rect clip = surface->clip;
    rect parts[COLOUR_COUNT] = {bar, bar};
    if (bar.height > bar.width) {
        parts[WHITE].height = scaled(bar.height, 1 - share);
        parts[RED] = (rect){bar.x, rect_bottom(parts[WHITE]), bar.width, bar.height};
    } else {
        parts[RED] = rect_cut_left(&parts[WHITE], scaled(bar.width, share));
    }
    for (colour side = RED; side <= WHITE; side++) {
        surface->clip = rect_overlap(clip, parts[side]);
        canvas_box(surface, bar, size_of(places, BAR_WIDTH), side == RED ? INK_RED : INK_WHITE);
    }
    surface->clip = clip;
}

static int32_t caption_height(const show_layout *places, const caption *said, font type,
                              int32_t width)
{
    canvas ruler = canvas_measuring(places->surface);
    column flow = {0, 0, width};
    watch_draw_caption(&ruler, &flow, said, type);
    return flow.y;
}

/* A long caption is set smaller until it fits. */
static void draw_caption(const show_layout *places, const caption *said, rect room)
{
    const int32_t padding = size_of(places, CAPTION_PADDING);
    column inside = {room.x + padding, room.y + padding, room.width - 2 * padding};
    font type = font_of(places, FACE_REGULAR, CAPTION_SIZE);
    while (type.size > TEXT_LABEL &&
           caption_height(places, said, type, inside.width) + 2 * padding > room.height) {
        type.size--;
    }
    room.height = caption_height(places, said, type, inside.width) + 2 * padding;
    control_ground(places->surface, room, places->surface->theme->card, (control_state){0});
    watch_draw_caption(places->surface, &inside, said, type);
}

/* The other side keeps its last remark, faintly, where there is room for both. */
static void draw_earlier(const show_layout *places, const presenter *show, colour side)
{
    const game *watched = profile_game(places->surface->view->player);
    const rect room = places->captions[side];
    for (size_t age = 0; age < show->remark_count; age++) {
        const caption said = remark_caption(&show->remarks[age], watched);
        if (said.side == side) {
            column flow = {room.x, room.y, room.width};
            text_wrapped(places->surface, &flow, detail_style(places), said.heading.text);
            text_wrapped(places->surface, &flow, detail_style(places), said.text.text);
            return;
        }
    }
}

static void draw_words(const show_layout *places, const presenter *show)
{
    const game *watched = profile_game(places->surface->view->player);
    caption said = presenter_caption(show, watched);
    const bool has_caption = said.text.text[0] != '\0';
    if (show->phase == SHOW_RESULT && game_is_over(watched)) {
        const colour side = game_colour(watched, game_mover_at(watched, watched->shown - 1u));
        rect room = places->captions[side];
        const int32_t height = canvas_margin_size(places->surface, TEXT_TITLE * 4 / 3);
        text_title(places->surface, (rect){room.x, room.y, room.width, height},
                   name_of_result(watched));
        if (has_caption) {
            draw_caption(places, &said,
                         (rect){room.x, room.y + height, room.width, room.height - height});
        }
        return;
    }
    for (colour side = RED; side <= WHITE; side++) {
        if (has_caption && said.side == side) {
            draw_caption(places, &said, places->captions[side]);
        } else if (show->phase == SHOW_PLAYING && places->graph.height > 0) {
            draw_earlier(places, show, side);
        }
    }
}

static void draw_foot(const show_layout *places, const chance_graph *graph)
{
    canvas *surface = places->surface;
    const profile *player = surface->view->player;
    const text_style style = detail_style(places);
    const sentence line = player->watch_paused ? words_whole(SAY_PAUSED) : watch_tally(player);
    const rect foot = places->foot;
    const int32_t height = text_paragraph_height(surface, foot.width, style.font, line.text);
    text_paragraph(surface, &(column){foot.x, rect_bottom(foot) - height, foot.width}, style,
                   line.text);
    if (places->graph.height > 0) {
        const rect area = places->graph;
        const int32_t above = detail_height(places) * 3 / 2;
        graph_draw(surface, area, graph, surface->theme->table);
        text_line(surface, (rect){area.x, area.y - above, area.width, above}, style,
                  words(game_is_over(profile_game(player)) ? SAY_WHO_WAS_AHEAD : SAY_WHO_IS_AHEAD));
    }
}

void watch_draw_show(const presenter *show, canvas *surface, rect area)
{
    const board_scene scene = presenter_scene(show, surface->view);
    const chance_graph graph = commentary_graph(&show->notes, profile_game(surface->view->player));
    const bool is_wide = area.width * 4 >= area.height * 5;
    show_layout places = {surface,
                          .unit = fminf((float)larger(area.width, area.height) / LONG_SIDE,
                                        (float)smaller(area.width, area.height) / SHORT_SIDE)};
    (is_wide ? arrange_beside : arrange_beneath)(&places,
                                                 rect_grown(area, -size_of(&places, MARGIN)));
    board_draw(surface, places.board, &scene);
    /* A recap's line may leave the game, so the bar stays at the move that it is about. */
    const bool is_at_fault = show->phase >= SHOW_RECAP && show->recap.has_fault;
    draw_bar(&places, &graph,
             is_at_fault ? (uint32_t)smaller(scene.line.shown, show->recap.index + 1)
                         : scene.line.shown);
    draw_player(&places, RED);
    draw_player(&places, WHITE);
    draw_foot(&places, &graph);
    draw_words(&places, show);
}
