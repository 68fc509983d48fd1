#include "coach/rule.h"

move_reason rule_apply(const reason_rule rules[], const position_survey *survey, nf_move move)
{
    const nf_side mover = nf_position_mover(&survey->position);
    const move_case given = {
        .survey = survey,
        .before = &survey->position,
        .after = position_after_move(&survey->position, move),
        .outlook = &survey->outlooks[move],
        .move = move,
        .best = survey->best.moves[0],
        .board = nf_move_board(move),
        .mover = mover,
        .other = side_against(mover),
    };
    const move_reason blank = {
        .game = nf_position_game(given.before),
        .mover = mover,
        .move = move,
        .reply = NF_NO_MOVE,
        .board = NF_ANY_BOARD,
        .line = survey_line(survey, move),
    };
    for (const reason_rule *rule = rules;; rule++) {
        move_reason reason = blank;
        reason.kind = rule->kind;
        if (rule->applies == NULL || rule->applies(&given, &reason)) {
            reason.marks.boards = reason.game == NF_CLASSIC ? 0 : reason.marks.boards;
            return reason;
        }
    }
}

void rule_mark_rows(move_reason *reason, const nf_position *position, nf_side side, uint32_t board,
                    uint16_t squares)
{
    reason->board = (uint8_t)board;
    reason->marks.boards = only(board);
    reason->marks.squares[board] =
        rows_completed(nf_position_pieces(position, side, board), squares);
}

void rule_mark_win(move_reason *reason, const nf_position *position, nf_move move)
{
    const nf_side mover = nf_position_mover(position);
    const uint32_t board = nf_move_board(move);
    rule_mark_rows(reason, position, mover, board, only(nf_move_square(move)));
    reason->marks.boards |= rows_completed(nf_position_boards(position, mover), only(board));
}

void rule_mark_threats(move_reason *reason, const nf_position *position, nf_move move)
{
    const nf_position next = position_after_move(position, move);
    rule_mark_rows(reason, &next, nf_position_mover(position), nf_move_board(move),
                   move_threats(position, move));
}

void rule_mark_target(move_reason *reason, const move_case *given)
{
    const uint16_t playable = nf_position_playable(&given->after);
    reason->marks.boards = playable;
    reason->board = NF_ANY_BOARD;
    for (uint8_t board = 0; board < 9; board++) {
        if (playable == only(board)) {
            reason->board = board;
        }
    }
}
