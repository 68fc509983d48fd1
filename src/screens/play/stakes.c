/* What the game on the board counts for: in the record, and for the rating. */
#include "screens/play/state.h"

#include "play/profile/rated.h"
#include "ui/kit/names.h"
#include "ui/panel/cards.h"

enum { BADGE_HEIGHT = 28, BADGE_PADDING = 11, BADGE_GAP = 6 };

sentence stakes_why_unrated(const profile *player)
{
    static const phrase_id reasons[UNRATED_REASONS] = {
        SAY_UNRATED_HINT,   SAY_UNRATED_UNDO,         SAY_UNRATED_GUARD,
        SAY_UNRATED_REVIEW, SAY_UNRATED_LEVEL_CHANGE, SAY_NOT_RATED,
    };
    const unrated_set unrated = rated_why_not(player);
    /* The guard's offer ends in an Undo, but it was the guard that helped. */
    if ((unrated & UNRATED_GUARD) != 0) {
        return words_whole(SAY_UNRATED_GUARD);
    }
    return words_whole(unrated == 0 ? SAY_NOTHING : reasons[__builtin_ctz(unrated)]);
}

static bool is_past_counting(const profile *player)
{
    const game *current = profile_game(player);
    return profile_rules(player)->counts == COUNTS_NOWHERE || current->counted != NOT_COUNTED ||
           (!game_is_untouched(current) && ledger_knows(&player->counted, current->id));
}

/* Empty while the game counts as one would expect. */
static sentence for_the_record(const view *shown)
{
    const profile *player = shown->player;
    const game *current = profile_game(player);
    if (is_past_counting(player)) {
        return words_whole(profile_rules(player)->is_own ? SAY_NOT_COUNTED_AGAIN : SAY_NOT_COUNTED);
    }
    if (profile_rules(player)->counts != COUNTS_FOR_LEVEL) {
        return words_plain("");
    }
    const nf_level level = session_counting_level(shown->session);
    const bool changed = level != game_rival(current).level || rated_level_is_pending(player) ||
                         (current->stake.unrated & UNRATED_LEVEL_CHANGE) != 0;
    return changed ? WORDS(SAY_COUNTS_FOR, name_of_level(level)) : words_plain("");
}

/* Goes on from `rest`, the room that is left beside the last one, or else takes a new row. */
static void draw_badge(canvas *surface, column *flow, rect *rest, const char *text, ink shade)
{
    const text_style style = text_styled(surface, FACE_MEDIUM, TEXT_CAPTION, shade);
    const int32_t width =
        text_width(surface, style.font, text) + canvas_size(surface, 2 * BADGE_PADDING);
    if (width > rest->width) {
        column_skip(surface, flow, rest->height > 0 ? BADGE_GAP : 0);
        *rest = column_take(flow, canvas_size(surface, BADGE_HEIGHT));
    }
    const rect pill = rect_cut_left(rest, smaller(width, rest->width));
    rect_cut_left(rest, canvas_size(surface, BADGE_GAP));
    canvas_outline(surface, pill, pill.height, canvas_size(surface, 1), shade);
    text_centred(surface, pill, style, text);
    canvas_narrate(surface, text);
}

static void draw_rated(canvas *surface, column *flow, rect *rest, const profile *player)
{
    sentence text = stakes_why_unrated(player);
    if (text.text[0] == '\0' && rated_level_is_pending(player)) {
        const seat computer = game_rival(profile_game(player));
        text = WORDS(SAY_UNRATED_SOON, name_of_level(computer.level));
    }
    if (text.text[0] == '\0') {
        draw_badge(surface, flow, rest, words(SAY_RATED_GAME), surface->theme->muted);
    } else {
        draw_badge(surface, flow, rest, text.text, surface->theme->caution);
    }
}

void stakes_draw(canvas *surface, column *flow)
{
    const profile *player = surface->view->player;
    const sentence counts = for_the_record(surface->view);
    rect rest = {0};
    if (counts.text[0] != '\0') {
        draw_badge(surface, flow, &rest, counts.text, surface->theme->caution);
    }
    if (rated_board(player) && !is_past_counting(player)) {
        draw_rated(surface, flow, &rest, player);
    }
    column_skip(surface, flow, rest.height > 0 ? SIZE_GAP : 0);
    if (rated_move_forfeits(player)) {
        coach_card_draw(surface, flow,
                        &(coach_card){ICON_FLAG, words_whole(SAY_GAME_LEFT_TITLE),
                                      surface->theme->caution,
                                      .paragraphs = {words_whole(SAY_GAME_LEFT)}});
    }
}
