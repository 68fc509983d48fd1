#include "coach/claims.h"

#include <stdio.h>
#include <string.h>

static const char *const BOARDS[9] = {
    "the top left board",    "the top board",    "the top right board",
    "the middle left board", "the centre board", "the middle right board",
    "the bottom left board", "the bottom board", "the bottom right board"};
static const char *const ROWS[8] = {"top row",          "middle row",     "bottom row",
                                    "left column",      "middle column",  "right column",
                                    "falling diagonal", "rising diagonal"};
static const uint16_t ROW_PLACES[8] = {0007, 0070, 0700, 0111, 0222, 0444, 0421, 0124};
static const char *const SIDES[2] = {"Red", "White"};

/* The move, and what the gaps of a claim have named so far. */
typedef struct reading {
    nf_position before;
    nf_position after;
    nf_move move;
    nf_side mover;
    nf_side other;
    nf_position after_better; /* only for the remarks on a mistake */
    nf_side named;
    uint32_t board;
    uint32_t earlier_board;
    uint16_t row;
    uint16_t earlier_row;
    nf_move square;
    uint32_t number;
} reading;

static uint16_t held(const nf_position *position, nf_side side)
{
    return nf_position_game(position) == NF_CLASSIC ? nf_position_pieces(position, side, 0)
                                                    : nf_position_boards(position, side);
}

static int held_in(const nf_position *position, nf_side side, uint16_t row)
{
    return __builtin_popcount(held(position, side) & row);
}

static bool is_alive(const nf_position *position, nf_side side, uint16_t row)
{
    bool alive = true;
    for (uint32_t board = 0; board < 9; board++) {
        alive &= !(row >> board & 1) || may_own(position, side, board);
    }
    return alive;
}

typedef bool move_check(const nf_position *position, nf_move move);

static bool gives_something(const nf_position *position, nf_move move)
{
    return hands_over_board(position, move) || hands_over_choice(position, move);
}

static bool does_something(const nf_position *position, nf_move move)
{
    return takes_board(position, move) || blocks(position, move) || new_threats(position, move) > 0;
}

static uint32_t replies_that(move_check *check, const reading *said)
{
    uint32_t count = 0;
    for (EACH_MOVE(reply, &said->after)) {
        count += check(&said->after, reply);
    }
    return count;
}

static bool all_but_square(move_check *check, const reading *said)
{
    return nf_position_check(&said->after, said->square) == NF_OK &&
           !check(&said->after, said->square) &&
           replies_that(check, said) + 1 == legal_count(&said->after);
}

static bool could_have(move_check *check, const reading *said)
{
    bool could = false;
    for (EACH_MOVE(other, &said->before)) {
        could |= nf_move_board(other) == said->board && check(&said->before, other);
    }
    return could && !(nf_move_board(said->move) == said->board && check(&said->before, said->move));
}

static bool makes_a_threat(const nf_position *position, nf_move move)
{
    return new_threats(position, move) > 0;
}

static int pieces_there(const reading *said)
{
    return __builtin_popcount(nf_position_pieces(&said->after, said->other, said->board));
}

static bool is_here(const reading *said)
{
    return said->board == nf_move_board(said->move);
}

static bool is_threatened(const reading *said, uint16_t row)
{
    return held_in(&said->after, said->mover, row) == 2 &&
           held_in(&said->after, said->other, row) == 0;
}

static int open_rows(const nf_position *position, uint32_t board)
{
    int count = 0;
    for (size_t row = 0; row < COUNT_OF(ROW_PLACES); row++) {
        count += (ROW_PLACES[row] >> board & 1) && (is_alive(position, NF_FIRST, ROW_PLACES[row]) ||
                                                    is_alive(position, NF_SECOND, ROW_PLACES[row]));
    }
    return count;
}

static bool would_hold(const nf_position *position, nf_side side, uint32_t board, uint16_t row,
                       int boards)
{
    return (row >> board & 1) && is_open(position, board) && is_alive(position, side, row) &&
           held_in(position, side, row) + 1 == boards;
}

static bool would_win(const reading *said)
{
    bool wins = nf_position_game(&said->after) == NF_CLASSIC;
    for (size_t row = 0; row < COUNT_OF(ROW_PLACES); row++) {
        wins |=
            would_hold(&said->after, said->mover, nf_move_board(said->square), ROW_PLACES[row], 3);
    }
    return wins;
}

