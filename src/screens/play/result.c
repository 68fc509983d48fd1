/* The panel beside a game that is over. */
#include "screens/play/state.h"

#include "play/profile/people.h"
#include "play/profile/rated.h"
#include "screens/game/status.h"
#include "screens/menu/menu.h"
#include "ui/kit/names.h"
#include "ui/panel/cards.h"
#include "ui/panel/stage.h"

#include <stdlib.h>

enum { NARROWEST_NAME = 80 };

sentence result_title(const profile *player)
{
    const game *ended = profile_game(player);
    const counted_as outcome = game_outcome(profile_game(player));
    const seat *winner = &ended->seats[game_result(ended) == NF_FIRST_WINS ? NF_FIRST : NF_SECOND];
    if (game_lone_person(ended) == NF_NOBODY && outcome != COUNTED_DRAWN &&
        winner->name.text[0] != '\0') {
        return WORDS(SAY_NAME_WINS, winner->name.text);
    }
    if (game_lone_person(ended) == NF_NOBODY || outcome == COUNTED_DRAWN) {
        return words_plain(name_of_result(ended));
    }
    return words_whole(outcome == COUNTED_WON ? SAY_YOU_WIN : SAY_YOU_LOSE);
}

static sentence counted_as_what(const game *ended)
{
    static const phrase_id against_level[] = {[COUNTED_WON] = SAY_A_WIN_AGAINST,
                                              [COUNTED_DRAWN] = SAY_A_DRAW_AGAINST,
                                              [COUNTED_LOST] = SAY_A_LOSS_AGAINST};
    static const phrase_id between_friends[] = {[COUNTED_WON] = SAY_A_WIN_FOR_RED,
                                                [COUNTED_DRAWN] = SAY_A_DRAW,
                                                [COUNTED_LOST] = SAY_A_WIN_FOR_WHITE};
    return game_lone_person(ended) == NF_NOBODY
               ? words_whole(between_friends[ended->counted])
               : WORDS(against_level[ended->counted], name_of_level(ended->lowest_level));
}

static bool is_first_win(const profile *player)
{
    const game *ended = profile_game(player);
    return profile_rules(player)->counts == COUNTS_FOR_LEVEL && ended->counted == COUNTED_WON &&
           !ended->reopened && ended->lowest_level == game_rival(ended).level &&
           ended->lowest_level != LEVEL_EVEN &&
           profile_variant(player)->record.rows[ended->lowest_level].won == 1;
}

sentence result_line(const profile *player)
{
    static const phrase_id against_level[] = {[COUNTED_WON] = SAY_YOU_BEAT,
                                              [COUNTED_DRAWN] = SAY_YOU_HELD,
                                              [COUNTED_LOST] = SAY_YOU_LOST_TO};
    const game *ended = profile_game(player);
    const nf_side resigner = game_resigner(ended);
    if (ended->counted == NOT_COUNTED || ended->counted == COUNTED_ELSEWHERE) {
        return words_whole(ended->counted == NOT_COUNTED ? SAY_PRACTICE_NOT_COUNTED
                                                         : SAY_COUNTED_ELSEWHERE);
    }
    const sentence what = counted_as_what(ended);
    if (ended->reopened) {
        return WORDS(SAY_ALREADY_COUNTED, what.text);
    }
    if (is_between_people(player->opponent)) {
        return people_result_line(ended);
    }
    if (ended->lowest_level != game_rival(ended).level) {
        return WORDS(SAY_COUNTED, what.text);
    }
    if (resigner != NF_NOBODY) {
        return WORDS(SAY_YOU_RESIGNED, name_of_level(ended->lowest_level));
    }
    if (is_first_win(player)) {
        return sentences(WORDS(SAY_YOU_BEAT, name_of_level(ended->lowest_level)),
                         words_whole(SAY_FIRST_WIN));
    }
    const level_streak run = profile_variant(player)->record.level_streak;
    const sentence wins = words_number(run.wins);
    const bool on_a_run =
        ended->counted == COUNTED_WON && run.wins > 1 && run.level == ended->lowest_level;
    return WORDS(on_a_run ? SAY_WINS_IN_A_ROW : against_level[ended->counted],
                 name_of_level(ended->lowest_level), wins.text);
}

static sentence change_of(const profile *player)
{
    const int32_t change = profile_game(player)->rating_change;
    const sentence size = words_number((uint32_t)abs(change));
    return change == 0 ? words_plain("")
                       : WORDS(change < 0 ? SAY_POINTS_LOST : SAY_POINTS_GAINED, size.text);
}

/* Empty for a settled rating that this game has moved in the usual way. */
static sentence note_on_rating(const view *shown)
{
    const rating_mode mode = profile_game(shown->player)->mode;
    return words_whole(mode == GAME_CASUAL      ? SAY_WAS_CASUAL
                       : mode == GAME_FORFEITED ? SAY_WAS_FORFEITED
                       : rating_is_provisional(shown->player->rating.latest, shown->today)
                           ? SAY_RATING_IS_NEW
                           : SAY_NOTHING);
}

sentence result_rating(const profile *player)
{
    const game *ended = profile_game(player);
    const sentence figures[] = {words_number(player->rating.latest.points),
                                words_number((uint32_t)abs(ended->rating_change))};
    return ended->mode == GAME_CASUAL ? words_plain("")
                                      : WORDS(ended->rating_change == 0  ? SAY_RATING_STAYS
                                              : ended->rating_change < 0 ? SAY_RATING_FELL
                                                                         : SAY_RATING_ROSE,
                                              figures[0].text, figures[1].text);
}

