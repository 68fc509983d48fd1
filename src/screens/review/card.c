/* What the coach says in the review, and the buttons that answer it. */
#include "screens/review/study.h"

#include "screens/review/review.h"
#include "ui/board/board_notes.h"
#include "ui/kit/names.h"
#include "ui/panel/cards.h"
#include "words/coach.h"

enum { LINE_SHOWN = 6 };

static void add_button(coach_card *card, const char *label, action_kind kind)
{
    card->buttons[card->button_count++] = (button){label, .action = action_of(kind)};
}

static sentence numbered(const board_scene *scene, const char *text)
{
    const sentence number = words_number(name_move_number(&scene->line, scene->line.shown - 1u));
    return WORDS(SAY_NUMBERED, number.text, text);
}

static void ask_for_better(const study *studied, const board_scene *scene, coach_card *card)
{
    const game *line = &studied->lines[studied->line];
    card->icon = ICON_HINT;
    card->heading = words_whole(SAY_FIND_BETTER);
    card->paragraphs[0] = ABOUT(audience_of(&studied->lines[0]),
                                nf_position_mover(&scene->position), SAY_PLAY_IT, "");
    if (line->length > studied->shown) {
        add_button(card, words(SAY_SHOW_ANSWER), REVIEW_REVEAL);
    }
}

static void describe_position(const board_scene *scene, coach_card *card)
{
    if (!scene->awaits_person) {
        card->heading = words_plain(name_of_result(&scene->line));
        return;
    }
    card->heading = WORDS(SAY_TO_MOVE, name_of_colour(scene_mover(scene)));
    card->paragraphs[0] = words_whole(SAY_TRY_ANY_SQUARE);
    if (scene->analysis != NULL) {
        const sentence moves = words_line(&scene->analysis->best, LINE_SHOWN);
        card->paragraphs[1] = WORDS(SAY_BEST_LINE, moves.text);
    }
}

static void describe_merit(const study *studied, const board_scene *scene,
                           const move_judgement *judged, coach_card *card)
{
    const game *played = &studied->lines[0];
    const audience reader = audience_of(played);
    const nf_move_name name = nf_move_write(judged->played.move);
    const sentence praise =
        WORDS(judged->grade == GRADE_BEST ? SAY_IS_BEST : SAY_IS_GOOD, name.text);
    const sentence grade = words_gives_ground(&judged->played) ? words_plain(name.text) : praise;
    const bool is_found = study_shows_an_attempt(studied);
    card->icon = is_found ? ICON_CHECK : NO_ICON;
    card->heading = is_found ? WORDS(SAY_RETRY_FOUND, name.text) : numbered(scene, grade.text);
    card->paragraphs[0] = words_merit(&judged->played, reader);
    if (studied->line == 0 && studied->shown == played->length && review_is_done(studied->review) &&
        game_is_over(played)) {
        card->paragraphs[1] = words_key_moment(studied->review, reader).title;
    }
}

/* Buttons and accents only point at their words, which are kept here. */
typedef struct kept_words {
    nf_move_name better;
    sentence show;
    sentence lesson;
} kept_words;

static void describe_fault(const study *studied, const board_scene *scene,
                           const move_judgement *judged, coach_card *card, kept_words *kept)
{
    const explanation said = words_explain(judged, audience_of(&studied->lines[0]));
    card->heading = study_shows_an_attempt(studied) ? WORDS(SAY_RETRY_MISSED, said.title.text)
                                                    : numbered(scene, said.title.text);
    card->paragraphs[0] = said.why;
    add_button(card, words(SAY_TRY_AGAIN), REVIEW_TRY_AGAIN);
    uint32_t index;
    if (cause_lesson(judged->cause, judged->played.game, &index)) {
        const coach_lesson lesson = lesson_get(judged->played.game, index);
        kept->lesson = WORDS(SAY_LESSON_LINK, words_lesson_title(&lesson));
        card->link = (button){kept->lesson.text, action_with(REVIEW_LESSON, (int32_t)index),
                              .icon = ICON_LEARN};
    }
    if (studied->withholds) {
        card->paragraphs[1] = words_whole(SAY_CAN_YOU_FIND);
        add_button(card, words(SAY_SHOW_ANSWER), REVIEW_REVEAL);
        return;
    }
    kept->better = nf_move_write(judged->best.move);
    kept->show = WORDS(SAY_SHOW_MOVE, kept->better.text);
    card->paragraphs[1] = said.better;
    coach_card_accent(card, kept->better.text, INK_GREEN);
    add_button(card, kept->show.text, REVIEW_SHOW_BETTER);
}

void study_draw_card(canvas *surface, column *flow, const study *studied, const board_scene *scene)
{
    const move_judgement *judged = study_judgement(studied);
    coach_card card = {.shade = surface->theme->text};
    kept_words kept;
    if (study_is_seeking(studied)) {
        ask_for_better(studied, scene, &card);
    } else if (studied->shown == 0) {
        describe_position(scene, &card);
    } else if (judged == NULL) {
        const nf_move_name name = nf_move_write(game_last_move(&scene->line));
        card.heading = numbered(scene, name.text);
        card.paragraphs[0] = words_whole(SAY_NOT_GRADED_YET);
    } else if (grade_is_good(judged->grade)) {
        card.shade = words_gives_ground(&judged->played) ? card.shade : surface->theme->praise;
        describe_merit(studied, scene, judged, &card);
    } else {
        card.shade = grade_ink(surface, judged->grade);
        describe_fault(studied, scene, judged, &card, &kept);
    }
    if (!game_is_over(&scene->line)) {
        coach_card_name(surface, &card, &scene->chalk);
    }
    coach_card_draw(surface, flow, &card);
}