static bool differ_in(const nf_position *position, const reading *said, int boards)
{
    bool differ = would_hold(position, said->named, said->earlier_board, said->row, boards);
    for (size_t row = 0; row < COUNT_OF(ROW_PLACES); row++) {
        differ &= !would_hold(position, said->named, said->board, ROW_PLACES[row], boards);
    }
    return differ;
}

/* Two boards are compared before the move, or after the better one. */
static bool differ(const reading *said, int boards)
{
    return differ_in(&said->before, said, boards) || differ_in(&said->after_better, said, boards);
}

static bool has_more_rows(const nf_position *position, const reading *said)
{
    return open_rows(position, said->earlier_board) > open_rows(position, said->board);
}

/* In a pattern, B is a board, R a row, Q a square, N a number, M the mover, O the other side and S
 * either. */
#define CLAIMS(CLAIM)                                                                              \
    CLAIM(unlike_game,                                                                             \
          "What matters here is B: unlike B, it would win the game for S, with the R",             \
          differ(said, 3))                                                                         \
    CLAIM(unlike_second,                                                                           \
          "What matters here is B: unlike B, it would be S's second board of the R",               \
          differ(said, 2))                                                                         \
    CLAIM(more_rows, "open lines run through B than through B",                                    \
          has_more_rows(&said->before, said) || has_more_rows(&said->after_better, said))          \
    CLAIM(watch_game, "Watch B, which would win the game for S, with the R",                       \
          would_hold(&said->after, said->named, said->board, said->row, 3))                        \
    CLAIM(watch_second, "Watch B, which would be S's second board of the R",                       \
          would_hold(&said->after, said->named, said->board, said->row, 2))                        \
    CLAIM(watch_rows, "Watch B, which lies on N open line",                                        \
          open_rows(&said->after, said->board) == (int)said->number)                               \
    CLAIM(needs_only, "S needs only B to win with the R",                                          \
          would_hold(&said->before, said->named, said->board, said->row, 3))                       \
    CLAIM(can_take, "could take B with Q",                                                         \
          nf_move_board(said->square) == said->board &&                                            \
              nf_position_check(&said->after, said->square) == NF_OK &&                            \
              takes_board(&said->after, said->square))                                             \
    CLAIM(same_reply, "could still reply Q",                                                       \
          nf_position_check(&said->after, said->square) == NF_OK &&                                \
              nf_position_check(&said->after_better, said->square) == NF_OK)                       \
    CLAIM(plays, "M plays Q", said->square == said->move)                                          \
    CLAIM(tries, "M's best try, Q,", said->square == said->move)                                   \
    CLAIM(takes, "takes B", is_here(said) && takes_board(&said->before, said->move))               \
    CLAIM(second, "the second board of M's R",                                                     \
          held_in(&said->before, said->mover, said->row) == 1 &&                                   \
              held_in(&said->after, said->mover, said->row) == 2 &&                                \
              is_alive(&said->after, said->mover, said->row))                                      \
    CLAIM(cuts, "cuts O's R",                                                                      \
          is_alive(&said->before, said->other, said->row) &&                                       \
              !is_alive(&said->after, said->other, said->row))                                     \
    CLAIM(wins, "wins with the R", held_in(&said->after, said->mover, said->row) == 3)             \
    CLAIM(completes_row, "completes the R and wins",                                               \
          held_in(&said->after, said->mover, said->row) == 3)                                      \
    CLAIM(blocks_two, "blocks O's two in a row in B",                                              \
          is_here(said) && blocks(&said->before, said->move))                                      \
    CLAIM(blocks_side, "blocks O in B", is_here(said) && blocks(&said->before, said->move))        \
    CLAIM(blocks_briefly, "blocks two in a row", blocks(&said->before, said->move))                \
    CLAIM(blocks_row, "blocks O's R",                                                              \
          held_in(&said->before, said->other, said->row) == 2 && (said->row >> said->move & 1))    \
    CLAIM(makes_two_in, "makes two in a row in B",                                                 \
          is_here(said) && new_threats(&said->before, said->move) == 1)                            \
    CLAIM(makes_two, "makes two in a row", new_threats(&said->before, said->move) == 1)            \
    CLAIM(forks_in, "makes two threats at once in B",                                              \
          is_here(said) && new_threats(&said->before, said->move) >= 2)                            \
    CLAIM(forks, "makes two threats at once, on the R and the R",                                  \
          said->row != said->earlier_row && is_threatened(said, said->row) &&                      \
              is_threatened(said, said->earlier_row))                                              \
    CLAIM(forks_briefly, "makes two threats", new_threats(&said->before, said->move) >= 2)         \
    CLAIM(threatens_win, "threatens to win with Q",                                                \
          completes(&said->after, said->mover, said->square) && would_win(said))                   \
    CLAIM(threatens, "threatens Q",                                                                \
          completes(&said->after, said->mover, said->square) &&                                    \
              !completes(&said->before, said->mover, said->square))                                \
    CLAIM(fills, "fills B, so nobody gets it",                                                     \
          is_here(said) && owns(&said->after, NF_NOBODY, said->board))                             \
    CLAIM(draws, "ends the game in a draw", nf_position_result(&said->after) == NF_DRAW)           \
    CLAIM(sends, "sends O to B", nf_position_playable(&said->after) == 1u << said->board)          \
    CLAIM(frees, "gives O a free choice", hands_over_choice(&said->before, said->move))            \
    CLAIM(closed, "as B is closed",                                                                \
          said->board == nf_move_square(said->move) && !is_open(&said->after, said->board))        \
    CLAIM(has_two, "O has two in a row", replies_that(takes_board, said) > 0)                      \
    CLAIM(protects, "M's two in a row can be blocked", replies_that(blocks, said) > 0)             \
    CLAIM(has_piece, "O already has a piece", pieces_there(said) == 1)                             \
    CLAIM(has_pieces, "O has pieces to build on",                                                  \
          pieces_there(said) > 1 && replies_that(makes_a_threat, said) > 0)                        \
    CLAIM(all_lose, "every square lets M win at once",                                             \
          replies_that(hands_over_game, said) == legal_count(&said->after))                        \
    CLAIM(one_holds, "every square except Q lets M win at once",                                   \
          all_but_square(hands_over_game, said))                                                   \
    CLAIM(none_safe, "every square gives away a board or a free choice",                           \
          replies_that(gives_something, said) == legal_count(&said->after))                        \
    CLAIM(one_safe, "only Q is safe for now", all_but_square(gives_something, said))               \
    CLAIM(harmless, "there is nothing to take, block or build on",                                 \
          replies_that(does_something, said) == 0)                                                 \
    CLAIM(no_take, "O can take nothing", replies_that(takes_board, said) == 0)                     \
    CLAIM(passes_take, "passes up the chance to take B", could_have(takes_board, said))            \
    CLAIM(passes_two, "passes up two in a row in B", could_have(makes_a_threat, said))             \
    CLAIM(passes_block, "leaves O's two in a row unblocked in B", could_have(blocks, said))        \
    CLAIM(leaves_open, "leaves O's R open",                                                        \
          held_in(&said->after, said->other, said->row) == 2 &&                                    \
              held_in(&said->after, said->mover, said->row) == 0)                                  \
    CLAIM(misses_fork, "misses a way to make two threats at once",                                 \
          forces_win(&said->before, said->mover, 2))                                               \
    CLAIM(misses_win, "misses a win in 1 move",                                                    \
          forces_win(&said->before, said->mover, 1) && !has_won(&said->after, said->mover))        \
    CLAIM(misses_forced, "misses a forced win in N moves",                                         \
          forces_win(&said->before, said->mover, said->number) &&                                  \
              !forces_win(&said->after, said->mover, said->number - 1))                            \
    CLAIM(misses_later, "misses a way to take B soon",                                             \
          may_own(&said->before, said->mover, said->board))

