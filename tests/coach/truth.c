#include "coach/truth.h"

#include "words/coach.h"
#include "words/language.h"
#include <ninefold/proof.h>

#include <string.h>

/* Of an explanation, in bytes. */
enum { LONGEST_IN_ENGLISH = 400, LONGEST_IN_SPANISH = 440 };

/* The oracle takes too long over longer wins, or a draw with more empty squares. */
enum { ORACLE_MOVES = 5, ORACLE_SQUARES = 18 };

typedef struct claim {
    const move_reason *reason;
    const nf_position *before;
    nf_position after;
    nf_side mover;
    nf_side other;
    bool classic;
} claim;

typedef bool move_check(const nf_position *position, nf_move move);

static uint32_t open_squares(const nf_position *position)
{
    uint32_t count = 0;
    for (nf_move square = 0; square != NF_MAX_MOVES; square++) {
        count += is_open(position, nf_move_board(square)) &&
                 nf_position_piece(position, square) == NF_NOBODY;
    }
    return count;
}

nf_verdict checked_verdict(const nf_position *position, nf_move move)
{
    if (nf_position_game(position) == NF_CLASSIC || open_squares(position) <= ORACLE_SQUARES) {
        return true_verdict(position, move);
    }
    static nf_position solved;
    static nf_verdict verdicts[NF_MAX_MOVES];
    if (!nf_position_equal(&solved, position)) {
        solved = *position;
        memset(verdicts, 0, sizeof verdicts);
    }
    for (uint64_t nodes = 20000; verdicts[move] == NF_UNPROVED; nodes *= 8) {
        nf_proof proof;
        EXPECT(nodes < 1000000000);
        EXPECT(nf_engine_prove(test_engine(), position, move, &(nf_limits){.nodes = nodes},
                               &proof) == NF_OK);
        verdicts[move] = nf_proof_verdict(&proof);
    }
    return verdicts[move];
}

/* In Classic no forced win may be shorter than it is said to be, either. */
static bool is_won_within(const nf_position *position, nf_move move, nf_side winner, uint32_t moves)
{
    const bool by_mover = winner == nf_position_mover(position);
    if (moves > ORACLE_MOVES) {
        return checked_verdict(position, move) == (by_mover ? NF_PROVED_WIN : NF_PROVED_LOSS);
    }
    const nf_position after = position_with(*position, move);
    const uint32_t more = moves - by_mover;
    return forces_win(&after, winner, more) && (nf_position_game(position) == NF_ULTIMATE ||
                                                more == 0 || !forces_win(&after, winner, more - 1));
}

static bool loses(const nf_position *position, nf_move move)
{
    return checked_verdict(position, move) == NF_PROVED_LOSS;
}

static uint32_t count_moves(move_check *check, const nf_position *position)
{
    uint32_t count = 0;
    for (EACH_MOVE(move, position)) {
        count += check(position, move);
    }
    return count;
}

static uint16_t held_by(const nf_position *position, nf_side side)
{
    return nf_position_game(position) == NF_CLASSIC ? nf_position_pieces(position, side, 0)
                                                    : nf_position_boards(position, side);
}

static bool has_row(const nf_position *position, const move_objective *objective)
{
    const uint16_t row = nf_row(objective->row);
    return (held_by(position, objective->row_side) & row) == row;
}

static bool may_make_row(const nf_position *position, const move_objective *objective)
{
    bool may = true;
    for (uint32_t board = 0; board < 9; board++) {
        may &=
            !(nf_row(objective->row) >> board & 1) || may_own(position, objective->row_side, board);
    }
    return may;
}

static bool completes_objective(const nf_position *position, nf_move move,
                                const move_objective *objective)
{
    const nf_position next = position_with(*position, move);
    return has_row(&next, objective);
}

/* The marked rows are just those in which the move makes its threats, which cannot all be met. */
static bool forks_as_marked(const nf_position *position, nf_move move, const move_reason *reason)
{
    const nf_position next = position_with(*position, move);
    const nf_side side = nf_position_mover(position);
    uint32_t rows = 0;
    for (uint32_t row = 0; row < NF_ROWS; row++) {
        const bool threatened = __builtin_popcount(held_by(&next, side) & nf_row(row)) == 2 &&
                                (held_by(&next, side ^ 1) & nf_row(row)) == 0;
        rows |= (uint32_t)threatened << row;
    }
    return __builtin_popcount(rows) >= 2 && rows == reason->marks.rows &&
           forces_win(&next, side, 1);
}

