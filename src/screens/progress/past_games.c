/* The finished games, as cards that open their reviews. */
#include "screens/progress/progress.h"

#include "ui/board/board.h"
#include "ui/kit/card.h"
#include "ui/kit/names.h"
#include "ui/kit/page.h"

enum { CARD_WIDTH = 148 };

typedef struct card_row {
    const past_game *games;
    int32_t first;
    int32_t count;
} card_row;

/* Only the recent games keep theirs. */
static sentence accuracy_of(const profile *player, const past_game *ended)
{
    const recent_game *reviewed = recent_reviewed(&profile_variant(player)->recent, ended->id);
    return reviewed == NULL ? words_plain("") : name_of_percent(reviewed->accuracy);
}

static void draw_heading(canvas *surface, column *flow, size_t count)
{
    const sentence total = words_count(SAY_PAST_GAMES_KEPT, count);
    const text_style heading = text_heading(surface);
    const text_style aside = text_caption(surface);
    const rect line = {flow->x, flow->y, flow->width, text_line_height(heading.font)};
    const int32_t width = text_width(surface, heading.font, words(SAY_PAST_GAMES)) + line.height +
                          text_width(surface, aside.font, total.text);
    page_heading(surface, flow, words(SAY_PAST_GAMES));
    if (count > 0 && width <= line.width) {
        text_right(surface, line, aside, total.text);
        canvas_narrate(surface, total.text);
    } else {
        page_body(surface, flow, count == 0 ? words(SAY_NO_PAST_GAMES) : total.text);
    }
}

static int32_t paint_game(canvas *surface, rect area, const void *context, int32_t index)
{
    static const phrase_id yours[] = {[COUNTED_WON] = SAY_YOU_WON,
                                      [COUNTED_DRAWN] = SAY_WAS_DRAWN,
                                      [COUNTED_LOST] = SAY_YOU_LOST};
    static const phrase_id theirs[] = {[COUNTED_WON] = SAY_RED_WON,
                                       [COUNTED_DRAWN] = SAY_WAS_DRAWN,
                                       [COUNTED_LOST] = SAY_WHITE_WON};
    const card_row *row = context;
    if (row->first + index >= row->count) {
        return 0;
    }
    const past_game *ended = &row->games[row->first + index];
    const game picture = past_game_load(ended);
    const counted_as outcome = game_outcome(&picture);
    const bool alone = game_lone_person(&picture) != NF_NOBODY;
    const sentence date = name_of_date(ended->day, surface->view->today);
    const seat *winner =
        &picture.seats[game_side_of(&picture, outcome == COUNTED_WON ? RED : WHITE)];
    const char *loser = picture.seats[winner == picture.seats].name.text;
    const sentence victory = WORDS(SAY_NAME_WON, winner->name.text);
    const bool is_named = !alone && outcome != COUNTED_DRAWN && winner->name.text[0] != '\0';
    const char *title = is_named ? victory.text : words((alone ? yours : theirs)[outcome]);
    const char *against = rules_against[ended->against].counts == COUNTS_NOWHERE
                              ? words(SAY_PRACTICE)
                          : alone ? name_of_seat(&picture, other_side(game_lone_person(&picture)))
                          : *loser != '\0' ? loser
                                           : words(SAY_FRIEND);
    const sentence detail = WORDS(SAY_SIDE_BY_SIDE, against, date.text);
    const sentence accuracy = accuracy_of(surface->view->player, ended);
    const sentence spoken = WORDS(SAY_SPOKEN_IN_FIELD, words(SAY_ACCURACY), accuracy.text);
    const sentence label =
        WORDS(SAY_ENTRY, title, detail.text, accuracy.text[0] != '\0' ? spoken.text : "");
    const sentence accurate =
        accuracy.text[0] != '\0' ? WORDS(SAY_ACCURATE, accuracy.text) : NO_WORDS;
    column inside = card_open_button(surface, area, label.text,
                                     action_with(PROGRESS_REVIEW, row->first + index));
    const int32_t size = smaller(inside.width, canvas_margin_size(surface, CARD_WIDTH));
    board_draw_thumbnail(surface, (rect){inside.x, column_take(&inside, size).y, size, size},
                         &picture);
    column_skip(surface, &inside, 8);
    const text_style style = text_styled(surface, FACE_SEMIBOLD, TEXT_BODY, surface->theme->text);
    const text_style small = text_caption(surface);
    const sentence lines[] = {
        text_shortened(surface, style.font, inside.width * 8 / 7, title),
        text_shortened(surface, small.font, inside.width * 8 / 7, detail.text)};
    text_row(surface, &inside, style, lines[0].text);
    text_row(surface, &inside, small, lines[1].text);
    text_row(surface, &inside, small, accurate.text);
    return card_height(surface, area, &inside);
}

void past_games_draw(canvas *surface, column *flow)
{
    const past_games *past = surface->view->past;
    const nf_game kind = surface->view->player->kind;
    if (past == NULL) {
        return;
    }
    card_row row = {past->rows[kind], 0, (int32_t)past->counts[kind]};
    const sentence unreadable = words_count(SAY_PAST_GAMES_UNREADABLE, past->unreadable);
    draw_heading(surface, flow, past->counts[kind]);
    if (past->unreadable > 0) {
        page_body(surface, flow, unreadable.text);
    }
    if (past->has_older) {
        page_body(surface, flow, words(SAY_OLDEST_NOT_LISTED));
    }
    const card_grid grid = {paint_game, &row, card_columns(surface, flow->width, CARD_WIDTH),
                            CARD_WIDTH};
    canvas ruler = canvas_measuring(surface);
    column one = {0, 0, flow->width};
    card_draw_grid(&ruler, &one, grid);
    /* With one more row on each side, so that Tab can always go on to the next. */
    const int32_t rows = (row.count + grid.count - 1) / grid.count;
    const int32_t end =
        smaller(larger((rect_bottom(surface->clip) - flow->y) / one.y + 2, 1), rows);
    for (int32_t index = larger((surface->clip.y - flow->y) / one.y - 1, 0); index < end; index++) {
        row.first = index * grid.count;
        card_draw_grid(surface, &(column){flow->x, flow->y + index * one.y, flow->width}, grid);
    }
    flow->y += rows * one.y;
}
