/* The record of the game on the board: a bar for each level, the streaks and the friends' score. */
#include "ui/names.h"
#include "ui/screens.h"
#include "ui/widgets.h"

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
    const rect row = column_take(flow, canvas_size(surface, 80));
    for (int32_t index = 0; index < (int32_t)COUNT_OF(values); index++) {
        const rect card = rect_part(row, index, COUNT_OF(values), gap);
        const sentence value = words_number(values[index]);
        column inside = {card.x + gap / 2, card.y + gap, card.width - gap};
        canvas_box(surface, card, canvas_size(surface, SIZE_RADIUS), INK_CARD);
        text_centred(surface, column_take(&inside, canvas_size(surface, 38)),
                     text_styled(surface, FACE_BOLD, TEXT_COUNT, INK_TEXT), value.text);
        text_centred(surface, column_take(&inside, canvas_size(surface, 20)),
                     text_styled(surface, FACE_REGULAR, TEXT_CAPTION, INK_MUTED),
                     words(captions[index]));
    }
    flow->y += 2 * gap;
}

static void draw_row(canvas *surface, column *flow, const char *name, const score *figures,
                     sentence counts)
{
    if (score_games(figures) == 0) {
        counts = words_plain(words(SAY_NO_GAMES_YET));
    }
    if (figures->hints > 0) {
        const sentence hints = words_count(SAY_HINTS, figures->hints);
        counts = WORDS(SAY_SIDE_BY_SIDE, counts.text, hints.text);
    }
    const rect line = column_take(flow, canvas_size(surface, 28));
    const int32_t split = line.width / 3;
    text_line(surface, (rect){line.x, line.y, split, line.height},
              text_styled(surface, FACE_SEMIBOLD, TEXT_BODY, INK_TEXT), name);
    text_right(surface, (rect){line.x + split, line.y, line.width - split, line.height},
               text_styled(surface, FACE_REGULAR, TEXT_FIELD, INK_MUTED), counts.text);
    flow->y += canvas_size(surface, 3);
    widget_bar(surface, column_take(flow, canvas_size(surface, 14)), figures);
    flow->y += canvas_size(surface, 18);
}

void record_screen_draw(canvas *surface, rect area)
{
    const profile *player = surface->view->player;
    const record *figures = &profile_shelf(player)->record;
    const sentence title = WORDS(SAY_RECORD_OF, name_of_game(player->kind));
    const int32_t scroll = surface->view->scroll;
    column flow = canvas_begin_scroll(surface, widget_page(surface, area, title.text), scroll);
    if (record_is_blank(figures)) {
        widget_heading(surface, &flow, words(SAY_NO_GAMES_YET));
        widget_body(surface, &flow, words(SAY_WHAT_COUNTS));
    } else {
        draw_streaks(surface, &flow, figures);
        for (nf_level level = NF_BEGINNER; level <= nf_level_strongest(player->kind); level++) {
            draw_row(surface, &flow, name_of_level(level), &figures->levels[level],
                     name_of_score(&figures->levels[level]));
        }
        draw_row(surface, &flow, words(SAY_BETWEEN_FRIENDS), &figures->friends,
                 name_of_tally(&figures->friends));
        rect reset = column_take(&flow, canvas_size(surface, SIZE_BUTTON));
        reset.width = canvas_size(surface, 180);
        widget_button(surface, reset,
                      (button){SAY_RESET_SCORES, action_of(ACTION_ASK_RESET), false});
    }
    canvas_end_scroll(surface, flow.y, scroll);
}
