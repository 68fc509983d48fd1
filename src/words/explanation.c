#include "words/explanation.h"

#include <ninefold/notation.h>

const char *words_grade(move_grade grade)
{
    static const phrase_id names[GRADE_COUNT] = {
        SAY_GRADE_BEST, SAY_GRADE_GOOD, SAY_GRADE_INACCURACY, SAY_GRADE_MISTAKE, SAY_GRADE_BLUNDER};
    return words(names[grade]);
}

/* Whether the headline names a take that is passed up, for want of a cause. */
static bool passes_up_take(const move_reason *fault)
{
    return fault->kind >= REASON_GIVES_BOARD && reason_topic(fault) != fault->cause;
}

static phrase_id headline_of_estimate(const move_reason *fault, move_grade grade)
{
    static const phrase_id by_cause[CAUSE_KIND_COUNT] = {
        [CAUSE_OPENING] = SAY_FAULT_SLOW_START,
        [CAUSE_FREE_CHOICE] = SAY_FAULT_GIVES_CHOICE,
        [CAUSE_GIVES_CENTRE] = SAY_FAULT_GIVES_CENTRE,
        [CAUSE_MISSED_BOARD] = SAY_FAULT_MISSES_BOARD,
        [CAUSE_MISSED_BLOCK] = SAY_FAULT_MISSES_BLOCK,
        [CAUSE_MISSED_TWO] = SAY_FAULT_MISSES_TWO,
    };
    if (by_cause[reason_topic(fault)] != SAY_NOTHING) {
        return by_cause[reason_topic(fault)];
    }
    if (fault->cause == CAUSE_UNCLEAR && fault->part == PART_SEND) {
        return move_gives_free_choice(&fault->position, fault->move) ? SAY_FAULT_GIVES_CHOICE
                                                                     : SAY_FAULT_SEND;
    }
    if (fault->cause == CAUSE_UNCLEAR) {
        return grade == GRADE_BLUNDER ? SAY_FAULT_MUCH_WEAKER : SAY_FAULT_WEAKER;
    }
    const move_effect effect = reason_last_effect(fault);
    return effect == EFFECT_BLOCK         ? SAY_FAULT_ALLOWS_BLOCK
           : effect == EFFECT_TWO_THREATS ? SAY_FAULT_ALLOWS_THREATS
                                          : SAY_FAULT_ALLOWS_TWO;
}

static phrase_id headline(const move_judgement *judgement)
{
    const move_reason *fault = &judgement->played;
    switch (fault->kind) {
    case REASON_MISSES_WIN:
        return SAY_FAULT_MISSES_WIN;
    case REASON_ALLOWS_WIN:
        return SAY_FAULT_LOSES_AT_ONCE;
    case REASON_ALLOWS_TWO_THREATS:
    case REASON_ALLOWS_FORCED_WIN:
        return judgement->verdict_before == NF_PROVED_WIN ? SAY_FAULT_WIN_TO_LOSS : SAY_FAULT_LOSES;
    case REASON_MISSES_TWO_THREATS:
    case REASON_MISSES_FORCED_WIN:
        return fault->draws ? SAY_FAULT_THROWS_WIN : SAY_FAULT_PASSES_WIN;
    case REASON_GIVES_BOARD:
        return SAY_FAULT_GIVES_BOARD;
    default:
        return headline_of_estimate(fault, judgement->grade);
    }
}

sentence words_headline(const move_judgement *judgement)
{
    const move_reason *fault = &judgement->played;
    return WORDS(
        headline(judgement), nf_move_write(fault->move).text,
        words_board(passes_up_take(fault) ? nf_move_board(fault->rival) : fault->objective.board));
}

/* Whether the better move has a take or a block that this one lacks. */
static bool leaves_undone(const move_reason *fault)
{
    const move_effect effect = effect_of(&fault->position, fault->rival);
    return effect >= EFFECT_BLOCK && (nf_move_board(fault->move) != nf_move_board(fault->rival) ||
                                      effect_of(&fault->position, fault->move) < effect);
}

