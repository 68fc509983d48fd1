/* The record of the game on the board: a bar for each level, the streaks and the friends' score. */
#include "screens/progress/progress.h"

#include "ui/kit/names.h"
#include "ui/kit/page.h"

enum { NARROWEST_FIGURE = 110, FIGURE_COUNT = 4 };

static void draw_streaks(canvas *surface, column *flow, const record *figures)
{
    uint64_t hints = 0;
    for (size_t level = 0; level < LEVEL_COUNT; level++) {
        hints += figures->levels[level].hints;
    }
    const uint64_t values[] = {record_games(figures), figures->streak, figures->best_streak, hints};
    const phrase_id captions[] = {SAY_GAMES_PLAYED, SAY_WIN_STREAK, SAY_BEST_STREAK,
                                  SAY_HINTS_USED};
    const int32_t gap = canvas_size(surface, SIZE_GAP);
    const int32_t per_row =
        flow->width >= canvas_size(surface, FIGURE_COUNT * NARROWEST_FIGURE) ? FIGURE_COUNT : 2;
    rect row = {0};
    for (int32_t index = 0; index < FIGURE_COUNT; index++) {
        if (index % per_row == 0) {
            row = column_take(flow, canvas_size(surface, 80));
            flow->y += gap;
        }
        const rect card = rect_part(row, index % per_row, per_row, gap);
        const sentence value = words_number(values[index]);
        const sentence spoken = WORDS(SAY_SPOKEN_IN_FIELD, words(captions[index]), value.text);
        column inside = {card.x + gap / 2, card.y + gap, card.width - gap};
        widget_card(surface, card, (control_state){0});
        canvas_narrate(surface, spoken.text);
        text_centred(surface, column_take(&inside, canvas_size(surface, 38)),
                     text_styled(surface, FACE_BOLD, TEXT_COUNT, surface->theme->text), value.text);
        text_centred(surface, column_take(&inside, canvas_size(surface, 20)),
                     text_styled(surface, FACE_REGULAR, TEXT_CAPTION, surface->theme->muted),
                     words(captions[index]));
    }
    flow->y += gap;
}

static void draw_row(canvas *surface, column *flow, const char *name, const score *figures,
                     sentence counts)
{
    if (score_games(figures) == 0) {
        counts = words_whole(SAY_NO_GAMES_YET);
    }
    if (figures->hints > 0) {
        const sentence hints = words_count(SAY_HINTS, figures->hints);
        counts = WORDS(SAY_SIDE_BY_SIDE, counts.text, hints.text);
    }
    const text_style title = text_styled(surface, FACE_SEMIBOLD, TEXT_BODY, surface->theme->text);
    const text_style muted = text_styled(surface, FACE_REGULAR, TEXT_FIELD, surface->theme->muted);
    const sentence spoken = WORDS(SAY_SPOKEN_IN_FIELD, name, counts.text);
    const rect line = column_take(flow, canvas_size(surface, 28));
    canvas_narrate(surface, spoken.text);
    text_line(surface, line, title, name);
    if (text_width(surface, title.font, name) + text_width(surface, muted.font, counts.text) <
        line.width - canvas_size(surface, SIZE_GAP)) {
        text_right(surface, line, muted, counts.text);
    } else {
        text_wrapped(surface, flow, muted, counts.text);
    }
    flow->y += canvas_size(surface, 3);
    page_bar(surface, column_take(flow, canvas_size(surface, 14)), figures);
    flow->y += canvas_size(surface, 18);
}

static void draw(const void *state, canvas *surface, rect area)
{
    (void)state;
    const profile *player = surface->view->player;
    const record *figures = &profile_shelf(player)->record;
    const sentence title = WORDS(SAY_RECORD_OF, name_of_game(player->kind));
    column flow = page_begin(surface, area, title.text);
    if (record_is_blank(figures)) {
        page_heading(surface, &flow, words(SAY_NO_GAMES_YET));
        page_body(surface, &flow, words(SAY_WHAT_COUNTS));
    } else {
        draw_streaks(surface, &flow, figures);
        for (nf_level level = NF_BEGINNER; level <= nf_level_strongest(player->kind); level++) {
            draw_row(surface, &flow, name_of_level(level), &figures->levels[level],
                     name_of_score(&figures->levels[level]));
        }
        draw_row(surface, &flow, words(SAY_BETWEEN_FRIENDS), &figures->friends,
                 name_of_tally(&figures->friends));
        column half = column_half(&flow, 0, canvas_size(surface, 180));
        widget_buttons(surface, &half,
                       &(button){SAY_RESET_SCORES, action_of(ACTION_ASK_RESET), false}, 1);
        flow.y = half.y;
    }
    page_end(surface, &flow);
}

const screen record_screen = {.draw = draw};
