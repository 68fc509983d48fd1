/* The player's skills as counts, beside the games before, each with its lesson and puzzles. Which
 * is the weakest changes by chance from one run of games to the next, so none is called that. */
#include "screens/progress/progress.h"

#include "coach/review/remedy.h"
#include "ui/kit/card.h"
#include "ui/kit/page.h"
#include "words/coach.h"

enum { SKILL_WIDTH = 200, SKILL_GAP = 26, BUTTON_HEIGHT = 34 };

static void draw_remedies(canvas *surface, column *flow, nf_game kind, skill_kind skill)
{
    const coach_remedy remedy = remedy_for_skill(kind, skill);
    const rect row = column_take(flow, canvas_size(surface, BUTTON_HEIGHT));
    const int32_t gap = canvas_margin_size(surface, SIZE_GAP / 2);
    widget_button(surface, rect_part(row, 0, 2, gap),
                  (button){words(SAY_ITS_LESSON),
                           .action = {ACTION_LESSON, (int32_t)remedy.lesson, (int32_t)skill}});
    widget_button(
        surface, rect_part(row, 1, 2, gap),
        (button){words(SAY_PUZZLES), .action = action_with(PROGRESS_PRACTISE, (int32_t)skill)});
}

static void draw_skill(canvas *surface, column *flow, recent_form now, recent_form before,
                       skill_kind skill)
{
    const sentence count = now.chances[skill] > 0
                               ? words_share(now.taken[skill], now.chances[skill])
                               : words_whole(SAY_NO_CHANCE_YET);
    const sentence old_count = words_share(before.taken[skill], before.chances[skill]);
    const sentence earlier = WORDS(SAY_SKILL_BEFORE, old_count.text);
    const sentence line = WORDS(SAY_SKILL_SHOWN, words_skill(skill), count.text);
    const sentence spoken = words_joined(line.text, before.chances[skill] > 0 ? earlier.text : "");
    canvas_narrate(surface, spoken.text);
    text_row(surface, flow, text_body(surface), words_skill(skill));
    rect figures = column_take(flow, text_line_height(text_heading(surface).font));
    if (before.chances[skill] > 0) {
        text_right(surface, rect_cut_right(&figures, figures.width * 11 / 20),
                   text_caption(surface), earlier.text);
    }
    text_line(surface, figures,
              now.chances[skill] > 0 ? text_heading(surface) : text_caption(surface), count.text);
    column_skip(surface, flow, 4);
    card_meter(surface, flow,
               now.chances[skill] > 0 ? (float)now.taken[skill] / (float)now.chances[skill] : 0);
    column_skip(surface, flow, SIZE_GAP - 2);
}

static sentence about_the_games(recent_form now)
{
    if (now.reviewed == 0) {
        return words_whole(now.waiting > 0 ? SAY_SKILLS_SOON : SAY_SKILLS_NEED_A_GAME);
    }
    return words_count(SAY_SKILLS_COUNTED, now.reviewed);
}

void skills_draw(canvas *surface, column *inside, const void *context)
{
    const profile *player = context;
    const recent_games *list = &profile_variant(player)->recent;
    const recent_form now = recent_sum_up(list);
    const recent_form before = recent_sum_up_earlier(list);
    const skill_kind first = variant_of(player->kind).nested ? 0 : SKILL_FINISHES;
    const int32_t count = SKILL_COUNT - (int32_t)first;
    const int32_t fitting = card_columns(surface, inside->width, SKILL_WIDTH);
    const int32_t columns = fitting >= count ? count : fitting >= 2 ? 2 : 1;
    const sentence about = about_the_games(now);
    text_paragraph(surface, inside, text_name(surface), words(SAY_YOUR_SKILLS));
    text_paragraph(surface, inside, text_caption(surface), about.text);
    rect row = {0};
    for (int32_t index = 0; index < count && now.reviewed > 0; index++) {
        if (index % columns == 0) {
            column_skip(surface, inside, SIZE_GAP);
            row = column_take(inside, 0);
        }
        const rect place =
            rect_part(row, index % columns, columns, canvas_margin_size(surface, SKILL_GAP));
        column flow = {place.x, place.y, place.width};
        draw_skill(surface, &flow, now, before, first + (skill_kind)index);
        draw_remedies(surface, &flow, player->kind, first + (skill_kind)index);
        inside->y = larger(inside->y, flow.y);
    }
}
