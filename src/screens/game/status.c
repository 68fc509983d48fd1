#include "screens/game/status.h"

#include "guest/visit.h"
#include "play/profile/people.h"
#include "play/profile/rated.h"
#include "ui/board/spoken.h"
#include "ui/kit/names.h"
#include "ui/panel/cards.h"

sentence status_of_mover(const profile *player)
{
    const board_scene scene = scene_of_profile(player);
    const char *mover = name_of_colour(scene_mover(&scene));
    if (is_empty_board(&scene.position)) {
        return WORDS(SAY_IT_STARTS, mover);
    }
    return variant_at(&scene.position).nested ? spoken_target(&scene)
                                              : WORDS(SAY_IT_IS_NEXT, mover);
}

sentence status_summary(const profile *player, sentence title, sentence line)
{
    const sentence status = words_joined(title.text, line.text);
    return WORDS(SAY_SPOKEN_IN_FIELD, name_of_game(player->kind), status.text);
}

bool status_has_score(const profile *player)
{
    return profile_rules(player)->counts != COUNTS_NOWHERE;
}

scoreline status_score(const profile *player)
{
    const variant_data *kept = profile_variant(player);
    switch (profile_rules(player)->counts) {
    case COUNTS_FOR_LEVEL:
        return kept->record.rows[game_rival(profile_game(player)).level];
    case COUNTS_BETWEEN_FRIENDS:
        return profile_score_of_pair(player, profile_game(player));
    case COUNTS_IN_TALLY:
        return kept->tally;
    default:
        return (scoreline){0};
    }
}

static sentence detail_of(const canvas *surface, seat sitter)
{
    const profile *player = surface->view->player;
    const rating own = player->rating.latest;
    const bool is_engine = sitter.kind == SEAT_ENGINE;
    const sentence points = words_number(
        is_engine ? level_rating(sitter.level, profile_even_rating(player)) : own.points);
    if (is_engine) {
        return has_ratings(player->kind) ? WORDS(SAY_RATING_IS, points.text)
                                         : words_whole(SAY_COMPUTER);
    }
    if (player->opponent == OPPONENT_GUEST) {
        const visit *guest = surface->view->visit;
        return words_whole(sitter.kind == SEAT_PERSON ? SAY_AT_THIS_SCREEN
                           : guest->is_present        ? SAY_CONNECTED
                           : visit_is_seated(guest)   ? SAY_AWAY
                                                      : SAY_NOT_HERE_YET);
    }
    if (!can_be_rated(player)) {
        const bool is_red = sitter.colour == RED;
        return game_lone_person(profile_game(player)) == NF_NOBODY && sitter.name.text[0] == '\0'
                   ? WORDS(SAY_PLAYER_NUMBER, is_red ? "1" : "2")
                   : words_whole(is_red ? SAY_PLAYING_RED : SAY_PLAYING_WHITE);
    }
    if (rating_is_provisional(own, surface->view->today) && !surface->compact &&
        surface->enlargement <= 1) {
        return WORDS(SAY_PROVISIONAL_RATING_IS, points.text);
    }
    return WORDS(SAY_RATING_IS, points.text);
}

void status_draw_players(canvas *surface, column *flow, action_kind opens)
{
    const profile *player = surface->view->player;
    const game *current = profile_game(player);
    const scoreline figures = status_score(player);
    const session *running = surface->view->session;
    const nf_side person = game_lone_person(current);
    const bool alone = person != NF_NOBODY;
    const nf_side upper = alone ? other_side(person) : game_side_of(current, RED);
    for (int32_t index = 0; index < COLOUR_COUNT; index++) {
        const nf_side side = index == 0 ? upper : other_side(upper);
        const seat sitter = current->seats[side];
        const bool to_move =
            !game_is_over(current) && game_mover_at(current, current->shown) == side;
        const bool won_is_its = alone ? side == person : sitter.colour == RED;
        const bool is_opponent = sitter.kind != SEAT_PERSON || (!alone && index == 0);
        const uint32_t wins = won_is_its ? figures.won : figures.lost;
        const bool has_clock = game_clock_is_on(&current->clock);
        const sentence detail = detail_of(surface, sitter);
        const sentence count = words_count(SAY_WIN_COUNT, wins);
        player_card_draw(
            surface, flow,
            &(player_card){
                .colour = sitter.colour,
                .name = name_of_seat(current, side),
                .detail = has_clock && wins > 0 ? WORDS(SAY_SIDE_BY_SIDE, detail.text, count.text)
                                                : detail,
                .has_wins = status_has_score(player),
                .wins = wins,
                .is_missing = sitter.kind == SEAT_GUEST && visit_is_seated(surface->view->visit) &&
                              !surface->view->visit->is_present,
                .has_clock = has_clock,
                .clock_runs = to_move && session_clock_runs(running),
                .left_ms = session_time_left(running, side),
                .to_move = to_move,
                .thinking = to_move && surface->view->searching,
                .action = is_opponent ? action_with(opens, (int32_t)sitter.colour) : NO_ACTION,
            });
    }
}
