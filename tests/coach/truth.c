#include "coach/truth.h"

#include "words/coach.h"

#include <string.h>

enum { LONGEST_REASON = 110 };

typedef struct claim {
    const move_reason *reason;
    const nf_position *before;
    nf_position after;
    nf_side mover;
    nf_side other;
} claim;

typedef bool move_check(const nf_position *position, nf_move move);

static bool forks(const nf_position *position, nf_move move)
{
    return new_threats(position, move) >= 2 && !hands_over_board(position, move);
}

static bool hands_over_fork(const nf_position *position, nf_move move)
{
    const nf_position next = position_with(*position, move);
    bool found = false;
    for (EACH_MOVE(reply, &next)) {
        found |= forks(&next, reply);
    }
    return found;
}

/* The marks are whole rows in the named board: the side's pieces, and so many squares to win it. */
static bool marks_threats(const move_reason *reason, const nf_position *position, nf_side side,
                          uint32_t fewest)
{
    uint32_t threats = 0;
    uint32_t pieces = 0;
    for (nf_move square = 0; square != NF_MAX_MOVES; square++) {
        if (!marks_have(&reason->marks, square)) {
            continue;
        }
        const bool own = nf_position_piece(position, square) == side;
        if (!(own || completes(position, side, square)) ||
            (reason->board != NF_ANY_BOARD && nf_move_board(square) != reason->board)) {
            return false;
        }
        pieces += own;
        threats += !own;
    }
    return threats >= fewest && pieces >= 2;
}

static bool marks_row_through(const claim *said, const nf_position *position, nf_side side,
                              nf_move move)
{
    return marks_threats(said->reason, position, side, 1) && completes(position, side, move) &&
           marks_have(&said->reason->marks, move);
}

static bool marks_another_move_that(move_check *check, const claim *said)
{
    bool found = false;
    for (EACH_MOVE(move, said->before)) {
        found |= move != said->reason->move && marks_have(&said->reason->marks, move) &&
                 check(said->before, move);
    }
    return found;
}

static bool avoids(move_check *check, const claim *said)
{
    for (nf_move move = 0; move != NF_MAX_MOVES; move++) {
        if (marks_have(&said->reason->marks, move) && !check(said->before, move)) {
            return false;
        }
    }
    return !check(said->before, said->reason->move) && marks_another_move_that(check, said);
}

static bool names_the_target(const claim *said)
{
    const move_reason *reason = said->reason;
    if (hands_over_choice(said->before, reason->move)) {
        return reason->board == NF_ANY_BOARD;
    }
    return nf_position_playable(&said->after) == 1u << reason->board;
}

static bool all_other_moves_lose(const claim *said)
{
    bool all = true;
    for (EACH_MOVE(move, said->before)) {
        const nf_position next = position_with(*said->before, move);
        all &= move == said->reason->move || forces_win(&next, said->other, ANY_LENGTH);
    }
    return all;
}

static bool every_reply_gives_something(const claim *said)
{
    bool all = !is_over(&said->after);
    for (EACH_MOVE(reply, &said->after)) {
        all &= hands_over_board(&said->after, reply) || hands_over_choice(&said->after, reply);
    }
    return all;
}

static bool threatens(const nf_position *position, nf_move move)
{
    return new_threats(position, move) > 0;
}

static bool no_reply_does_anything(const nf_position *position)
{
    bool none = true;
    for (EACH_MOVE(reply, position)) {
        none &= !takes_board(position, reply) && !blocks(position, reply) &&
                !threatens(position, reply);
    }
    return none;
}

/* In Classic no forced win may be shorter than it is said to be, either. */
static bool takes_so_long(const nf_position *position, nf_side winner, uint32_t moves)
{
    return forces_win(position, winner, moves) &&
           (nf_position_game(position) == NF_ULTIMATE || !forces_win(position, winner, moves - 1));
}