static nf_position end_of_line(const claim *said, uint32_t most)
{
    nf_position played = *said->before;
    for (uint32_t index = 0; index < said->reason->line.length && index < most; index++) {
        played = position_with(played, said->reason->line.moves[index]);
    }
    return played;
}

/* A board is said to be taken only if it is, and the better move does not hand it over too. */
static bool reply_is_true(const claim *said)
{
    const move_reason *reason = said->reason;
    const nf_move reply = reason->reply;
    if (said->classic || reply == NF_NO_MOVE) {
        return true;
    }
    if (reason->reply_deed == DEED_NONE) {
        const nf_position soon = end_of_line(said, SHORT_LINE);
        return nf_move_board(reply) == reason->objective.board &&
               nf_position_piece(&soon, reply) == said->other;
    }
    if (reason->reply_deed != DEED_TAKE) {
        return reason->reply_deed == DEED_BLOCK ? blocks(&said->after, reply)
                                                : new_threats(&said->after, reply) > 0;
    }
    const nf_position end = end_of_line(said, NF_MAX_MOVES);
    const nf_position better = position_with(*said->before, reason->rival);
    for (EACH_MOVE(answer, &better)) {
        if (nf_move_board(answer) == reason->objective.board && takes_board(&better, answer)) {
            return reason->kind == REASON_ALLOWS_WIN && !takes_game(&better, answer);
        }
    }
    return nf_move_board(reply) == reason->objective.board &&
           nf_position_piece(&end, reply) == said->other &&
           is_open(&said->after, reason->objective.board) &&
           owns(&end, said->other, reason->objective.board);
}

static bool loses_as_told(const claim *said)
{
    const move_reason *reason = said->reason;
    if (!is_won_within(said->before, reason->move, said->other, reason->moves)) {
        return false;
    }
    if (reason->objective.row == NO_ROW) {
        return true;
    }
    if (said->classic) {
        const nf_position ready = end_of_line(said, 3);
        return forks_as_marked(&ready, reason->reply, reason) &&
               !loses(said->before, reason->rival);
    }
    const nf_position end = end_of_line(said, NF_MAX_MOVES);
    return reason->objective.row_side == said->other &&
           (is_over(&end) ? has_row(&end, &reason->objective)
                          : may_make_row(&end, &reason->objective));
}

/* The row is alive after the better move, and the line shows it being cut in the named board. */
static bool throws_the_win_as_told(const claim *said)
{
    const move_reason *reason = said->reason;
    const move_objective *objective = &reason->objective;
    if (!is_won_within(said->before, reason->rival, said->mover, reason->moves) ||
        (reason->draws && checked_verdict(said->before, reason->move) != NF_PROVED_DRAW)) {
        return false;
    }
    if (said->classic || objective->row == NO_ROW) {
        return true;
    }
    const nf_position better = position_with(*said->before, reason->rival);
    const nf_position end = end_of_line(said, NF_MAX_MOVES);
    return objective->row_side == said->mover && may_make_row(&better, objective) &&
           (objective->board == NOWHERE || !may_own(&end, said->mover, objective->board));
}

static bool wins_board_as_told(const claim *said)
{
    const move_objective *objective = &said->reason->objective;
    if (!takes_board(said->before, said->reason->move) ||
        2 * count_moves(takes_board, said->before) > legal_count(said->before)) {
        return false;
    }
    return objective->row == NO_ROW ||
           (may_make_row(said->before, objective) &&
            (objective->row_side == said->other ||
             __builtin_popcount(held_by(&said->after, said->mover) & nf_row(objective->row)) == 2));
}

static bool avoids_what_most_do(move_check *slip, const claim *said)
{
    const uint32_t count = count_moves(slip, said->before);
    return !slip(said->before, said->reason->move) && count == said->reason->counted &&
           2 * count > legal_count(said->before);
}

static bool defends_as_told(const claim *said)
{
    const move_reason *reason = said->reason;
    if ((reason->draws && checked_verdict(said->before, reason->move) != NF_PROVED_DRAW) ||
        (reason->counted > 0 && !loses(said->before, reason->rival))) {
        return false;
    }
    return !said->classic ||
           (reason->draws && count_moves(loses, said->before) == reason->counted &&
            (reason->replies == 0 || count_moves(loses, &said->after) == reason->traps));
}

static bool other_moves_lose(const claim *said)
{
    bool all = true;
    for (EACH_MOVE(move, said->before)) {
        all &= move == said->reason->move || loses(said->before, move);
    }
    return all;
}

static uint32_t target_after(const nf_position *position, nf_move move)
{
    const nf_position next = position_with(*position, move);
    return nf_position_target(&next);
}

