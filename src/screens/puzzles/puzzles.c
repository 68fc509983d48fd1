#include "screens/puzzles/puzzles.h"

#include "base/calendar.h"
#include "screens/exercise/exercise.h"
#include "screens/puzzle/puzzle.h"
#include "ui/kit/names.h"
#include "ui/kit/page.h"
#include "ui/panel/cards.h"
#include "ui/panel/trend.h"
#include "words/puzzle.h"

#include <stdlib.h>
#include <string.h>

enum {
    DAILY_PICTURE = 270,
    DAY_SIZE = 26,
    DAY_PITCH = 33,
    TREND_HEIGHT = 70,
    LEAST_TOP_CARD = 400
};

typedef struct motif_cards {
    int32_t count;
    puzzle_motif motifs[MOTIF_COUNT];
} motif_cards;

static const motif_cards CARDS[GAME_COUNT] = {
    [NF_CLASSIC] = {3, {MOTIF_TWO_WAYS, MOTIF_FORCING, MOTIF_HOLD}},
    [NF_ULTIMATE] = {9,
                     {MOTIF_NO_SAFE_REPLY, MOTIF_SACRIFICE, MOTIF_TWO_WAYS, MOTIF_NOT_YET,
                      MOTIF_HOLD, MOTIF_MIDDLE_GAME, MOTIF_TAKE, MOTIF_BLOCK, MOTIF_SAFE_SEND}},
};

static game picture_of(nf_game kind, uint32_t index)
{
    const coach_puzzle puzzle = puzzle_get(kind, index);
    return exercise_at(&puzzle.position, PHASE_ASKING).board;
}

/* "Friday 25 December" */
static sentence date_of(uint32_t day)
{
    const calendar_date date = nf_calendar_write(day);
    const char *months = words(SAY_MONTHS);
    for (int month = atoi(date.text + strlen("YYYY-")); month > 1 && strchr(months, ' ') != NULL;
         month--) {
        months = strchr(months, ' ') + 1;
    }
    sentence month = words_plain(months);
    month.text[strcspn(month.text, " ")] = '\0';
    const sentence weekday = name_of_day(day);
    const sentence number = words_number((uint64_t)atoi(date.text + strlen("YYYY-MM-")));
    return WORDS(SAY_DATE, weekday.text, number.text, month.text);
}

static void draw_day(canvas *surface, rect spot, bool solved, bool is_today)
{
    const theme *inks = surface->theme;
    if (solved) {
        canvas_box(surface, spot, spot.width, inks->praise);
        canvas_icon(surface, rect_centre(spot), spot.width * 2 / 3, ICON_CHECK, inks->table);
    } else if (is_today) {
        canvas_outline(surface, spot, spot.width, canvas_margin_size(surface, 2), inks->text);
    } else {
        canvas_box(surface, spot, spot.width, inks->card_lit);
    }
}

static void draw_week(canvas *surface, column *flow)
{
    const view *shown = surface->view;
    const int32_t pitch = smaller(canvas_size(surface, DAY_PITCH), flow->width / DAYS_IN_A_WEEK);
    const int32_t size = pitch * DAY_SIZE / DAY_PITCH;
    const text_style style = text_styled(surface, FACE_REGULAR, TEXT_LABEL, surface->theme->muted);
    const rect letters = column_take(flow, text_line_height(style.font));
    const rect spots = column_take(flow, size);
    for (int32_t weekday = 0; weekday < DAYS_IN_A_WEEK; weekday++) {
        const uint32_t day = shown->today - weekday_of(shown->today) + (uint32_t)weekday;
        const char letter[] = {words(SAY_WEEKDAY_LETTERS)[weekday], '\0'};
        const int32_t x = flow->x + weekday * pitch;
        text_centred(surface, (rect){x, letters.y, size, letters.height}, style, letter);
        draw_day(surface, (rect){x, spots.y, size, size},
                 progress_has_solved_daily(&shown->player->progress, day), day == shown->today);
    }
}

static void draw_daily_foot(canvas *surface, column *flow, const void *context)
{
    const view *shown = context;
    const uint32_t streak = progress_daily_streak(&shown->player->progress, shown->today);
    const bool solved = progress_has_solved_daily(&shown->player->progress, shown->today);
    const sentence run =
        streak > 0 ? words_count(SAY_DAYS_IN_A_ROW, streak) : words_whole(SAY_ONE_EACH_DAY);
    draw_week(surface, flow);
    column_skip(surface, flow, 6);
    text_paragraph(surface, flow, text_caption(surface), run.text);
    column_skip(surface, flow, 8);
    widget_buttons(surface, flow,
                   &(button){words(solved ? SAY_SOLVE_IT_AGAIN : SAY_SOLVE_IT),
                             action_of(ACTION_DAILY_PUZZLE), .lit = !solved},
                   1);
}

/* Moves down as far as leaves just the room for `part`, and draws that. Returns where it begins. */
static int32_t draw_at_foot(canvas *surface, rect card, column *flow, column_painter *part)
{
    column_skip(surface, flow, SIZE_GAP);
    card_sink(surface, card, flow, canvas_height_of(surface, flow->width, part, surface->view));
    const int32_t top = flow->y;
    part(surface, flow, surface->view);
    return top;
}