static bool is_true(const claim *said)
{
    const move_reason *reason = said->reason;
    const nf_position *before = said->before;
    const nf_position *after = &said->after;
    const nf_move move = reason->move;
    const bool classic = nf_position_game(before) == NF_CLASSIC;
    const bool only_draws = classic && true_verdict(before, move) == NF_PROVED_DRAW;
    switch (reason->kind) {
    case REASON_WINS_GAME:
        return takes_game(before, move) && marks_row_through(said, before, said->mover, move);
    case REASON_FORCED_WIN:
        return takes_so_long(after, said->mover, reason->moves - 1u);
    case REASON_ONLY_LEGAL:
        return legal_count(before) == 1;
    case REASON_LOST_ANYWAY:
        return takes_so_long(after, said->other, reason->moves) && all_other_moves_lose(said);
    case REASON_ONLY_MOVE:
        return all_other_moves_lose(said) && (only_draws || !classic);
    case REASON_WINS_BOARD:
        return takes_board(before, move) && marks_row_through(said, before, said->mover, move);
    case REASON_SPOILS_BOARD:
        return may_own(before, said->other, reason->board) &&
               !may_own(after, said->other, reason->board);
    case REASON_BLOCKS_ROW:
        return marks_row_through(said, before, said->other, move);
    case REASON_TWO_THREATS:
        return new_threats(before, move) >= 2 && marks_threats(reason, after, said->mover, 2) &&
               (!classic || forces_win(after, said->mover, 1));
    case REASON_NO_GOOD_REPLY:
        return names_the_target(said) && every_reply_gives_something(said);
    case REASON_IDLE_BOARD:
        return names_the_target(said) && live_rows(after, said->other, reason->board) == 0;
    case REASON_THREAT:
        return new_threats(before, move) > 0 && marks_threats(reason, after, said->mover, 1) &&
               (only_draws || !classic);
    case REASON_AVOIDS_TWO_THREATS:
        return only_draws && avoids(hands_over_fork, said);
    case REASON_AVOIDS_GIVING_BOARD:
        return avoids(hands_over_board, said);
    case REASON_AVOIDS_FREE_CHOICE:
        return avoids(hands_over_choice, said);
    case REASON_QUIET_BOARD:
        return names_the_target(said) && no_reply_does_anything(after);
    case REASON_KEEPS_DRAW:
        return true_verdict(before, move) == NF_PROVED_DRAW &&
               !forces_win(before, said->mover, ANY_LENGTH);
    case REASON_MISSES_WIN:
        return !takes_game(before, move) && marks_another_move_that(takes_game, said);
    case REASON_ALLOWS_WIN:
        return takes_game(after, reason->reply) && names_the_target(said) &&
               marks_row_through(said, after, said->other, reason->reply);
    case REASON_ALLOWS_TWO_THREATS:
        return forks(after, reason->reply) && marks_have(&reason->marks, reason->reply);
    case REASON_ALLOWS_FORCED_WIN:
        return takes_so_long(after, said->other, reason->moves) && names_the_target(said);
    case REASON_MISSES_TWO_THREATS:
        return !forks(before, move) && marks_another_move_that(forks, said);
    case REASON_MISSES_FORCED_WIN:
        return takes_so_long(before, said->mover, reason->moves) &&
               !forces_win(after, said->mover, reason->moves - 1u);
    case REASON_GIVES_BOARD:
        return takes_board(after, reason->reply) &&
               marks_row_through(said, after, said->other, reason->reply);
    case REASON_GIVES_FREE_CHOICE:
        return hands_over_choice(before, move) &&
               reason->marks.boards == nf_position_playable(after);
    case REASON_MISSES_BOARD:
        return !takes_board(before, move) && marks_another_move_that(takes_board, said) &&
               marks_threats(reason, before, said->mover, 1);
    case REASON_MISSES_BLOCK:
        return marks_another_move_that(blocks, said) &&
               marks_threats(reason, after, said->other, 1);
    case REASON_ALLOWS_THREAT:
        return new_threats(after, reason->reply) > 0 &&
               nf_move_board(reason->reply) == reason->board;
    case REASON_ALLOWS_BLOCK:
        return nf_position_check(after, reason->reply) == NF_OK &&
               marks_row_through(said, after, said->mover, reason->reply);
    case REASON_MISSES_THREAT:
        return !threatens(before, move) && marks_another_move_that(threatens, said);
    case REASON_ONLY_DRAWS:
        return true_verdict(before, move) == NF_PROVED_DRAW;
    case REASON_NONE:
    case REASON_WEAKER:
        return !classic && !takes_game(before, move);
    case REASON_KIND_COUNT:
        break;
    }
    return false;
}

void expect_true_reason(const nf_position *position, const move_reason *reason)
{
    const claim said = {reason, position, position_with(*position, reason->move),
                        nf_position_mover(position), waiting_side(position)};
    const sentence text = words_reason(reason, false);
    if (!is_true(&said) || strlen(text.text) > LONGEST_REASON || strstr(text.text, "none") ||
        strstr(text.text, "  ") || strstr(text.text, " .") || strstr(text.text, " ,")) {
        const nf_fen fen = nf_position_write(position);
        ck_abort_msg("in %s, %s is wrong: %s", fen.text, reason_name(reason->kind), text.text);
    }
    EXPECT(reason->mover == said.mover && reason->line.moves[0] == reason->move);
    nf_position played = *position;
    for (uint32_t index = 0; index < reason->line.length; index++) {
        played = position_with(played, reason->line.moves[index]);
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

position_survey survey_of(const nf_position *position, uint64_t nodes)
{
    position_survey survey;
    EXPECT(survey_make(test_engine(), position, &(nf_limits){.nodes = nodes}, &survey) == NF_OK);
    return survey;
}

nf_transcript seeded_game(uint64_t seed)
{
    nf_transcript game = {.start = nf_position_start(NF_ULTIMATE)};
    random_stream dice = {seed};
    for (nf_position position = game.start; !is_over(&position);) {
        const nf_level level = NF_BEGINNER + random_below(&dice, 3);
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
