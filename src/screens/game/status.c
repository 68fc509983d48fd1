#include "screens/game/status.h"

#include "ui/board/spoken.h"
#include "ui/kit/names.h"
#include "words/coach.h"

sentence status_title(const view *shown)
{
    const profile *player = shown->player;
    const game *current = profile_game(player);
    const nf_position position = game_position(current);
    const nf_result result = nf_position_result(&position);
    const bool alone = current->computer != NF_NOBODY;
    if (result != NF_UNFINISHED) {
        const bool lost = (result == NF_FIRST_WINS) == (current->computer == NF_FIRST);
        return words_plain(alone && result != NF_DRAW
                               ? words(lost ? SAY_YOU_LOSE : SAY_YOU_WIN)
                               : name_of_result(profile_seat(player, NF_FIRST).colour, result));
    }
    if (profile_seat_to_move(player).is_engine) {
        const bool paused = profile_seating(player)->engines == TWO_ENGINES && player->watch_paused;
        return words_plain(words(paused && !shown->searching ? SAY_PAUSED : SAY_THINKING));
    }
    return alone ? words_whole(SAY_YOUR_MOVE)
                 : WORDS(SAY_TO_MOVE, name_of_colour(profile_seat_to_move(shown->player).colour));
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
    const sentence what = ended->computer == NF_NOBODY
                              ? words_whole(between_friends[outcome])
                              : WORDS(against_level[outcome], name_of_level(ended->lowest_level));
    return WORDS(ended->reopened ? SAY_ALREADY_COUNTED : SAY_COUNTED, what.text);
}

static sentence after_the_end(const profile *player)
{
    if (profile_seating(player)->engines == TWO_ENGINES) {
        return words_plain(words(player->watch_paused ? SAY_RESUME_FOR_NEXT : SAY_NEXT_GAME_SOON));
    }
    const sentence counted = profile_seating(player)->counts == COUNTS_NOWHERE
                                 ? words_whole(SAY_PRACTICE_NOT_COUNTED)
                                 : how_it_counted(player);
    return words_joined(counted.text, words(SAY_PLAY_AGAIN));
}

static sentence about_the_computer(const view *shown, const nf_position *position)
{
    const char *mover = name_of_colour(profile_seat_to_move(shown->player).colour);
    if (is_empty_board(position)) {
        return WORDS(SAY_IT_STARTS, mover);
    }
    const board_scene scene = scene_of_profile(shown->player);
    return variant_at(position).nested ? spoken_target(&scene) : WORDS(SAY_IT_IS_NEXT, mover);
}

static sentence to_the_person(const view *shown, const nf_position *position)
{
    const uint32_t target = nf_position_target(position);
    if (shown->marks.hint_wanted) {
        return words_plain(words(SAY_LOOKING_FOR_HINT));
    }
    if (shown->marks.zoomed) {
        return words_plain(words(SAY_TAP_A_SQUARE));
    }
    if (!variant_at(position).nested) {
        return words_plain(words(SAY_THREE_IN_A_ROW));
    }
    if (target != NF_ANY_BOARD) {
        return WORDS(SAY_PLAY_IN_BOARD, words_board(target));
    }
    return words_plain(words(is_empty_board(position) ? SAY_START_ANYWHERE : SAY_PLAY_ANYWHERE));
}

sentence status_instruction(const view *shown)
{
    const profile *player = shown->player;
    const nf_position position = game_position(profile_game(player));
    if (nf_position_result(&position) != NF_UNFINISHED) {
        return after_the_end(player);
    }
    if (shown->marks.hint.move != NF_NO_MOVE) {
        return words_reason(&shown->marks.hint, profile_seat(player, NF_FIRST).colour == WHITE);
    }
    const bool computer = profile_seat_to_move(player).is_engine;
    const sentence advice =
        computer ? about_the_computer(shown, &position) : to_the_person(shown, &position);
    phrase_id lead = SAY_NOTHING;
    if (profile_seating(player)->counts == COUNTS_NOWHERE) {
        lead = SAY_PRACTICE_NOT_COUNTED;
    } else if (profile_seating(player)->engines == ONE_ENGINE && !computer) {
        lead = profile_seat_to_move(shown->player).colour == RED ? SAY_YOU_PLAY_RED
                                                                 : SAY_YOU_PLAY_WHITE;
    }
    return words_joined(words(lead), advice.text);
}

sentence status_summary(const void *state, const view *shown)
{
    const sentence title = status_title(shown);
    const sentence instruction = status_instruction(shown);
    const sentence status = words_joined(title.text, instruction.text);
    (void)state;
    return WORDS(SAY_SPOKEN_IN_FIELD, name_of_game(shown->player->kind), status.text);
}
