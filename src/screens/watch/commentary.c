#include "screens/watch/commentary.h"

#include "coach/facts.h"
#include "ui/board/board_notes.h"
#include "ui/kit/card.h"
#include "ui/kit/names.h"
#include "ui/panel/graph.h"
#include "words/explanation.h"

#include <string.h>

enum { ANALYSIS_MS = 60, GRAPH_HEIGHT = 72, LEAST_MOVES = 8 /* across the graph */ };

/* An older remark would be off the panel before it was written. */
enum { MOVES_JUDGED = 10 };

static const move_note *note_on(const commentary *remarks, const game *watched, uint32_t index)
{
    static const move_note none;
    return remarks->game_id == watched->id ? &remarks->notes[index] : &none;
}

static const move_judgement *judgement_on(const move_note *note, nf_move move)
{
    return note->is_judged && note->judgement.played.move == move ? &note->judgement : NULL;
}

/* In Classic every move has its reason, and that costs nothing. */
static bool needs_judging(const move_note *note, nf_move move)
{
    return judgement_on(note, move) == NULL && (!variant_at(&note->analysis.position).nested ||
                                                grade_of(&note->analysis, move) >= GRADE_MISTAKE);
}

job commentary_job(const commentary *remarks, const game *watched)
{
    for (int32_t index = watched->shown - game_is_over(watched); index >= 0; index--) {
        if (!note_on(remarks, watched, (uint32_t)index)->is_analysed) {
            return (job){JOB_ANALYSIS, game_position_after(watched, (uint32_t)index),
                         .time_ms = ANALYSIS_MS, .one_thread = true};
        }
    }
    for (int32_t index = watched->shown - 1; index >= larger(watched->shown - MOVES_JUDGED, 0);
         index--) {
        const move_note *note = note_on(remarks, watched, (uint32_t)index);
        if (needs_judging(note, watched->moves[index])) {
            return (job){JOB_JUDGE, note->analysis.position, .move = watched->moves[index],
                         .one_thread = true};
        }
    }
    return NO_JOB;
}

void commentary_take(commentary *remarks, const game *watched, const job *done,
                     const job_answer *answer)
{
    if (remarks->game_id != watched->id) {
        memset(remarks, 0, sizeof *remarks);
        remarks->game_id = watched->id;
    }
    for (uint32_t index = 0; index <= watched->shown && index < NF_MAX_MOVES; index++) {
        const nf_position position = game_position_after(watched, index);
        move_note *note = &remarks->notes[index];
        if (!nf_position_equal(&position, &done->position)) {
            continue;
        }
        if (done->kind == JOB_ANALYSIS) {
            note->is_analysed = true;
            note->analysis = answer->analysis;
        } else if (done->kind == JOB_JUDGE) {
            note->is_judged = true;
            note->judgement = answer->judgement;
        } else {
            note->has_claim = done->level >= NF_EXPERT;
            note->claim = answer->chance;
        }
    }
}