static bool merit_is_true(const claim *said)
{
    const move_reason *reason = said->reason;
    const nf_position *before = said->before;
    const nf_move move = reason->move;
    switch (reason->kind) {
    case REASON_WINS_GAME:
        return completes_objective(before, move, &reason->objective);
    case REASON_DELAYS_WIN:
        return is_won_within(before, reason->rival, said->mover, reason->moves) &&
               !forces_win(&said->after, said->mover, reason->moves - 1u) &&
               (reason->moves > 1 ||
                completes_objective(before, reason->rival, &reason->objective));
    case REASON_ONLY_LEGAL:
        return legal_count(before) == 1;
    case REASON_TWO_THREATS:
        return forks_as_marked(before, move, reason);
    case REASON_FORCED_WIN:
        return is_won_within(before, move, said->mover, reason->moves) &&
               (reason->counted == 0 || checked_verdict(before, reason->rival) != NF_PROVED_WIN);
    case REASON_GIVES_UP: {
        const nf_position better = position_with(*before, reason->rival);
        return is_won_within(before, move, said->other, reason->moves) &&
               !forces_win(&better, said->other, reason->moves) &&
               (reason->moves > 1 || takes_game(&said->after, reason->reply));
    }
    case REASON_LOST_ANYWAY:
        return count_moves(loses, before) == legal_count(before);
    case REASON_ALL_BUT_LOST:
        return loses(before, move);
    case REASON_BLOCKS_ROW:
        return blocks(before, move) && (nf_row(reason->objective.row) >> move & 1) != 0 &&
               defends_as_told(said);
    case REASON_ONLY_MOVE:
        return other_moves_lose(said) && defends_as_told(said);
    case REASON_KEEPS_DRAW:
        return reason->draws && defends_as_told(said);
    case REASON_FIRST_MOVE:
        return legal_count(before) == NF_MAX_MOVES;
    case REASON_WINS_BOARD:
        return wins_board_as_told(said);
    case REASON_AVOIDS_GIVING_BOARD:
        return avoids_what_most_do(hands_over_board, said);
    case REASON_AVOIDS_FREE_CHOICE:
        return avoids_what_most_do(hands_over_choice, said);
    case REASON_GUARDS_CENTRE:
        return target_after(before, reason->rival) == 4 && target_after(before, move) != 4;
    case REASON_DENIES_FOOTHOLD:
        return nf_position_pieces(before, said->other, target_after(before, reason->rival)) != 0;
    default:
        return !said->classic && !takes_game(before, move);
    }
}

static bool fault_is_true(const claim *said)
{
    const move_reason *reason = said->reason;
    const nf_position *before = said->before;
    switch (reason->kind) {
    case REASON_MISSES_WIN:
        return !takes_game(before, reason->move) &&
               completes_objective(before, reason->rival, &reason->objective);
    case REASON_ALLOWS_WIN:
        return completes_objective(&said->after, reason->reply, &reason->objective) &&
               !hands_over_game(before, reason->rival);
    case REASON_ALLOWS_TWO_THREATS:
        return forks_as_marked(&said->after, reason->reply, reason) &&
               !loses(before, reason->rival);
    case REASON_ALLOWS_FORCED_WIN:
        return loses_as_told(said);
    case REASON_MISSES_TWO_THREATS:
        return forks_as_marked(before, reason->rival, reason) &&
               checked_verdict(before, reason->move) == NF_PROVED_DRAW;
    case REASON_MISSES_FORCED_WIN:
        return throws_the_win_as_told(said);
    default:
        return !said->classic;
    }
}

static bool pitfall_is_true(const claim *said)
{
    const move_reason *reason = said->reason;
    if (reason->pitfall == NF_NO_MOVE) {
        return true;
    }
    return reason->pitfall_board == NF_ANY_BOARD
               ? hands_over_choice(said->before, reason->pitfall) &&
                     !hands_over_choice(said->before, reason->move)
               : hands_over_board(said->before, reason->pitfall) &&
                     reason->target != reason->pitfall_board;
}