static sentence left_undone(const move_reason *fault, audience reader)
{
    const char *board = words_board(nf_move_board(fault->rival));
    const sentence undone =
        move_wins_board(&fault->position, fault->rival)
            ? WORDS(SAY_DOES_PASS, board)
            : ABOUT(reader, other_side(fault->mover), SAY_DOES_NOT_BLOCK, board);
    return WORDS(SAY_MOVE_DOES, nf_move_write(fault->move).text, undone.text);
}

static sentence winner_needs(const move_reason *fault, audience reader)
{
    const nf_side winner = fault->objective.row_side;
    const uint8_t row = fault->objective.row;
    if (row == NO_ROW || nf_position_game(&fault->position) == NF_CLASSIC) {
        return NO_WORDS;
    }
    const uint16_t lacking = nf_row(row) & (uint16_t)~nf_position_boards(&fault->position, winner);
    if (!several(lacking)) {
        return ABOUT(reader, winner, SAY_AIM_NEEDS_BOARD, words_row(row),
                     words_board(first_of(lacking)));
    }
    const bool is_short = fault->cause == CAUSE_ALLOWS_WIN || fault->cause == CAUSE_MISSED_WIN;
    return is_short ? ABOUT(reader, winner, SAY_AIM_ROW, words_row(row)) : NO_WORDS;
}

static bool is_deep(const move_reason *fault)
{
    return fault->cause == CAUSE_UNCLEAR && fault->part != PART_UNTESTED;
}

/* A missed take or block is easier to see than anything in a deep mistake's steps, so it comes
 * before them, unless the headline has named it. */
sentence words_aim(const move_judgement *judgement, audience reader)
{
    const move_reason *fault = &judgement->played;
    const bool is_untold = is_deep(fault) && leaves_undone(fault) && !passes_up_take(fault);
    return sentences(is_untold ? left_undone(fault, reader) : NO_WORDS,
                     winner_needs(fault, reader));
}

static sentence forced_loss(const move_reason *fault, audience reader)
{
    const move_objective *objective = &fault->objective;
    const sentence moves = words_count(SAY_MOVES, fault->moves);
    const sentence forces = ABOUT(reader, other_side(fault->mover), SAY_THEN_FORCES, moves.text);
    if (objective->row == NO_ROW) {
        return WORDS(SAY_END_PLAINLY, forces.text);
    }
    const sentence how = WORDS(objective->row_suffices ? SAY_WITH_ROW : SAY_WITH_ROW_PERHAPS,
                               words_row(objective->row));
    return WORDS(SAY_END_WITH, forces.text, how.text);
}

static sentence lost_win(const move_reason *fault, audience reader)
{
    const move_objective *objective = &fault->objective;
    const bool has_row = objective->row != NO_ROW;
    const sentence row = has_row ? wording_row(reader, fault->mover, objective->row) : NO_WORDS;
    if (!fault->draws) {
        return WORDS(has_row ? SAY_WHY_ROW_WAS_WINNING : SAY_WHY_NO_WIN_FOUND, row.text);
    }
    const sentence holds = ABOUT(reader, other_side(fault->mover), SAY_THEN_HOLDS, "");
    if (objective->blocked_in == NOWHERE) {
        return WORDS(has_row ? SAY_END_STOPS : SAY_END_PLAINLY, holds.text, row.text);
    }
    return WORDS(SAY_END_STUCK, holds.text, row.text, words_board(objective->blocked_in));
}

/* What is proved, unless the steps have played it out. */
static sentence proved_result(const move_reason *fault, audience reader)
{
    switch (fault->kind) {
    case REASON_MISSES_WIN:
        return fault->objective.board == NOWHERE
                   ? WORDS(SAY_WHY_ROW_WAITED, words_row(fault->objective.row))
                   : NO_WORDS;
    case REASON_ALLOWS_FORCED_WIN:
        return fault->cause != CAUSE_ALLOWS_WIN && fault->cause != CAUSE_ALLOWED_FORK
                   ? forced_loss(fault, reader)
                   : NO_WORDS;
    case REASON_MISSES_TWO_THREATS:
    case REASON_MISSES_FORCED_WIN:
        return lost_win(fault, reader);
    default:
        return NO_WORDS;
    }
}