static void draw_daily(canvas *surface, rect card, column *inside)
{
    const view *shown = surface->view;
    const uint32_t index = puzzle_of_day(shown->player->kind, shown->today);
    const coach_puzzle puzzle = puzzle_get(shown->player->kind, index);
    const game picture = picture_of(shown->player->kind, index);
    const sentence date = date_of(shown->today);
    const sentence goal = words_puzzle_goal(&puzzle);
    column text = card_picture(surface, inside, &picture, DAILY_PICTURE);
    text_paragraph(surface, &text, text_caption(surface), date.text);
    column_skip(surface, &text, 4);
    text_paragraph(surface, &text,
                   text_styled(surface, FACE_MEDIUM, TEXT_HEADING + 4, surface->theme->text),
                   words(SAY_TODAYS_PUZZLE));
    column_skip(surface, &text, 4);
    text_paragraph(surface, &text, text_aside(surface), goal.text);
    draw_at_foot(surface, card, &text, draw_daily_foot);
    card_join(inside, &text);
}

static uint32_t own_puzzles_due(const view *shown)
{
    return progress_count_own_due(&shown->player->progress.games[shown->player->kind],
                                  shown->today);
}

static void draw_ways_on(canvas *surface, column *flow, const void *context)
{
    const view *shown = context;
    const sentence due = words_number(own_puzzles_due(shown));
    const sentence own = WORDS(SAY_OWN_MISTAKES, due.text);
    const button buttons[] = {
        {words(SAY_NEXT_PUZZLE),
         {ACTION_PRACTISE, ANY_MOTIF, (int32_t)shown->player->kind},
         .lit = progress_has_solved_daily(&shown->player->progress, shown->today)},
        {own.text, .action = action_with(ACTION_OWN_MISTAKES, PUZZLES_IN_A_SET)},
    };
    widget_buttons(surface, flow, buttons, COUNT_OF(buttons));
}

static void draw_puzzle_rating(canvas *surface, rect card, column *inside)
{
    const profile *player = surface->view->player;
    const rating_history *own = &player->progress.puzzle_rating;
    const bool is_rated = player->kind == NF_ULTIMATE;
    const uint32_t solved = progress_count_done(&player->progress, player->kind, EXERCISE_PUZZLE);
    const figure figures[] = {
        is_rated ? (figure){words_number(own->latest.points),
                            .caption =
                                words_whole(rating_is_provisional(own->latest, surface->view->today)
                                                ? SAY_PUZZLE_RATING_UNSURE
                                                : SAY_PUZZLE_RATING)}
                 : (figure){words_number(puzzle_count(player->kind)),
                            .caption = words_whole(SAY_PUZZLES)},
        {words_number(solved), .caption = words_whole(SAY_PUZZLES_SOLVED)},
    };
    card_figures(surface, inside, figures, COUNT_OF(figures));
    column_skip(surface, inside, SIZE_GAP);
    if (!is_rated) {
        card_meter(surface, inside, (float)solved / (float)puzzle_count(player->kind));
        column_skip(surface, inside, SIZE_GAP);
    }
    rect graph = {0};
    if (is_rated && own->latest.games > 0) {
        graph = column_take(inside, canvas_margin_size(surface, TREND_HEIGHT));
    } else {
        text_paragraph(surface, inside, text_aside(surface),
                       words(is_rated ? SAY_NO_PUZZLES_YET : SAY_CLASSIC_PUZZLES_UNRATED));
    }
    const int32_t foot = draw_at_foot(surface, card, inside, draw_ways_on);
    if (graph.width > 0 && !surface->measuring) {
        graph.height = foot - canvas_size(surface, SIZE_GAP) - graph.y;
        trend_draw(surface, graph, own);
    }
}

static int32_t paint_top_card(canvas *surface, rect area, const void *context, int32_t index)
{
    column inside = card_open(surface, area);
    (void)context;
    (index == 0 ? draw_daily : draw_puzzle_rating)(surface, area, &inside);
    return card_height(surface, area, &inside);
}

/* Its picture is the puzzle that it opens. */
static int32_t paint_motif(canvas *surface, rect area, const void *context, int32_t index)
{
    const profile *player = context;
    const puzzle_motif motif = CARDS[player->kind].motifs[index];
    uint32_t count = 0;
    uint32_t solved = 0;
    for (uint32_t number = 0; number < puzzle_count(player->kind); number++) {
        if (motifs_have(puzzle_label_of(player->kind, number).motifs, motif)) {
            count++;
            solved += progress_is_done(&player->progress, player->kind, EXERCISE_PUZZLE, number);
        }
    }
    const picture_card card = {
        .picture = picture_of(player->kind, choose_puzzle(&player->progress, player->kind,
                                                          motif_alone(motif), NO_PUZZLE)),
        .title = words_plain(words_motif(motif)),
        .detail = words_plain(words_about_motif(motif)),
        .action = {ACTION_PRACTISE, motif_alone(motif), (int32_t)player->kind},
        .is_done = solved == count,
        .has_meter = true,
        .is_small = player->kind == NF_ULTIMATE, /* so that all nine are in sight */
        .share = (float)solved / (float)count,
    };
    return picture_card_paint(surface, area, &card);
}

static void draw(const void *state, canvas *surface, rect area)
{
    const profile *player = surface->view->player;
    (void)state;
    column flow = page_begin(surface, area, words(SAY_PUZZLES), WITH_GAME_CHOICE);
    card_draw_grid(surface, &flow, (card_grid){paint_top_card, NULL, 2, LEAST_TOP_CARD});
    page_heading(surface, &flow, words(SAY_PRACTISE_ONE_IDEA));
    card_draw_grid(surface, &flow,
                   (card_grid){paint_motif, player, CARDS[player->kind].count, PICTURE_CARD_WIDTH});
    page_end(surface, &flow);
}

static bool allows(const void *state, const view *shown, action wanted)
{
    (void)state;
    return wanted.kind != ACTION_OWN_MISTAKES || own_puzzles_due(shown) > 0;
}

const screen puzzles_screen = {.draw = draw, .allows = allows};