/* The send is blamed, or praised, only where the two moves send differently. */
static bool details_are_true(const claim *said)
{
    const move_reason *reason = said->reason;
    const move_objective *objective = &reason->objective;
    const bool sends = reason->part == PART_SEND || reason->part == PART_BOTH;
    return reason->mover == said->mover && reason->line.moves[0] == reason->move &&
           reason->choices == legal_count(said->before) &&
           (reason->deed == DEED_TAKE) == takes_board(said->before, reason->move) &&
           (reason->target == NF_ANY_BOARD) == hands_over_choice(said->before, reason->move) &&
           (reason->target >= 9 || nf_position_playable(&said->after) == 1u << reason->target) &&
           (!sends ||
            target_after(said->before, reason->rival) != nf_position_target(&said->after)) &&
           pitfall_is_true(said) &&
           (reason->price == NF_NO_MOVE || takes_board(&said->after, reason->price)) &&
           (objective->board == NOWHERE || reason->marks.boards == 1u << objective->board) &&
           (objective->row == NO_ROW || (reason->marks.rows >> objective->row & 1) != 0) &&
           (objective->board == NOWHERE || objective->row == NO_ROW ||
            (nf_row(objective->row) >> objective->board & 1) != 0);
}

void expect_true_reason(const nf_position *position, const move_reason *reason)
{
    const claim said = {reason,
                        position,
                        position_with(*position, reason->move),
                        nf_position_mover(position),
                        waiting_side(position),
                        nf_position_game(position) == NF_CLASSIC};
    end_of_line(&said, NF_MAX_MOVES); /* which fails if a move is illegal */
    const bool is_merit = reason->kind <= REASON_NONE;
    if (!details_are_true(&said) ||
        !(is_merit ? merit_is_true(&said) : fault_is_true(&said) && reply_is_true(&said))) {
        const nf_fen fen = nf_position_write(position);
        const nf_move_name move = nf_move_write(reason->move);
        ck_abort_msg("in %s, %s is wrong for %s", fen.text, reason_name(reason->kind), move.text);
    }
}

static void expect_whole_sentences(const char *text, size_t longest)
{
    const size_t length = strlen(text);
    if (length == 0 || length > longest || text[length - 1] != '.' || strstr(text, "none") ||
        strstr(text, "  ") || strstr(text, " .") || strstr(text, " ,")) {
        ck_abort_msg("not whole sentences: '%s'", text);
    }
}

void expect_true_judgement(const nf_position *position, const move_judgement *judgement)
{
    expect_true_reason(position, &judgement->played);
    expect_true_reason(position, &judgement->best);
    EXPECT((judgement->played.kind <= REASON_NONE) == grade_is_good(judgement->grade));
    const translation *languages[] = {&translation_es, &translation_en};
    for (size_t language = 0; language < COUNT_OF(languages); language++) {
        language_use(languages[language]);
        for (nf_side you = NF_FIRST; you <= NF_NOBODY; you++) {
            const sentence said = words_explain_whole(judgement, (audience){false, .you = you});
            expect_whole_sentences(said.text, languages[language] == &translation_es
                                                  ? LONGEST_IN_SPANISH
                                                  : LONGEST_IN_ENGLISH);
        }
    }
}

nf_engine *test_engine(void)
{
    static nf_engine *engine;
    if (engine == NULL) {
        engine = nf_engine_create();
    }
    EXPECT(engine != NULL);
    return engine;
}

position_analysis analysis_of(const nf_position *position, uint64_t nodes)
{
    position_analysis analysis;
    EXPECT(analysis_make(test_engine(), position, &(nf_limits){.nodes = nodes}, &analysis) ==
           NF_OK);
    return analysis;
}

const game_review *review_of(const nf_transcript *game, uint64_t nodes)
{
    static game_review review;
    EXPECT(review_open(&review, &game->start, game->moves, game->move_count) == NF_OK);
    while (!review_is_done(&review)) {
        EXPECT(review_step(&review, test_engine(), &(nf_limits){.nodes = nodes}) == NF_OK);
    }
    return &review;
}

nf_transcript seeded_game(uint64_t seed, nf_level strongest)
{
    nf_transcript game = {.start = nf_position_start(NF_ULTIMATE)};
    random_stream dice = {seed};
    const nf_level first = random_below(&dice, strongest + 1);
    const nf_level second = random_below(&dice, strongest + 1);
    for (nf_position position = game.start; !is_over(&position);) {
        const nf_level level = nf_position_mover(&position) == NF_FIRST ? first : second;
        const nf_limits limits = {.seed = random_next(&dice)};
        nf_report report;
        EXPECT(nf_engine_choose(test_engine(), &position, level, &limits, &report) == NF_OK);
        game.moves[game.move_count++] = report.move;
        position = position_with(position, report.move);
    }
    return game;
}

nf_position position_at(const nf_transcript *game, uint32_t moves_played)
{
    nf_position position = game->start;
    for (uint32_t index = 0; index < moves_played; index++) {
        position = position_with(position, game->moves[index]);
    }
    return position;
}
