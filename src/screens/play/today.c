/* A small plan for the day, beside an empty board: the daily puzzle, a few of the player's own
 * mistakes, and a level to beat. A newcomer is offered the rules in its place. */
#include "screens/play/state.h"

#include "coach/lesson.h"
#include "screens/lesson/lesson.h"
#include "ui/kit/names.h"
#include "ui/panel/cards.h"

enum { MISTAKES_A_DAY = 3, CLOSE_RATING = 120, ROW_PADDING = 7 };

typedef struct task {
    icon_id icon;
    sentence title;
    sentence detail;
    bool is_done;
    action action;
} task;

/* Whoever has played Ultimate knows Classic. */
static bool is_newcomer(const profile *player)
{
    return lesson_next(player) < lesson_count_rules(player->kind) &&
           !player->progress.lesson_offered && record_is_blank(&profile_variant(player)->record) &&
           record_is_blank(&player->variants[NF_ULTIMATE].record);
}

bool today_is_on_show(const profile *player)
{
    return player->opponent == OPPONENT_COMPUTER && game_is_empty(profile_game(player));
}

static task daily_puzzle(const view *shown)
{
    const player_progress *learnt = &shown->player->progress;
    const bool is_done = progress_has_solved_daily(learnt, shown->today);
    const phrase_id detail = is_done                                           ? SAY_DAILY_SOLVED
                             : progress_daily_streak(learnt, shown->today) > 0 ? SAY_DAILY_WAITS
                                                                               : SAY_ONE_EACH_DAY;
    return (task){ICON_PUZZLES, words_whole(SAY_TODAYS_PUZZLE), words_whole(detail), is_done,
                  action_of(ACTION_DAILY_PUZZLE)};
}

/* It has no title while the player has no mistake to look at. */
static task own_mistakes(const view *shown)
{
    static const phrase_id titles[MISTAKES_A_DAY + 1] = {
        SAY_NOTHING, SAY_ONE_OWN_MISTAKE, SAY_TWO_OWN_MISTAKES, SAY_THREE_OWN_MISTAKES};
    const game_progress *list = &shown->player->progress.games[shown->player->kind];
    const int32_t tried =
        list->own_tried_on == shown->today ? smaller(list->own_tried, MISTAKES_A_DAY) : 0;
    const int32_t left =
        smaller((int32_t)progress_count_own_due(list, shown->today), MISTAKES_A_DAY - tried);
    const sentence detail = left == 0   ? words_whole(SAY_DONE_FOR_TODAY)
                            : tried > 0 ? words_count(SAY_MISTAKES_TO_GO, (uint64_t)left)
                                        : words_whole(SAY_FIND_WHAT_YOU_MISSED);
    return (task){ICON_REVIEW, words_whole(titles[tried + left]), detail, left == 0,
                  action_with(ACTION_OWN_MISTAKES, left)};
}

static bool is_unbeatable(nf_game kind, nf_level level)
{
    return kind == NF_CLASSIC && level == nf_level_strongest(kind);
}

/* Games of today against a level that went as well as can be asked. */
static uint32_t successes_today(const view *shown, nf_level level)
{
    const result_set *set = &shown->player->results;
    const nf_game kind = shown->player->kind;
    const counted_as wanted = is_unbeatable(kind, level) ? COUNTED_DRAWN : COUNTED_WON;
    uint32_t count = 0;
    for (size_t index = 0; index < set->count; index++) {
        const result_entry *entry = &set->entries[index];
        count += entry->day == shown->today && entry->kind == kind && entry->row == level &&
                 entry->recorded == wanted && !entry->cleared;
    }
    return count;
}

static sentence about_level(const profile *player, nf_level level)
{
    const int32_t gap = (int32_t)nf_level_rating(level) - (int32_t)player->rating.latest.points;
    const sentence points = words_number(nf_level_rating(level));
    if (!has_ratings(player->kind)) {
        return words_whole(is_unbeatable(player->kind, level) ? SAY_LEVEL_NEVER_LOSES
                                                              : SAY_LEVEL_NOT_BEATEN);
    }
    return WORDS(gap > CLOSE_RATING    ? SAY_LEVEL_IS_A_STEP_UP
                 : gap < -CLOSE_RATING ? SAY_LEVEL_IS_IN_REACH
                                       : SAY_LEVEL_IS_CLOSE,
                 points.text);
}

/* The level above the best that was beaten before today, or a higher one that the rating is
 * close to. Today's wins are left out of that, so that a tick stays until tomorrow. */
