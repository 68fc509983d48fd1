#include "coach/puzzle/idea.h"

/* What is true of most moves is no idea. */
static bool stands_out(move_test *test, const nf_position *position, nf_move move)
{
    return test(position, move) &&
           2 * count_moves_that(test, position) <= position_choices(position);
}

static bool is_block(const nf_position *position, nf_move move)
{
    return effect_of(position, move) == EFFECT_BLOCK;
}

static bool avoids_fork(const nf_position *position, nf_move move)
{
    return first_reply_that(move_makes_fork, position, move) == NF_NO_MOVE &&
           !move_gives_board(position, move) && !is_block(position, move);
}

static idea_kind classic_idea(const nf_position *position, nf_move move)
{
    const nf_position after = position_after_move(position, move);
    const nf_move block = first_move_that(is_block, &after);
    const bool is_safe = !move_gives_board(position, move);
    if (move_wins_game(position, move) || move_makes_fork(position, move)) {
        return move_wins_game(position, move) ? IDEA_WINS_GAME : IDEA_FORK;
    }
    if (is_safe && block != NF_NO_MOVE &&
        first_reply_that(move_makes_fork, &after, block) != NF_NO_MOVE) {
        return IDEA_FORCING;
    }
    if (stands_out(avoids_fork, position, move)) {
        return IDEA_AVOIDS_FORK;
    }
    return is_safe && is_block(position, move) ? IDEA_BLOCKS : IDEA_QUIET;
}

/* Whether, after the move, a side could still make a large row through a board. */
static bool is_of_use(const nf_position *position, nf_move move, nf_side side, uint32_t board)
{
    const nf_position after = position_after_move(position, move);
    return (rows_alive(&after, side) & rows_through(board)) != 0;
}

/* Either square would take a board that wins the game. */
static bool makes_two_squares(const nf_position *position, nf_move move)
{
    const nf_position after = position_after_move(position, move);
    const nf_side player = nf_position_mover(position);
    const uint32_t board = nf_move_board(move);
    return (boards_deciding(&after, player) & only(board)) != 0 &&
           several(winning_squares(&after, player, board)) &&
           !several(winning_squares(position, player, board));
}

/* One square takes the board on offer, and the player can then take one too. */
static bool offers_a_trade(const nf_position *position, nf_move move)
{
    const nf_position after = position_after_move(position, move);
    return count_moves_that(move_wins_board, &after) == 1 &&
           move_gives_board(&after, first_move_that(move_wins_board, &after));
}

static bool sends_to_idle_board(const nf_position *position, nf_move move)
{
    const uint8_t target = move_target(position, move);
    return target < NF_ANY_BOARD &&
           !is_of_use(position, move, other_side(nf_position_mover(position)), target);
}

static bool gives_idle_board(const nf_position *position, nf_move move)
{
    return sends_to_idle_board(position, move) && move_gives_board(position, move);
}

static bool leaves_no_safe_reply(const nf_position *position, nf_move move)
{
    return move_target(position, move) < NF_ANY_BOARD &&
           first_reply_that(move_is_safe, position, move) == NF_NO_MOVE;
}

/* The other side had a use for the board, and can now never win it. */
static bool spoils(const nf_position *position, nf_move move)
{
    const nf_side other = other_side(nf_position_mover(position));
    const uint32_t board = nf_move_board(move);
    return (rows_alive(position, other) & rows_through(board)) != 0 &&
           !is_of_use(position, move, other, board) && !move_wins_board(position, move);
}

static bool threatens(const nf_position *position, nf_move move)
{
    return move_new_threats(position, move) != 0 && !move_wins_board(position, move) &&
           is_of_use(position, move, nf_position_mover(position), nf_move_board(move));
}

/* The board of a move, and the first of a set of boards, where there may be none. */
static uint8_t board_of(nf_move move)
{
    return move != NF_NO_MOVE ? (uint8_t)nf_move_board(move) : NF_ANY_BOARD;
}

static uint8_t first_board(uint16_t boards)
{
    return first_of(boards | only(NF_ANY_BOARD));
}

/* A row of the table says whether its idea holds, and which boards it rests on. No idea denies what
 * anyone can see: a sacrifice takes no board, and a safe send or a quiet move gives none away. */
