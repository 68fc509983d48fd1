#include "coach/review/cause.h"

#include "coach/facts.h"
#include "coach/grade.h"
#include "coach/lesson.h"
#include "coach/review/forecast.h"

#include <ninefold/proof.h>

/* Times the nodes of an analysis. */
enum { PART_EFFORT = 1, PROVED_PART_EFFORT = 3, PROOF_EFFORT = 8 };

/* The mover's chance after a move, were the other side sent where `sender` would send it. A loss
 * that took a proof to see takes a deeper search to trace. */
static nf_status chance_if_sent(const coach_budget *budget, const position_analysis *analysis,
                                nf_move move, nf_move sender, double *chance)
{
    const bool is_proved = analysis->outlooks[move].verdict != NF_UNPROVED &&
                           analysis->outlooks[sender].verdict != NF_UNPROVED;
    const nf_position after = position_after_move(&analysis->position, move);
    const nf_position crossed = position_sent_to(&after, nf_move_square(sender));
    const nf_limits limits = budget_times(budget, is_proved ? PROVED_PART_EFFORT : PART_EFFORT);
    nf_report reply = {0};
    const nf_status status = nf_engine_hint(budget->engine, &crossed, &limits, &reply);
    *chance = 1 - reply.chance;
    return status;
}

/* Each square is scored with the other's send. The part that then carries two thirds of the loss
 * is the cause: that is, the two crossed moves differ by a third of it. */
nf_status cause_find_part(const coach_budget *budget, const position_analysis *analysis,
                          nf_move worse, nf_move better, move_part *part)
{
    const nf_position *position = &analysis->position;
    const nf_position after_worse = position_after_move(position, worse);
    const nf_position after_better = position_after_move(position, better);
    const uint8_t target = position_target(&after_worse);
    /* No send is worse than a free choice, and a move that ends the game has none. */
    if (target == NOWHERE || position_target(&after_better) >= NF_ANY_BOARD ||
        position_target(&after_better) == target) {
        *part = PART_SQUARE;
        return NF_OK;
    }
    double with_better_send = 0;
    double with_better_square = 0;
    nf_status status = chance_if_sent(budget, analysis, worse, better, &with_better_send);
    if (status == NF_OK) {
        status = chance_if_sent(budget, analysis, better, worse, &with_better_square);
    }
    const double loss = analysis->outlooks[better].chance - analysis->outlooks[worse].chance;
    const double lean = 3 * (with_better_send - with_better_square);
    *part = lean >= loss ? PART_SEND : lean <= -loss ? PART_SQUARE : PART_BOTH;
    return status;
}

static nf_status prove(const coach_budget *budget, const nf_position *position, nf_move move,
                       nf_proof *proof, move_line *line)
{
    const nf_limits limits = budget_times(budget, PROOF_EFFORT);
    const nf_status status = nf_engine_prove(budget->engine, position, move, &limits, proof);
    line->length = status == NF_OK ? (uint8_t)nf_proof_line(proof, line->moves) : 0;
    return status;
}

/* The row with which a proved move is won or lost, and all the `rows` that the proof uses. What a
 * review carried back from later moves may be past proving from here, and then the analysis's line
 * is all that there is. */
static nf_status read_ending(const coach_budget *budget, const position_analysis *analysis,
                             nf_move move, move_objective *objective, move_line *line,
                             uint8_t *rows)
{
    const move_outlook *outlook = &analysis->outlooks[move];
    const nf_side mover = nf_position_mover(&analysis->position);
    nf_proof proof = {0};
    const nf_status status = prove(budget, &analysis->position, move, &proof, line);
    *objective = (move_objective){
        .board = NOWHERE,
        .row = line->length > 0 ? line_winning_row(&analysis->position, line) : outlook->row,
        .row_side = outlook->verdict == NF_PROVED_WIN ? mover : side_against(mover),
        .basis = BASIS_PROVED_LINE,
    };
    *rows = nf_proof_rows(&proof);
    if (objective->row != NO_ROW && *rows == only(objective->row)) {
        objective->basis = BASIS_PROVED_ROW;
    }
    if (line->length == 0) {
        *line = analysis_line(analysis, move);
    }
    return status;
}

/* Names the first reply if it does something in the board at stake. */
static void name_reply_in(uint32_t board, const nf_position *position, move_reason *fault)
{
    const nf_move reply = fault->line.moves[1];
    if (fault->line.length < 2 || nf_move_board(reply) != board) {
        return;
    }
    const nf_position after = position_after_move(position, fault->move);
    const move_deed deed = move_does(&after, reply);
    if (deed != DEED_NONE && !(deed == DEED_TAKE && move_offers(position, fault->rival, board))) {
        fault->reply = reply;
        fault->reply_deed = deed;
    }
}

