/* A moment's panel: what is on the board in one card, and what to do next in another. */
#include "screens/review/walk.h"

#include "ui/board/board_notes.h"
#include "ui/kit/names.h"
#include "ui/kit/page.h"
#include "ui/panel/cards.h"
#include "words/coach.h"

enum { GRAPH_HEIGHT = 50 };

static void add_button(coach_card *card, phrase_id label, action wanted)
{
    card->buttons[card->button_count] =
        (button){words(label), wanted, .lit = card->button_count == 0};
    card->button_count++;
}

/* How many squares would have done, and for what result. It names none of them. */
static sentence what_was_there(const move_judgement *mistake)
{
    const nf_verdict result = mistake->verdict_before;
    return words_count(result == NF_PROVED_WIN    ? SAY_SQUARES_WON
                       : result == NF_PROVED_DRAW ? SAY_SQUARES_HELD
                                                  : SAY_SQUARES_BETTER,
                       mistake->sound_moves);
}

static sentence numbered(const moment *studied, sentence text)
{
    const sentence number = words_number(name_move_number(&studied->before, studied->before.shown));
    return WORDS(SAY_NUMBERED, number.text, text.text);
}

static void add_way_on(const walk *guided, coach_card *card)
{
    if (guided->place == NOT_A_MOMENT) {
        add_button(card, SAY_BACK_TO_THE_MOVES, action_with(REVIEW_ALL_MOVES, 1));
    } else {
        const bool is_last = guided->place + 1 == walk_moments(guided).count;
        add_button(card, is_last ? SAY_FINISH : SAY_NEXT_MOMENT,
                   (action){REVIEW_MOMENT, guided->place + 1, 1});
    }
}

static coach_card card_of_line(const moment *studied, const canvas *surface, audience reader)
{
    const move_judgement *judged =
        studied->phase == MOMENT_MISSED ? &studied->attempt : &studied->mistake;
    const nf_move_name name = nf_move_write(studied->line.list.steps[0].move);
    const sentence headline = words_headline(judged);
    coach_card card = {.shade = surface->theme->praise, .line = &studied->line, .reader = reader};
    if (studied->phase >= MOMENT_FOUND) {
        const bool is_found = studied->phase == MOMENT_FOUND;
        card.icon = is_found ? ICON_CHECK : ICON_HINT;
        card.heading = WORDS(is_found ? SAY_RETRY_FOUND : SAY_BETTER_WAS, name.text);
        card.outcome =
            words_better_outcome(is_found ? &studied->attempt.played : &judged->best, reader);
        return card;
    }
    card.shade = grade_ink(surface, judged->grade);
    card.heading = studied->phase == MOMENT_MISSED ? WORDS(SAY_RETRY_MISSED, headline.text)
                                                   : numbered(studied, headline);
    card.paragraphs[0] = words_aim(judged, reader);
    card.outcome = words_outcome(judged, reader);
    return card;
}

static void add_play_out(const moment *studied, coach_card *card)
{
    if (moment_is_deep(studied)) {
        card->links[0] =
            (button){words(SAY_PLAY_IT_OUT), action_of(REVIEW_PLAY_OUT), .icon = ICON_PLAY};
    }
}

static coach_card card_of_choices(const walk *guided, const canvas *surface)
{
    const moment *studied = &guided->studied;
    coach_card card = {.shade = surface->theme->text};
    if (studied->phase >= MOMENT_FOUND) {
        add_way_on(guided, &card);
        add_button(&card, SAY_SEE_IT_AGAIN, action_of(REVIEW_REPLAY));
    } else {
        if (studied->phase == MOMENT_SHOWN) {
            card.heading = what_was_there(&studied->mistake);
        }
        add_button(&card, studied->phase == MOMENT_SHOWN ? SAY_LET_ME_TRY : SAY_TRY_AGAIN,
                   action_of(REVIEW_TRY));
        add_button(&card, SAY_SHOW_ME, action_of(REVIEW_REVEAL));
    }
    /* Until the last step, the thing to do is the next one. */
    card.buttons[0].lit = !line_can_step(&studied->line, 1);
    add_play_out(studied, &card);
    return card;
}

static coach_card card_of_try(const moment *studied, const canvas *surface, audience reader)
{
    const move_reason *fault = &studied->mistake.played;
    const nf_move_name name = nf_move_write(fault->move);
    return (coach_card){
        ICON_HINT,
        what_was_there(&studied->mistake),
        surface->theme->text,
        {words_plain(words_cause(reason_topic(fault)).question),
         ABOUT(reader, fault->mover, SAY_PLAY_IT, name.text)},
        .buttons = {{words(SAY_SHOW_ME), .action = action_of(REVIEW_REVEAL)},
                    {words(SAY_SEE_IT_AGAIN), .action = action_of(REVIEW_REPLAY)}},
        .button_count = 2,
    };
}

