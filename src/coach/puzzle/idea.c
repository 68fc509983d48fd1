#include "coach/puzzle/idea.h"

#include "coach/facts.h"

/* A move under test. A test that passes leaves the boards that it rests on in `boards`. */
typedef struct trial {
    nf_position before;
    nf_position after;
    nf_move move;
    nf_side player;
    nf_side other;
    uint8_t boards[2];
} trial;

static trial trial_of(const nf_position *position, nf_move move)
{
    const nf_side player = nf_position_mover(position);
    return (trial){*position,
                   position_after_move(position, move),
                   move,
                   player,
                   side_against(player),
                   {NF_ANY_BOARD, NF_ANY_BOARD}};
}

static bool rests_on(trial *tried, uint32_t board, uint32_t second)
{
    tried->boards[0] = (uint8_t)board;
    tried->boards[1] = (uint8_t)second;
    return true;
}

static bool rests_on_own_board(trial *tried)
{
    return rests_on(tried, nf_move_board(tried->move), NF_ANY_BOARD);
}

/* False if the move gives a free choice or ends the game. */
static bool rests_on_target(trial *tried)
{
    const uint8_t target = position_target(&tried->after);
    return target < NF_ANY_BOARD && rests_on(tried, target, NF_ANY_BOARD);
}

static bool every_move(move_test *test, const nf_position *position)
{
    return count_moves_that(test, position) == position_choices(position);
}

static bool allows(move_test *reply, const nf_position *position, nf_move move)
{
    const nf_position next = position_after_move(position, move);
    return first_move_that(reply, &next) != NF_NO_MOVE;
}

static bool is_block(const nf_position *position, nf_move move)
{
    return effect_of(position, move) == EFFECT_BLOCK;
}

static bool gives_something(const nf_position *position, nf_move move)
{
    return !move_is_safe(position, move);
}

static bool is_of_use(const nf_position *position, nf_side side, uint32_t board)
{
    return (rows_alive(position, side) & rows_through(board)) != 0;
}

static bool wins_game(trial *tried)
{
    return move_wins_game(&tried->before, tried->move) && rests_on_own_board(tried);
}

static bool forks(trial *tried)
{
    return move_makes_fork(&tried->before, tried->move);
}

static bool forces_fork(trial *tried)
{
    const nf_move block = first_move_that(is_block, &tried->after);
    return block != NF_NO_MOVE && !move_gives_board(&tried->before, tried->move) &&
           allows(move_makes_fork, &tried->after, block);
}

static bool avoids_fork(trial *tried)
{
    return !allows(move_makes_fork, &tried->before, tried->move) &&
           !move_gives_board(&tried->before, tried->move) && !is_block(&tried->before, tried->move);
}

static bool leaves_two_deciding(trial *tried)
{
    const uint16_t deciding = boards_deciding(&tried->after, tried->player);
    const uint16_t fresh = deciding & (uint16_t)~boards_deciding(&tried->before, tried->player);
    return fresh != 0 && several(deciding) &&
           rests_on(tried, first_of(fresh), first_of(deciding & (uint16_t)~only(first_of(fresh))));
}

static bool corners(trial *tried)
{
    return rests_on_target(tried) && every_move(move_gives_game, &tried->after);
}

static bool leaves_two_squares(trial *tried)
{
    const uint32_t board = nf_move_board(tried->move);
    return (boards_deciding(&tried->after, tried->player) & only(board)) != 0 &&
           several(winning_squares(&tried->after, tried->player, board)) &&
           !several(winning_squares(&tried->before, tried->player, board)) &&
           rests_on_own_board(tried);
}

static bool escapes(trial *tried)
{
    const uint32_t losing = count_moves_that(move_gives_game, &tried->before);
    return losing > 0 && losing + 1 == position_choices(&tried->before) &&
           !move_gives_game(&tried->before, tried->move);
}

/* The move that would win a board, if there is one and the move under test wins none. */
static nf_move declined_move(const trial *tried)
{
    return move_wins_board(&tried->before, tried->move)
               ? NF_NO_MOVE
               : first_move_that(move_wins_board, &tried->before);
}

static bool leaves_board(trial *tried)
{
    const nf_move taking = declined_move(tried);
    return taking != NF_NO_MOVE && rests_on(tried, nf_move_board(taking), NF_ANY_BOARD);
}

static bool taking_gives_board(trial *tried)
{
    if (!leaves_board(tried) || move_gives_board(&tried->before, tried->move)) {
        return false;
    }
    const nf_position taken = position_after_move(&tried->before, declined_move(tried));
    const nf_move reply = first_move_that(move_wins_board, &taken);
    return reply != NF_NO_MOVE && rests_on(tried, tried->boards[0], nf_move_board(reply));
}

