/* The coach's card beside a game that is under way. */
#include "screens/play/state.h"

#include "ui/panel/cards.h"
#include "words/coach.h"

/* It takes room only when it has something to say. */
void hint_draw(const play *playing, canvas *surface, column *flow, const board_scene *scene)
{
    const board_marks *marks = &surface->view->marks;
    coach_card card = {.shade = surface->theme->praise};
    if (!grade_is_good(scene->badge)) {
        guard_draw(&playing->guard, surface, flow, scene);
        return;
    }
    if (marks->hint.move != NF_NO_MOVE) {
        const nf_move_name name = nf_move_write(marks->hint.move);
        card.icon = ICON_HINT;
        card.heading = WORDS(SAY_HINT_HEADING, name.text);
        card.paragraphs[0] = words_merit(&marks->hint, audience_of(&scene->line));
        coach_card_name(surface, &card, &marks->hint.marks);
        card.buttons[0] =
            (button){words(scene->ahead.length > 0 ? SAY_HIDE_THE_LINE : SAY_SHOW_THE_LINE),
                     .action = action_of(PLAY_SHOW_LINE)};
        card.button_count = marks->hint.line.length > 1;
        card.since = marks->hint_at;
    } else if (playing->offers_lesson) {
        card.icon = ICON_LEARN;
        card.heading = words_whole(SAY_NEW_TO_ULTIMATE);
        card.paragraphs[0] = words_whole(SAY_TAKE_FIRST_LESSON);
        card.buttons[card.button_count++] =
            (button){words(SAY_SHOW_ME), .action = action_of(PLAY_FIRST_LESSON)};
        card.buttons[card.button_count++] =
            (button){words(SAY_NO_THANKS), .action = action_of(PLAY_DECLINE_LESSON)};
    } else {
        return;
    }
    coach_card_draw(surface, flow, &card);
}
