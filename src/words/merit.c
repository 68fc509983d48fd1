#include "words/merit.h"

#include "coach/facts.h"

#include <ninefold/notation.h>

static const sentence NOTHING = {""};

static sentence join(sentence first, sentence second)
{
    return words_joined(first.text, second.text);
}

static sentence move_does_so(const move_reason *merit, sentence deed)
{
    const nf_move_name move = nf_move_write(merit->move);
    return WORDS(SAY_MOVE_DOES, move.text, deed.text);
}

/* A phrase about the row at stake, or nothing if there is none. */
static sentence of_row(phrase_id phrase, const move_reason *merit, audience reader)
{
    if (merit->objective.row == NO_ROW) {
        return NOTHING;
    }
    const sentence row = wording_row(reader, &merit->objective);
    return WORDS(phrase, row.text);
}

static sentence of_count(phrase_id phrase, uint8_t some, uint8_t all)
{
    const sentence part = words_number(some);
    const sentence whole = words_number(all);
    return WORDS(phrase, part.text, whole.text);
}

sentence merit_means(const move_reason *merit, move_part part, audience reader)
{
    if (merit->game == NF_CLASSIC) {
        return merit->kind == REASON_BLOCKS_ROW ? of_row(SAY_DOES_BLOCK_ROW, merit, reader)
                                                : NOTHING;
    }
    if (merit->kind == REASON_WINS_GAME || part == PART_SQUARE ||
        (part == PART_BOTH && merit->deed != DEED_NONE)) {
        return wording_deed(merit);
    }
    return part == PART_UNTESTED ? NOTHING : wording_send(reader, merit);
}

sentence merit_end(const move_reason *merit)
{
    switch (merit->kind) {
    case REASON_WINS_GAME:
        return words_whole(SAY_DOES_WIN);
    case REASON_TWO_THREATS:
        return WORDS(SAY_DOES_FORK, wording_fork_row(merit, false), wording_fork_row(merit, true));
    case REASON_FORCED_WIN:
        return words_whole(SAY_DOES_FORCE);
    case REASON_BLOCKS_ROW:
    case REASON_ONLY_MOVE:
    case REASON_KEEPS_DRAW:
        return words_whole(merit->draws ? SAY_DOES_DRAW : SAY_DOES_SURVIVE);
    default:
        return NOTHING;
    }
}

static sentence forced_win(const move_reason *merit, audience reader)
{
    const sentence moves = words_count(SAY_MOVES, merit->moves);
    const sentence does = wording_both(merit_means(merit, merit->part, reader),
                                       WORDS(SAY_DOES_FORCE_WITHIN, moves.text));
    /* In Classic a single threat can always be blocked, so a slow win must go through a fork. */
    const sentence plan = merit->game == NF_CLASSIC ? words_whole(SAY_MERIT_FORK_AHEAD)
                                                    : of_row(SAY_MERIT_PLAN, merit, reader);
    const sentence others = 2 * merit->counted < merit->choices ? NOTHING
                            : merit->counted == merit->choices - 1
                                ? words_whole(SAY_MERIT_ONLY_WIN)
                                : of_count(SAY_MERIT_SOME_WINS, merit->counted, merit->choices);
    return join(join(move_does_so(merit, does), plan), others);
}

static sentence punishment(const move_reason *merit, audience reader)
{
    const nf_move_name rival = nf_move_write(merit->rival);
    const nf_side other = side_against(merit->mover);
    if (merit->game == NF_CLASSIC) {
        return merit->moves > 1 ? ABOUT(reader, other, SAY_MERIT_FORKED, rival.text) : NOTHING;
    }
    if (merit->objective.row == NO_ROW) {
        return NOTHING;
    }
    const sentence how = wording_prize(&merit->objective);
    return ABOUT(reader, other, SAY_MERIT_PUNISHED, rival.text, how.text);
}

