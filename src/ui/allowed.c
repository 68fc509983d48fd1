#include "ui/allowed.h"

#include "play/turns.h"

static bool level_can_step(const view *shown, level_role role, int32_t step)
{
    const profile *player = shown->player;
    const int32_t level = (int32_t)profile_shelf(player)->levels[role] + step;
    const bool unused = role == LEVEL_OF_PRACTICE && shown->screen == SCREEN_GAME &&
                        profile_game(player)->computer == NF_NOBODY;
    return !unused && level >= NF_BEGINNER && level <= (int32_t)nf_level_strongest(player->kind);
}

static bool allowed_in_review(const review_study *review, action wanted)
{
    const game *board = &review->board;
    const uint32_t index = review->played.shown - 1u;
    const bool can_be_bettered = review_has(&review->findings, index) &&
                                 review_grade(&review->findings, index) != GRADE_BEST;
    uint32_t turning_point;
    switch (wanted.kind) {
    case ACTION_UNDO:
        return board->shown > (review->mode == REVIEW_MOVES ? 0 : index);
    case ACTION_REDO:
        return board->shown < board->length;
    case ACTION_NEXT_FAULT:
        return study_next_fault(review, wanted.value) != 0;
    case ACTION_TURNING_POINT:
        return review_turning_point(&review->findings, &turning_point);
    case ACTION_SHOW_BETTER:
        return can_be_bettered && review->mode != REVIEW_BETTER;
    case ACTION_TRY_AGAIN:
        return can_be_bettered && board->length > index;
    case ACTION_MAIN_LINE:
        return review->mode != REVIEW_MOVES;
    default:
        return true;
    }
}

static bool allowed_in_analysis(const analysis_study *analysis, action wanted)
{
    switch (wanted.kind) {
    case ACTION_UNDO:
        return analysis->board.shown > 0;
    case ACTION_REDO:
        return analysis->board.shown < analysis->board.length;
    case ACTION_MAIN_LINE:
        return study_is_on_branch(analysis);
    case ACTION_PLAY_ON:
        return !game_is_over(&analysis->board);
    default:
        return true;
    }
}

static bool allowed_in_study(const view *shown, action wanted)
{
    const study *coach = shown->study;
    game possible;
    if (wanted.kind == ACTION_NEW_GAME) {
        return false;
    }
    if (shown->screen == SCREEN_REVIEW) {
        return allowed_in_review(&coach->review, wanted);
    }
    if (shown->screen == SCREEN_ANALYSIS) {
        return allowed_in_analysis(&coach->analysis, wanted);
    }
    switch (wanted.kind) {
    case ACTION_UNDO:
    case ACTION_REDO:
        return false;
    case ACTION_ANALYSE:
        return shown->screen != SCREEN_SETUP || study_setup_game(&coach->setup, &possible) == NF_OK;
    case ACTION_TRY_AGAIN:
        return coach->puzzle.task.phase == PHASE_WRONG;
    case ACTION_CONTINUE:
        return shown->screen != SCREEN_LESSON || coach->lesson.task.phase >= PHASE_RIGHT;
    default:
        return true;
    }
}

static bool allowed_in_play(const view *shown, action wanted)
{
    const profile *player = shown->player;
    const bool watching = player->opponent == OPPONENT_WATCH;
    switch (wanted.kind) {
    case ACTION_UNDO:
        return turns_can_undo(player);
    case ACTION_REDO:
        return watching || turns_can_redo(player);
    case ACTION_NEW_GAME:
        return turns_can_start_anew(player);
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

bool action_is_allowed(const view *shown, action wanted)
{
    const screen_id screen = shown->screen;
    switch (wanted.kind) {
    case ACTION_NONE:
        return false;
    case ACTION_HINT:
        return (screen == SCREEN_GAME || screen == SCREEN_LESSON || screen == SCREEN_PUZZLE) &&
               !shown->hint_wanted && shown->marks.hint == NF_NO_MOVE && view_awaits_person(shown);
    case ACTION_REVIEW:
        return (screen == SCREEN_GAME || screen == SCREEN_ANALYSIS) && view_game(shown)->shown > 0;
    case ACTION_STEP_LEVEL:
        return level_can_step(shown, (level_role)wanted.subject, wanted.value);
    default:
        return view_is_studying(shown) ? allowed_in_study(shown, wanted)
                                       : allowed_in_play(shown, wanted);
    }
}