static task next_opponent(const view *shown)
{
    const profile *player = shown->player;
    const nf_level strongest = nf_level_strongest(player->kind);
    const bool is_rated = has_ratings(player->kind) && player->rating.latest.games > 0;
    nf_level chosen = NF_BEGINNER;
    for (nf_level level = NF_BEGINNER; level < strongest; level++) {
        const uint32_t wins = profile_variant(player)->record.rows[level].won;
        chosen = wins > 0 && wins > successes_today(shown, level) ? level + 1 : chosen;
    }
    bool is_done = false;
    for (nf_level level = chosen; level <= strongest; level++) {
        if (successes_today(shown, level) > 0) {
            is_done = true;
            chosen = level;
        } else if (!is_done && is_rated &&
                   nf_level_rating(level) <= player->rating.latest.points + CLOSE_RATING) {
            chosen = level;
        }
    }
    return (task){ICON_CROWN,
                  WORDS(is_unbeatable(player->kind, chosen) ? SAY_HOLD_LEVEL : SAY_BEAT_LEVEL,
                        name_of_level(chosen)),
                  is_done ? words_whole(SAY_LEVEL_BEATEN_TODAY) : about_level(player, chosen),
                  is_done, action_with(PLAY_CHALLENGE, (int32_t)chosen)};
}

static void draw_task_words(canvas *surface, column *text, const void *context)
{
    const task *one = context;
    const ink shade = one->is_done ? surface->theme->muted : surface->theme->text;
    text_wrapped(surface, text, text_styled(surface, FACE_SEMIBOLD, TEXT_BODY, shade),
                 one->title.text);
    text_wrapped(surface, text, text_caption(surface), one->detail.text);
}

static void draw_task(canvas *surface, column *inside, const task *one)
{
    const theme *inks = surface->theme;
    const int32_t size = canvas_margin_size(surface, SIZE_ICON - 2);
    const int32_t padding = canvas_margin_size(surface, ROW_PADDING);
    const sentence label = WORDS(SAY_SPOKEN_IN_FIELD, one->title.text, one->detail.text);
    canvas_fill(surface, column_take(inside, 1), inks->line);
    column text = {inside->x + size * 7 / 4, inside->y + padding, inside->width - size * 11 / 4};
    const int32_t height = canvas_height_of(surface, text.width, draw_task_words, one);
    const rect row = column_take(inside, height + 2 * padding);
    const rect reach = {row.x - padding, row.y, row.width + 2 * padding, row.height};
    const int32_t middle = rect_centre(row).y;
    canvas_narrate(surface, label.text);
    if (!one->is_done) {
        control_glow(surface, reach, control_add_button(surface, reach, label.text, one->action));
        canvas_icon(surface, (point){rect_right(row) - size / 2, middle}, size, ICON_NEXT,
                    inks->text);
    }
    canvas_icon(surface, (point){row.x + size / 2, middle}, size,
                one->is_done ? ICON_CHECK : one->icon, one->is_done ? inks->praise : inks->text);
    draw_task_words(surface, &text, one);
}

static void paint_plan(canvas *surface, column *inside, const void *context)
{
    const view *shown = context;
    const task tasks[] = {daily_puzzle(shown), own_mistakes(shown), next_opponent(shown)};
    const uint32_t streak = progress_daily_streak(&shown->player->progress, shown->today);
    const sentence run = words_count(SAY_DAYS_IN_A_ROW, streak);
    const text_style heading = text_name(surface);
    rect top = column_take(inside, text_line_height(heading.font));
    text_line(surface, top, heading, words(SAY_TODAY));
    rect_cut_left(&top, text_width(surface, heading.font, words(SAY_TODAY)) + top.height);
    if (streak > 1 && text_width(surface, text_caption(surface).font, run.text) <= top.width) {
        text_right(surface, top, text_caption(surface), run.text);
    }
    column_skip(surface, inside, ROW_PADDING);
    for (size_t place = 0; place < COUNT_OF(tasks); place++) {
        if (tasks[place].title.text[0] != '\0') {
            draw_task(surface, inside, &tasks[place]);
        }
    }
    inside->y -= canvas_margin_size(surface, ROW_PADDING);
}

void today_draw(canvas *surface, column *flow)
{
    const profile *player = surface->view->player;
    if (!is_newcomer(player)) {
        card_draw(surface, flow, paint_plan, surface->view);
        return;
    }
    const bool is_ultimate = player->kind == NF_ULTIMATE;
    const coach_card rules = {
        ICON_LEARN,
        words_whole(is_ultimate ? SAY_NEW_TO_ULTIMATE : SAY_NEW_TO_CLASSIC),
        surface->theme->praise,
        {words_whole(is_ultimate ? SAY_RULES_TAKE_MINUTES : SAY_RULES_TAKE_A_MINUTE)},
        .buttons = {{words(SAY_LEARN_THE_RULES),
                     action_with(ACTION_LESSON, (int32_t)lesson_next(player)), .lit = true},
                    {words(SAY_I_KNOW_THEM), .action = action_of(PLAY_DECLINE_LESSON)}},
        /* Knowing Classic must not hide the rules of Ultimate, which share the one saved answer. */
        .button_count = is_ultimate ? 2 : 1};
    coach_card_draw(surface, flow, &rules);
}