static sentence defence(const move_reason *merit, audience reader)
{
    const sentence opening = move_does_so(
        merit, wording_both(merit_means(merit, merit->part, reader), merit_end(merit)));
    if (merit->counted == 0) {
        const bool is_trap = merit->traps > 0 && 2 * merit->traps >= merit->replies;
        return join(opening, is_trap ? of_count(SAY_MERIT_TRAP, merit->replies - merit->traps,
                                                merit->replies)
                                     : words_whole(SAY_MERIT_NO_LOSER));
    }
    const phrase_id losers = merit->counted == merit->choices - 1 ? SAY_MERIT_ALL_LOSE
                             : merit->counted == 1                ? SAY_MERIT_ONE_LOSES
                                                                  : SAY_MERIT_SOME_LOSE;
    return join(join(opening, of_count(losers, merit->counted, merit->choices)),
                punishment(merit, reader));
}

static sentence board_won(const move_reason *merit, audience reader)
{
    const sentence takes = wording_deed(merit);
    if (merit->objective.row == NO_ROW || merit->objective.row_side != merit->mover) {
        const bool is_bare = merit->objective.row == NO_ROW && nf_move_board(merit->move) == CENTRE;
        return join(move_does_so(merit, wording_both(takes, of_row(SAY_DOES_CUT, merit, reader))),
                    is_bare ? words_whole(SAY_WHY_CENTRE) : NOTHING);
    }
    const sentence row = wording_row(reader, &merit->objective);
    return move_does_so(merit, WORDS(SAY_DOES_SECOND_OF, takes.text, row.text));
}

static sentence game_won(const move_reason *merit, audience reader)
{
    const sentence completes = of_row(SAY_DOES_COMPLETE, merit, reader);
    return move_does_so(merit, merit->game == NF_CLASSIC
                                   ? wording_both(completes, merit_end(merit))
                                   : wording_both(wording_deed(merit), completes));
}

static sentence among_equals(const move_reason *merit, audience reader)
{
    const sentence equals = merit->counted == merit->choices
                                ? words_whole(SAY_DOES_AS_WELL)
                                : of_count(SAY_DOES_AMONG_GOOD, merit->counted, merit->choices);
    return move_does_so(merit, wording_both(merit_means(merit, merit->part, reader), equals));
}

static sentence fight(const move_reason *merit, audience reader)
{
    const move_objective *objective = &merit->objective;
    if (objective->board == NOWHERE) {
        return NOTHING;
    }
    const sentence row = objective->row != NO_ROW ? wording_row(reader, objective) : NOTHING;
    return WORDS(objective->row != NO_ROW ? SAY_MERIT_FIGHT_ROW : SAY_MERIT_FIGHT,
                 words_board(objective->board), row.text);
}

/* The price, if there is one, is warning enough. */
static sentence pitfall(const move_reason *merit, audience reader)
{
    if (merit->pitfall == NF_NO_MOVE || merit->price != NF_NO_MOVE) {
        return NOTHING;
    }
    const nf_side other = side_against(merit->mover);
    const nf_move_name move = nf_move_write(merit->pitfall);
    return merit->pitfall_board == NF_ANY_BOARD
               ? ABOUT(reader, other, SAY_MERIT_AVOID_CHOICE, move.text)
               : ABOUT(reader, other, SAY_MERIT_AVOID_BOARD, move.text,
                       words_board(merit->pitfall_board));
}

static sentence standing_out(const move_reason *merit, audience reader)
{
    const move_objective *objective = &merit->objective;
    const nf_move_name rival = nf_move_write(merit->rival);
    const sentence means = merit_means(merit, merit->part, reader);
    const sentence opening =
        move_does_so(merit, means.text[0] != '\0' ? means : words_whole(SAY_DOES_STAND_OUT));
    if (objective->board == NOWHERE && objective->row == NO_ROW) {
        return join(opening, WORDS(SAY_MERIT_BEATS, rival.text));
    }
    const sentence prize = wording_prize(objective);
    const sentence odds = wording_odds(objective->odds);
    const sentence rival_odds = wording_odds(objective->rival_odds);
    return join(opening, objective->odds_side == merit->mover
                             ? ABOUT(reader, objective->odds_side, SAY_MERIT_LIFTS, prize.text,
                                     odds.text, rival_odds.text, rival.text)
                             : ABOUT(reader, objective->odds_side, SAY_MERIT_LOWERS, prize.text,
                                     odds.text, rival_odds.text, rival.text));
}

