#include "words/step.h"

#include <ninefold/notation.h>

static sentence classic_effect(const coach_step *step, audience reader)
{
    const nf_move_name threat = nf_move_write(step->threat);
    if (step->row_event == ROW_COMPLETED) {
        return WORDS(SAY_DOES_WIN_WITH, words_row(step->row));
    }
    const uint16_t twos = step->threat_rows;
    const sentence threatens = step->threat == NF_NO_MOVE ? NO_WORDS
                               : several(twos) ? WORDS(SAY_DOES_FORK, words_row(first_of(twos)),
                                                       words_row(first_of(twos & (twos - 1))))
                                               : WORDS(SAY_DOES_THREATEN_ROW, threat.text);
    if (step->row_event != ROW_CUT) {
        return threatens;
    }
    const sentence row = wording_row(reader, other_side(step->mover), step->row);
    const sentence blocks = WORDS(SAY_DOES_BLOCK_ROW, row.text);
    return step->threat == NF_NO_MOVE ? blocks : WORDS(SAY_DOES_AND, blocks.text, threatens.text);
}

static sentence take(const coach_step *step, const char *board, audience reader)
{
    if (step->row_event == ROW_UNTOLD) {
        return WORDS(SAY_DOES_TAKE, board);
    }
    if (step->row_event == ROW_COMPLETED) {
        return WORDS(SAY_DOES_TAKE_AND_WIN, board, words_row(step->row));
    }
    const bool cuts = step->row_event == ROW_CUT;
    const sentence row =
        wording_row(reader, cuts ? other_side(step->mover) : step->mover, step->row);
    return WORDS(cuts ? SAY_DOES_TAKE_AND_CUT : SAY_DOES_TAKE_SECOND, board, row.text);
}

/* Beside a send, anything less than a take is told in a few words. */
static sentence effect(const coach_step *step, audience reader)
{
    const char *board = words_board(nf_move_board(step->move));
    const nf_side other = other_side(step->mover);
    const nf_move_name threat = nf_move_write(step->threat);
    if (step->game == NF_CLASSIC) {
        return classic_effect(step, reader);
    }
    if (step->effect == EFFECT_TAKE) {
        return take(step, board, reader);
    }
    if (step->fills || step->effect == EFFECT_NONE) {
        return step->fills ? WORDS(SAY_DOES_FILL, board) : NO_WORDS;
    }
    if (step->threatens_game && step->effect == EFFECT_THREAT) {
        return WORDS(SAY_DOES_THREATEN_ROW, threat.text);
    }
    if (step->target != NOWHERE) {
        return words_whole(step->effect == EFFECT_BLOCK    ? SAY_DOES_BLOCK_TWO
                           : step->effect == EFFECT_THREAT ? SAY_DOES_MAKE_TWO
                                                           : SAY_DOES_MAKE_THREATS);
    }
    if (step->effect == EFFECT_BLOCK) {
        return step->threat == NF_NO_MOVE
                   ? ABOUT(reader, other, SAY_DOES_BLOCK, board)
                   : ABOUT(reader, other, SAY_DOES_BLOCK_AND_THREATEN, board, threat.text);
    }
    return WORDS(step->effect == EFFECT_THREAT ? SAY_DOES_THREATEN : SAY_DOES_THREATEN_TWICE, board,
                 threat.text);
}

static sentence omission(const coach_step *step, audience reader)
{
    const nf_side other = other_side(step->mover);
    switch (step->omission) {
    case OMITS_WIN:
        return words_count(SAY_DOES_PASS_WIN, step->omitted);
    case OMITS_FORK:
        return words_whole(SAY_DOES_PASS_FORK);
    case OMITS_TAKE:
        return WORDS(SAY_DOES_PASS, words_board(step->omitted));
    case OMITS_LATER_TAKE:
        return WORDS(SAY_DOES_PASS_LATER, words_board(step->omitted));
    case OMITS_TWO:
        return WORDS(SAY_DOES_PASS_TWO, words_board(step->omitted));
    default:
        break;
    }
    if (step->game == NF_ULTIMATE) {
        return ABOUT(reader, other, SAY_DOES_NOT_BLOCK, words_board(step->omitted));
    }
    return WORDS(SAY_DOES_LEAVE_OPEN, wording_row(reader, other, step->omitted).text);
}

