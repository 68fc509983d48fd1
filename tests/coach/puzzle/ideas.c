/* Holds each idea, and so each motif, against the oracle. */
#include "coach/oracle.h"
#include "coach/puzzle/collection.h"
#include "words/puzzle.h"

#include <string.h>

typedef bool question(const nf_position *position, nf_move move);

static uint32_t moves_that(question *asked, const nf_position *position)
{
    uint32_t count = 0;
    for (EACH_MOVE(move, position)) {
        count += asked(position, move);
    }
    return count;
}

static bool hands_over_either(const nf_position *position, nf_move move)
{
    return hands_over_board(position, move) || hands_over_choice(position, move);
}

static bool hands_over_fork(const nf_position *position, nf_move move)
{
    const nf_position next = position_with(*position, move);
    return forces_win(&next, waiting_side(position), 2);
}

static nf_move taking_of(const nf_position *position, uint32_t board)
{
    for (EACH_MOVE(move, position)) {
        if (nf_move_board(move) == board && takes_board(position, move)) {
            return move;
        }
    }
    return NF_NO_MOVE;
}

static bool can_take(const nf_position *position, uint32_t board)
{
    return taking_of(position, board) != NF_NO_MOVE;
}

/* Whether the mover can take one board, and the other side then the second. */
static bool can_swap(const nf_position *position, uint32_t board, uint32_t second)
{
    if (!can_take(position, board)) {
        return false;
    }
    const nf_position next = position_with(*position, taking_of(position, board));
    return second == NF_ANY_BOARD
               ? nf_position_target(&next) == NF_ANY_BOARD && moves_that(takes_board, &next) > 0
               : can_take(&next, second);
}

static bool would_decide(const nf_position *position, nf_side side, uint32_t board)
{
    const uint32_t owned = nf_position_boards(position, side) | 1u << board;
    bool found = false;
    for (uint32_t row = 0; row < NF_ROWS; row++) {
        found |= (nf_row(row) & owned) == nf_row(row);
    }
    return found && is_open(position, board) && may_own(position, side, board);
}

static bool is_true(const puzzle_idea *idea, const nf_position *before)
{
    const nf_move move = idea->move;
    const nf_position after = position_with(*before, move);
    const nf_side red = nf_position_mover(before);
    const nf_side white = waiting_side(before);
    const uint32_t board = idea->boards[0];
    const uint32_t second = idea->boards[1];
    const bool here = board == nf_move_board(move);
    const bool takes = here && takes_board(before, move);
    const bool sends = board < NF_ANY_BOARD && nf_position_playable(&after) == 1u << board;
    const bool waits = !takes_board(before, move) && can_take(before, board);
    const uint32_t half = (legal_count(before) + 1) / 2;

    switch (idea->kind) {
    case IDEA_WINS_GAME:
        return here && takes_game(before, move);
    case IDEA_FORK:
        return threat_count(&after, red, 0) >= 2 && forces_win(&after, red, 1);
    case IDEA_FORCING:
        return threat_count(&after, red, 0) == 1 && forces_win(&after, red, 2);
    case IDEA_AVOIDS_FORK:
        return !hands_over_fork(before, move) && moves_that(hands_over_fork, before) > 0;
    case IDEA_TWO_BOARDS:
        return board != second && would_decide(&after, red, board) &&
               would_decide(&after, red, second) && !would_decide(before, red, board);
    case IDEA_CORNERED:
        return sends && forces_win(&after, red, 1);
    case IDEA_TWO_SQUARES:
        return here && would_decide(&after, red, board) && threat_count(&after, red, board) >= 2 &&
               threat_count(before, red, board) < 2;
    case IDEA_ONLY_ESCAPE:
        return !hands_over_game(before, move) &&
               moves_that(hands_over_game, before) == legal_count(before) - 1;
    case IDEA_TAKING_GIVES_BOARD:
        return waits && can_swap(before, board, second) && !hands_over_board(before, move);
    case IDEA_TAKING_GIVES_CHOICE:
        return waits && hands_over_choice(before, taking_of(before, board)) &&
               !hands_over_choice(before, move);
    case IDEA_TRADE:
        return can_swap(&after, board, second);
    case IDEA_GIVES_IDLE_BOARD:
        return can_take(&after, board) && live_rows(&after, white, board) == 0;
    case IDEA_GIVES_BOARD:
        return can_take(&after, board) && moves_that(hands_over_board, before) <= half;
    case IDEA_NO_SAFE_REPLY:
        return sends && moves_that(hands_over_either, &after) == legal_count(&after);
    case IDEA_LEAVES_BOARD:
        return waits;
    case IDEA_TAKES_WITH_CARE:
        return takes && threat_count(before, red, board) > 1 &&
               nf_position_playable(&after) == 1u << second;
    case IDEA_TAKES_SECOND:
        return takes && would_decide(&after, red, second);
    case IDEA_TAKES_AND_CUTS:
        return takes && would_decide(before, white, board);
    case IDEA_TAKES:
        return takes;
    case IDEA_BLOCKS:
        return here && blocks(before, move) && threat_count(&after, white, board) == 0;
    case IDEA_BLOCKS_ONE:
        return here && blocks(before, move);
    case IDEA_MUST_GIVE:
        return can_take(&after, board) && moves_that(hands_over_board, before) >= half;
    case IDEA_SPOILS:
        return live_rows(before, white, board) > 0 && !may_own(&after, white, board);
    case IDEA_SAFE_SEND:
        return sends && !hands_over_board(before, move) &&
               moves_that(hands_over_either, before) >= half;
    case IDEA_IDLE_SEND:
        return sends && live_rows(&after, white, board) == 0;
    case IDEA_THREAT:
        return here && new_threats(before, move) > 0;
    default:
        return !takes_board(before, move);
    }
}