static sentence achievement(const move_reason *merit, audience reader)
{
    const nf_move_name move = nf_move_write(merit->move);
    const nf_move_name rival = nf_move_write(merit->rival);
    const nf_move_name reply = nf_move_write(merit->reply);
    const sentence counted = words_number(merit->counted);
    const sentence choices = words_number(merit->choices);
    switch (merit->kind) {
    case REASON_WINS_GAME:
        return game_won(merit, reader);
    case REASON_DELAYS_WIN: {
        const sentence row = merit->moves == 1 ? wording_row(reader, &merit->objective) : NOTHING;
        return WORDS(merit->moves == 1 ? SAY_MERIT_DELAYS : SAY_MERIT_DELAYS_TWO, move.text,
                     rival.text, row.text);
    }
    case REASON_ONLY_LEGAL:
        return WORDS(SAY_MERIT_ONLY_LEGAL, move.text);
    case REASON_TWO_THREATS:
        return join(move_does_so(merit, merit_end(merit)), words_whole(SAY_MERIT_ONE_BLOCK));
    case REASON_FORCED_WIN:
        return forced_win(merit, reader);
    case REASON_GIVES_UP:
        return join(
            WORDS(merit->moves == 1 ? SAY_MERIT_GIVES_UP : SAY_MERIT_GIVES_UP_TWO, move.text,
                  reply.text),
            WORDS(merit->rival == merit->reply ? SAY_MERIT_BLOCK_HOLDS : SAY_MERIT_HOLDS_OUT,
                  rival.text));
    case REASON_LOST_ANYWAY:
        return join(ABOUT(reader, merit->mover, SAY_MERIT_LOST, ""),
                    of_row(SAY_MERIT_DANGER, merit, reader));
    case REASON_ALL_BUT_LOST:
        return join(ABOUT(reader, merit->mover, SAY_MERIT_ALL_BUT_LOST, ""),
                    of_row(SAY_MERIT_DANGER, merit, reader));
    case REASON_BLOCKS_ROW:
    case REASON_ONLY_MOVE:
    case REASON_KEEPS_DRAW:
        return defence(merit, reader);
    case REASON_FIRST_MOVE:
        return WORDS(merit->move == nf_move_at(CENTRE, CENTRE) ? SAY_MERIT_BEST_START
                                                               : SAY_MERIT_FAIR_START,
                     move.text);
    case REASON_WINS_BOARD:
        return board_won(merit, reader);
    case REASON_AVOIDS_GIVING_BOARD:
        return WORDS(SAY_MERIT_GIVES_NO_BOARD, move.text, counted.text, choices.text);
    case REASON_AVOIDS_FREE_CHOICE:
        return WORDS(SAY_MERIT_GIVES_NO_CHOICE, move.text, counted.text, choices.text);
    case REASON_GUARDS_CENTRE:
        return join(among_equals(merit, reader), WORDS(SAY_MERIT_GUARD_CENTRE, rival.text));
    case REASON_DENIES_FOOTHOLD:
        return join(among_equals(merit, reader), WORDS(SAY_MERIT_NO_FOOTHOLD, rival.text));
    case REASON_ONE_OF_SEVERAL:
        return join(join(among_equals(merit, reader), fight(merit, reader)),
                    pitfall(merit, reader));
    case REASON_STANDS_OUT:
        return standing_out(merit, reader);
    default:
        return join(move_does_so(merit, words_whole(SAY_DOES_STAND_OUT)), wording_no_cause(merit));
    }
}

sentence words_merit(const move_reason *merit, audience reader)
{
    if (merit->price == NF_NO_MOVE) {
        return achievement(merit, reader);
    }
    const nf_move_name taker = nf_move_write(merit->price);
    return join(achievement(merit, reader),
                ABOUT(reader, side_against(merit->mover), SAY_MERIT_PRICE,
                      words_board(nf_move_board(merit->price)), taker.text));
}

bool words_gives_ground(const move_reason *merit)
{
    return merit->kind == REASON_DELAYS_WIN || merit->kind == REASON_ONLY_LEGAL ||
           merit->kind == REASON_GIVES_UP || merit->kind == REASON_LOST_ANYWAY ||
           merit->kind == REASON_ALL_BUT_LOST;
}
