#include "coach/step.h"

#include <string.h>

/* Stopping a row of two comes before making one, and that before cutting a row of one. */
static void find_row_event(coach_step *step, const nf_position *before, const nf_position *after)
{
    const uint32_t board = nf_move_board(step->move);
    const nf_side other = other_side(step->mover);
    if (rows_made(after, step->mover) != 0) {
        step->row_event = ROW_COMPLETED;
        step->row = first_of(rows_made(after, step->mover));
    } else if (step->game == NF_CLASSIC && step->effect == EFFECT_BLOCK) {
        step->row_event = ROW_CUT;
        step->row = first_of(rows_with_two(before, other, 0) & rows_through(step->move));
    } else if (step->effect == EFFECT_TAKE) {
        const uint8_t own = furthest_row(before, step->mover, rows_through(board), 1);
        const uint8_t cut = furthest_row(before, other, rows_through(board), own != NO_ROW ? 2 : 1);
        step->row_event = cut != NO_ROW ? ROW_CUT : own != NO_ROW ? ROW_SECOND_BOARD : ROW_UNTOLD;
        step->row = cut != NO_ROW ? cut : own;
    }
}

void step_prefer_row(coach_step *step, const nf_position *position, nf_side side, uint32_t row)
{
    const uint8_t rows = rows_alive(position, side) & rows_through(nf_move_board(step->move));
    if (step->effect != EFFECT_TAKE || step->row_event == ROW_COMPLETED || row == NO_ROW ||
        (rows & only(row)) == 0 || (side == step->mover && boards_held(position, side, row) == 0)) {
        return;
    }
    step->row_event = side == step->mover ? ROW_SECOND_BOARD : ROW_CUT;
    step->row = (uint8_t)row;
}

static coach_step all_events(const nf_position *before, nf_move move)
{
    const nf_position after = position_after_move(before, move);
    const uint32_t board = nf_move_board(move);
    const nf_game game = nf_position_game(before);
    const uint16_t threats = move_wins_board(before, move) ? 0 : move_new_threats(before, move);
    coach_step step = {
        .game = game,
        .mover = nf_position_mover(before),
        .move = move,
        .effect = effect_of(before, move),
        .threat = threats != 0 ? nf_move_at(board, first_of(threats)) : NF_NO_MOVE,
        .threat_rows = rows_with_two(&after, nf_position_mover(before), board) &
                       rows_through(nf_move_square(move)),
        .threatens_game = threats != 0 && game == NF_ULTIMATE &&
                          (boards_deciding(&after, nf_position_mover(before)) & only(board)) != 0,
        .fills = game == NF_ULTIMATE && (nf_position_boards(&after, NF_NOBODY) & only(board)) != 0,
        .draws = nf_position_result(&after) == NF_DRAW,
        .row = NO_ROW,
        .target = game == NF_ULTIMATE ? position_target(&after) : NOWHERE,
        .way_out = NF_NO_MOVE,
    };
    find_row_event(&step, before, &after);
    return step;
}

static bool holds_out(const nf_position *position, nf_move move)
{
    return !move_gives_game(position, move);
}

/* How far the mover's hand is forced. To lose at once is worse than to give something away. */
static void find_constraint(coach_step *step, const nf_position *after)
{
    const uint32_t choices = position_choices(after);
    const uint32_t holding = count_moves_that(holds_out, after);
    const uint32_t safe = count_moves_that(move_is_safe, after);
    if (holding == 0 || (holding == 1 && choices > 1)) {
        step->prospect = holding == 0 ? PROSPECT_ALL_LOSE : PROSPECT_ONE_HOLDS;
        step->way_out = first_move_that(holds_out, after);
    } else if (safe == 0 || (safe == 1 && choices > 1)) {
        step->prospect = safe == 0 ? PROSPECT_NONE_SAFE : PROSPECT_ONE_SAFE;
        step->way_out = first_move_that(move_is_safe, after);
    }
}

static void cross_out(chalk_marks *marks, move_test *is_playable, const nf_position *position)
{
    FOR_EACH_MOVE (move, position) {
        if (!is_playable(position, move)) {
            marks->crosses[nf_move_board(move)] |= only(nf_move_square(move));
            marks->lit |= only(nf_move_board(move));
        }
    }
    /* More kinds of mark at once would need a legend. */
    memset(marks->twos, 0, sizeof marks->twos);
}

/* The crosses show the board, which leaves room to show what each of those squares would lose to.
 */
static void mark_winning_twos(chalk_marks *marks, const nf_position *position, nf_side side)
{
    marks->boards = 0;
    for (uint16_t boards = boards_deciding(position, side); boards != 0; boards &= boards - 1) {
        marks->twos[first_of(boards)] = rows_with_two(position, side, first_of(boards));
        marks->lit |= only(first_of(boards));
    }
}

static void mark_effect(coach_step *step, const nf_position *before)
{
    const uint32_t board = nf_move_board(step->move);
    const uint8_t through = rows_through(nf_move_square(step->move));
    if (step->effect == EFFECT_BLOCK) {
        step->marks.twos[board] = rows_with_two(before, other_side(step->mover), board) & through;
    }
    if (step->threat != NF_NO_MOVE) {
        step->marks.twos[board] |= step->threat_rows;
    }
    if (step->game == NF_ULTIMATE && (step->effect != EFFECT_NONE || step->fills)) {
        step->marks.boards |= only(board);
    }
    if (step->row_event != ROW_UNTOLD) {
        step->marks.rows = (uint8_t)only(step->row);
    }
}