/* What can be seen to make a board matter, unless the steps have closed it. */
static sentence board_to_watch(const move_reason *fault, uint32_t board, audience reader)
{
    const nf_position end = position_after_line(&fault->position, &fault->line, fault->step_count);
    const nf_position after = position_after_move(&fault->position, fault->move);
    const board_stake stake = stake_of(&after, other_side(fault->mover), board, NOWHERE);
    const bool matters = stake.kind > STAKE_ROWS || several(stake.rows);
    return matters && (boards_open(&end) & only(board)) != 0 ? words_stake(&stake, reader)
                                                             : NO_WORDS;
}

/* The caption of a move that leaves something undone has no room for an unsafe send. */
static sentence send_untold(const move_reason *fault, audience reader)
{
    if (fault->omission == OMITS_NOTHING || nf_position_game(&fault->position) == NF_CLASSIC ||
        move_is_safe(&fault->position, fault->move)) {
        return NO_WORDS;
    }
    const coach_step send = {NF_ULTIMATE, fault->mover, fault->move,
                             .target = move_target(&fault->position, fault->move)};
    return WORDS(SAY_MOVE_ALSO_DOES, nf_move_write(fault->move).text,
                 words_events(&send, reader).text);
}

/* A board that the move hands over is told even where the reply leaves it. That may be for a good
 * reason, so the reply is named too. */
static sentence take_not_shown(const move_reason *fault, audience reader)
{
    const nf_position after = position_after_move(&fault->position, fault->move);
    if (nf_position_game(&after) == NF_CLASSIC || fault->cause == CAUSE_ALLOWS_WIN ||
        fault->cause == CAUSE_MISSED_WIN || !move_gives_board(&fault->position, fault->move) ||
        fault->line.length < 2 || fault->step_count > 2 ||
        move_wins_board(&after, fault->line.moves[1])) {
        return NO_WORDS;
    }
    const nf_move taker = strongest_move(&after);
    return ABOUT(reader, other_side(fault->mover), SAY_WHY_CAN_TAKE,
                 words_board(nf_move_board(taker)), nf_move_write(taker).text,
                 nf_move_write(fault->line.moves[1]).text);
}

/* Both moves may hand over the same board. If the poor one does so by a free choice, it is worse
 * for any other board that could be taken instead, so one of those is named. */
static sentence other_take(const move_judgement *judgement, audience reader)
{
    const move_reason *fault = &judgement->played;
    const nf_move price = judgement->best.price;
    const nf_position after = position_after_move(&fault->position, fault->move);
    if (price == NF_NO_MOVE || price != judgement->best.same_reply ||
        move_gives_free_choice(&fault->position, fault->rival)) {
        return NO_WORDS;
    }
    FOR_EACH_MOVE (taker, &after) {
        if (nf_move_board(taker) != nf_move_board(price) && move_wins_board(&after, taker)) {
            return ABOUT(reader, other_side(fault->mover), SAY_WHY_OTHER_TAKE,
                         words_board(nf_move_board(taker)), nf_move_write(taker).text);
        }
    }
    return NO_WORDS;
}

/* Why the event that the steps end in matters, where that is not plain from the event itself. */
static sentence significance(const move_reason *fault, audience reader)
{
    const uint8_t board = fault->objective.board;
    const sentence centre = board == CENTRE ? words_whole(SAY_WHY_CENTRE) : NO_WORDS;
    if (fault->cause == CAUSE_OPENING) {
        return words_whole(nf_move_board(fault->move) != CENTRE ? SAY_WHY_OFF_CENTRE : SAY_NOTHING);
    }
    if (board == NOWHERE) {
        return sentences(words_whole(SAY_WHY_ANYWHERE),
                         board_to_watch(fault, nf_move_board(fault->line.moves[1]), reader));
    }
    if (fault->omission != OMITS_NOTHING || fault->cause == CAUSE_GIVES_CENTRE) {
        return board == CENTRE ? centre : board_to_watch(fault, board, reader);
    }
    const nf_side other = other_side(fault->mover);
    const nf_position end = position_after_line(&fault->position, &fault->line, fault->step_count);
    const board_stake trade = stake_of(&fault->position, other, board, nf_move_board(fault->move));
    switch (reason_last_effect(fault)) {
    case EFFECT_TAKE:
        return fault->cause == CAUSE_GREED && trade.kind != STAKE_NONE ? words_stake(&trade, reader)
                                                                       : centre;
    case EFFECT_BLOCK:
        if ((boards_deciding(&fault->position, fault->mover) & only(board)) != 0) {
            return board_to_watch(fault, board, reader);
        }
        return winning_squares(&end, fault->mover, board) == 0
                   ? ABOUT(reader, fault->mover, SAY_WHY_ONE_SHORT, "")
                   : centre;
    default:
        return (boards_deciding(&end, other) & only(board)) != 0
                   ? ABOUT(reader, other, SAY_WHY_TWO_WINS, "")
                   : ABOUT(reader, other, SAY_WHY_TWO_STAYS, "");
    }
}

