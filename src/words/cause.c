#include "words/cause.h"

#include "coach/facts.h"

#include <ninefold/notation.h>

static const sentence NOTHING = {""};

const char *words_grade(move_grade grade)
{
    static const phrase_id names[GRADE_COUNT] = {
        SAY_GRADE_BEST, SAY_GRADE_GOOD, SAY_GRADE_INACCURACY, SAY_GRADE_MISTAKE, SAY_GRADE_BLUNDER};
    return words(names[grade]);
}

const char *words_habit(cause_kind kind)
{
    static const phrase_id habits[CAUSE_KIND_COUNT] = {
        [CAUSE_UNCLEAR] = SAY_HABIT_UNCLEAR,
        [CAUSE_SEND] = SAY_HABIT_SEND,
        [CAUSE_FREE_CHOICE] = SAY_HABIT_FREE_CHOICE,
        [CAUSE_GREED] = SAY_HABIT_GREED,
        [CAUSE_MISSED_BOARD] = SAY_HABIT_MISSED_BOARD,
        [CAUSE_MISSED_BLOCK] = SAY_HABIT_MISSED_BLOCK,
        [CAUSE_WRONG_BOARD] = SAY_HABIT_WRONG_BOARD,
        [CAUSE_WEAK_SQUARE] = SAY_HABIT_WEAK_SQUARE,
        [CAUSE_MISSED_WIN] = SAY_HABIT_MISSED_WIN,
        [CAUSE_MISSED_FORK] = SAY_HABIT_MISSED_FORK,
        [CAUSE_ALLOWED_FORK] = SAY_HABIT_ALLOWED_FORK,
    };
    return words(habits[kind]);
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
    case REASON_COSTS_BOARD:
        return SAY_FAULT_RISKS_BOARD;
    case REASON_COSTS_ROW:
        return fault->objective.row_side == fault->mover ? SAY_FAULT_WEAKENS_ROW
                                                         : SAY_FAULT_HELPS_ROW;
    case REASON_WEAKER_SEND:
        return SAY_FAULT_SEND;
    default:
        return SAY_FAULT_WEAKER;
    }
}

static sentence title(const move_judgement *judgement, audience reader)
{
    const move_objective *objective = &judgement->played.objective;
    const nf_move_name move = nf_move_write(judgement->played.move);
    const sentence named = objective->board != NOWHERE ? wording_prize(objective)
                           : objective->row != NO_ROW  ? wording_row(reader, objective)
                                                       : NOTHING;
    return WORDS(headline(judgement), move.text, named.text);
}

static sentence one_move_short(const move_reason *fault, audience reader)
{
    const sentence row = wording_row(reader, &fault->objective);
    return WORDS(SAY_WHY_ONE_SHORT, row.text);
}

static sentence classic_why(const move_reason *fault, audience reader)
{
    const nf_side other = side_against(fault->mover);
    const nf_move_name reply = nf_move_write(fault->reply);
    if (fault->kind == REASON_ALLOWS_WIN) {
        const sentence row = wording_row(reader, &fault->objective);
        return ABOUT(reader, other, SAY_WHY_LEFT_OPEN, row.text, reply.text);
    }
    if (!several(fault->marks.rows)) { /* it is untested */
        return NOTHING;
    }
    const char *one = wording_fork_row(fault, false);
    const char *two = wording_fork_row(fault, true);
    const nf_move_name first = nf_move_write(fault->line.moves[1]);
    switch (fault->kind) {
    case REASON_ALLOWS_TWO_THREATS:
        return ABOUT(reader, other, SAY_WHY_FORKED, reply.text, one, two);
    case REASON_ALLOWS_FORCED_WIN:
        return ABOUT(reader, other, SAY_WHY_FORKED_LATER, reply.text, one, two, first.text);
    case REASON_MISSES_TWO_THREATS:
        return words_whole(SAY_WHY_NO_FORK);
    default:
        return WORDS(SAY_WHY_NO_FORK_LATER, "", reply.text, one, two);
    }
}

static bool blames_send(const move_reason *fault)
{
    return fault->kind != REASON_WEAKER && (fault->part == PART_SEND || fault->part == PART_BOTH);
}

static bool sends_to_the_objective(const move_reason *fault)
{
    return blames_send(fault) && fault->target == fault->objective.board;
}