#define CLAIM_TEST(name, pattern, truth)                                                           \
    static bool claim_##name(const reading *said)                                                  \
    {                                                                                              \
        return truth;                                                                              \
    }
CLAIMS(CLAIM_TEST)

#define CLAIM_ROW(name, pattern, truth) {pattern, claim_##name},
static const struct {
    const char *pattern;
    bool (*is_true)(const reading *said);
} KNOWN[] = {CLAIMS(CLAIM_ROW)};

static bool skip(const char **text, const char *words)
{
    const bool is_there = strncmp(*text, words, strlen(words)) == 0;
    *text += is_there ? strlen(words) : 0;
    return is_there;
}

/* Which of the names comes next, or `count`. */
static uint32_t skip_one_of(const char **text, const char *const names[], uint32_t count)
{
    uint32_t index = 0;
    while (index < count && !skip(text, names[index])) {
        index++;
    }
    return index;
}

static bool read_gap(const char **text, char gap, reading *said)
{
    char name[3];
    (void)snprintf(name, sizeof name, "%.2s", *text);
    uint32_t row;
    switch (gap) {
    case 'S':
        said->named = (nf_side)skip_one_of(text, SIDES, 2);
        return said->named != NF_NOBODY;
    case 'B':
        said->earlier_board = said->board;
        said->board = skip_one_of(text, BOARDS, 9);
        return said->board < 9;
    case 'R':
        row = skip_one_of(text, ROWS, 8);
        said->earlier_row = said->row;
        said->row = row < 8 ? ROW_PLACES[row] : 0;
        return row < 8;
    case 'Q':
        return nf_move_read(nf_position_game(&said->before), name, &said->square) == NF_OK &&
               skip(text, name);
    case 'N':
        said->number = (uint32_t)(**text - '0');
        return said->number < 10 && *(*text)++ != '\0';
    case 'M':
    case 'O':
        return skip(text, SIDES[gap == 'M' ? said->mover : said->other]);
    default:
        return skip(text, (const char[]){gap, '\0'});
    }
}

