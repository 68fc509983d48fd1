/* Watch with its controls: the players, the graph, the remarks and the speed. */
#include "screens/watch/state.h"

#include "screens/game/status.h"
#include "screens/menu/menu.h"
#include "screens/watch/watch.h"
#include "ui/board/board_notes.h"
#include "ui/board/piece.h"
#include "ui/kit/card.h"
#include "ui/kit/names.h"
#include "ui/panel/stage.h"
#include "ui/panel/steps.h"

enum { TITLE_HEIGHT = 50, GRAPH_HEIGHT = 48, PIECE_SIZE = 22, LINES_KEPT = 4 };

sentence watch_title(const view *shown)
{
    const game *current = profile_game(shown->player);
    if (game_is_over(current)) {
        return words_plain(name_of_result(current));
    }
    if (session_is_paused(shown->session)) {
        return words_whole(SAY_PAUSED);
    }
    return WORDS(SAY_TO_MOVE, name_of_colour(game_seat_to_move(current).colour));
}

sentence watch_tally(const profile *player)
{
    const scoreline *tally = &profile_variant(player)->tally;
    const bool is_counted = profile_game(player)->counted != NOT_COUNTED;
    const sentence number = words_number((uint64_t)scoreline_games(tally) + !is_counted);
    const sentence which = WORDS(SAY_GAME_NUMBER, number.text);
    const sentence draws = words_count(SAY_DRAWS_SO_FAR, tally->drawn);
    return tally->drawn == 0 ? which : WORDS(SAY_SIDE_BY_SIDE, which.text, draws.text);
}

void watch_draw_caption(canvas *surface, column *flow, const caption *said, font type)
{
    const int32_t least = smaller(type.size, canvas_size(surface, TEXT_CAPTION));
    const text_style heading = {{FACE_SEMIBOLD, larger(type.size * 3 / 4, least)},
                                .ink = grade_is_good(said->grade)
                                           ? surface->theme->muted
                                           : grade_ink(surface, said->grade)};
    text_accent accents[MOST_ACCENTS + 1];
    accents_of_marks(surface, &said->marks, accents);
    text_paragraph(surface, flow, heading, said->heading.text);
    flow->y += type.size / 6;
    text_paragraph(surface, flow, (text_style){type, surface->theme->text, .accents = accents},
                   said->text.text);
}

/* Returns the room beside the piece. */
static column draw_side(canvas *surface, const column *flow, colour side)
{
    const int32_t size = canvas_margin_size(surface, PIECE_SIZE);
    piece_draw(surface, (rect){flow->x, flow->y, size, size}, (piece){.colour = side});
    return (column){flow->x + size * 3 / 2, flow->y, flow->width - size * 3 / 2};
}

static void paint_caption(canvas *surface, column *inside, const void *context)
{
    const caption *said = context;
    column text = draw_side(surface, inside, said->side);
    watch_draw_caption(surface, &text, said, text_body(surface).font);
    inside->y = text.y;
}

static void draw_caption(canvas *surface, column *flow, const presenter *show)
{
    const caption said = presenter_caption(show, profile_game(surface->view->player));
    if (said.text.text[0] != '\0') {
        card_draw(surface, flow, paint_caption, &said);
    }
}

/* The newest first, as many as fit above `bottom`. */
static void draw_earlier(canvas *surface, column *flow, int32_t bottom, const presenter *show)
{
    const game *watched = profile_game(surface->view->player);
    const text_style style = text_caption(surface);
    const int32_t inset = canvas_margin_size(surface, SIZE_PADDING);
    canvas ruler = canvas_measuring(surface);
    for (size_t age = presenter_is_remarking(show, watched); age < show->remark_count; age++) {
        const caption said = remark_caption(&show->remarks[age], watched);
        const sentence line = WORDS(SAY_SPOKEN_IN_FIELD, said.heading.text, said.text.text);
        const column row = {flow->x + inset, flow->y, flow->width - inset};
        column text = draw_side(&ruler, &row, said.side);
        if (text.y + text_paragraph_height(surface, text.width, style.font, line.text) > bottom) {
            return;
        }
        draw_side(surface, &row, said.side);
        text_wrapped(surface, &text, style, line.text);
        flow->y = text.y + card_gap(surface);
    }
}

static void draw_graph(canvas *surface, column *flow, const presenter *show)
{
    const game *watched = profile_game(surface->view->player);
    const chance_graph graph = commentary_graph(&show->notes, watched);
    const char *name = words(game_is_over(watched) ? SAY_WHO_WAS_AHEAD : SAY_WHO_IS_AHEAD);
    text_row(surface, flow, text_caption(surface), name);
    column_skip(surface, flow, 4);
    graph_draw(surface, column_take(flow, canvas_margin_size(surface, GRAPH_HEIGHT)), &graph,
               surface->theme->table);
    column_skip(surface, flow, SIZE_GAP);
}

void watch_draw_panel(const presenter *show, canvas *surface, rect area)
{
    const profile *player = surface->view->player;
    const board_scene scene = presenter_scene(show, surface->view);
    /* Take over stands where Play has Redo, so that a second click does no harm. */
    const button tools[] = {
        {words(player->watch_paused ? SAY_RESUME : SAY_PAUSE), action_of(WATCH_PAUSE),
         .icon = player->watch_paused ? ICON_RESUME : ICON_PAUSE},
        {words(SAY_TAKE_OVER), action_of(WATCH_TAKE_OVER), .icon = ICON_PLAY},
        {words(SAY_BACK), action_of(ACTION_UNDO), .icon = ICON_PREVIOUS},
        {words(SAY_STEP), action_of(ACTION_REDO), .icon = ICON_NEXT},
        MORE_TOOL,
    };
    const sentence title = watch_title(surface->view);
    const sentence tally = watch_tally(player);
    const bool caption_first = surface->compact || surface->enlargement > 1;
    stage set = stage_begin(surface, area, &scene,
                            (stage_foot){.tools = tools, .tool_count = COUNT_OF(tools)});
    widget_game_choice(surface, &set.first);
    column_skip(surface, &set.first, SIZE_GAP);
    text_title(surface, column_take(&set.first, canvas_margin_size(surface, TITLE_HEIGHT)),
               title.text);
    text_paragraph(surface, &set.first, text_aside(surface), tally.text);
    column_skip(surface, &set.first, SIZE_GAP);
    if (caption_first) {
        /* Its room is kept, so that the controls seldom move under the pointer. */
        const int32_t least = set.first.y + LINES_KEPT * text_line_height(text_body(surface).font) +
                              3 * card_gap(surface);
        draw_caption(surface, &set.first, show);
        set.first.y = larger(set.first.y, least);
    }
    status_draw_players(surface, &set.first, WATCH_LEVEL);

    column *flow = stage_second_column(surface, &set);
    canvas ruler = canvas_measuring(surface);
    column speeds = {flow->x, 0, flow->width};
    widget_setting(&ruler, &speeds, SETTING_WATCH_SPEED);
    draw_graph(surface, flow, show);
    stage_notice(surface, flow);
    if (!caption_first) {
        draw_caption(surface, flow, show);
    }
    if (show->phase < SHOW_RECAP) {
        draw_earlier(surface, flow, set.bottom - speeds.y - card_gap(surface), show);
    }
    flow->y = larger(flow->y, set.bottom - speeds.y);
    widget_setting(surface, flow, SETTING_WATCH_SPEED);
    flow->y += canvas_size(surface, SIZE_GAP); /* the stage expects a gap after the last thing */
    stage_end(surface, &set);
}