static nf_status explain_loss(const coach_budget *budget, const position_analysis *analysis,
                              move_reason *fault)
{
    move_objective objective;
    uint8_t rows;
    const nf_status status =
        read_ending(budget, analysis, fault->move, &objective, &fault->line, &rows);
    const uint32_t board = nf_move_board(fault->line.moves[1]);
    if (fault->line.length > 1 && row_has(objective.row, board)) {
        name_reply_in(board, &analysis->position, fault);
    }
    /* A lesser deed than a take is told only as what the send leads to. */
    if (fault->reply_deed == DEED_TAKE ||
        (fault->reply != NF_NO_MOVE && fault->target == board && fault->part != PART_SQUARE)) {
        objective.board = (uint8_t)board;
    } else {
        fault->reply = NF_NO_MOVE;
        fault->reply_deed = DEED_NONE;
    }
    reason_set_objective(fault, objective);
    return status;
}

/* Of the rows that the better move wins with, the objective is the first that the draw cuts, with
 * the board where it does. */
static nf_status explain_lost_win(const coach_budget *budget, const position_analysis *analysis,
                                  move_reason *fault)
{
    move_objective objective;
    move_line line;
    nf_proof draw = {0};
    uint8_t rows;
    nf_status status = read_ending(budget, analysis, fault->rival, &objective, &line, &rows);
    if (status == NF_OK && fault->draws && objective.row != NO_ROW) {
        status = prove(budget, &analysis->position, fault->move, &draw, &line);
    }
    size_t cut = nf_proof_cut(&draw, fault->mover, objective.row);
    for (; rows != 0; rows &= rows - 1) {
        const size_t other = nf_proof_cut(&draw, fault->mover, first_of(rows));
        if (other > 0 && (cut == 0 || other < cut)) {
            cut = other;
            objective.row = first_of(rows);
        }
    }
    if (cut > 0) {
        fault->line = line;
        objective.board = (uint8_t)nf_move_board(line.moves[cut - 1]);
    }
    if (cut == 2) {
        name_reply_in(objective.board, &analysis->position, fault);
    }
    reason_set_objective(fault, objective);
    return status;
}

/* Names the move that takes the board at stake, if only the worse move's line has one. */
static void name_taker(const position_analysis *analysis, move_reason *fault)
{
    const nf_position *position = &analysis->position;
    const nf_side other = side_against(fault->mover);
    const uint8_t board = fault->objective.board;
    const nf_move taker = line_taking(position, &fault->line, SHORT_LINE, other, board);
    if (line_taking(position, &analysis->best, SHORT_LINE, other, board) != NF_NO_MOVE ||
        move_offers(position, fault->rival, board)) {
        if (taker != fault->line.moves[1]) {
            name_reply_in(board, position, fault);
        }
    } else if (taker != NF_NO_MOVE) {
        fault->reply = taker;
        fault->reply_deed = DEED_TAKE;
    } else {
        name_reply_in(board, position, fault);
    }
}

/* The other side's first move in a board, within the part of a line that is shown. */
static nf_move first_visit(const move_line *line, uint32_t board)
{
    for (uint32_t index = 1; index < line->length && index < SHORT_LINE; index += 2) {
        if (nf_move_board(line->moves[index]) == board) {
            return line->moves[index];
        }
    }
    return NF_NO_MOVE;
}

/* Where the harm is in another board than the reply, this shows how play gets there. */
static void name_visitor(const position_analysis *analysis, move_reason *fault)
{
    if (fault->reply == NF_NO_MOVE && fault->target != fault->objective.board &&
        first_visit(&analysis->best, fault->objective.board) == NF_NO_MOVE) {
        fault->reply = first_visit(&fault->line, fault->objective.board);
    }
}

static reason_kind estimated_kind(const move_reason *fault)
{
    if (fault->objective.board != NOWHERE) {
        return fault->reply_deed == DEED_TAKE ? REASON_GIVES_BOARD : REASON_COSTS_BOARD;
    }
    if (fault->objective.row != NO_ROW) {
        return REASON_COSTS_ROW;
    }
    return fault->part == PART_SEND     ? REASON_WEAKER_SEND
           : fault->part == PART_SQUARE ? REASON_WEAKER_SQUARE
                                        : REASON_WEAKER;
}

static nf_status explain_estimate(const coach_budget *budget, const position_analysis *analysis,
                                  move_reason *fault)
{
    /* A mistake is worth more games than an inaccuracy. */
    const bool is_mistake = grade_of(analysis, fault->move) >= GRADE_MISTAKE;
    const uint32_t suspect = is_mistake && fault->part == PART_SEND ? fault->target : NOWHERE;
    coach_budget own = *budget;
    own.games *= is_mistake ? 2 : 1;
    move_objective objective;
    const nf_status status = forecast_contrast(&own, &analysis->position, fault->move, fault->rival,
                                               suspect, &objective);
    reason_set_objective(fault, objective);
    if (objective.board != NOWHERE) {
        name_taker(analysis, fault);
        name_visitor(analysis, fault);
    }
    fault->kind = estimated_kind(fault);
    return status;
}

