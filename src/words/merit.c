#include "words/merit.h"

#include <ninefold/notation.h>

static bool is_classic(const move_reason *merit)
{
    return nf_position_game(&merit->position) == NF_CLASSIC;
}

static sentence of_count(phrase_id phrase, uint8_t some, uint8_t all)
{
    return WORDS(phrase, words_number(some).text, words_number(all).text);
}

/* A phrase about the row at stake, or nothing if there is none. */
static sentence of_row(phrase_id phrase, const move_reason *merit, audience reader)
{
    if (merit->objective.row == NO_ROW) {
        return NO_WORDS;
    }
    const sentence row = wording_row(reader, merit->objective.row_side, merit->objective.row);
    return WORDS(phrase, row.text);
}

/* The row that ends a long win would puzzle a reader who sees another with two boards. */
static bool is_plain_aim(const move_reason *merit)
{
    const uint8_t row = merit->objective.row;
    const uint8_t nearest = rows_holding(&merit->position, merit->mover, 2);
    return row != NO_ROW && (merit->step_count > 1 || nearest == 0 || (nearest & only(row)) != 0);
}

/* What the move is proved to reach, or nothing. */
static sentence result(const move_reason *merit)
{
    const sentence moves = words_count(SAY_MOVES, merit->moves);
    switch (merit->kind) {
    case REASON_TWO_THREATS:
        return words_whole(SAY_MERIT_ONE_BLOCK);
    case REASON_FORCED_WIN:
        if (is_classic(merit)) { /* a single threat can always be blocked */
            return sentences(WORDS(SAY_MERIT_FORCES, moves.text),
                             words_whole(SAY_MERIT_FORK_AHEAD));
        }
        return is_plain_aim(merit)
                   ? WORDS(SAY_MERIT_FORCES_WITH, moves.text, words_row(merit->objective.row))
                   : WORDS(SAY_MERIT_FORCES, moves.text);
    case REASON_BLOCKS_ROW:
    case REASON_ONLY_MOVE:
    case REASON_KEEPS_DRAW:
        return words_whole(merit->draws ? SAY_MERIT_DRAWS : SAY_MERIT_SURVIVES);
    default:
        return words_whole(merit->averts_loss ? SAY_MERIT_SURVIVES : SAY_NOTHING);
    }
}

static sentence punishment(const move_reason *merit, audience reader)
{
    const nf_move_name rival = nf_move_write(merit->rival);
    const nf_side other = other_side(merit->mover);
    if (is_classic(merit)) {
        return merit->moves > 1 ? ABOUT(reader, other, SAY_MERIT_FORKED, rival.text) : NO_WORDS;
    }
    if (merit->objective.row == NO_ROW) {
        return NO_WORDS;
    }
    const sentence how = WORDS(SAY_WITH_ROW, words_row(merit->objective.row));
    return ABOUT(reader, other, SAY_MERIT_PUNISHED, rival.text, how.text);
}

static sentence defence(const move_reason *merit, audience reader)
{
    if (merit->counted == 0) {
        const bool is_trap = merit->traps > 0 && 2 * merit->traps >= merit->replies;
        return is_trap ? of_count(SAY_MERIT_TRAP, merit->replies - merit->traps, merit->replies)
                       : NO_WORDS;
    }
    const phrase_id losers = merit->counted == merit->choices - 1 ? SAY_MERIT_ALL_LOSE
                             : merit->counted == 1                ? SAY_MERIT_ONE_LOSES
                                                                  : SAY_MERIT_SOME_LOSE;
    return sentences(of_count(losers, merit->counted, merit->choices), punishment(merit, reader));
}