static bool taking_gives_choice(trial *tried)
{
    return leaves_board(tried) && !move_gives_free_choice(&tried->before, tried->move) &&
           move_gives_free_choice(&tried->before, declined_move(tried));
}

static bool gives_board(trial *tried)
{
    const nf_move reply = first_move_that(move_wins_board, &tried->after);
    return reply != NF_NO_MOVE && rests_on(tried, nf_move_board(reply), NF_ANY_BOARD);
}

static bool trades(trial *tried)
{
    if (!gives_board(tried) || count_moves_that(move_wins_board, &tried->after) > 1) {
        return false;
    }
    const nf_position taken =
        position_after_move(&tried->after, first_move_that(move_wins_board, &tried->after));
    /* With a free choice, the board that could be taken need not be the one to play in. */
    return first_move_that(move_wins_board, &taken) != NF_NO_MOVE &&
           rests_on(tried, tried->boards[0], position_target(&taken));
}

static bool is_idle(const trial *tried, uint32_t board)
{
    return !is_of_use(&tried->after, tried->other, board);
}

static bool gives_idle_board(trial *tried)
{
    return rests_on_target(tried) && gives_board(tried) && is_idle(tried, tried->boards[0]);
}

static bool leaves_no_safe_reply(trial *tried)
{
    return rests_on_target(tried) && every_move(gives_something, &tried->after);
}

static bool takes(trial *tried)
{
    return move_wins_board(&tried->before, tried->move) && rests_on_own_board(tried);
}

static bool takes_with_care(trial *tried)
{
    const uint32_t board = nf_move_board(tried->move);
    return takes(tried) && several(winning_squares(&tried->before, tried->player, board)) &&
           rests_on_target(tried) && rests_on(tried, board, tried->boards[0]);
}

static bool takes_second(trial *tried)
{
    const uint16_t fresh = boards_deciding(&tried->after, tried->player) &
                           (uint16_t)~boards_deciding(&tried->before, tried->player);
    return takes(tried) && fresh != 0 && rests_on(tried, tried->boards[0], first_of(fresh));
}

static bool takes_and_cuts(trial *tried)
{
    return takes(tried) &&
           (boards_deciding(&tried->before, tried->other) & only(tried->boards[0])) != 0;
}

static bool blocks_one(trial *tried)
{
    return is_block(&tried->before, tried->move) && rests_on_own_board(tried);
}

static bool blocks(trial *tried)
{
    return blocks_one(tried) &&
           winning_squares(&tried->after, tried->other, nf_move_board(tried->move)) == 0;
}

static bool spoils(trial *tried)
{
    const uint32_t board = nf_move_board(tried->move);
    const uint16_t own = nf_position_pieces(&tried->after, tried->player, board);
    for (uint32_t row = 0; row < NF_ROWS; row++) {
        if ((nf_row(row) & own) == 0) {
            return false;
        }
    }
    return is_of_use(&tried->before, tried->other, board) && !takes(tried) &&
           rests_on_own_board(tried);
}

static bool sends_safely(trial *tried)
{
    return rests_on_target(tried) && !move_gives_board(&tried->before, tried->move);
}

static bool sends_to_idle_board(trial *tried)
{
    return rests_on_target(tried) && is_idle(tried, tried->boards[0]);
}

static bool threatens(trial *tried)
{
    const uint32_t board = nf_move_board(tried->move);
    return (winning_squares(&tried->after, tried->player, board) &
            ~winning_squares(&tried->before, tried->player, board)) != 0 &&
           !takes(tried) && is_of_use(&tried->after, tried->player, board) &&
           rests_on_own_board(tried);
}

enum { CLASSIC = 1 << NF_CLASSIC, ULTIMATE = 1 << NF_ULTIMATE, BOTH = CLASSIC | ULTIMATE };

typedef struct idea_rule {
    bool (*holds)(trial *tried);
    puzzle_motif motif;
    uint8_t games;
    bool must_be_rare; /* what is true of most moves is no idea */
} idea_rule;

