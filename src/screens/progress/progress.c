#include "screens/progress/progress.h"

#include "screens/progress/past_games.h"
#include "screens/review/review.h"
#include "ui/kit/card.h"
#include "ui/kit/names.h"
#include "ui/kit/page.h"
#include "ui/panel/trend.h"

enum {
    CARD_WIDTH = 380,
    ROW_HEIGHT = 29,
    NAME_WIDTH = 100,
    BAR_HEIGHT = 12,
    NARROWEST_BAR = 60,
    LOWEST_GRAPH = 110
};

static void draw_figures(canvas *surface, column *inside, const profile *player)
{
    const record *kept = &profile_shelf(player)->record;
    const rating own = player->standing.rating;
    uint64_t hints = 0;
    for (size_t level = 0; level < LEVEL_COUNT; level++) {
        hints += kept->levels[level].hints;
    }
    const sentence best = words_number(kept->best_streak);
    figure figures[4];
    int32_t count = 0;
    figures[count++] =
        has_ratings(player->kind)
            ? (figure){words_number(own.points),
                       .caption = words_whole(rating_is_provisional(own) ? SAY_PROVISIONAL_RATING
                                                                         : SAY_RATING)}
            : (figure){words_number(record_games(kept)), .caption = words_whole(SAY_GAMES_PLAYED)};
    figures[count++] =
        (figure){words_number(kept->streak), .caption = WORDS(SAY_STREAK_AND_BEST, best.text)};
    figures[count++] = (figure){words_number(hints), .caption = words_whole(SAY_HINTS_USED)};
    card_figures(surface, inside, figures, count);
}

/* The graph takes whatever height the record beside it gives the card. */
static void draw_standing(canvas *surface, rect area, column *inside, const profile *player)
{
    const standing *own = &player->standing;
    draw_figures(surface, inside, player);
    if (!has_ratings(player->kind) || own->rating.games == 0) {
        column_skip(surface, inside, 2 * SIZE_GAP);
        page_body(surface, inside,
                  words(has_ratings(player->kind) ? SAY_NO_RATED_GAMES : SAY_WHAT_COUNTS));
        return;
    }
    const sentence ends[] = {words_number(own->trail[0]), words_number(own->rating.points)};
    const sentence spoken = WORDS(SAY_RATING_FROM_TO, ends[0].text, ends[1].text);
    canvas_narrate(surface, spoken.text);
    column_skip(surface, inside, SIZE_GAP);
    const int32_t spare = area.height - card_height(surface, area, inside);
    trend_draw(surface,
               column_take(inside, larger(spare, canvas_margin_size(surface, LOWEST_GRAPH))), own);
}

/* `counts_width` is that of the longest, so that the bars line up. */
static void draw_row(canvas *surface, column *inside, const char *name, const score *figures,
                     sentence counts, int32_t counts_width)
{
    const sentence spoken = WORDS(SAY_SPOKEN_IN_FIELD, name, counts.text);
    const int32_t gap = canvas_size(surface, SIZE_GAP);
    rect row = column_take(inside, canvas_size(surface, ROW_HEIGHT));
    canvas_narrate(surface, spoken.text);
    text_line(surface, rect_cut_left(&row, canvas_size(surface, NAME_WIDTH)), text_body(surface),
              name);
    if (row.width - counts_width - gap >= canvas_size(surface, NARROWEST_BAR)) {
        text_right(surface, rect_cut_right(&row, counts_width + gap), text_caption(surface),
                   counts.text);
    } else {
        text_wrapped(surface, inside, text_caption(surface), counts.text);
    }
    card_score_bar(surface,
                   rect_around(rect_centre(row), row.width, canvas_size(surface, BAR_HEIGHT)),
                   figures);
}

static void draw_record(canvas *surface, column *inside, const profile *player)
{
    const record *kept = &profile_shelf(player)->record;
    const sentence friends = name_of_tally(&kept->friends);
    const font type = text_caption(surface).font;
    int32_t widest = text_width(surface, type, friends.text);
    for (size_t level = 0; level < LEVEL_COUNT; level++) {
        const sentence counts = name_of_score(&kept->levels[level]);
        widest = larger(widest, text_width(surface, type, counts.text));
    }
    page_heading(surface, inside, words(SAY_YOUR_RECORD));
    for (nf_level level = NF_BEGINNER; level <= level_last(player->kind); level++) {
        draw_row(surface, inside, name_of_level(level), &kept->levels[level],
                 name_of_score(&kept->levels[level]), widest);
    }
    draw_row(surface, inside, words(SAY_FRIENDS), &kept->friends, friends, widest);
}

static int32_t paint_card(canvas *surface, rect area, const void *context, int32_t index)
{
    column inside = card_open(surface, area);
    if (index == 0) {
        draw_standing(surface, area, &inside, context);
    } else {
        draw_record(surface, &inside, context);
    }
    return card_height(surface, area, &inside);
}

static void draw(const void *state, canvas *surface, rect area)
{
    column flow = page_begin(surface, area, words(SAY_PROGRESS), true);
    (void)state;
    card_draw_grid(surface, &flow, (card_grid){paint_card, surface->view->player, 2, CARD_WIDTH});
    column_skip(surface, &flow, 4);
    past_games_draw(surface, &flow, PROGRESS_REVIEW);
    page_end(surface, &flow);
}

static void review_past_game(app *self, const past_game *ended)
{
    const game played = past_game_load(ended);
    seat seats[2];
    for (nf_side side = NF_FIRST; side <= NF_SECOND; side++) {
        seats[side] = (seat){past_game_colour_of(ended, side), side == ended->computer,
                             .level = ended->level};
    }
    findings found;
    findings_begin(&found, &played, seats, is_own_game(ended->against, &played));
    review_open_findings(self, &found);
}

static bool perform(void *state, app *self, action wanted)
{
    const past_games *past = app_view(self)->past;
    const nf_game kind = app_player(self)->kind;
    (void)state;
    if (wanted.kind == PROGRESS_REVIEW && (size_t)wanted.value < past->counts[kind]) {
        review_past_game(self, &past->rows[kind][wanted.value]);
    }
    return wanted.kind == PROGRESS_REVIEW;
}

static void entered(void *state, app *self)
{
    (void)state;
    app_world(self)->list_games(app_world(self)->context);
}

const screen progress_screen = {.draw = draw, .perform = perform, .entered = entered};
