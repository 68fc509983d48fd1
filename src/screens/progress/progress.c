#include "screens/progress/progress.h"

#include "coach/review/remedy.h"
#include "screens/puzzle/puzzle.h"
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
    LOWEST_GRAPH = 136
};

static void draw_figures(canvas *surface, column *inside, const profile *player)
{
    const record *kept = &profile_variant(player)->record;
    const rating own = player->rating.latest;
    const recent_form form = recent_sum_up(&profile_variant(player)->recent);
    uint64_t wins = 0;
    uint64_t hints = 0;
    for (size_t level = 0; level < LEVEL_COUNT; level++) {
        wins += kept->rows[level].won;
        hints += kept->rows[level].hints;
    }
    const sentence best = words_number(kept->best_streak);
    figure figures[4];
    int32_t count = 0;
    if (has_ratings(player->kind)) {
        const phrase_id caption =
            rating_is_provisional(own, surface->view->today) ? SAY_PROVISIONAL_RATING : SAY_RATING;
        figures[count++] = (figure){words_number(own.points), .caption = words_whole(caption)};
    } else {
        figures[count++] = (figure){words_number(wins), .caption = words_whole(SAY_GAMES_WON)};
    }
    if (form.reviewed > 0) {
        figures[count++] = (figure){name_of_percent(form.accuracy),
                                    .caption = words_count(SAY_RECENT_ACCURACY, form.reviewed)};
    }
    figures[count++] =
        (figure){words_number(kept->streak), .caption = WORDS(SAY_STREAK_AND_BEST, best.text)};
    figures[count++] = (figure){words_number(hints), .caption = words_whole(SAY_HINTS_USED)};
    card_figures(surface, inside, figures, count);
}

/* It takes whatever height the record beside it gives the card. */
static void draw_graph(canvas *surface, rect area, column *inside, const rating_history *own)
{
    const sentence ends[] = {words_number(own->trail[0]), words_number(own->latest.points)};
    const sentence spoken = WORDS(SAY_RATING_FROM_TO, ends[0].text, ends[1].text);
    column_skip(surface, inside, SIZE_GAP);
    if (own->latest.games == 0) {
        text_paragraph(surface, inside, text_caption(surface), words(SAY_NO_RATED_GAMES));
        column_skip(surface, inside, SIZE_GAP);
    } else {
        canvas_narrate(surface, spoken.text);
    }
    const int32_t spare = area.height - card_height(surface, area, inside);
    trend_draw_among_levels(
        surface, column_take(inside, larger(spare, canvas_size(surface, LOWEST_GRAPH))), own);
}

/* `counts_width` is that of the longest, so that the bars line up. */
static void draw_row(canvas *surface, column *inside, const char *name, const scoreline *figures,
                     sentence counts, int32_t counts_width)
{
    const sentence spoken = WORDS(SAY_SPOKEN_IN_FIELD, name, counts.text);
    if (scoreline_games(figures) == 0) {
        return;
    }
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
    const record *kept = &profile_variant(player)->record;
    const sentence friends = name_of_tally(&kept->rows[FRIENDS_ROW]);
    const font type = text_caption(surface).font;
    const bool has_friends = scoreline_games(&kept->rows[FRIENDS_ROW]) > 0;
    int32_t widest = has_friends ? text_width(surface, type, friends.text) : 0;
    for (size_t level = 0; level < LEVEL_COUNT; level++) {
        const sentence counts = name_of_score(&kept->rows[level]);
        widest = larger(widest, text_width(surface, type, counts.text));
    }
    page_heading(surface, inside, words(SAY_YOUR_RECORD));
    if (record_games(kept) == 0 && !has_friends) {
        page_body(surface, inside, words(SAY_NO_GAMES_YET));
    }
    for (nf_level level = NF_BEGINNER; level <= level_last(player->kind); level++) {
        draw_row(surface, inside, name_of_level(level), &kept->rows[level],
                 name_of_score(&kept->rows[level]), widest);
    }
    draw_row(surface, inside, words(SAY_FRIENDS), &kept->rows[FRIENDS_ROW], friends, widest);
}

/* Where there is no rating, the one skill of Classic stands in its graph's place. */
static int32_t paint_card(canvas *surface, rect area, const void *context, int32_t index)
{
    const profile *player = context;
    column inside = card_open(surface, area);
    if (index > 0) {
        draw_record(surface, &inside, player);
        return card_height(surface, area, &inside);
    }
    draw_figures(surface, &inside, player);
    if (has_ratings(player->kind)) {
        draw_graph(surface, area, &inside, &player->rating);
    } else {
        column_skip(surface, &inside, SIZE_PADDING);
        canvas_fill(surface, column_take(&inside, canvas_margin_size(surface, 1)),
                    surface->theme->line);
        column_skip(surface, &inside, SIZE_PADDING);
        skills_draw(surface, &inside, player);
    }
    return card_height(surface, area, &inside);
}

static void draw(const void *state, canvas *surface, rect area)
{
    const profile *player = surface->view->player;
    column flow = page_begin(surface, area, words(SAY_PROGRESS), WITH_GAME_CHOICE);
    (void)state;
    card_draw_grid(surface, &flow, (card_grid){paint_card, player, 2, CARD_WIDTH});
    if (has_ratings(player->kind)) {
        card_draw(surface, &flow, skills_draw, player);
    }
    column_skip(surface, &flow, 4);
    past_games_draw(surface, &flow);
    page_end(surface, &flow);
}

static void review_past_game(app *self, const past_game *ended)
{
    const game played = past_game_load(ended);
    review_open_game(self, &played, ended->against);
}

static bool perform(void *state, app *self, action wanted)
{
    const past_games *past = app_view(self)->past;
    const nf_game kind = app_player(self)->kind;
    (void)state;
    switch (wanted.kind) {
    case PROGRESS_REVIEW:
        if ((size_t)wanted.value < past->counts[kind]) {
            review_past_game(self, &past->rows[kind][wanted.value]);
        }
        return true;
    case PROGRESS_PRACTISE:
        puzzle_open_next(self, kind, remedy_for_skill(kind, (skill_kind)wanted.value).motifs);
        return true;
    default:
        return false;
    }
}

static void entered(void *state, app *self)
{
    (void)state;
    app_world(self)->list_games(app_world(self)->writer);
}

const screen progress_screen = {.draw = draw, .perform = perform, .entered = entered};