static const idea_rule RULES[IDEA_QUIET] = {
    [IDEA_WINS_GAME] = {wins_game, MOTIF_TAKE, BOTH, false},
    [IDEA_FORK] = {forks, MOTIF_TWO_WAYS, CLASSIC, false},
    [IDEA_FORCING] = {forces_fork, MOTIF_FORCING, CLASSIC, false},
    [IDEA_AVOIDS_FORK] = {avoids_fork, MOTIF_BLOCK, CLASSIC, true},
    [IDEA_TWO_BOARDS] = {leaves_two_deciding, MOTIF_TWO_WAYS, ULTIMATE, false},
    [IDEA_CORNERED] = {corners, MOTIF_NO_SAFE_REPLY, ULTIMATE, false},
    [IDEA_TWO_SQUARES] = {leaves_two_squares, MOTIF_TWO_WAYS, ULTIMATE, true},
    [IDEA_ONLY_ESCAPE] = {escapes, MOTIF_SAFE_SEND, ULTIMATE, false},
    [IDEA_TAKING_GIVES_BOARD] = {taking_gives_board, MOTIF_NOT_YET, ULTIMATE, false},
    [IDEA_TAKING_GIVES_CHOICE] = {taking_gives_choice, MOTIF_NOT_YET, ULTIMATE, false},
    [IDEA_TRADE] = {trades, MOTIF_SACRIFICE, ULTIMATE, true},
    [IDEA_GIVES_IDLE_BOARD] = {gives_idle_board, MOTIF_SACRIFICE, ULTIMATE, true},
    [IDEA_GIVES_BOARD] = {gives_board, MOTIF_SACRIFICE, ULTIMATE, true},
    [IDEA_NO_SAFE_REPLY] = {leaves_no_safe_reply, MOTIF_NO_SAFE_REPLY, ULTIMATE, true},
    [IDEA_LEAVES_BOARD] = {leaves_board, MOTIF_NOT_YET, ULTIMATE, false},
    [IDEA_TAKES_WITH_CARE] = {takes_with_care, MOTIF_TAKE, ULTIMATE, false},
    [IDEA_TAKES_SECOND] = {takes_second, MOTIF_TAKE, ULTIMATE, false},
    [IDEA_TAKES_AND_CUTS] = {takes_and_cuts, MOTIF_TAKE, ULTIMATE, false},
    [IDEA_TAKES] = {takes, MOTIF_TAKE, ULTIMATE, false},
    [IDEA_BLOCKS] = {blocks, MOTIF_BLOCK, BOTH, false},
    [IDEA_SPOILS] = {spoils, MOTIF_BLOCK, ULTIMATE, true},
    [IDEA_SAFE_SEND] = {sends_safely, MOTIF_SAFE_SEND, ULTIMATE, true},
    [IDEA_IDLE_SEND] = {sends_to_idle_board, MOTIF_SAFE_SEND, ULTIMATE, true},
    [IDEA_THREAT] = {threatens, MOTIF_QUIET, ULTIMATE, true},
    [IDEA_BLOCKS_ONE] = {blocks_one, MOTIF_BLOCK, ULTIMATE, false},
    [IDEA_MUST_GIVE] = {gives_board, MOTIF_SACRIFICE, ULTIMATE, false},
};

/* Whatever else is true of a move, its theme must not deny what anyone can see it do. */
static bool fits_events(puzzle_motif motif, const nf_position *position, nf_move move)
{
    const move_effect effect = effect_of(position, move);
    switch (motif) {
    case MOTIF_SAFE_SEND:
        return effect != EFFECT_TAKE && move_is_safe(position, move);
    case MOTIF_SACRIFICE:
        return effect != EFFECT_TAKE;
    case MOTIF_QUIET:
        return effect < EFFECT_BLOCK && !move_gives_board(position, move);
    default:
        return true;
    }
}

static bool is_rare(const idea_rule *rule, const nf_position *position)
{
    nf_move moves[NF_MAX_MOVES];
    const size_t count = nf_position_moves(position, moves);
    size_t passed = 0;
    for (size_t index = 0; index < count; index++) {
        trial other = trial_of(position, moves[index]);
        passed += rule->holds(&other);
    }
    return 2 * passed <= count;
}

static bool passes(const idea_rule *rule, trial *tried)
{
    return (rule->games >> nf_position_game(&tried->before) & 1) != 0 &&
           fits_events(rule->motif, &tried->before, tried->move) && rule->holds(tried) &&
           (!rule->must_be_rare || is_rare(rule, &tried->before));
}

puzzle_idea idea_of(const nf_position *position, nf_move move)
{
    const nf_game game = nf_position_game(position);
    for (idea_kind kind = 0; kind < IDEA_QUIET; kind++) {
        trial tried = trial_of(position, move);
        if (passes(&RULES[kind], &tried)) {
            return (puzzle_idea){
                kind, RULES[kind].motif, game, move, {tried.boards[0], tried.boards[1]}};
        }
    }
    return (puzzle_idea){IDEA_QUIET, MOTIF_QUIET, game, move, {NF_ANY_BOARD, NF_ANY_BOARD}};
}

motif_set idea_motifs(const coach_puzzle *puzzle)
{
    return (
        motif_set)(motif_alone(idea_of(&puzzle->position, puzzle->solution).motif) |
                   (puzzle->goal == PUZZLE_HOLD ? motif_alone(MOTIF_HOLD) : 0) |
                   (puzzle_is_middle_game(&puzzle->position) ? motif_alone(MOTIF_MIDDLE_GAME) : 0));
}