/* "sends White to the centre board, where d4 makes two in a row" */
static sentence bad_send(const move_reason *fault, audience reader)
{
    static const phrase_id where[DEED_TAKE + 1] = {
        [DEED_THREAT] = SAY_DOES_WHERE_THREAT,
        [DEED_TWO_THREATS] = SAY_DOES_WHERE_THREATS,
        [DEED_BLOCK] = SAY_DOES_WHERE_BLOCK,
    };
    const sentence send = blames_send(fault) ? wording_send(reader, fault) : NOTHING;
    const nf_move_name reply = nf_move_write(fault->reply);
    return sends_to_the_objective(fault) && where[fault->reply_deed] != SAY_NOTHING
               ? WORDS(where[fault->reply_deed], send.text, reply.text)
               : send;
}

/* What the move itself does wrong. */
static sentence slip(const move_judgement *judgement, audience reader)
{
    const move_reason *fault = &judgement->played;
    const char *better_board = words_board(nf_move_board(judgement->best.move));
    sentence does = bad_send(fault, reader);
    switch (judgement->cause) {
    case CAUSE_UNCLEAR:
        return NOTHING;
    case CAUSE_WEAK_SQUARE:
        if (fault->reply != fault->line.moves[1]) {
            return ABOUT(reader, side_against(fault->mover), SAY_WHY_SQUARE, "");
        }
        /* The send is not to blame, but what the reply takes would puzzle without it. */
        does = wording_both(WORDS(SAY_DOES_LITTLE, words_board(nf_move_board(fault->move))),
                            wording_send(reader, fault));
        break;
    case CAUSE_GREED: {
        const sentence takes = wording_deed(fault);
        does = WORDS(SAY_DOES_BUT, takes.text, does.text);
        break;
    }
    case CAUSE_MISSED_BOARD:
        does = wording_both(WORDS(SAY_DOES_PASS, better_board), does);
        break;
    case CAUSE_MISSED_BLOCK:
        does = wording_both(WORDS(SAY_DOES_NOT_BLOCK, better_board), does);
        break;
    case CAUSE_WRONG_BOARD:
        does = words_whole(SAY_DOES_WASTE);
        break;
    default:
        break;
    }
    return WORDS(SAY_IT_DOES, does.text);
}

/* Whether the slip ends by naming the board at stake, which need not then be named again. */
static bool slip_names_the_objective(const move_judgement *judgement)
{
    const move_reason *fault = &judgement->played;
    const bool misses =
        judgement->cause == CAUSE_MISSED_BOARD || judgement->cause == CAUSE_MISSED_BLOCK;
    return blames_send(fault)
               ? sends_to_the_objective(fault)
               : misses && nf_move_board(judgement->best.move) == fault->objective.board;
}

/* "White takes it with b3" */
static sentence taking(const move_judgement *judgement, audience reader)
{
    const move_reason *fault = &judgement->played;
    const nf_side other = side_against(fault->mover);
    const char *board = slip_names_the_objective(judgement) ? words(SAY_THAT_BOARD)
                                                            : words_board(fault->objective.board);
    const nf_move_name reply = nf_move_write(fault->reply);
    if (fault->reply != fault->line.moves[1]) {
        return ABOUT(reader, other, SAY_THEN_TAKES_LATER, board, reply.text);
    }
    return sends_to_the_objective(fault)
               ? ABOUT(reader, other, SAY_THEN_TAKES_IT, board, reply.text)
               : ABOUT(reader, other, SAY_THEN_TAKES, board, reply.text);
}

/* Leads from the slip to a board at stake that it has not named. */
static sentence bridge(const move_judgement *judgement, audience reader)
{
    const move_reason *fault = &judgement->played;
    if (fault->objective.board == NOWHERE || slip_names_the_objective(judgement)) {
        return NOTHING;
    }
    const char *board = words_board(fault->objective.board);
    const nf_move_name reply = nf_move_write(fault->reply);
    if (fault->reply == NF_NO_MOVE) {
        return WORDS(SAY_WHY_HARM_LATER, board);
    }
    return ABOUT(reader, side_against(fault->mover), SAY_WHY_GETS_THERE, board, reply.text);
}