static puzzle_idea true_idea(const nf_position *position, nf_move move)
{
    const puzzle_idea idea = idea_of(position, move);
    const sentence said = words_puzzle_idea(&idea);
    const nf_move_name name = nf_move_write(move);
    if (!is_true(&idea, position) || strstr(said.text, name.text) == NULL ||
        strstr(said.text, "  ") != NULL || strstr(said.text, " .") != NULL) {
        const nf_fen fen = nf_position_write(position);
        ck_abort_msg("not true of %s: %s", fen.text, said.text);
    }
    return idea;
}

TEST_EACH(every_puzzle_has_the_motifs_that_its_solution_shows, 2)
{
    for (uint32_t index = 0; index < puzzle_count((nf_game)_i); index++) {
        const coach_puzzle puzzle = puzzle_get((nf_game)_i, index);
        const motif_set motifs = puzzle_label_of((nf_game)_i, index).motifs;
        EXPECT(motifs == idea_motifs(&puzzle));
        EXPECT(motifs_have(motifs, true_idea(&puzzle.position, puzzle.solution).motif));
    }
}

TEST(no_theme_denies_what_the_solution_can_be_seen_to_do)
{
    for (uint32_t index = 0; index < puzzle_count(NF_ULTIMATE); index++) {
        const coach_puzzle puzzle = puzzle_get(NF_ULTIMATE, index);
        const motif_set motifs = puzzle_label_of(NF_ULTIMATE, index).motifs;
        const bool takes = takes_board(&puzzle.position, puzzle.solution);
        const bool gives = hands_over_board(&puzzle.position, puzzle.solution);
        const bool stops = blocks(&puzzle.position, puzzle.solution);
        const bool is_safe = !hands_over_either(&puzzle.position, puzzle.solution);
        if ((motifs_have(motifs, MOTIF_SACRIFICE) && (takes || !gives)) ||
            (motifs_have(motifs, MOTIF_SAFE_SEND) && !is_safe) ||
            (motifs_have(motifs, MOTIF_QUIET) && (takes || gives || stops)) ||
            (motifs_have(motifs, MOTIF_TAKE) && !takes) ||
            (motifs_have(motifs, MOTIF_NOT_YET) && takes)) {
            ck_abort_msg("puzzle %u has a wrong theme", index + 1);
        }
    }
}

/* A player's own mistake can leave any position, and any move that does not lose may solve it. */
TEST(the_idea_of_any_sound_move_is_true_and_every_kind_occurs)
{
    bool seen[IDEA_KIND_COUNT] = {false};
    random_stream dice = {1};
    for (uint32_t round = 0; round < 3000; round++) {
        const nf_game game = (nf_game)(round % 2);
        const nf_position position =
            any_position(game, random_below(&dice, game == NF_CLASSIC ? 9 : 60), &dice);
        for (EACH_MOVE(move, &position)) {
            if (!hands_over_game(&position, move)) {
                seen[true_idea(&position, move).kind] = true;
            }
        }
    }
    for (idea_kind kind = 0; kind < IDEA_KIND_COUNT; kind++) {
        ck_assert_msg(seen[kind], "idea %d never occurs", kind);
    }
}
