#include "words/explanation.h"

#include "base/common.h"
#include "coach/facts.h"

#include <ninefold/notation.h>

const char *words_grade(move_grade grade)
{
    static const phrase_id names[GRADE_COUNT] = {
        SAY_GRADE_BEST, SAY_GRADE_GOOD, SAY_GRADE_INACCURACY, SAY_GRADE_MISTAKE, SAY_GRADE_BLUNDER};
    return words(names[grade]);
}

static phrase_id headline_of_estimate(const move_reason *fault)
{
    static const phrase_id by_cause[CAUSE_KIND_COUNT] = {
        [CAUSE_OPENING] = SAY_FAULT_SLOW_START,
        [CAUSE_FREE_CHOICE] = SAY_FAULT_GIVES_CHOICE,
        [CAUSE_GIVES_CENTRE] = SAY_FAULT_GIVES_CENTRE,
        [CAUSE_MISSED_BOARD] = SAY_FAULT_MISSES_BOARD,
        [CAUSE_MISSED_BLOCK] = SAY_FAULT_MISSES_BLOCK,
        [CAUSE_MISSED_TWO] = SAY_FAULT_MISSES_TWO,
    };
    if (by_cause[fault->cause] != SAY_NOTHING) {
        return by_cause[fault->cause];
    }
    if (fault->cause == CAUSE_UNCLEAR) {
        return fault->part == PART_SEND ? SAY_FAULT_SEND : SAY_FAULT_WEAKER;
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
        return headline_of_estimate(fault);
    }
}

sentence words_headline(const move_judgement *judgement)
{
    const uint8_t board = judgement->played.objective.board;
    const nf_move_name move = nf_move_write(judgement->played.move);
    return WORDS(headline(judgement), move.text, board != NOWHERE ? words_board(board) : "");
}

sentence words_aim(const move_judgement *judgement, audience reader)
{
    const move_reason *fault = &judgement->played;
    const move_objective *objective = &fault->objective;
    if ((fault->cause != CAUSE_ALLOWS_WIN && fault->cause != CAUSE_MISSED_WIN) ||
        objective->board == NOWHERE) {
        return NO_WORDS;
    }
    const uint16_t lacking = nf_row(objective->row) &
                             (uint16_t)~nf_position_boards(&fault->position, objective->row_side);
    const char *row = words_row(objective->row);
    return several(lacking) ? ABOUT(reader, objective->row_side, SAY_AIM_ROW, row)
                            : ABOUT(reader, objective->row_side, SAY_AIM_NEEDS_BOARD, row,
                                    words_board(objective->board));
}