/* "Your chance to win that board falls from about 70% to 35%" */
static sentence odds_change(const move_objective *objective, audience reader)
{
    const sentence prize =
        objective->board != NOWHERE ? words_whole(SAY_THAT_BOARD) : wording_prize(objective);
    const sentence from = wording_odds(objective->rival_odds);
    const sentence to = wording_odds(objective->odds);
    return objective->odds > objective->rival_odds
               ? ABOUT(reader, objective->odds_side, SAY_THEN_RISES, prize.text, from.text, to.text)
               : ABOUT(reader, objective->odds_side, SAY_THEN_FALLS, prize.text, from.text,
                       to.text);
}

/* Ends a clause about the board at stake with what that means for its row. */
static sentence with_its_row(sentence clause, const move_reason *fault, audience reader)
{
    const move_objective *objective = &fault->objective;
    if (objective->row == NO_ROW || objective->board == NOWHERE) {
        const sentence plain = WORDS(SAY_END_PLAINLY, clause.text);
        return words_joined(plain.text, objective->board == CENTRE ? words(SAY_WHY_CENTRE) : "");
    }
    const sentence row = wording_row(reader, objective);
    const phrase_id harm = fault->reply_deed == DEED_TAKE ? SAY_END_CUTS : SAY_END_WEAKENS;
    const phrase_id help = fault->kind == REASON_ALLOWS_WIN ? SAY_END_COMPLETES : SAY_END_HELPS;
    return WORDS(objective->row_side == fault->mover ? harm : help, clause.text, row.text);
}

static sentence forced_loss(const move_judgement *judgement, audience reader)
{
    const move_reason *fault = &judgement->played;
    const move_objective *objective = &fault->objective;
    const sentence moves = words_count(SAY_MOVES, fault->moves);
    const sentence forces = ABOUT(reader, side_against(fault->mover), SAY_THEN_FORCES, moves.text);
    if (objective->row == NO_ROW) {
        return WORDS(SAY_END_PLAINLY, forces.text);
    }
    const sentence how =
        WORDS(objective->basis == BASIS_PROVED_ROW ? SAY_WITH_ROW : SAY_WITH_ROW_PERHAPS,
              words_row(objective->row, objective->board));
    const sentence ending = WORDS(SAY_END_WITH, forces.text, how.text);
    if (fault->reply_deed != DEED_TAKE) {
        return ending;
    }
    const sentence takes = taking(judgement, reader);
    const sentence beginning = WORDS(SAY_END_PLAINLY, takes.text);
    return words_joined(beginning.text, ending.text);
}

static sentence lost_win(const move_reason *fault, audience reader)
{
    const bool has_row = fault->objective.row != NO_ROW;
    const sentence row = has_row ? wording_row(reader, &fault->objective) : NOTHING;
    if (!fault->draws) {
        return WORDS(has_row ? SAY_WHY_ROW_WAS_WINNING : SAY_WHY_NO_WIN_FOUND, row.text);
    }
    const sentence holds = ABOUT(reader, side_against(fault->mover), SAY_THEN_HOLDS, "");
    if (fault->objective.board == NOWHERE) {
        return WORDS(has_row ? SAY_END_STOPS : SAY_END_PLAINLY, holds.text, row.text);
    }
    return WORDS(SAY_END_STUCK, holds.text, row.text, words_board(fault->objective.board));
}

/* What comes of it. */
static sentence cost(const move_judgement *judgement, audience reader)
{
    const move_reason *fault = &judgement->played;
    if (fault->kind == REASON_ALLOWS_FORCED_WIN) {
        return forced_loss(judgement, reader);
    }
    if (fault->reply_deed == DEED_TAKE) {
        return with_its_row(taking(judgement, reader), fault, reader);
    }
    if (fault->kind == REASON_MISSES_FORCED_WIN) {
        return lost_win(fault, reader);
    }
    if (fault->kind == REASON_COSTS_BOARD || fault->kind == REASON_COSTS_ROW) {
        const sentence first = bridge(judgement, reader);
        const sentence second = with_its_row(odds_change(&fault->objective, reader), fault, reader);
        return words_joined(first.text, second.text);
    }
    return wording_no_cause(fault);
}

static sentence why(const move_judgement *judgement, audience reader)
{
    const move_reason *fault = &judgement->played;
    if (fault->kind == REASON_MISSES_WIN) {
        return one_move_short(fault, reader);
    }
    if (fault->game == NF_CLASSIC) {
        return classic_why(fault, reader);
    }
    if (fault->choices == NF_MAX_MOVES && nf_move_board(fault->move) != CENTRE &&
        nf_move_board(judgement->best.move) == CENTRE) {
        return words_whole(SAY_WHY_OFF_CENTRE);
    }
    const sentence first = slip(judgement, reader);
    const sentence second = cost(judgement, reader);
    return words_joined(first.text, second.text);
}