/* How it stands among the other moves, or nothing. */
static sentence comparison(const move_reason *merit, audience reader)
{
    const nf_move_name rival = nf_move_write(merit->rival);
    switch (merit->kind) {
    case REASON_ONLY_LEGAL:
        return words_whole(SAY_MERIT_ONLY_LEGAL);
    case REASON_FORCED_WIN:
        return 2 * merit->counted < merit->choices ? NO_WORDS
               : merit->counted == merit->choices - 1
                   ? words_whole(SAY_MERIT_ONLY_WIN)
                   : of_count(SAY_MERIT_SOME_WINS, merit->counted, merit->choices);
    case REASON_GIVES_UP:
        return WORDS(SAY_MERIT_GIVES_UP, rival.text);
    case REASON_LOST_ANYWAY:
        return sentences(ABOUT(reader, merit->mover, SAY_MERIT_LOST, ""),
                         of_row(SAY_MERIT_DANGER, merit, reader));
    case REASON_ALL_BUT_LOST:
        return sentences(ABOUT(reader, merit->mover, SAY_MERIT_ALL_BUT_LOST, ""),
                         of_row(SAY_MERIT_DANGER, merit, reader));
    case REASON_BLOCKS_ROW:
    case REASON_ONLY_MOVE:
    case REASON_KEEPS_DRAW:
        return defence(merit, reader);
    case REASON_AVOIDS_GIVING_BOARD:
        return of_count(SAY_MERIT_GIVES_NO_BOARD, merit->counted, merit->choices);
    case REASON_AVOIDS_FREE_CHOICE:
        return of_count(SAY_MERIT_GIVES_NO_CHOICE, merit->counted, merit->choices);
    case REASON_GUARDS_CENTRE:
        return WORDS(SAY_MERIT_GUARD_CENTRE, rival.text);
    case REASON_DENIES_FOOTHOLD:
        return WORDS(SAY_MERIT_NO_FOOTHOLD, rival.text);
    default:
        return NO_WORDS;
    }
}

/* A take on the row that wins is no part of that win, and would read as a contradiction. */
static sentence price(const move_reason *merit, audience reader)
{
    if (merit->price == NF_NO_MOVE || words_gives_ground(merit) ||
        (merit->kind == REASON_FORCED_WIN &&
         row_has(merit->objective.row, nf_move_board(merit->price)))) {
        return NO_WORDS;
    }
    const nf_side other = other_side(merit->mover);
    const char *board = words_board(nf_move_board(merit->price));
    return ABOUT(reader, other, SAY_MERIT_PRICE, board, nf_move_write(merit->price).text);
}

static sentence long_way(const move_reason *merit, audience reader)
{
    const nf_move_name move = nf_move_write(merit->move);
    const nf_move_name rival = nf_move_write(merit->rival);
    const sentence row =
        merit->moves == 1 ? wording_row(reader, merit->mover, merit->objective.row) : NO_WORDS;
    return WORDS(merit->moves == 1 ? SAY_MERIT_DELAYS : SAY_MERIT_DELAYS_TWO, move.text, rival.text,
                 row.text);
}

sentence words_merit(const move_reason *merit, audience reader)
{
    const nf_move_name move = nf_move_write(merit->move);
    if (merit->kind == REASON_FIRST_MOVE) {
        return WORDS(merit->move == nf_move_at(CENTRE, CENTRE) ? SAY_MERIT_BEST_START
                                                               : SAY_MERIT_FAIR_START,
                     move.text);
    }
    const step_list list = reason_steps(merit);
    const sentence events = words_events(&list.steps[0], reader);
    const sentence opening = events.text[0] != '\0' ? WORDS(SAY_MOVE_DOES, move.text, events.text)
                                                    : words_step(&list.steps[0], reader);
    if (merit->kind == REASON_DELAYS_WIN) {
        return sentences(list.steps[0].effect == EFFECT_TAKE ? opening : NO_WORDS,
                         long_way(merit, reader));
    }
    return sentences(sentences(opening, result(merit)),
                     sentences(comparison(merit, reader), price(merit, reader)));
}