/* Where the solver's last move leaves the player. */
static sentence standing(const moment *studied, audience reader)
{
    const nf_side player = studied->mistake.played.mover;
    const nf_report *reply = &studied->reply;
    const sentence moves = words_count(SAY_MOVES, reply->moves_to_end / 2);
    if (game_is_over(&studied->played_out)) {
        return words_plain(name_of_result(&studied->played_out));
    }
    if (!moment_scene(studied).awaits_person) {
        return words_whole(SAY_THINKING);
    }
    if (reply->move == NF_NO_MOVE || reply->verdict == NF_UNPROVED) {
        const bool is_won =
            reply->move == NF_NO_MOVE && studied->played_out.shown == studied->before.shown;
        return is_won ? ABOUT(reader, player, SAY_FIND_THE_WIN, "")
                      : ABOUT(reader, player, SAY_PLAY_ON_HERE, "");
    }
    if (reply->verdict == NF_PROVED_DRAW) {
        return words_whole(SAY_NOW_A_DRAW);
    }
    const nf_side winner = reply->verdict == NF_PROVED_LOSS ? player : other_side(player);
    const sentence forces = ABOUT(reader, winner, SAY_THEN_FORCES, moves.text);
    return WORDS(SAY_END_PLAINLY, forces.text);
}

static void paint_play_out(canvas *surface, column *inside, const void *context)
{
    const moment *studied = context;
    const audience reader = audience_of(&studied->before);
    const sentence said = standing(studied, reader);
    const int32_t played = studied->played_out.shown - studied->before.shown;
    const button choices[] = {{words(SAY_TAKE_IT_BACK), .action = action_of(REVIEW_TAKE_BACK)},
                              {words(SAY_DONE), .action = action_of(REVIEW_REPLAY)}};
    text_paragraph(surface, inside, text_name(surface), words(SAY_PLAY_IT_OUT));
    column_skip(surface, inside, SIZE_GAP / 2);
    widget_buttons(surface, inside, choices, COUNT_OF(choices));
    column_skip(surface, inside, SIZE_GAP / 2);
    for (int32_t back = smaller(played, 2) - 1; back >= 0; back--) {
        const coach_step step = scene_last_step(&studied->played_out, (uint32_t)back);
        caption_draw(surface, inside, &step, reader, back > 0 ? EARLIER_CAPTION : LATEST_CAPTION);
    }
    column_skip(surface, inside, SIZE_GAP / 2);
    text_paragraph(surface, inside, text_body(surface), said.text);
}

static sentence title_of(const walk *guided)
{
    const sentence numbers[] = {words_number((uint64_t)guided->place + 1),
                                words_number(walk_moments(guided).count)};
    return guided->place == NOT_A_MOMENT ? words_plain(words_grade(guided->studied.mistake.grade))
                                         : WORDS(SAY_MOMENT_OF, numbers[0].text, numbers[1].text);
}

void moment_page_draw(const walk *guided, canvas *surface, rect area)
{
    const moment *studied = &guided->studied;
    const audience reader = audience_of(&guided->played);
    const board_scene scene = moment_scene(studied);
    const bool is_last = guided->place + 1 == walk_moments(guided).count;
    const button tools[] = {
        {words(SAY_SUMMARY), action_of(REVIEW_SUMMARY), .icon = ICON_FIRST},
        {words(SAY_BACK), action_with(REVIEW_MOMENT, guided->place - 1), .icon = ICON_PREVIOUS},
        {words(is_last ? SAY_FINISH : SAY_NEXT), action_with(REVIEW_MOMENT, guided->place + 1),
         .icon = ICON_NEXT},
        {words(SAY_ALL_MOVES), action_of(REVIEW_ALL_MOVES), .icon = ICON_REVIEW},
    };
    const button ends[] = {tools[0], tools[3]};
    const sentence title = title_of(guided);
    stage set = stage_begin(surface, area, &scene,
                            guided->place == NOT_A_MOMENT
                                ? (stage_foot){.tools = ends, .tool_count = COUNT_OF(ends)}
                                : (stage_foot){.tools = tools, .tool_count = COUNT_OF(tools)});
    page_top(surface, &set.first, title.text);
    if (!stage_is_cramped(surface) && !surface->tall && guided->place != NOT_A_MOMENT) {
        walk_draw_graph(guided, surface, &set.first, GRAPH_HEIGHT);
    }
    stage_notice(surface, &set.first);
    if (studied->phase == MOMENT_PLAYED_OUT) {
        card_draw(surface, &set.first, paint_play_out, studied);
    } else if (studied->phase == MOMENT_TRYING) {
        const coach_card card = card_of_try(studied, surface, reader);
        coach_card_draw(surface, &set.first, &card);
    } else {
        const coach_card cards[] = {card_of_line(studied, surface, reader),
                                    card_of_choices(guided, surface)};
        coach_card_draw(surface, &set.first, &cards[0]);
        coach_card_draw(surface, stage_second_column(surface, &set), &cards[1]);
    }
    stage_end(surface, &set);
}
