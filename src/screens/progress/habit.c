/* The commonest cause of the player's recent mistakes, and its cures. */
#include "screens/progress/parts.h"

#include "ui/kit/card.h"
#include "ui/kit/widgets.h"
#include "words/cause.h"
#include "words/coach.h"

enum { GAMES_FOR_A_HABIT = 3, MISTAKES_FOR_A_HABIT = 3, LARGE_ICON = 28, NARROWEST_TEXT = 330 };

typedef struct habit {
    cause_kind cause; /* CAUSE_UNCLEAR if games or mistakes are too few to tell */
    uint32_t mistakes;
} habit;

/* Whoever does not look where a move sends errs in three ways, which would split the count. They
 * are one habit, unless one of the special two makes up most of it. */
static habit habit_of_sending(const uint32_t of_cause[])
{
    const cause_kind special =
        of_cause[CAUSE_GREED] > of_cause[CAUSE_FREE_CHOICE] ? CAUSE_GREED : CAUSE_FREE_CHOICE;
    const uint32_t all = of_cause[CAUSE_SEND] + of_cause[CAUSE_FREE_CHOICE] + of_cause[CAUSE_GREED];
    return 3 * of_cause[special] > 2 * all ? (habit){special, of_cause[special]}
                                           : (habit){CAUSE_SEND, all};
}

static habit habit_of(const recent_form *form)
{
    habit worst = habit_of_sending(form->of_cause);
    for (cause_kind cause = CAUSE_UNCLEAR + 1; cause < CAUSE_KIND_COUNT; cause++) {
        if (form->of_cause[cause] > worst.mistakes) {
            worst = (habit){cause, form->of_cause[cause]};
        }
    }
    const bool is_clear =
        form->reviewed >= GAMES_FOR_A_HABIT && worst.mistakes >= MISTAKES_FOR_A_HABIT;
    return is_clear ? worst : (habit){CAUSE_UNCLEAR, 0};
}

static sentence finding_of(const recent_form *form, habit found)
{
    const uint32_t played = form->reviewed + form->waiting;
    const sentence counts[] = {words_number(found.mistakes), words_number(form->mistakes),
                               words_number(form->reviewed)};
    if (found.cause != CAUSE_UNCLEAR) {
        const sentence share =
            WORDS(SAY_HABIT_SHARE, counts[0].text, counts[1].text, counts[2].text);
        return words_joined(words_habit(found.cause), share.text);
    }
    if (played < GAMES_FOR_A_HABIT) {
        return words_count(SAY_HABIT_NEEDS_GAMES, GAMES_FOR_A_HABIT - played);
    }
    return form->waiting > 0 ? words_whole(SAY_HABIT_SOON) : WORDS(SAY_NO_HABIT, counts[2].text);
}

/* The buttons stand at the right where the text keeps room enough, and otherwise under it. */
static void lay_out(canvas *surface, rect area, column *inside, const char *finding,
                    const button cures[], size_t count)
{
    const int32_t gap = canvas_size(surface, SIZE_GAP);
    const int32_t size = canvas_size(surface, LARGE_ICON);
    const int32_t height = canvas_size(surface, SIZE_BUTTON);
    column text = {inside->x + size + gap, inside->y, inside->width - size - gap};
    int32_t width = 0;
    for (size_t index = 0; index < count; index++) {
        width += widget_button_width(surface, cures[index]) + gap;
    }
    const bool beside = text.width - width >= canvas_size(surface, NARROWEST_TEXT);
    text.width -= beside ? width : 0;
    text_paragraph(surface, &text, text_name(surface), words(SAY_WHAT_COSTS_MOST));
    text_paragraph(surface, &text, text_aside(surface), finding);
    const int32_t middle = (inside->y + text.y) / 2;
    canvas_icon(surface, (point){inside->x + size / 2, middle}, size, ICON_HINT,
                surface->theme->caution);
    inside->y = text.y;
    if (!beside && count > 0) {
        canvas ruler = canvas_measuring(surface);
        column rows = {0, 0, inside->width};
        widget_buttons(&ruler, &rows, cures, count);
        column_skip(surface, inside, SIZE_GAP);
        card_sink(surface, area, inside, rows.y);
        widget_buttons(surface, inside, cures, count);
    }
    rect row = {text.x + text.width, middle - height / 2, width, height};
    for (size_t index = 0; beside && index < count; index++) {
        rect_cut_left(&row, gap);
        widget_button(surface, rect_cut_left(&row, widget_button_width(surface, cures[index])),
                      cures[index]);
    }
}

void habit_draw(canvas *surface, rect area, column *inside)
{
    const profile *player = surface->view->player;
    const recent_form form = recent_sum_up(&profile_variant(player)->recent);
    const habit found = habit_of(&form);
    const sentence finding = finding_of(&form, found);
    button cures[2];
    size_t count = 0;
    sentence title;
    uint32_t index;
    if (cause_lesson(found.cause, player->kind, &index)) {
        const coach_lesson taught = lesson_get(player->kind, index);
        title = WORDS(SAY_LESSON_CALLED, words_lesson_title(&taught));
        cures[count++] =
            (button){title.text, .action = action_with(PROGRESS_LESSON, (int32_t)index)};
    }
    if (found.cause != CAUSE_UNCLEAR) {
        cures[count++] = (button){words(SAY_PRACTISE_IT),
                                  .action = action_with(PROGRESS_PRACTISE, (int32_t)found.cause)};
    }
    lay_out(surface, area, inside, finding.text, cures, count);
}
