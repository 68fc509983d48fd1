#include "coach/reason.h"

#include "coach/facts.h"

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
        .choices = (uint8_t)position_choices(&analysis->position),
    };
}

void reason_set_ending(move_reason *reason, const move_outlook *outlook)
{
    reason->moves = outlook_winning_moves(outlook);
    reason->objective.row = outlook->row;
    reason->objective.row_side =
        outlook->verdict == NF_PROVED_WIN ? reason->mover : side_against(reason->mover);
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

/* With no cause to show, what awaits the other side is told even if the reply leaves it for later.
 */
static void tell_what_awaits(const move_reason *fault, coach_step *step)
{
    const nf_position after = position_after_move(&fault->position, fault->move);
    const nf_move reply = strongest_move(&after);
    if (step->target < NF_ANY_BOARD && step->prospect == PROSPECT_UNTOLD && reply != NF_NO_MOVE) {
        step->prospect = step_prospect_of(&after, reply);
    }
}

/* A sound move's send is told where it is the point, or all that there is to tell. A board that it
 * hands over is left to the price. */
static void tell_merit(const move_reason *merit, coach_step *step)
{
    const bool is_about_send = merit->part == PART_SEND || merit->part == PART_BOTH;
    const nf_position after = position_after_move(&merit->position, merit->move);
    if (step->game == NF_ULTIMATE && !step->fills) {
        step->target = position_target(&after);
    }
    if (merit->price == NF_NO_MOVE && step->target < NF_ANY_BOARD) {
        const coach_step alone = step_of(&merit->position, merit->move);
        step->prospect = alone.prospect;
        step->way_out = alone.way_out;
        if (step->prospect == PROSPECT_UNTOLD && is_about_send) {
            step->prospect = compare_sends(merit);
        }
    }
    if (step->prospect != PROSPECT_UNTOLD) {
        step->row_event = ROW_UNTOLD;
    } else if (step->effect != EFFECT_NONE &&
               !(is_about_send && step->target < NF_ANY_BOARD && step->row_event == ROW_UNTOLD)) {
        step->target = NOWHERE;
    }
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
                                   is_fault ? reason->mover : side_against(reason->mover));
    if (reason->omission != OMITS_NOTHING) {
        tell_omission(reason, &list);
    } else if (!is_fault && list.count == 1) {
        tell_merit(reason, &list.steps[0]);
    } else if (is_fault && reason->cause == CAUSE_UNCLEAR) {
        tell_what_awaits(reason, &list.steps[0]);
    }
    coach_step *last = &list.steps[list.count - 1];
    const nf_position before = position_after_line(&list.start, &reason->line, list.count - 1u);
    if (last->target == NOWHERE && last->omission == OMITS_NOTHING) {
        step_prefer_row(last, &before, reason->objective.row_side, reason->objective.row);
    }
    step_mark(last, &before);
    step_mark(&list.steps[0], &list.start);
    mark_winning_row(reason, &list);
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

const char *reason_name(reason_kind kind)
{
    static const char *const names[REASON_KIND_COUNT] = {
        [REASON_WINS_GAME] = "wins_game",
        [REASON_DELAYS_WIN] = "delays_win",
        [REASON_ONLY_LEGAL] = "only_legal",
        [REASON_TWO_THREATS] = "two_threats",
        [REASON_FORCED_WIN] = "forced_win",
        [REASON_GIVES_UP] = "gives_up",
        [REASON_LOST_ANYWAY] = "lost_anyway",
        [REASON_ALL_BUT_LOST] = "all_but_lost",
        [REASON_BLOCKS_ROW] = "blocks_row",
        [REASON_ONLY_MOVE] = "only_move",
        [REASON_KEEPS_DRAW] = "keeps_draw",
        [REASON_FIRST_MOVE] = "first_move",
        [REASON_WINS_BOARD] = "wins_board",
        [REASON_AVOIDS_GIVING_BOARD] = "avoids_giving_board",
        [REASON_AVOIDS_FREE_CHOICE] = "avoids_free_choice",
        [REASON_LEAVES_NO_SAFE_SQUARE] = "leaves_no_safe_square",
        [REASON_BLOCKS_TWO] = "blocks_two_in_a_row",
        [REASON_MAKES_TWO] = "makes_two_in_a_row",
        [REASON_GUARDS_CENTRE] = "guards_centre",
        [REASON_DENIES_FOOTHOLD] = "denies_foothold",
        [REASON_NONE] = "none",
        [REASON_MISSES_WIN] = "misses_win",
        [REASON_ALLOWS_WIN] = "allows_win",
        [REASON_ALLOWS_TWO_THREATS] = "allows_two_threats",
        [REASON_ALLOWS_FORCED_WIN] = "allows_forced_win",
        [REASON_MISSES_TWO_THREATS] = "misses_two_threats",
        [REASON_MISSES_FORCED_WIN] = "misses_forced_win",
        [REASON_GIVES_BOARD] = "gives_board",
        [REASON_WEAKER_SEND] = "weaker_send",
        [REASON_WEAKER_SQUARE] = "weaker_square",
        [REASON_WEAKER] = "weaker",
    };
    return names[kind];
}

const char *cause_name(cause_kind kind)
{
#define CAUSE_TEXT(name, text) text,
    static const char *const names[CAUSE_KIND_COUNT] = {CAUSES(CAUSE_TEXT)};
    return names[kind];
}

const char *part_name(move_part part)
{
    return part == PART_SEND ? "send" : part == PART_SQUARE ? "square" : "both";
}
