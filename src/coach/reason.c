#include "coach/reason.h"

move_reason reason_open(const position_analysis *analysis, nf_move move)
{
    return (move_reason){
        .kind = REASON_NONE,
        .position = analysis->position,
        .mover = nf_position_mover(&analysis->position),
        .move = move,
        .line = analysis_line(analysis, move),
        .step_count = 1,
        .objective = {NOWHERE, NO_ROW, .blocked_in = NOWHERE},
        .rival = NF_NO_MOVE,
        .draws = analysis->outlooks[move].verdict == NF_PROVED_DRAW,
        .replaces = NF_NO_MOVE,
        .price = NF_NO_MOVE,
        .same_reply = NF_NO_MOVE,
        .choices = (uint8_t)position_choices(&analysis->position),
    };
}

void reason_set_ending(move_reason *reason, const move_outlook *outlook)
{
    reason->moves = outlook_winning_moves(outlook);
    reason->objective.row = outlook->row;
    reason->objective.row_side =
        outlook->verdict == NF_PROVED_WIN ? reason->mover : other_side(reason->mover);
}

bool reason_play_short_win(move_reason *reason, nf_side winner)
{
    const move_line line = short_win_after(&reason->position, reason->move, winner);
    if (line.length == 0) {
        return false;
    }
    reason->line = line;
    reason->step_count = line.length;
    reason->moves = (uint8_t)((line.length + 1) / 2);
    reason->objective.row = line_winning_row(&reason->position, &line);
    reason->objective.row_side = winner;
    if (nf_position_game(&reason->position) == NF_ULTIMATE) {
        reason->objective.board = (uint8_t)nf_move_board(line.moves[line.length - 1]);
    }
    return true;
}

bool reason_blames_send(const move_reason *fault)
{
    const nf_position after = position_after_move(&fault->position, fault->move);
    return fault->line.length > 1 &&
           position_target(&after) != move_target(&fault->position, fault->rival) &&
           (fault->part != PART_SQUARE || effect_of(&after, fault->line.moves[1]) != EFFECT_NONE);
}

cause_kind reason_topic(const move_reason *fault)
{
    return fault->cause == CAUSE_UNCLEAR && reason_is_fault(fault) &&
                   move_wins_board(&fault->position, fault->rival) &&
                   !move_wins_board(&fault->position, fault->move)
               ? CAUSE_MISSED_BOARD
               : fault->cause;
}

move_effect reason_last_effect(const move_reason *reason)
{
    const uint32_t last = reason->step_count - 1u;
    const nf_position before = position_after_line(&reason->position, &reason->line, last);
    return effect_of(&before, reason->line.moves[last]);
}

/* What the mistake leaves undone takes the place of its lesser events. */
static void tell_omission(const move_reason *fault, step_list *list)
{
    coach_step *step = &list->steps[0];
    step->omission = fault->omission;
    step->omitted = fault->omission == OMITS_WIN ? fault->moves
                    : step->game == NF_CLASSIC   ? fault->objective.row
                                                 : fault->objective.board;
    step->effect = step->effect == EFFECT_TAKE ? EFFECT_TAKE : EFFECT_NONE;
    step->threat = NF_NO_MOVE;
    step->fills = step->draws = false;
    step->row_event = ROW_UNTOLD;
    step->target = NOWHERE;
    step->prospect = PROSPECT_UNTOLD;
}

/* Why a better move's send does less harm than its rival's, as far as that can be seen. */
static step_prospect compare_sends(const move_reason *merit)
{
    const nf_position *before = &merit->position;
    const nf_position after = position_after_move(before, merit->move);
    const nf_position instead = position_after_move(before, merit->replaces);
    if (move_gives_board(before, merit->replaces)) {
        return PROSPECT_NO_TAKE;
    }
    return strongest_move(&after) == NF_NO_MOVE && strongest_move(&instead) != NF_NO_MOVE
               ? PROSPECT_HARMLESS
               : PROSPECT_UNTOLD;
}

/* A sound move's send is told where it is the point, where it is all that there is to tell, and
 * where a free choice costs a board. The board itself is left to the price. */