/* Steps past the first known claim that the text starts with. False if none is, or it is untrue. */
static bool read_claim(const char **text, reading *said)
{
    for (size_t index = 0; index < COUNT_OF(KNOWN); index++) {
        const char *rest = *text;
        const char *pattern = KNOWN[index].pattern;
        reading tried = *said;
        while (*pattern != '\0' && read_gap(&rest, *pattern, &tried)) {
            pattern++;
        }
        if (*pattern == '\0') {
            *said = tried;
            const bool is_true = KNOWN[index].is_true(said);
            *text = is_true ? rest : *text;
            return is_true;
        }
    }
    return false;
}

void expect_take_is_said(nf_move move, const char *text)
{
    char wanted[64];
    (void)snprintf(wanted, sizeof wanted, "takes %s", BOARDS[nf_move_board(move)]);
    if (strstr(text, wanted) == NULL) {
        ck_abort_msg("'%s' does not say that it %s", text, wanted);
    }
}

uint32_t expect_true_remarks(const nf_position *position, nf_move move, nf_move better,
                             const char *text)
{
    static const char *const openings[] = {
        "What matters ",    "Red needs only the", "White needs only the", "open lines run",
        "Watch ",           "could take the",     "could still reply",    "passes up the chance",
        "leaves Red's two", "leaves White's two"};
    reading said = {*position,
                    position_with(*position, move),
                    move,
                    nf_position_mover(position),
                    waiting_side(position),
                    .after_better = position_with(*position, better)};
    uint32_t claims = 0;
    for (size_t index = 0; index < COUNT_OF(openings); index++) {
        for (const char *rest = strstr(text, openings[index]); rest != NULL;
             rest = strstr(rest, openings[index]), claims++) {
            if (!read_claim(&rest, &said)) {
                const nf_fen fen = nf_position_write(position);
                ck_abort_msg("in %s, '%s' is unknown or untrue from '%s'", fen.text, text, rest);
            }
        }
    }
    return claims;
}

uint32_t expect_true_caption(const nf_position *position, nf_move move, const char *caption)
{
    static const char *const joints[] = {", which ", ", where ", ", but ", " and ", ", ", " "};
    reading said = {*position, position_with(*position, move), move, nf_position_mover(position),
                    .other = waiting_side(position)};
    uint32_t claims = 0;
    for (const char *rest = caption; strcmp(rest, ".") != 0; claims++) {
        skip_one_of(&rest, joints, COUNT_OF(joints));
        if (!read_claim(&rest, &said)) {
            const nf_fen fen = nf_position_write(position);
            ck_abort_msg("in %s, '%s' is unknown or untrue from '%s'", fen.text, caption, rest);
        }
    }
    if (nf_position_game(position) == NF_ULTIMATE && takes_board(position, move)) {
        expect_take_is_said(move, caption);
    }
    return claims - 1; /* the first only names the move */
}
