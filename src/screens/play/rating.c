/* What the game on the board counts for: in the record, and for the rating. */
#include "screens/play/state.h"

#include "play/profile/rated.h"
#include "screens/dialog/dialog.h"
#include "ui/kit/names.h"
#include "ui/kit/widgets.h"

enum { BADGE_HEIGHT = 28, BADGE_PADDING = 11 };

static sentence cost_of_losing(const view *shown, phrase_id phrase)
{
    const rating now = shown->player->rating.latest;
    const rating after =
        rating_after(now, rated_opponent(shown->player), COUNTED_LOST, shown->today);
    const sentence points[] = {words_number(now.points), words_number(after.points)};
    return WORDS(phrase, points[0].text, points[1].text);
}

sentence rating_cost_of_resigning(const view *shown)
{
    return rated_game_is_committed(shown->player)
               ? cost_of_losing(shown, SAY_RESIGNING_COSTS)
               : words_whole(rated_game(shown->player) ? SAY_RESIGNING_IS_FREE : SAY_NOTHING);
}

static void give_up_rating(app *self)
{
    session_give_up_rating(app_session(self));
}

bool rating_asks_first(app *self, action wanted)
{
    static const struct {
        action_kind kind;
        phrase_id title;
        phrase_id yes;
    } questions[] = {
        {ACTION_HINT, SAY_ASK_HINT, SAY_TAKE_THE_HINT},
        {ACTION_UNDO, SAY_ASK_UNDO, SAY_UNDO},
        {ACTION_REVIEW, SAY_ASK_REVIEW, SAY_REVIEW},
        {PLAY_REVIEW_SET_UP, SAY_ASK_REVIEW, SAY_REVIEW},
        {ACTION_CHOOSE_LEVEL, SAY_ASK_LEVEL, SAY_CHANGE_LEVEL},
        {ACTION_NEW_GAME, SAY_ASK_NEW_GAME, SAY_NEW_GAME},
        {ACTION_SET, SAY_ASK_CASUAL, SAY_MAKE_IT_CASUAL},
    };
    const view *shown = app_view(self);
    /* Until a person has moved, only a hint is help. */
    if (!rated_game(shown->player) ||
        (game_is_untouched(profile_game(shown->player)) && wanted.kind != ACTION_HINT) ||
        (wanted.kind == ACTION_UNDO && session_undo_leaves_game(shown->session)) ||
        (wanted.kind == ACTION_SET &&
         (wanted.subject != SETTING_RATED || wanted.value != SWITCHED_OFF))) {
        return false;
    }
    for (size_t index = 0; index < COUNT_OF(questions); index++) {
        if (questions[index].kind == wanted.kind) {
            const bool leaves = wanted.kind == ACTION_NEW_GAME;
            const sentence cost =
                rated_game_is_committed(shown->player)
                    ? cost_of_losing(shown, leaves ? SAY_LEAVING_COSTS : SAY_HELP_COSTS)
                    : words_whole(leaves ? SAY_LEAVING_IS_FREE : SAY_HELP_IS_FREE);
            dialog_ask(self, &(question){words_whole(questions[index].title),
                                         {{cost}, 1},
                                         questions[index].yes,
                                         .confirmed = give_up_rating,
                                         .then = wanted});
            return true;
        }
    }
    return false;
}

/* Empty while the game counts as one would expect. */
static sentence for_the_record(const view *shown)
{
    const profile *player = shown->player;
    const game *current = profile_game(player);
    if (!profile_rules(player)->is_own || current->counted != NOT_COUNTED) {
        return words_whole(!profile_rules(player)->is_own ? SAY_NOT_COUNTED
                           : current->reopened            ? SAY_NOT_COUNTED_AGAIN
                                                          : SAY_NOT_COUNTED_FINISHED);
    }
    if (profile_rules(player)->counts != COUNTS_FOR_LEVEL) {
        return words_plain("");
    }
    const nf_level level = session_counting_level(shown->session);
    const bool changed = level != game_rival(current).level ||
                         (game_rival_has_moved(current) && level != current->lowest_level);
    return changed ? WORDS(SAY_COUNTS_FOR, name_of_level(level)) : words_plain("");
}

static void draw_badge(canvas *surface, column *flow, const char *text)
{
    const ink shade = surface->theme->caution;
    const text_style style = text_styled(surface, FACE_MEDIUM, TEXT_CAPTION, shade);
    const int32_t width =
        text_width(surface, style.font, text) + canvas_size(surface, 2 * BADGE_PADDING);
    rect pill = column_take(flow, canvas_size(surface, BADGE_HEIGHT));
    pill.width = smaller(width, pill.width);
    canvas_outline(surface, pill, pill.height, canvas_size(surface, 1), shade);
    text_centred(surface, pill, style, text);
    canvas_narrate(surface, text);
    column_skip(surface, flow, SIZE_GAP);
}

/* It shows what this game is, which is not always what the setting has for the next. */
static void draw_switch(canvas *surface, column *flow)
{
    const bool is_rated = rated_game(surface->view->player);
    button options[SETTING_MAX_VALUES];
    const size_t count = widget_setting_options(surface, SETTING_RATED, options);
    options[SWITCHED_OFF].lit = !is_rated;
    options[SWITCHED_ON].lit = is_rated;
    widget_choice(surface, flow, name_of_setting(SETTING_RATED), options, count);
    canvas_narrate(surface, words(is_rated ? SAY_RATED_GAME : SAY_CASUAL_GAME));
    column_skip(surface, flow, SIZE_GAP);
}

void rating_draw(canvas *surface, column *flow)
{
    const game *current = profile_game(surface->view->player);
    const sentence counts = for_the_record(surface->view);
    if (can_be_rated(surface->view->player) && current->counted == NOT_COUNTED) {
        draw_switch(surface, flow);
    }
    if (current->mode == GAME_FORFEITED && current->counted == NOT_COUNTED) {
        draw_badge(surface, flow, words(SAY_FORFEITED));
    }
    if (counts.text[0] != '\0') {
        draw_badge(surface, flow, counts.text);
    }
}