sentence words_merit_briefly(const move_reason *merit, audience reader)
{
    coach_step step = step_of(&merit->position, merit->move);
    step.row_event =
        step.row_event == ROW_COMPLETED || is_classic(merit) ? step.row_event : ROW_UNTOLD;
    step.target = NOWHERE;
    sentence does = words_events(&step, reader);
    if (step.effect != EFFECT_TAKE && merit->kind == REASON_FORCED_WIN) {
        does = words_whole(SAY_DOES_FORCE);
    } else if (does.text[0] == '\0') {
        does = words_whole(merit->draws ? SAY_DOES_DRAW
                           : move_is_safe(&merit->position, merit->move) &&
                                   2 * count_moves_that(move_is_safe, &merit->position) <=
                                       merit->choices
                               ? SAY_DOES_NOT_GIVE
                               : SAY_DOES_STAND_OUT);
    }
    return WORDS(SAY_MOVE_DOES, nf_move_write(merit->move).text, does.text);
}

/* With no proof and no boards to compare, the better move's point is where it does not send. */
static sentence send_avoided(const move_reason *merit, audience reader)
{
    if (!merit->avoids_send || merit->difference.kind != STAKE_NONE || merit->moves > 0 ||
        merit->draws || move_gives_free_choice(&merit->position, merit->move)) {
        return NO_WORDS;
    }
    const uint8_t target = move_target(&merit->position, merit->replaces);
    return target == NF_ANY_BOARD ? words_whole(SAY_MERIT_NO_CHOICE)
                                  : ABOUT(reader, other_side(merit->mover), SAY_MERIT_KEEPS_OUT,
                                          words_bare_board(target));
}

/* Where the square is at fault and the better one takes and blocks nothing, its place is all that
 * tells the two apart. */
static sentence better_place(const move_reason *merit)
{
    const nf_position *position = &merit->position;
    const bool is_telling =
        (merit->part == PART_SQUARE || merit->part == PART_BOTH) && merit->step_count == 1 &&
        !is_classic(merit) && effect_of(position, merit->move) < EFFECT_BLOCK &&
        nf_move_board(merit->move) == nf_move_board(merit->replaces) &&
        move_open_rows(position, merit->move) > move_open_rows(position, merit->replaces);
    return is_telling ? WORDS(SAY_MERIT_MORE_LINES, nf_move_write(merit->replaces).text) : NO_WORDS;
}

sentence words_better_outcome(const move_reason *merit, audience reader)
{
    const bool is_lost = merit->kind == REASON_LOST_ANYWAY || merit->kind == REASON_ALL_BUT_LOST;
    const sentence cost = merit->step_count == 1 ? price(merit, reader) : NO_WORDS;
    const sentence contrast = merit->same_reply != NF_NO_MOVE && merit->same_reply != merit->price
                                  ? ABOUT(reader, other_side(merit->mover), SAY_MERIT_SAME_REPLY,
                                          nf_move_write(merit->same_reply).text)
                                  : words_stake(&merit->difference, reader);
    const sentence point = sentences(better_place(merit), send_avoided(merit, reader));
    return is_lost ? words_whole(SAY_MERIT_RESISTS)
                   : sentences(sentences(point, result(merit)), sentences(cost, contrast));
}

sentence words_better(const move_reason *merit, audience reader)
{
    const nf_move_name move = nf_move_write(merit->move);
    const step_list list = reason_steps(merit);
    const sentence events = words_events(&list.steps[0], reader);
    return sentences(
        WORDS(events.text[0] != '\0' ? SAY_BETTER_IS_WHICH : SAY_BETTER_IS, move.text, events.text),
        words_better_outcome(merit, reader));
}

bool words_gives_ground(const move_reason *merit)
{
    return merit->kind == REASON_DELAYS_WIN || merit->kind == REASON_ONLY_LEGAL ||
           merit->kind == REASON_GIVES_UP || merit->kind == REASON_LOST_ANYWAY ||
           merit->kind == REASON_ALL_BUT_LOST;
}