static void find_ultimate_idea(const nf_position *position, nf_move move, puzzle_idea *idea)
{
    const nf_position after = position_after_move(position, move);
    const nf_side player = nf_position_mover(position);
    const move_effect effect = effect_of(position, move);
    const bool takes = effect == EFFECT_TAKE;
    const bool is_safe = !takes && move_is_safe(position, move);
    const nf_move declined = takes ? NF_NO_MOVE : first_move_that(move_wins_board, position);
    const bool waits = declined != NF_NO_MOVE;
    const nf_move taker = first_move_that(move_wins_board, &after);
    const bool gives = taker != NF_NO_MOVE;
    const uint16_t deciding = boards_deciding(&after, player);
    const uint8_t newly_deciding =
        first_board(deciding & (uint16_t)~boards_deciding(position, player));
    const uint8_t own = board_of(move);
    const uint8_t target = position_target(&after);
    const uint8_t none = NF_ANY_BOARD;
    const struct {
        bool holds;
        uint8_t board;
        uint8_t second;
    } table[IDEA_KIND_COUNT] = {
        [IDEA_WINS_GAME] = {move_wins_game(position, move), own, none},
        [IDEA_TWO_BOARDS] = {newly_deciding != none && several(deciding), newly_deciding,
                             first_board(deciding & (uint16_t)~only(newly_deciding))},
        [IDEA_CORNERED] = {target < none && count_moves_that(move_gives_game, &after) ==
                                                position_choices(&after),
                           target, none},
        [IDEA_TWO_SQUARES] = {stands_out(makes_two_squares, position, move), own, none},
        [IDEA_ONLY_ESCAPE] = {is_safe && position_choices(position) > 1 &&
                                  count_moves_that(move_gives_game, position) + 1 ==
                                      position_choices(position),
                              none, none},
        [IDEA_TAKING_GIVES_BOARD] =
            {waits && !gives && move_gives_board(position, declined), board_of(declined),
             waits ? board_of(first_reply_that(move_wins_board, position, declined)) : none},
        [IDEA_TAKING_GIVES_CHOICE] = {waits && target != none &&
                                          move_gives_free_choice(position, declined),
                                      board_of(declined), none},
        [IDEA_TRADE] = {!takes && stands_out(offers_a_trade, position, move), board_of(taker),
                        gives ? move_target(&after, taker) : none},
        [IDEA_GIVES_IDLE_BOARD] = {!takes && stands_out(gives_idle_board, position, move), target,
                                   none},
        [IDEA_GIVES_BOARD] = {!takes && stands_out(move_gives_board, position, move),
                              board_of(taker), none},
        [IDEA_NO_SAFE_REPLY] = {stands_out(leaves_no_safe_reply, position, move), target, none},
        [IDEA_LEAVES_BOARD] = {waits, board_of(declined), none},
        [IDEA_TAKES_WITH_CARE] = {takes && target < none &&
                                      several(winning_squares(position, player, own)),
                                  own, target},
        [IDEA_TAKES_SECOND] = {takes && newly_deciding != none, own, newly_deciding},
        [IDEA_TAKES_AND_CUTS] = {takes && (boards_deciding(position, other_side(player)) &
                                           only(own)) != 0,
                                 own, none},
        [IDEA_TAKES] = {takes, own, none},
        [IDEA_BLOCKS] = {effect == EFFECT_BLOCK &&
                             winning_squares(&after, other_side(player), own) == 0,
                         own, none},
        [IDEA_SPOILS] = {stands_out(spoils, position, move), own, none},
        [IDEA_SAFE_SEND] = {target < none && stands_out(move_is_safe, position, move), target,
                            none},
        [IDEA_IDLE_SEND] = {is_safe && stands_out(sends_to_idle_board, position, move), target,
                            none},
        [IDEA_THREAT] = {effect < EFFECT_BLOCK && !gives && stands_out(threatens, position, move),
                         own, none},
        [IDEA_BLOCKS_ONE] = {effect == EFFECT_BLOCK, own, none},
        [IDEA_MUST_GIVE] = {gives, board_of(taker), none},
        [IDEA_QUIET] = {true, none, none},
    };
    while (!table[idea->kind].holds) {
        idea->kind++;
    }
    idea->boards[0] = table[idea->kind].board;
    idea->boards[1] = table[idea->kind].second;
}

#define IDEA_MOTIF(name, motif) MOTIF_##motif,

puzzle_idea idea_of(const nf_position *position, nf_move move)
{
    static const puzzle_motif motifs[IDEA_KIND_COUNT] = {PUZZLE_IDEAS(IDEA_MOTIF)};
    puzzle_idea idea = {.game = nf_position_game(position), .move = move};
    if (idea.game == NF_CLASSIC) {
        idea.kind = classic_idea(position, move);
    } else {
        find_ultimate_idea(position, move, &idea);
    }
    idea.motif = motifs[idea.kind];
    return idea;
}

motif_set idea_motifs(const coach_puzzle *puzzle)
{
    motif_set motifs = motif_alone(idea_of(&puzzle->position, puzzle->solution).motif);
    motifs |= puzzle->goal == PUZZLE_HOLD ? motif_alone(MOTIF_HOLD) : 0;
    motifs |= puzzle_is_middle_game(&puzzle->position) ? motif_alone(MOTIF_MIDDLE_GAME) : 0;
    return motifs;
}