static sentence forced_loss(const move_reason *fault, audience reader)
{
    const move_objective *objective = &fault->objective;
    const sentence moves = words_count(SAY_MOVES, fault->moves);
    const sentence forces = ABOUT(reader, side_against(fault->mover), SAY_THEN_FORCES, moves.text);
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
    const sentence holds = ABOUT(reader, side_against(fault->mover), SAY_THEN_HOLDS, "");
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

/* What can be seen of the board in which the other side replies. */
static sentence board_to_watch(const move_reason *fault, audience reader)
{
    if (fault->step_count < 2) {
        return NO_WORDS;
    }
    const nf_position after = position_after_move(&fault->position, fault->move);
    const board_stake stake =
        stake_of(&after, side_against(fault->mover), nf_move_board(fault->line.moves[1]), NOWHERE);
    return move_wins_board(&after, fault->line.moves[1]) ? NO_WORDS : words_stake(&stake, reader);
}

/* A take or a block that the better move has and this one lacks. */
static sentence left_undone(const move_reason *fault, audience reader)
{
    const uint32_t board = nf_move_board(fault->rival);
    const move_effect effect = effect_of(&fault->position, fault->rival);
    if (effect < EFFECT_BLOCK || (nf_move_board(fault->move) == board &&
                                  effect_of(&fault->position, fault->move) >= effect)) {
        return NO_WORDS;
    }
    const nf_move_name move = nf_move_write(fault->move);
    const sentence undone = effect == EFFECT_TAKE ? WORDS(SAY_DOES_PASS, words_board(board))
                                                  : ABOUT(reader, side_against(fault->mover),
                                                          SAY_DOES_NOT_BLOCK, words_board(board));
    return WORDS(SAY_MOVE_DOES, move.text, undone.text);
}

/* A board that the move hands over is told even where the steps take none. */
static sentence take_not_shown(const move_reason *fault, audience reader)
{
    const nf_position after = position_after_move(&fault->position, fault->move);
    if (nf_position_game(&after) == NF_CLASSIC || fault->cause == CAUSE_ALLOWS_WIN ||
        !move_gives_board(&fault->position, fault->move) ||
        (fault->step_count > 1 && move_wins_board(&after, fault->line.moves[1]))) {
        return NO_WORDS;
    }
    const nf_move taker = strongest_move(&after);
    const nf_move_name reply = nf_move_write(taker);
    const nf_move_name move = nf_move_write(fault->move);
    return ABOUT(reader, side_against(fault->mover), SAY_WHY_CAN_TAKE,
                 words_board(nf_move_board(taker)), reply.text, move.text);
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
        return sentences(words_whole(SAY_WHY_ANYWHERE), board_to_watch(fault, reader));
    }
    if (fault->omission != OMITS_NOTHING || fault->cause == CAUSE_GIVES_CENTRE) {
        return centre;
    }
    const nf_side other = side_against(fault->mover);
    const nf_position end = position_after_line(&fault->position, &fault->line, fault->step_count);
    const board_stake trade = stake_of(&fault->position, other, board, nf_move_board(fault->move));
    switch (reason_last_effect(fault)) {
    case EFFECT_TAKE:
        return fault->cause == CAUSE_GREED && trade.kind != STAKE_NONE ? words_stake(&trade, reader)
                                                                       : centre;
    case EFFECT_BLOCK:
        return ABOUT(reader, fault->mover, SAY_WHY_ONE_SHORT, "");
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
    const nf_side other = side_against(fault->mover);
    if (fault->part == PART_SQUARE) {
        return nf_move_board(fault->move) != nf_move_board(fault->rival)
                   ? words_whole(SAY_WHY_WRONG_BOARD)
                   : ABOUT(reader, other, SAY_WHY_SQUARE, "");
    }
    return fault->part == PART_SEND && fault->kind < REASON_GIVES_BOARD
               ? ABOUT(reader, other, SAY_WHY_SEND, "")
               : NO_WORDS;
}

static sentence percent(float chance)
{
    return words_number((uint64_t)clamp((int32_t)(100 * chance + 0.5f), 1, 99));
}

sentence words_outcome(const move_judgement *judgement, audience reader)
{
    const move_reason *fault = &judgement->played;
    const bool is_estimate = fault->kind >= REASON_GIVES_BOARD;
    sentence said = is_estimate ? NO_WORDS : proved_result(fault, reader);
    if (fault->cause != CAUSE_UNCLEAR) {
        const bool is_lesser = fault->omission == OMITS_NOTHING && fault->step_count == 2 &&
                               reason_last_effect(fault) != EFFECT_TAKE;
        said = is_estimate || is_lesser ? sentences(significance(fault, reader), said) : said;
    } else if (fault->part != PART_UNTESTED) {
        const sentence before = percent(judgement->chance_before);
        const sentence after = percent(judgement->chance_after);
        said = is_estimate ? ABOUT(reader, fault->mover, SAY_WHY_FALLS, before.text, after.text)
                           : said;
        const sentence undone = left_undone(fault, reader);
        if (undone.text[0] != '\0') {
            said = sentences(undone, said);
        } else {
            said = is_estimate ? sentences(board_to_watch(fault, reader), said) : said;
            said = sentences(said, part_at_fault(fault, reader));
        }
        said = sentences(said, words_whole(SAY_WHY_DEEP));
    }
    said = sentences(said, take_not_shown(fault, reader));
    return judgement->went_unpunished
               ? sentences(said, ABOUT(reader, side_against(fault->mover), SAY_UNPUNISHED, ""))
               : said;
}

explanation words_explain(const move_judgement *judgement, audience reader)
{
    if (grade_is_good(judgement->grade)) {
        return (explanation){1, {words_merit(&judgement->played, reader)}};
    }
    const sentence title = words_headline(judgement);
    const step_list list = reason_steps(&judgement->played);
    explanation said = {1, {WORDS(SAY_END_PLAINLY, title.text)}};
    said.parts[0] = sentences(said.parts[0], words_aim(judgement, reader));
    for (uint32_t index = 0; index < list.count; index++) {
        said.parts[said.count++] = words_step(&list.steps[index], reader);
    }
    said.parts[said.count] = words_outcome(judgement, reader);
    said.count += said.parts[said.count].text[0] != '\0';
    said.parts[said.count++] = words_better(&judgement->best, reader);
    return said;
}