static void tell_merit(const move_reason *merit, coach_step *step)
{
    const bool is_about_send = merit->part == PART_SEND || merit->part == PART_BOTH;
    if (step->game == NF_ULTIMATE && !step->fills) {
        step->target = move_target(&merit->position, merit->move);
    }
    if (merit->price == NF_NO_MOVE && step->target < NF_ANY_BOARD) {
        const coach_step alone = step_of(&merit->position, merit->move);
        step->prospect = alone.prospect;
        step->way_out = alone.way_out;
        if (step->prospect == PROSPECT_UNTOLD && is_about_send) {
            step->prospect = compare_sends(merit);
        }
        if (step->prospect == PROSPECT_UNTOLD && merit->part != PART_UNTESTED &&
            (boards_deciding(&merit->position, other_side(merit->mover)) & only(step->target)) !=
                0) {
            step->prospect = PROSPECT_NO_TAKE;
        }
    }
    const bool both_take = is_about_send && step->target < NF_ANY_BOARD &&
                           nf_move_board(merit->replaces) == nf_move_board(merit->move) &&
                           move_wins_board(&merit->position, merit->replaces);
    if (step->prospect != PROSPECT_UNTOLD || both_take ||
        (step->target == NF_ANY_BOARD && merit->price != NF_NO_MOVE)) {
        step->row_event = ROW_UNTOLD;
    } else if (step->effect != EFFECT_NONE &&
               !(is_about_send && step->target < NF_ANY_BOARD && step->row_event == ROW_UNTOLD)) {
        step->target = NOWHERE;
    }
}

/* Whether a send that is at fault leads to a two in a row of the mover's. */
static bool exposes_threat(const move_reason *fault, const coach_step *step)
{
    const nf_position after = position_after_move(&fault->position, fault->move);
    return step->target < NF_ANY_BOARD && reason_blames_send(fault) &&
           winning_squares(&after, fault->mover, step->target) != 0;
}

/* The row of a proved win stays in sight. Where no cause was found, it is all there is to point at.
 */
static void mark_winning_row(const move_reason *reason, step_list *list)
{
    const uint8_t row = reason->objective.row;
    if (row == NO_ROW || nf_position_game(&reason->position) == NF_CLASSIC) {
        return;
    }
    for (coach_step *step = list->steps; step < list->steps + list->count; step++) {
        step->marks.lit |= nf_row(row);
    }
    if (reason_is_fault(reason) && reason->cause == CAUSE_UNCLEAR) {
        list->steps[list->count - 1].marks.rows |= (uint8_t)only(row);
    }
}

step_list reason_steps(const move_reason *reason)
{
    const bool is_fault = reason_is_fault(reason);
    step_list list = steps_of_line(&reason->position, &reason->line, reason->step_count,
                                   is_fault ? reason->mover : other_side(reason->mover));
    if (reason->omission != OMITS_NOTHING) {
        tell_omission(reason, &list);
    } else if (!is_fault && list.count == 1) {
        tell_merit(reason, &list.steps[0]);
    } else if (list.count == 1 && exposes_threat(reason, &list.steps[0])) {
        list.steps[0].prospect = PROSPECT_CAN_BLOCK;
    }
    coach_step *last = &list.steps[list.count - 1];
    const nf_position before = position_after_line(&list.start, &reason->line, list.count - 1u);
    if (last->target == NOWHERE && last->omission == OMITS_NOTHING) {
        step_prefer_row(last, &before, reason->objective.row_side, reason->objective.row);
    }
    step_mark(last, &before);
    step_mark(&list.steps[0], &list.start);
    mark_winning_row(reason, &list);
    if (reason_topic(reason) != reason->cause) {
        list.steps[0].marks.boards |= only(nf_move_board(reason->rival));
        last->marks.boards |= only(nf_move_board(reason->rival));
    }
    last->marks.boards |=
        reason->difference.kind != STAKE_NONE ? only(reason->difference.board) : 0;
    return list;
}

/* A proved row comes before the board of a cause, and an estimate has the row that its steps name.
 */
move_objective reason_objective(const move_reason *reason)
{
    move_objective objective = reason->objective;
    const step_list list = reason_steps(reason);
    const coach_step *last = &list.steps[list.count - 1];
    if (objective.row == NO_ROW && nf_move_board(last->move) == objective.board) {
        objective.row = last->row_event != ROW_UNTOLD ? last->row : NO_ROW;
    } else if (objective.row != NO_ROW && !row_has(objective.row, objective.board)) {
        objective.board = objective.blocked_in;
    }
    return objective;
}

#define TEXT_OF(name, text) text,

const char *reason_name(reason_kind kind)
{
    static const char *const names[REASON_KIND_COUNT] = {REASONS(TEXT_OF)};
    return names[kind];
}

const char *cause_name(cause_kind kind)
{
    static const char *const names[CAUSE_KIND_COUNT] = {CAUSES(TEXT_OF)};
    return names[kind];
}

const char *part_name(move_part part)
{
    return part == PART_SEND ? "send" : part == PART_SQUARE ? "square" : "both";
}
