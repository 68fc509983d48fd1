#include "screens/watch/commentary.h"

#include "ui/kit/card.h"
#include "ui/kit/names.h"
#include "ui/panel/graph.h"
#include "words/coach.h"

#include <string.h>

enum { LOOK_MS = 60, GRAPH_HEIGHT = 72, LEAST_MOVES = 8 /* across the graph */ };

static const move_note *note_on(const commentary *told, const game *watched, uint32_t index)
{
    static const move_note none;
    return told->game_id == watched->id ? &told->notes[index] : &none;
}

job commentary_job(const commentary *told, const game *watched)
{
    for (int32_t index = watched->shown - game_is_over(watched); index >= 0; index--) {
        if (!note_on(told, watched, (uint32_t)index)->is_surveyed) {
            return (job){JOB_SURVEY, game_position_after(watched, (uint32_t)index),
                         .time_ms = LOOK_MS, .one_thread = true};
        }
    }
    return NO_JOB;
}

void commentary_take(commentary *told, const game *watched, const job *done,
                     const job_answer *answer)
{
    if (told->game_id != watched->id) {
        memset(told, 0, sizeof *told);
        told->game_id = watched->id;
    }
    for (uint32_t index = 0; index <= watched->shown && index < NF_MAX_MOVES; index++) {
        const nf_position position = game_position_after(watched, index);
        move_note *note = &told->notes[index];
        if (!nf_position_equal(&position, &done->position)) {
            continue;
        }
        if (done->kind == JOB_SURVEY) {
            note->is_surveyed = true;
            note->survey = answer->survey;
        } else {
            note->has_claim = done->level >= NF_EXPERT;
            note->claim = answer->chance;
        }
    }
}

/* Where nothing is known yet, it stays level. */
static chance_graph graph_of(const commentary *told, const board_scene *scene)
{
    const game *watched = &scene->line;
    chance_graph graph = {
        larger(watched->shown, LEAST_MOVES), {{.known = true, .chance = 0.5f}}, .at = -1};
    for (uint32_t index = 0; index < watched->shown; index++) {
        const move_note *note = note_on(told, watched, index);
        const float own =
            note->is_surveyed ? note->survey.outlooks[watched->moves[index]].chance : note->claim;
        const bool is_red = colour_of_side(watched->starter, game_mover_at(watched, index)) == RED;
        graph.points[index + 1] = graph.points[index];
        if (note->is_surveyed || note->has_claim) {
            graph.points[index + 1].chance = is_red ? own : 1 - own;
        }
    }
    return graph;
}

static int32_t paint_graph(canvas *surface, rect area, const void *context, int32_t index)
{
    const board_scene scene = scene_of_profile(surface->view->player);
    const chance_graph graph = graph_of(context, &scene);
    const int32_t red = scaled(100, graph.points[scene.line.shown].chance);
    const sentence percents[] = {words_number((uint64_t)red), words_number((uint64_t)(100 - red))};
    const sentence sides[] = {
        WORDS(SAY_SIDE_AND_PERCENT, name_of_colour(RED), percents[RED].text),
        WORDS(SAY_SIDE_AND_PERCENT, name_of_colour(WHITE), percents[WHITE].text)};
    const text_style style =
        text_styled(surface, FACE_SEMIBOLD, TEXT_CAPTION, surface->theme->text);
    column inside = card_open(surface, area);
    rect top = column_take(&inside, text_line_height(style.font));
    (void)index;
    text_line(surface, rect_part(top, 0, 2, 0), style, sides[RED].text);
    text_right(surface, rect_part(top, 1, 2, 0), style, sides[WHITE].text);
    if (text_width(surface, style.font, words(SAY_WINNING_CHANCE)) +
            2 * text_width(surface, style.font, sides[WHITE].text) + top.height <
        top.width) {
        text_centred(surface, top, text_caption(surface), words(SAY_WINNING_CHANCE));
    }
    column_skip(surface, &inside, 7);
    graph_draw(surface,
               column_take(&inside, canvas_margin_size(surface, surface->compact ? GRAPH_HEIGHT / 2
                                                                                 : GRAPH_HEIGHT)),
               &graph, surface->theme->card);
    return card_height(surface, area, &inside);
}

void commentary_draw_graph(canvas *surface, column *flow, const commentary *told)
{
    card_draw(surface, flow, paint_graph, told);
}

/* An open board that would now win a side the game, or NO_BOARD. */
static uint32_t deciding_board(const nf_position *position, nf_side side)
{
    const uint32_t own = nf_position_boards(position, side);
    const uint32_t closed = own | nf_position_boards(position, other_side(side)) |
                            nf_position_boards(position, NF_NOBODY);
    for (uint32_t index = 0; index < NF_ROWS * BOARD_COUNT; index++) {
        const uint32_t board = index % BOARD_COUNT;
        if ((nf_row(index / BOARD_COUNT) & ~own) == 1u << board && (closed >> board & 1) == 0) {
            return board;
        }
    }
    return NO_BOARD;
}

/* Empty for a move that does not matter. */
static sentence remark_on(const move_note *note, const game *watched, uint32_t index)
{
    const nf_move move = watched->moves[index];
    const nf_side side = game_mover_at(watched, index);
    const nf_position after = game_position_after(watched, index + 1);
    const nf_result result = nf_position_result(&after);
    const nf_move_name name = nf_move_write(move);
    const char *mover = name_of_colour(colour_of_side(watched->starter, side));
    const bool nested = variant_at(&after).nested;
    const uint32_t board = nf_move_board(move);
    if (result != NF_UNFINISHED) {
        return WORDS(result == NF_DRAW ? SAY_TOLD_DRAW : SAY_TOLD_WIN, name.text, mover);
    }
    if (note->is_surveyed && (!nested || grade_of(&note->survey, move) >= GRADE_MISTAKE)) {
        const move_judgement judged = grade_judge(&note->survey, move);
        if (judged.played.kind != REASON_NONE) {
            return words_reason(&judged.played, watched->starter == WHITE);
        }
    }
    if (nested && (nf_position_boards(&after, side) >> board & 1) != 0) {
        const uint32_t needed = deciding_board(&after, side);
        return WORDS(needed == NO_BOARD ? SAY_TOLD_BOARD : SAY_TOLD_BOARD_AND_THREAT, name.text,
                     mover, words_board(board), words_board(needed % BOARD_COUNT));
    }
    if (nested && (nf_position_boards(&after, NF_NOBODY) >> board & 1) != 0) {
        return WORDS(SAY_TOLD_BOARD_DRAWN, name.text, words_board(board));
    }
    return index == 0 ? WORDS(SAY_TOLD_OPENING, name.text, mover) : words_plain("");
}

void commentary_draw(canvas *surface, column *flow, int32_t bottom, const commentary *told)
{
    const game watched = scene_of_profile(surface->view->player).line;
    text_style style = text_styled(surface, FACE_REGULAR, TEXT_BODY - 1, surface->theme->text);
    for (uint32_t index = watched.shown; index-- > 0;) {
        const sentence remark = remark_on(note_on(told, &watched, index), &watched, index);
        if (remark.text[0] == '\0') {
            continue;
        }
        const sentence number = words_number(name_move_number(&watched, index));
        const sentence line = WORDS(SAY_NUMBERED, number.text, remark.text);
        if (flow->y + text_paragraph_height(surface, flow->width, style.font, line.text) > bottom) {
            return;
        }
        text_wrapped(surface, flow, style, line.text);
        column_skip(surface, flow, 7);
        style.ink = surface->theme->muted;
    }
}
