/* The card with a finished game's graph and its key moment. */
#include "screens/play/state.h"

#include "ui/kit/widgets.h"
#include "ui/panel/cards.h"
#include "ui/panel/graph.h"
#include "words/coach.h"

enum { GRAPH_HEIGHT = 36, MOMENT_PICTURE = 76, LINES_OF_A_REASON = 3 };

static void paint_moment(canvas *surface, column *inside, const void *context)
{
    const play *playing = context;
    const game *played = profile_game(surface->view->player);
    const bool done = review_is_done(playing->review);
    uint32_t key = 0;
    const bool has_key = review_key_moment(playing->review, game_lone_person(played), &key);
    chance_graph graph = graph_of_review(playing->review, game_colour(played, NF_FIRST));
    for (uint32_t moves = 0; moves <= NF_MAX_MOVES; moves++) {
        graph.dotted[moves] = has_key && moves == key + 1;
    }
    game moment = *played;
    moment.shown = has_key ? (uint8_t)(key + 1) : moment.shown;
    const move_judgement *mistake = &playing->review->judgements[key];
    const sentence title = has_key ? words_moment(playing->review, key)
                                   : words_whole(done ? SAY_TURN_NONE : SAY_SEEKING_KEY_MOMENT);
    const step_list steps = has_key ? reason_steps(&mistake->played) : (step_list){0};
    const sentence why = has_key ? words_step(steps.steps, audience_of(played)) : NO_WORDS;
    const button review = {words(SAY_REVIEW_THE_GAME), .action = action_of(ACTION_REVIEW)};
    text_paragraph(surface, inside, text_caption(surface), words(SAY_WHO_WAS_AHEAD));
    column_skip(surface, inside, 4);
    graph_draw(
        surface,
        column_take(inside, canvas_margin_size(surface, surface->compact ? GRAPH_HEIGHT * 2 / 3
                                                                         : GRAPH_HEIGHT)),
        &graph, surface->theme->card);
    column_skip(surface, inside, SIZE_GAP);
    column text =
        surface->compact ? *inside : card_picture(surface, inside, &moment, MOMENT_PICTURE);
    if (!surface->compact) {
        text_paragraph(surface, &text,
                       text_styled(surface, FACE_SEMIBOLD, TEXT_BODY, surface->theme->text),
                       words(SAY_KEY_MOMENT));
        column_skip(surface, &text, 2);
    }
    text_paragraph(surface, &text,
                   text_styled(surface, FACE_REGULAR, TEXT_BODY - 1, surface->theme->text),
                   title.text);
    card_join(inside, &text);
    if (!surface->compact) {
        /* Its room is kept from the start, so that the button does not slip from under a click. */
        const text_style style = text_caption(surface);
        column_skip(surface, inside, SIZE_GAP / 2);
        const int32_t least = inside->y + LINES_OF_A_REASON * text_line_height(style.font);
        text_paragraph(surface, inside, style, why.text);
        inside->y = larger(inside->y, least);
    }
    column_skip(surface, inside, SIZE_GAP);
    widget_buttons(surface, inside, &review, 1);
}

void moment_draw(const play *playing, canvas *surface, column *flow)
{
    if (playing->reviewed.shown > 0 && play_has_review(playing, surface->view->player)) {
        card_draw(surface, flow, paint_moment, playing);
    }
}