/* What a better move with no proved result saves, as a verb phrase. */
static sentence saving(const move_reason *fault, audience reader)
{
    const move_objective *objective = &fault->objective;
    if (fault->kind == REASON_ALLOWS_FORCED_WIN || fault->kind == REASON_ALLOWS_WIN) {
        return words_whole(SAY_DOES_FIGHT_ON);
    }
    if (fault->kind == REASON_GIVES_BOARD) {
        return WORDS(SAY_DOES_NOT_GIVE, words_board(objective->board));
    }
    if (objective->board != NOWHERE) {
        return objective->odds_side == fault->mover
                   ? ABOUT(reader, objective->odds_side, SAY_DOES_KEEP_CHANCE,
                           words_board(objective->board))
                   : ABOUT(reader, objective->odds_side, SAY_DOES_HINDER,
                           words_board(objective->board));
    }
    if (objective->row == NO_ROW) {
        return fault->kind == REASON_WEAKER_SEND ? words_whole(SAY_DOES_COME_OUT) : NOTHING;
    }
    const sentence row = wording_row(reader, objective);
    return WORDS(objective->row_side == fault->mover ? SAY_DOES_KEEP_ROW : SAY_DOES_HOLD_BACK,
                 row.text);
}

/* What it does differently, as a verb phrase. It may be empty if its result says enough. */
static sentence difference(const move_judgement *judgement, bool has_result, audience reader)
{
    const move_reason *fault = &judgement->played;
    move_reason best = judgement->best;
    if (best.deed == fault->deed && nf_move_board(best.move) == nf_move_board(fault->move)) {
        best.deed = DEED_NONE; /* it is no difference */
    }
    if (judgement->cause == CAUSE_UNCLEAR && !has_result) {
        return words_whole(SAY_DOES_BETTER);
    }
    if (judgement->cause == CAUSE_MISSED_BLOCK && fault->game == NF_ULTIMATE) {
        return words_whole(SAY_DOES_BLOCK_THAT);
    }
    if (judgement->cause == CAUSE_WEAK_SQUARE && best.deed == DEED_NONE &&
        best.open_rows > fault->open_rows) {
        return words_whole(SAY_DOES_LIE_BETTER);
    }
    const sentence means = merit_means(&best, fault->part, reader);
    if (has_result) {
        return means;
    }
    if (means.text[0] != '\0') {
        return WORDS(SAY_DOES_INSTEAD, means.text);
    }
    return judgement->cause == CAUSE_WRONG_BOARD
               ? WORDS(SAY_DOES_PLAY_IN, words_board(nf_move_board(best.move)))
               : words_whole(SAY_DOES_BETTER_SQUARE);
}

static sentence better(const move_judgement *judgement, audience reader)
{
    const move_reason *best = &judgement->best;
    const nf_move_name move = nf_move_write(best->move);
    const sentence result = merit_end(best);
    const bool has_result = result.text[0] != '\0';
    const bool takes_the_objective =
        best->deed == DEED_TAKE && nf_move_board(best->move) == judgement->played.objective.board;
    const sentence does =
        !has_result && takes_the_objective
            ? wording_deed(best)
            : wording_both(difference(judgement, has_result, reader),
                           has_result ? result : saving(&judgement->played, reader));
    return WORDS(SAY_MOVE_DOES, move.text, does.text);
}

explanation words_explain(const move_judgement *judgement, audience reader)
{
    if (grade_is_good(judgement->grade)) {
        return (explanation){words_plain(words_grade(judgement->grade)),
                             words_merit(&judgement->played, reader), NOTHING};
    }
    return (explanation){title(judgement, reader), why(judgement, reader),
                         better(judgement, reader)};
}

sentence words_explain_whole(const move_judgement *judgement, audience reader)
{
    const explanation said = words_explain(judgement, reader);
    if (grade_is_good(judgement->grade)) {
        return said.why;
    }
    const sentence opening = WORDS(SAY_END_PLAINLY, said.title.text);
    const sentence rest = words_joined(said.why.text, said.better.text);
    return words_joined(opening.text, rest.text);
}