static sentence prospect(const coach_step *step, audience reader)
{
    static const struct {
        phrase_id phrase;
        phrase_id to_reader;
        enum { OF_SENT, OF_MOVER } subject;
    } clauses[PROSPECT_COUNT] = {
        [PROSPECT_CAN_TAKE] = {SAY_THERE_HAS_TWO, SAY_THERE_HAS_TWO_YOU, OF_SENT},
        [PROSPECT_CAN_BLOCK] = {SAY_THERE_MAY_BLOCK, SAY_THERE_MAY_BLOCK_YOU, OF_MOVER},
        [PROSPECT_HAS_PIECES] = {SAY_THERE_HAS_PIECES, SAY_THERE_HAS_PIECES_YOU, OF_SENT},
        [PROSPECT_HAS_PIECE] = {SAY_THERE_HAS_PIECE, SAY_THERE_HAS_PIECE_YOU, OF_SENT},
        [PROSPECT_ALL_LOSE] = {SAY_THERE_ALL_LOSE, SAY_THERE_ALL_LOSE_YOU, OF_MOVER},
        [PROSPECT_ONE_HOLDS] = {SAY_THERE_ONE_HOLDS, SAY_THERE_ONE_HOLDS_YOU, OF_MOVER},
        [PROSPECT_NONE_SAFE] = {SAY_THERE_NONE_SAFE, SAY_THERE_NONE_SAFE, OF_SENT},
        [PROSPECT_ONE_SAFE] = {SAY_THERE_ONE_SAFE, SAY_THERE_ONE_SAFE, OF_SENT},
        [PROSPECT_HARMLESS] = {SAY_THERE_HARMLESS, SAY_THERE_HARMLESS, OF_SENT},
        [PROSPECT_NO_TAKE] = {SAY_THERE_NO_TAKE, SAY_THERE_NO_TAKE_YOU, OF_SENT},
    };
    const step_prospect told = step->prospect;
    const nf_side side = clauses[told].subject == OF_MOVER ? step->mover : other_side(step->mover);
    return WORDS(reader.you == side ? clauses[told].to_reader : clauses[told].phrase,
                 wording_colour(reader, side), nf_move_write(step->way_out).text);
}

static sentence send(const coach_step *step, audience reader)
{
    const nf_side other = other_side(step->mover);
    const bool is_free = step->target == NF_ANY_BOARD;
    const sentence sends =
        is_free ? ABOUT(reader, other, SAY_DOES_FREE, "")
                : ABOUT(reader, other, SAY_DOES_SEND, words_bare_board(step->target));
    if (step->prospect == PROSPECT_UNTOLD) {
        return is_free
                   ? WORDS(SAY_DOES_AS_CLOSED, sends.text, words_board(nf_move_square(step->move)))
                   : sends;
    }
    return WORDS(is_free ? SAY_DOES_BUT : SAY_DOES_WHERE, sends.text, prospect(step, reader).text);
}

sentence words_events(const coach_step *step, audience reader)
{
    const sentence first = step->draws && step->fills ? NO_WORDS : effect(step, reader);
    const sentence second = step->omission != OMITS_NOTHING ? omission(step, reader)
                            : step->draws                   ? words_whole(SAY_DOES_END_IN_DRAW)
                            : step->target != NOWHERE       ? send(step, reader)
                                                            : NO_WORDS;
    if (first.text[0] == '\0' || second.text[0] == '\0') {
        return first.text[0] == '\0' ? second : first;
    }
    const bool is_drawback =
        step->omission != OMITS_NOTHING ||
        (step->prospect == PROSPECT_UNTOLD ? step->target == NF_ANY_BOARD
                                           : step->prospect <= PROSPECT_HAS_PIECE);
    return WORDS(is_drawback ? SAY_DOES_BUT : SAY_DOES_AND, first.text, second.text);
}

sentence words_stake(const board_stake *stake, audience reader)
{
    if (stake->kind == STAKE_NONE) {
        return NO_WORDS;
    }
    const char *board = words_board(stake->board);
    const char *row = words_row(first_of(stake->rows));
    const sentence worth = stake->kind == STAKE_GAME
                               ? ABOUT(reader, stake->side, SAY_STAKE_GAME, row)
                           : stake->kind == STAKE_SECOND_BOARD
                               ? ABOUT(reader, stake->side, SAY_STAKE_SECOND_BOARD, row)
                               : words_count(SAY_STAKE_ROWS, (uint64_t)member_count(stake->rows));
    return stake->lesser == NOWHERE
               ? WORDS(SAY_STAKE_WATCH, board, worth.text)
               : WORDS(stake->kind == STAKE_ROWS ? SAY_STAKE_MORE_ROWS : SAY_STAKE_UNLIKE, board,
                       words_board(stake->lesser), worth.text);
}

sentence words_step(const coach_step *step, audience reader)
{
    const nf_move_name move = nf_move_write(step->move);
    const sentence events = words_events(step, reader);
    if (events.text[0] == '\0') {
        return ABOUT(reader, step->mover, SAY_PLAYS_PLAINLY, move.text);
    }
    return step->is_best_try ? ABOUT(reader, step->mover, SAY_TRIES_WHICH, move.text, events.text)
                             : ABOUT(reader, step->mover, SAY_PLAYS_WHICH, move.text, events.text);
}
