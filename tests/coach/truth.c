#include "coach/truth.h"

#include "coach/claims.h"
#include "words/coach.h"
#include "words/language.h"

#include <ninefold/proof.h>
#include <ninefold/rating.h>

#include <stdio.h>
#include <string.h>

/* In bytes. */
enum { LONGEST_STEP_IN_ENGLISH = 150, LONGEST_STEP_IN_SPANISH = 170 };

/* The oracle takes too long over longer wins, or a draw with more empty squares. */
enum { ORACLE_MOVES = 5, ORACLE_SQUARES = 18 };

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

/* What the kind of a reason claims, beyond the events of its steps. */
static bool kind_is_true(const nf_position *before, const move_reason *reason)
{
    const nf_move move = reason->move;
    const nf_side mover = nf_position_mover(before);
    const nf_side other = waiting_side(before);
    const nf_position after = position_with(*before, move);
    switch (reason->kind) {
    case REASON_WINS_GAME:
        return takes_game(before, move);
    case REASON_DELAYS_WIN:
    case REASON_MISSES_WIN:
    case REASON_MISSES_TWO_THREATS:
    case REASON_MISSES_FORCED_WIN:
        return is_won_within(before, reason->rival, mover, reason->moves) &&
               !takes_game(before, move);
    case REASON_ONLY_LEGAL:
        return legal_count(before) == 1;
    case REASON_TWO_THREATS:
    case REASON_FORCED_WIN:
        return is_won_within(before, move, mover, reason->moves);
    case REASON_GIVES_UP:
    case REASON_ALL_BUT_LOST:
    case REASON_ALLOWS_WIN:
    case REASON_ALLOWS_TWO_THREATS:
        return is_won_within(before, move, other, reason->moves);
    case REASON_ALLOWS_FORCED_WIN:
        return is_won_within(before, move, other, reason->moves) &&
               reason->line.length <= 2 * reason->moves;
    case REASON_LOST_ANYWAY:
        return count_moves(loses, before) == legal_count(before);
    case REASON_BLOCKS_ROW:
    case REASON_ONLY_MOVE:
        return count_moves(loses, before) >= legal_count(before) - 1;
    case REASON_KEEPS_DRAW:
        return count_moves(loses, before) >= reason->counted &&
               (reason->traps == 0 || count_moves(loses, &after) >= reason->traps);
    case REASON_WINS_BOARD:
        return takes_board(before, move);
    case REASON_AVOIDS_GIVING_BOARD:
        return !hands_over_board(before, move) &&
               count_moves(hands_over_board, before) == reason->counted;
    case REASON_AVOIDS_FREE_CHOICE:
        return !hands_over_choice(before, move) &&
               count_moves(hands_over_choice, before) == reason->counted;
    case REASON_BLOCKS_TWO:
        return blocks(before, move);
    case REASON_MAKES_TWO:
        return new_threats(before, move) > 0;
    case REASON_GUARDS_CENTRE:
        return nf_move_square(reason->rival) == 4 && nf_move_square(move) != 4;
    case REASON_DENIES_FOOTHOLD:
        return nf_position_pieces(before, other, nf_move_square(reason->rival)) != 0;
    default:
        return true;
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

uint32_t expect_true_steps(const step_list *list)
{
    nf_position position = list->start;
    uint32_t claims = 0;
    EXPECT(list->count > 0);
    for (const coach_step *step = list->steps; step < list->steps + list->count; step++) {
        language_use(&translation_es);
        sentence caption = words_step(step, (audience){false, .you = NF_FIRST});
        expect_whole_sentences(caption.text, LONGEST_STEP_IN_SPANISH);
        language_use(&translation_en);
        for (nf_side you = NF_FIRST; you <= NF_NOBODY; you++) {
            caption = words_step(step, (audience){false, .you = you});
            expect_whole_sentences(caption.text, LONGEST_STEP_IN_ENGLISH);
            EXPECT(strstr(caption.text, ". ") == NULL);
        }
        claims += expect_true_caption(&position, step->move, caption.text);
        position = position_with(position, step->move);
    }
    return claims;
}

uint32_t expect_true_reason(const nf_position *position, const move_reason *reason)
{
    nf_position end = *position;
    for (uint32_t index = 0; index < reason->line.length; index++) {
        end = position_with(end, reason->line.moves[index]); /* which fails if it is illegal */
    }
    const nf_position after = position_with(*position, reason->move);
    const step_list list = reason_steps(reason);
    const bool reply_takes = reason->line.length > 1 && takes_board(&after, reason->line.moves[1]);
    if (!kind_is_true(position, reason) || list.steps[0].move != reason->move ||
        (reason->draws && checked_verdict(position, reason->move) != NF_PROVED_DRAW) ||
        (reason->price != NF_NO_MOVE && !takes_board(&after, reason->price)) ||
        (reason_is_fault(reason) && reply_takes && list.count < 2)) {
        const nf_fen fen = nf_position_write(position);
        const nf_move_name move = nf_move_write(reason->move);
        ck_abort_msg("in %s, %s is wrong for %s", fen.text, reason_name(reason->kind), move.text);
    }
    return expect_true_steps(&list);
}

uint32_t expect_true_judgement(const nf_position *position, const move_judgement *judgement)
{
    const move_reason *played = &judgement->played;
    uint32_t claims =
        expect_true_reason(position, played) + expect_true_reason(position, &judgement->best);
    EXPECT(reason_is_fault(played) != grade_is_good(judgement->grade));
    const translation *languages[] = {&translation_es, &translation_en};
    for (size_t language = 0; language < COUNT_OF(languages); language++) {
        language_use(languages[language]);
        for (nf_side you = NF_FIRST; you <= NF_NOBODY; you++) {
            const explanation said = words_explain(judgement, (audience){false, .you = you});
            for (uint32_t part = 0; part < said.count; part++) {
                expect_whole_sentences(said.parts[part].text, SENTENCE_SIZE - 8);
            }
        }
    }
    if (nf_position_game(position) == NF_ULTIMATE && reason_is_fault(played)) {
        claims += expect_true_remarks(position, played->move, judgement->best.move,
                                      paragraph_of(judgement, (audience){.you = NF_NOBODY}));
    }
    if (played->kind == REASON_ALLOWS_FORCED_WIN && played->objective.row != NO_ROW) {
        const nf_position end = position_after_line(position, &played->line, played->step_count);
        EXPECT((nf_position_boards(&end, played->mover) & nf_row(played->objective.row)) == 0);
    }
    if (nf_position_game(position) == NF_ULTIMATE && takes_board(position, played->move)) {
        expect_take_is_said(played->move,
                            paragraph_of(judgement, (audience){false, .you = NF_NOBODY}));
    }
    return claims;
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
    EXPECT(review_run(&review, test_engine(), &(review_order){.limits.nodes = nodes}) == NF_OK);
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

nf_transcript even_game(uint64_t seed, uint32_t ratings[2])
{
    nf_transcript game = {.start = nf_position_start(NF_ULTIMATE)};
    random_stream dice = {seed};
    ratings[NF_FIRST] = 600 + random_below(&dice, 901);
    ratings[NF_SECOND] = 600 + random_below(&dice, 901);
    for (nf_position position = game.start; !is_over(&position);) {
        const nf_limits limits = {.seed = random_next(&dice)};
        nf_report report;
        EXPECT(nf_engine_choose_rated(test_engine(), &position,
                                      ratings[nf_position_mover(&position)], &limits,
                                      &report) == NF_OK);
        game.moves[game.move_count++] = report.move;
        position = position_with(position, report.move);
    }
    return game;
}

nf_transcript game_of(nf_game kind, const char *moves)
{
    nf_transcript game = {.start = nf_position_start(kind)};
    while (*moves != '\0') {
        game.moves[game.move_count++] = next_move(kind, &moves);
    }
    return game;
}

const char *paragraph_of(const move_judgement *judgement, audience reader)
{
    static char text[sizeof(explanation)];
    const explanation said = words_explain(judgement, reader);
    size_t length = 0;
    for (uint32_t index = 0; index < said.count; index++) {
        length += (size_t)snprintf(text + length, sizeof text - length, "%s%s",
                                   index > 0 ? " " : "", said.parts[index].text);
    }
    return text;
}

nf_position position_at(const nf_transcript *game, uint32_t moves_played)
{
    nf_position position = game->start;
    for (uint32_t index = 0; index < moves_played; index++) {
        position = position_with(position, game->moves[index]);
    }
    return position;
}