void step_mark(coach_step *step, const nf_position *position)
{
    const nf_position after = position_after_move(position, step->move);
    const uint32_t sent_to = nf_move_square(step->move);
    chalk_marks *marks = &step->marks;
    *marks = (chalk_marks){0};
    mark_effect(step, position);
    if (step->omission >= OMITS_TWO && step->omission <= OMITS_LATER_TAKE) {
        marks->boards |= step->game == NF_ULTIMATE ? only(step->omitted) : 0;
        marks->rows |= (uint8_t)(step->game == NF_CLASSIC ? only(step->omitted) : 0);
    }
    if (step->target != NOWHERE) {
        marks->boards |= only(step->target == NF_ANY_BOARD ? sent_to : step->target);
        marks->lit |= step->target == NF_ANY_BOARD ? nf_position_playable(&after) : 0;
    }
    if (step->prospect == PROSPECT_CAN_TAKE || step->prospect == PROSPECT_CAN_BLOCK) {
        const nf_side owner =
            step->prospect == PROSPECT_CAN_TAKE ? other_side(step->mover) : step->mover;
        marks->twos[step->target] |= rows_with_two(&after, owner, step->target);
    } else if (step->prospect == PROSPECT_ALL_LOSE || step->prospect == PROSPECT_ONE_HOLDS) {
        cross_out(marks, holds_out, &after);
        mark_winning_twos(marks, &after, step->mover);
    } else if (step->prospect == PROSPECT_NONE_SAFE || step->prospect == PROSPECT_ONE_SAFE) {
        cross_out(marks, move_is_safe, &after);
    }
}

coach_step step_of(const nf_position *position, nf_move move)
{
    coach_step step = all_events(position, move);
    const nf_position after = position_after_move(position, move);
    if (step.target < NF_ANY_BOARD && move_gives_board(position, move)) {
        step.prospect = PROSPECT_CAN_TAKE;
    } else if (step.target < NF_ANY_BOARD && count_moves_that(move_is_safe, &after) == 0) {
        find_constraint(&step, &after);
    }
    const bool send_matters = step.target == NF_ANY_BOARD || step.prospect != PROSPECT_UNTOLD;
    if (step.fills || (step.effect != EFFECT_NONE && !send_matters)) {
        step.prospect = PROSPECT_UNTOLD;
        step.target = NOWHERE;
    } else if (step.target != NOWHERE) {
        step.row_event = ROW_UNTOLD;
    }
    step_mark(&step, position);
    return step;
}

bool step_is_eventful(const coach_step *step)
{
    return step->effect != EFFECT_NONE || step->fills || step->draws ||
           step->target == NF_ANY_BOARD || step->prospect != PROSPECT_UNTOLD;
}

/* What a reply makes of the board that it is sent to. A take that it leaves comes first. */
static step_prospect prospect_of(const nf_position *after, nf_move reply)
{
    const uint16_t own = nf_position_pieces(after, nf_position_mover(after), nf_move_board(reply));
    const step_prospect by_effect[] = {
        [EFFECT_THREAT] = several(own) ? PROSPECT_HAS_PIECES : PROSPECT_HAS_PIECE,
        [EFFECT_TWO_THREATS] = PROSPECT_HAS_PIECES,
        [EFFECT_BLOCK] = PROSPECT_CAN_BLOCK,
        [EFFECT_TAKE] = PROSPECT_CAN_TAKE,
    };
    return by_effect[first_move_that(move_wins_board, after) != NF_NO_MOVE
                         ? EFFECT_TAKE
                         : effect_of(after, reply)];
}

/* A caption has room for two events: what the move does in its board, and the way to the next step.
 */
static void lead_on(coach_step *step, const nf_position *after, nf_move reply, nf_side defender)
{
    if (step->mover != defender) {
        find_constraint(step, after);
        if (step->way_out != NF_NO_MOVE && step->way_out != reply) {
            step->prospect = PROSPECT_UNTOLD;
        }
    } else if (step->target < NF_ANY_BOARD) {
        step->prospect = prospect_of(after, reply);
    }
    step->fills = false;
    step->row_event = ROW_UNTOLD;
}

step_list steps_of_line(const nf_position *position, const move_line *line, uint32_t count,
                        nf_side defender)
{
    step_list list = {*position, .count = (uint8_t)smaller((int32_t)count, MOST_STEPS)};
    const bool is_lost = list.count == line->length && line_winning_row(position, line) != NO_ROW;
    nf_position before = *position;
    for (uint32_t index = 0; index < list.count; index++) {
        coach_step *step = &list.steps[index];
        const nf_position after = position_after_move(&before, line->moves[index]);
        *step = all_events(&before, line->moves[index]);
        if (index + 1 < list.count && step->game == NF_ULTIMATE) {
            lead_on(step, &after, line->moves[index + 1], defender);
            step->is_best_try = is_lost && index > 0 && step->mover == defender &&
                                step[-1].prospect == PROSPECT_UNTOLD &&
                                position_choices(&before) > 1;
        } else if (step->fills || (step->effect != EFFECT_NONE && index > 0) ||
                   step->row_event != ROW_UNTOLD) {
            step->target = NOWHERE;
        }
        step_mark(step, &before);
        before = after;
    }
    return list;
}