/* Which half of the move is at fault, as the swap of sends found it. The headline of an estimate
 * has already blamed a send. */
static sentence part_at_fault(const move_reason *fault, audience reader)
{
    const nf_side other = other_side(fault->mover);
    if (fault->part == PART_SQUARE) {
        return nf_move_board(fault->move) != nf_move_board(fault->rival)
                   ? words_whole(SAY_WHY_WRONG_BOARD)
               : reason_blames_send(fault) ? NO_WORDS
                                           : ABOUT(reader, other, SAY_WHY_SQUARE, "");
    }
    return fault->part == PART_SEND && fault->kind < REASON_GIVES_BOARD
               ? ABOUT(reader, other, SAY_WHY_SEND, "")
               : NO_WORDS;
}

/* With no cause, the board that the better move attends to matters most, and then that of the
 * reply. */
static uint32_t board_in_question(const move_reason *fault)
{
    const bool is_own =
        leaves_undone(fault) || (fault->part == PART_SQUARE && !reason_blames_send(fault));
    return nf_move_board(is_own ? fault->rival : fault->line.moves[fault->line.length > 1]);
}

/* The nearest comes first. */
sentence words_outcome(const move_judgement *judgement, audience reader)
{
    const move_reason *fault = &judgement->played;
    const bool is_estimate = fault->kind >= REASON_GIVES_BOARD;
    const bool is_deep_estimate = is_deep(fault) && is_estimate;
    const bool is_lesser = fault->omission == OMITS_NOTHING && fault->step_count == 2 &&
                           reason_last_effect(fault) != EFFECT_TAKE;
    const bool needs_a_why = fault->cause != CAUSE_UNCLEAR && (is_estimate || is_lesser);
    const sentence before = words_percent((double)judgement->chance_before);
    const sentence after = words_percent((double)judgement->chance_after);
    const sentence parts[] = {
        is_deep(fault) && judgement->verdict_after == NF_UNPROVED
            ? board_to_watch(fault, board_in_question(fault), reader)
            : NO_WORDS,
        needs_a_why ? significance(fault, reader) : NO_WORDS,
        send_untold(fault, reader),
        take_not_shown(fault, reader),
        other_take(judgement, reader),
        is_deep_estimate ? ABOUT(reader, fault->mover, SAY_WHY_FALLS, before.text, after.text)
                         : proved_result(fault, reader),
        is_deep(fault) ? sentences(part_at_fault(fault, reader), words_whole(SAY_WHY_DEEP))
                       : NO_WORDS,
        judgement->went_unpunished && !is_deep_estimate
            ? ABOUT(reader, other_side(fault->mover), SAY_UNPUNISHED,
                    nf_move_write(fault->line.moves[1]).text)
            : NO_WORDS,
    };
    sentence said = NO_WORDS;
    for (size_t index = 0; index < COUNT_OF(parts); index++) {
        said = sentences(said, parts[index]);
    }
    return said;
}

explanation words_explain(const move_judgement *judgement, audience reader)
{
    if (grade_is_good(judgement->grade)) {
        return (explanation){1, {words_merit(&judgement->played, reader)}};
    }
    const step_list list = reason_steps(&judgement->played);
    explanation said = {1, {WORDS(SAY_END_PLAINLY, words_headline(judgement).text)}};
    said.parts[0] = sentences(said.parts[0], words_aim(judgement, reader));
    for (uint32_t index = 0; index < list.count; index++) {
        said.parts[said.count++] = words_step(&list.steps[index], reader);
    }
    said.parts[said.count] = words_outcome(judgement, reader);
    said.count += said.parts[said.count].text[0] != '\0';
    said.parts[said.count++] = words_better(&judgement->best, reader);
    return said;
}