static void draw_rated_figures(canvas *surface, column *inside, const play *playing)
{
    const profile *player = surface->view->player;
    const game *ended = profile_game(player);
    const sentence change = change_of(player);
    const bool fell = ended->rating_change < 0;
    figure figures[3];
    int32_t count = 0;
    figures[count++] = (figure){
        words_number(player->rating.latest.points),
        change.text[0] == '\0' ? words_whole(SAY_RATING) : WORDS(SAY_RATING_IS, change.text),
        {change.text, fell ? surface->theme->notice : surface->theme->praise}};
    if (ended->shown >= MOVES_TO_COMMIT && play_has_review(playing, player)) {
        const side_summary summary = review_summary(playing->review, game_lone_person(ended));
        figures[count++] =
            (figure){review_is_graded(playing->review) ? name_of_percent(summary.accuracy)
                                                       : words_whole(SAY_FIGURE_TO_COME),
                     .caption = words_whole(SAY_ACCURACY)};
    }
    figures[count++] = (figure){words_number(profile_variant(player)->record.streak),
                                .caption = words_whole(SAY_STREAK)};
    card_figures(surface, inside, figures, count);
    const sentence why = note_on_rating(surface->view);
    if (why.text[0] != '\0') {
        text_style style = text_caption(surface);
        style.alignment = ALIGN_CENTRE;
        column_skip(surface, inside, 6);
        text_paragraph(surface, inside, style, why.text);
    }
}

static sentence caption_of(const canvas *surface, const column *inside, colour one)
{
    const game *ended = profile_game(surface->view->player);
    const int32_t card_width = inside->width + 2 * card_padding(surface);
    return text_shortened(surface, text_caption(surface).font,
                          larger(card_width / 4, canvas_size(surface, NARROWEST_NAME)),
                          name_of_seat(ended, game_side_of(ended, one)));
}

static void paint_figures(canvas *surface, column *inside, const void *context)
{
    const profile *player = surface->view->player;
    const game *ended = profile_game(player);
    const bool alone = !is_between_people(player->opponent);
    const scoreline games =
        alone ? profile_variant(player)->record.rows[ended->lowest_level] : status_score(player);
    const figure figures[] = {
        {words_number(games.won),
         .caption = alone ? words_whole(SAY_GAMES_WON) : caption_of(surface, inside, RED)},
        {words_number(games.drawn), .caption = words_whole(SAY_GAMES_DRAWN)},
        {words_number(games.lost),
         .caption = alone ? words_whole(SAY_GAMES_LOST) : caption_of(surface, inside, WHITE)},
        {words_number(profile_variant(player)->record.streak), .caption = words_whole(SAY_STREAK)},
    };
    if (can_be_rated(player)) {
        draw_rated_figures(surface, inside, context);
    } else {
        card_figures(surface, inside, figures, alone ? 4 : 3);
    }
}

void result_draw(const play *playing, canvas *surface, rect area)
{
    const profile *player = surface->view->player;
    const board_scene scene = scene_of_profile(player);
    const nf_level beaten = profile_game(player)->lowest_level;
    const bool suggests =
        (is_first_win(player) && beaten < nf_level_strongest(player->kind)) ||
        (profile_suggests_next_level(player) && game_outcome(profile_game(player)) == COUNTED_WON);
    const nf_level next = suggests ? game_rival(profile_game(player)).level + 1 : NF_BEGINNER;
    const sentence harder = WORDS(SAY_TRY_NEXT_LEVEL, name_of_level(next));
    const button onward[] = {
        {words(player->opponent == OPPONENT_GUEST && visit_is_seated(surface->view->visit)
                   ? SAY_REMATCH
                   : SAY_NEW_GAME),
         action_of(ACTION_NEW_GAME), .lit = true},
        suggests ? (button){harder.text, action_with(ACTION_CHOOSE_LEVEL, (int32_t)next),
                            .icon = ICON_CROWN}
                 : (button){words(SAY_BACK_TO_MY_GAME), .action = action_of(PLAY_LEAVE_PRACTICE)},
    };
    const button tools[] = {
        {words(SAY_UNDO), action_of(ACTION_UNDO), .icon = ICON_UNDO},
        {words(SAY_REDO), action_of(ACTION_REDO), .icon = ICON_REDO},
        {words(SAY_OPPONENT), action_of(PLAY_OPPONENT), .icon = ICON_PEOPLE},
        MORE_TOOL,
    };
    const sentence title = result_title(player);
    const sentence peoples = people_line(surface->view);
    const sentence line = peoples.text[0] != '\0' ? peoples : result_line(player);
    stage set = stage_begin(surface, area, &scene,
                            (stage_foot){onward, suggests || !profile_rules(player)->is_own ? 2 : 1,
                                         tools, COUNT_OF(tools)});
    stage_status(surface, &set.first, title.text, line.text);
    people_draw_cards(surface, &set.first);
    if (can_be_rated(player) ||
        (status_has_score(player) && (surface->tall || !surface->compact))) {
        card_draw(surface, &set.first, paint_figures, playing);
    }
    moment_draw(playing, surface, stage_second_column(surface, &set));
    stage_end(surface, &set);
}
