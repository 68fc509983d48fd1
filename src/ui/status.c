#include "ui/status.h"

#include "ui/names.h"
#include "words/coach.h"

static sentence joined(const char *first, const char *second)
{
    return *first == '\0' ? words_plain(second) : WORDS(SAY_TWO_SENTENCES, first, second);
}

sentence status_title(const view *shown)
{
    const profile *player = shown->player;
    const game *current = profile_game(player);
    const nf_position position = game_position(current);
    const nf_result result = nf_position_result(&position);
    const bool alone = current->computer != NF_NOBODY;
    if (result != NF_UNFINISHED) {
        const bool lost = (result == NF_FIRST_WINS) == (current->computer == NF_FIRST);
        return words_plain(alone && result != NF_DRAW ? words(lost ? SAY_YOU_LOSE : SAY_YOU_WIN)
                                                      : name_of_result(shown, result));
    }
    if (profile_is_computer(player, nf_position_mover(&position))) {
        const bool paused = player->opponent == OPPONENT_WATCH && player->watch_paused;
        return words_plain(words(paused && !shown->searching ? SAY_PAUSED : SAY_THINKING));
    }
    return alone ? words_plain(words(SAY_YOUR_MOVE))
                 : WORDS(SAY_TO_MOVE, name_of_colour(view_mover(shown)));
}

static sentence how_it_counted(const profile *player)
{
    const game *ended = profile_game(player);
    if (ended->counted == COUNTED_ELSEWHERE) {
        return words_plain(words(SAY_COUNTED_ELSEWHERE));
    }
    const size_t outcome = ended->counted == COUNTED_WON    ? 0
                           : ended->counted == COUNTED_LOST ? 2
                                                            : 1;
    static const phrase_id against_level[] = {SAY_A_WIN_AGAINST, SAY_A_DRAW_AGAINST,
                                              SAY_A_LOSS_AGAINST};
    static const phrase_id between_friends[] = {SAY_A_WIN_FOR_RED, SAY_A_DRAW, SAY_A_WIN_FOR_WHITE};
    const sentence what = player->opponent == OPPONENT_FRIEND
                              ? words_plain(words(between_friends[outcome]))
                              : WORDS(against_level[outcome], name_of_level(ended->lowest_level));
    return WORDS(ended->reopened ? SAY_ALREADY_COUNTED : SAY_COUNTED, what.text);
}

static sentence after_the_end(const profile *player)
{
    if (player->opponent == OPPONENT_WATCH) {
        return words_plain(words(player->watch_paused ? SAY_RESUME_FOR_NEXT : SAY_NEXT_GAME_SOON));
    }
    const sentence counted = player->opponent == OPPONENT_PRACTICE
                                 ? words_plain(words(SAY_PRACTICE_NOT_COUNTED))
                                 : how_it_counted(player);
    return joined(counted.text, words(SAY_PLAY_AGAIN));
}

static bool at_the_opening(const nf_position *position)
{
    const nf_position start = nf_position_start(nf_position_game(position));
    return nf_position_equal(position, &start);
}

sentence status_target(const view *shown)
{
    const nf_position position = view_position(shown);
    const uint32_t target = nf_position_target(&position);
    const char *mover = name_of_colour(view_mover(shown));
    return target == NF_ANY_BOARD ? WORDS(SAY_IT_HAS_FREE_CHOICE, mover)
                                  : WORDS(SAY_IT_WAS_SENT, mover, words_board(target));
}

static sentence about_the_computer(const view *shown, const nf_position *position)
{
    const char *mover = name_of_colour(view_mover(shown));
    if (at_the_opening(position)) {
        return WORDS(SAY_IT_STARTS, mover);
    }
    return view_kind(shown) == NF_CLASSIC ? WORDS(SAY_IT_IS_NEXT, mover) : status_target(shown);
}

static sentence to_the_person(const view *shown, const nf_position *position)
{
    const uint32_t target = nf_position_target(position);
    if (shown->hint_wanted) {
        return words_plain(words(SAY_LOOKING_FOR_HINT));
    }
    if (shown->marks.zoomed) {
        return words_plain(words(SAY_TAP_A_SQUARE));
    }
    if (shown->player->kind == NF_CLASSIC) {
        return words_plain(words(SAY_THREE_IN_A_ROW));
    }
    if (target != NF_ANY_BOARD) {
        return WORDS(SAY_PLAY_IN_BOARD, words_board(target));
    }
    return words_plain(words(at_the_opening(position) ? SAY_START_ANYWHERE : SAY_PLAY_ANYWHERE));
}

sentence status_instruction(const view *shown)
{
    const profile *player = shown->player;
    const nf_position position = game_position(profile_game(player));
    if (nf_position_result(&position) != NF_UNFINISHED) {
        return after_the_end(player);
    }
    if (shown->marks.hint != NF_NO_MOVE) {
        return words_reason(&shown->hint, view_white_is_first(shown));
    }
    const bool computer = profile_is_computer(player, nf_position_mover(&position));
    const sentence advice =
        computer ? about_the_computer(shown, &position) : to_the_person(shown, &position);
    phrase_id lead = SAY_NOTHING;
    if (player->opponent == OPPONENT_PRACTICE) {
        lead = SAY_PRACTICE_NOT_COUNTED;
    } else if (player->opponent == OPPONENT_COMPUTER && !computer) {
        lead = view_mover(shown) == RED ? SAY_YOU_PLAY_RED : SAY_YOU_PLAY_WHITE;
    }
    return joined(words(lead), advice.text);
}
