#include "words/merit.h"

#include "coach/facts.h"

#include <ninefold/notation.h>

static bool is_classic(const move_reason *merit)
{
    return nf_position_game(&merit->position) == NF_CLASSIC;
}

static sentence of_count(phrase_id phrase, uint8_t some, uint8_t all)
{
    const sentence part = words_number(some);
    const sentence whole = words_number(all);
    return WORDS(phrase, part.text, whole.text);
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
        return merit->objective.row == NO_ROW
                   ? WORDS(SAY_MERIT_FORCES, moves.text)
                   : WORDS(SAY_MERIT_FORCES_WITH, moves.text, words_row(merit->objective.row));
    case REASON_BLOCKS_ROW:
    case REASON_ONLY_MOVE:
    case REASON_KEEPS_DRAW:
        return words_whole(merit->draws ? SAY_MERIT_DRAWS : SAY_MERIT_SURVIVES);
    default:
        return NO_WORDS;
    }
}

static sentence punishment(const move_reason *merit, audience reader)
{
    const nf_move_name rival = nf_move_write(merit->rival);
    const nf_side other = side_against(merit->mover);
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

static sentence price(const move_reason *merit, audience reader)
{
    if (merit->price == NF_NO_MOVE || words_gives_ground(merit)) {
        return NO_WORDS;
    }
    const nf_move_name taker = nf_move_write(merit->price);
    const nf_side other = side_against(merit->mover);
    const char *board = words_board(nf_move_board(merit->price));
    return ABOUT(reader, other, SAY_MERIT_PRICE, board, taker.text);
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
    const nf_move_name move = nf_move_write(merit->move);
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
    return WORDS(SAY_MOVE_DOES, move.text, does.text);
}

sentence words_better_outcome(const move_reason *merit, audience reader)
{
    const bool is_lost = merit->kind == REASON_LOST_ANYWAY || merit->kind == REASON_ALL_BUT_LOST;
    const sentence cost = merit->step_count == 1 ? price(merit, reader) : NO_WORDS;
    return is_lost
               ? words_whole(SAY_MERIT_RESISTS)
               : sentences(sentences(result(merit), cost), words_stake(&merit->difference, reader));
}

/* Where the square is what matters and nothing happens on it, its place is all there is to tell. */
static sentence better_events(const move_reason *merit, audience reader)
{
    const step_list list = reason_steps(merit);
    if (merit->part == PART_SQUARE && list.count == 1 && !step_is_eventful(&list.steps[0])) {
        if (nf_move_board(merit->move) != nf_move_board(merit->replaces)) {
            return WORDS(SAY_DOES_PLAY_IN, words_board(nf_move_board(merit->move)));
        }
        if (move_open_rows(&merit->position, merit->move) >
            move_open_rows(&merit->position, merit->replaces)) {
            return words_whole(SAY_DOES_LIE_BETTER);
        }
    }
    return words_events(&list.steps[0], reader);
}

sentence words_better(const move_reason *merit, audience reader)
{
    const nf_move_name move = nf_move_write(merit->move);
    const sentence events = better_events(merit, reader);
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