/* Where nothing is known yet, it stays level. */
static chance_graph graph_of(const commentary *remarks, const board_scene *scene)
{
    const game *watched = &scene->line;
    chance_graph graph = {
        larger(watched->shown, LEAST_MOVES), {{.known = true, .chance = 0.5f}}, .at = -1};
    for (uint32_t index = 0; index < watched->shown; index++) {
        const move_note *note = note_on(remarks, watched, index);
        const float own =
            note->is_analysed ? note->analysis.outlooks[watched->moves[index]].chance : note->claim;
        const bool is_red = game_colour(watched, game_mover_at(watched, index)) == RED;
        graph.points[index + 1] = graph.points[index];
        if (note->is_analysed || note->has_claim) {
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

void commentary_draw_graph(canvas *surface, column *flow, const commentary *remarks)
{
    card_draw(surface, flow, paint_graph, remarks);
}

/* What anybody could see of a move of Ultimate. */
static sentence remark_by_sight(const nf_position *before, nf_move move, audience reader)
{
    const coach_step step = step_of(before, move);
    const nf_position after = position_after_move(before, move);
    const uint16_t deciding =
        boards_deciding(&after, step.mover) & (uint16_t)~boards_deciding(before, step.mover);
    if (!step_is_eventful(&step)) {
        return NO_WORDS;
    }
    return sentences(words_step(&step, reader),
                     deciding == 0 || nf_position_result(&after) != NF_UNFINISHED
                         ? NO_WORDS
                         : WORDS(SAY_TOLD_NEEDS_ONLY, wording_colour(reader, step.mover),
                                 words_board(first_of(deciding))));
}

/* Empty for a move that does not matter. A mistake is told by its first two steps. */
static sentence remark_on(const move_note *note, const game *watched, uint32_t index)
{
    const nf_move move = watched->moves[index];
    const nf_position before = game_position_after(watched, index);
    const nf_move_name name = nf_move_write(move);
    const audience reader = audience_of(watched);
    const move_judgement *judged = judgement_on(note, move);
    if (judged != NULL && !grade_is_good(judged->grade)) {
        const explanation said = words_explain(judged, reader);
        const bool has_reply = judged->played.step_count > 1;
        return sentences(sentences(said.parts[0], said.parts[1]),
                         has_reply ? said.parts[2] : NO_WORDS);
    }
    if (!variant_at(&before).nested && judged != NULL) {
        return words_merit(&judged->played, reader);
    }
    return index == 0 ? WORDS(SAY_TOLD_OPENING, name.text,
                              wording_colour(reader, nf_position_mover(&before)))
                      : remark_by_sight(&before, move, reader);
}

board_scene commentary_scene(const commentary *remarks, const profile *player)
{
    board_scene scene = scene_of_profile(player);
    if (scene.line.shown == 0) {
        return scene;
    }
    const move_judgement *judged = judgement_on(
        note_on(remarks, &scene.line, scene.line.shown - 1u), game_last_move(&scene.line));
    const coach_step step = judged != NULL && !grade_is_good(judged->grade)
                                ? reason_steps(&judged->played).steps[0]
                                : scene_last_step(&scene.line, 0);
    scene.chalk = step_is_eventful(&step) ? step.marks : scene.chalk;
    return scene;
}

static bool fits(const canvas *surface, const column *flow, int32_t bottom, font type,
                 const sentence *line)
{
    return flow->y + text_paragraph_height(surface, flow->width, type, line->text) <= bottom;
}

void commentary_draw(canvas *surface, column *flow, int32_t bottom, const commentary *remarks)
{
    const game watched = scene_of_profile(surface->view->player).line;
    text_style style = text_styled(surface, FACE_REGULAR, TEXT_BODY - 1, surface->theme->text);
    for (uint32_t index = watched.shown; index-- > 0;) {
        const move_note *note = note_on(remarks, &watched, index);
        const sentence remark = remark_on(note, &watched, index);
        if (remark.text[0] == '\0') {
            continue;
        }
        const move_judgement *judged = judgement_on(note, watched.moves[index]);
        const nf_move_name name = nf_move_write(watched.moves[index]);
        const sentence number = words_number(name_move_number(&watched, index));
        const sentence label = WORDS(SAY_NUMBERED, number.text, name.text);
        const bool is_fault = judged != NULL && !grade_is_good(judged->grade);
        const text_accent accents[] = {
            {label.text, is_fault ? grade_ink(surface, judged->grade) : surface->theme->text}, {0}};
        sentence line = WORDS(SAY_NUMBERED, number.text, remark.text);
        if (is_fault && !fits(surface, flow, bottom, style.font, &line)) {
            const sentence headline = words_headline(judged);
            line = WORDS(SAY_NUMBERED, number.text, headline.text);
        }
        if (!fits(surface, flow, bottom, style.font, &line)) {
            return;
        }
        style.accents = accents;
        text_wrapped(surface, flow, style, line.text);
        column_skip(surface, flow, 7);
        style.ink = surface->theme->muted;
    }
}

const position_analysis *commentary_analysis(const commentary *notes, const game *watched,
                                             uint32_t index)
{
    const move_note *note = note_on(notes, watched, index);
    return note->is_analysed ? &note->analysis : NULL;
}

const move_judgement *commentary_judgement(const commentary *notes, const game *watched,
                                           uint32_t index)
{
    return judgement_on(note_on(notes, watched, index), watched->moves[index]);
}

job commentary_verdict_job(const game *watched, uint32_t index)
{
    return (job){JOB_JUDGE, game_position_after(watched, index), .move = watched->moves[index],
                 .one_thread = true};
}

chance_graph commentary_graph(const commentary *notes, const game *watched)
{
    const board_scene scene = scene_of(watched);
    return graph_of(notes, &scene);
}
