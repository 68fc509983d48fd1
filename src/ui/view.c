#include "ui/view.h"

#include "play/turns.h"

board_marks board_marks_at_rest(void)
{
    board_marks marks = {
        .moved_at = LONG_AGO,
        .changed_at = LONG_AGO,
        .pointed = NF_NO_MOVE,
        .cursor = NF_NO_MOVE,
        .hint = NF_NO_MOVE,
        .hint_at = LONG_AGO,
        .zoom_at = LONG_AGO,
    };
    for (size_t board = 0; board < BOARD_COUNT; board++) {
        marks.won_at[board] = LONG_AGO;
    }
    return marks;
}

bool view_awaits_person(const view *shown)
{
    const game *current = profile_game(shown->player);
    return !profile_is_computer(shown->player, game_mover_at(current, current->shown)) &&
           !game_is_over(current);
}

int32_t view_computer_choice(const view *shown)
{
    const nf_side side = profile_game(shown->player)->computer;
    return side == NF_NOBODY ? 0 : 1 + (int32_t)profile_colour_of(shown->player, side);
}

static bool level_can_step(const profile *player, level_role role, int32_t step)
{
    const int32_t level = (int32_t)profile_shelf(player)->levels[role] + step;
    const bool unused = role == LEVEL_OF_PRACTICE && profile_game(player)->computer == NF_NOBODY;
    return !unused && level >= NF_BEGINNER && level <= (int32_t)nf_level_strongest(player->kind);
}

bool view_allows(const view *shown, action wanted)
{
    const profile *player = shown->player;
    const bool watching = player->opponent == OPPONENT_WATCH;
    switch (wanted.kind) {
    case ACTION_NONE:
        return false;
    case ACTION_HINT:
        return !shown->hint_wanted && shown->marks.hint == NF_NO_MOVE && view_awaits_person(shown);
    case ACTION_UNDO:
        return turns_can_undo(player);
    case ACTION_REDO:
        return watching || turns_can_redo(player);
    case ACTION_NEW_GAME:
        return turns_can_start_anew(player);
    case ACTION_STEP_LEVEL:
        return level_can_step(player, (level_role)wanted.subject, wanted.value);
    case ACTION_PAUSE:
        return watching;
    case ACTION_TAKE_OVER:
        return watching && !game_is_over(profile_game(player));
    case ACTION_STEP_COMPUTER_SIDE:
        return player->opponent == OPPONENT_PRACTICE &&
               view_computer_choice(shown) != (wanted.value < 0 ? 0 : COLOUR_COUNT);
    case ACTION_EARLIER_PRACTICE:
        return player->opponent == OPPONENT_PRACTICE && profile_slot(player)->has_previous;
    case ACTION_ASK_RESET:
        return !record_is_blank(&profile_shelf(player)->record);
    default:
        return true;
    }
}