/* A win of Classic that takes three moves has its fork as the second. */
static void explain_classic(const position_analysis *analysis, move_reason *fault)
{
    fault->part = PART_SQUARE;
    const bool loses = fault->kind == REASON_ALLOWS_FORCED_WIN;
    if (!loses && fault->kind != REASON_MISSES_FORCED_WIN) {
        return;
    }
    const move_line *line = loses ? &fault->line : &analysis->best;
    nf_position position = analysis->position;
    for (uint32_t index = 0; index < line->length; index++) {
        if (move_makes_fork(&position, line->moves[index])) {
            fault->reply = line->moves[index];
            reason_objective_fork(fault, &position, fault->reply);
            return;
        }
        nf_position_play(&position, line->moves[index]);
    }
}

nf_status cause_find(const coach_budget *budget, const position_analysis *analysis,
                     move_reason *fault)
{
    if (fault->game == NF_CLASSIC) {
        explain_classic(analysis, fault);
        return NF_OK;
    }
    const nf_status status =
        cause_find_part(budget, analysis, fault->move, fault->rival, &fault->part);
    if (status != NF_OK) {
        return status;
    }
    switch (fault->kind) {
    case REASON_ALLOWS_FORCED_WIN:
        return explain_loss(budget, analysis, fault);
    case REASON_MISSES_FORCED_WIN:
        return explain_lost_win(budget, analysis, fault);
    case REASON_WEAKER:
        return explain_estimate(budget, analysis, fault);
    default:
        return NF_OK;
    }
}

static cause_kind classic_cause(reason_kind kind)
{
    switch (kind) {
    case REASON_ALLOWS_WIN:
        return CAUSE_MISSED_BLOCK;
    case REASON_ALLOWS_TWO_THREATS:
    case REASON_ALLOWS_FORCED_WIN:
        return CAUSE_ALLOWED_FORK;
    default:
        return CAUSE_MISSED_FORK;
    }
}

cause_kind cause_of(const move_reason *fault, const move_reason *better)
{
    if (fault->kind == REASON_MISSES_WIN) {
        return CAUSE_MISSED_WIN;
    }
    if (fault->game == NF_CLASSIC) {
        return classic_cause(fault->kind);
    }
    if (fault->kind == REASON_WEAKER || fault->part == PART_UNTESTED) {
        return CAUSE_UNCLEAR;
    }
    const bool elsewhere = nf_move_board(fault->move) != nf_move_board(better->move);
    if (fault->part != PART_SEND && better->deed >= DEED_BLOCK && better->deed > fault->deed) {
        return better->deed == DEED_TAKE ? CAUSE_MISSED_BOARD : CAUSE_MISSED_BLOCK;
    }
    if (fault->part == PART_SQUARE) {
        return elsewhere ? CAUSE_WRONG_BOARD : CAUSE_WEAK_SQUARE;
    }
    if (fault->deed == DEED_TAKE && better->deed != DEED_TAKE) {
        return CAUSE_GREED;
    }
    return fault->target == NF_ANY_BOARD ? CAUSE_FREE_CHOICE : CAUSE_SEND;
}

static const struct {
    const char *name;
    lesson_id lessons[2]; /* by game */
} CAUSES[CAUSE_KIND_COUNT] = {
    [CAUSE_UNCLEAR] = {"unclear", {NO_LESSON, NO_LESSON}},
    [CAUSE_SEND] = {"send", {NO_LESSON, LESSON_LOOK}},
    [CAUSE_FREE_CHOICE] = {"free_choice", {NO_LESSON, LESSON_FREE}},
    [CAUSE_GREED] = {"greed", {NO_LESSON, LESSON_GIVING}},
    [CAUSE_MISSED_BOARD] = {"missed_board", {NO_LESSON, LESSON_BOARDS}},
    [CAUSE_MISSED_BLOCK] = {"missed_block", {LESSON_ROWS, LESSON_BOARDS}},
    [CAUSE_WRONG_BOARD] = {"wrong_board", {NO_LESSON, LESSON_WORTH}},
    [CAUSE_WEAK_SQUARE] = {"weak_square", {NO_LESSON, LESSON_THREATS}},
    [CAUSE_MISSED_WIN] = {"missed_win", {LESSON_ROWS, LESSON_BOARDS}},
    [CAUSE_MISSED_FORK] = {"missed_fork", {LESSON_FORKS, NO_LESSON}},
    [CAUSE_ALLOWED_FORK] = {"allowed_fork", {LESSON_TRAP, NO_LESSON}},
};

const char *cause_name(cause_kind kind)
{
    return CAUSES[kind].name;
}

bool cause_lesson(cause_kind kind, nf_game game, uint32_t *index)
{
    for (*index = 0; *index < lesson_count(game); ++*index) {
        if (lesson_get(game, *index).id == CAUSES[kind].lessons[game]) {
            return true;
        }
    }
    return false;
}
