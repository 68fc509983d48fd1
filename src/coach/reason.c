#include "coach/reason.h"

#include "coach/facts.h"

move_reason reason_by_rules(const reason_rule rules[], const position_analysis *analysis,
                            nf_move move)
{
    const nf_position *before = &analysis->position;
    const nf_position after = position_after_move(before, move);
    const move_reason blank = {
        .game = nf_position_game(before),
        .mover = nf_position_mover(before),
        .move = move,
        .deed = move_does(before, move),
        .open_rows = move_open_rows(before, move),
        .target = position_target(&after),
        .rival = NF_NO_MOVE,
        .objective = NO_OBJECTIVE,
        .reply = NF_NO_MOVE,
        .price = NF_NO_MOVE,
        .pitfall = NF_NO_MOVE,
        .choices = (uint8_t)position_choices(before),
        .line = analysis_line(analysis, move),
    };
    for (const reason_rule *rule = rules;; rule++) {
        move_reason reason = blank;
        reason.kind = rule->kind;
        if (rule->applies == NULL || rule->applies(analysis, &reason)) {
            return reason;
        }
    }
}

void reason_set_objective(move_reason *reason, move_objective objective)
{
    reason->objective = objective;
    reason->marks = (chalk_marks){
        .boards = objective.board != NOWHERE ? only(objective.board) : 0,
        .rows = (uint8_t)(objective.row != NO_ROW ? only(objective.row) : 0),
    };
}

void reason_objective_win(move_reason *reason, const nf_position *position, nf_move move)
{
    const nf_side winner = nf_position_mover(position);
    const nf_position end = position_after_move(position, move);
    const uint8_t board = reason->game == NF_CLASSIC ? NOWHERE : (uint8_t)nf_move_board(move);
    reason_set_objective(
        reason, (move_objective){board, first_of(rows_made(&end, winner)), .row_side = winner});
}

void reason_objective_fork(move_reason *reason, const nf_position *position, nf_move move)
{
    const uint8_t rows = rows_threatened(position, move);
    reason_set_objective(
        reason, (move_objective){NOWHERE, first_of(rows), .row_side = nf_position_mover(position)});
    reason->marks.rows = rows;
}

const char *reason_name(reason_kind kind)
{
    static const char *const names[REASON_KIND_COUNT] = {
        [REASON_WINS_GAME] = "wins_game",
        [REASON_DELAYS_WIN] = "delays_win",
        [REASON_ONLY_LEGAL] = "only_legal",
        [REASON_TWO_THREATS] = "two_threats",
        [REASON_FORCED_WIN] = "forced_win",
        [REASON_GIVES_UP] = "gives_up",
        [REASON_LOST_ANYWAY] = "lost_anyway",
        [REASON_ALL_BUT_LOST] = "all_but_lost",
        [REASON_BLOCKS_ROW] = "blocks_row",
        [REASON_ONLY_MOVE] = "only_move",
        [REASON_KEEPS_DRAW] = "keeps_draw",
        [REASON_FIRST_MOVE] = "first_move",
        [REASON_WINS_BOARD] = "wins_board",
        [REASON_AVOIDS_GIVING_BOARD] = "avoids_giving_board",
        [REASON_AVOIDS_FREE_CHOICE] = "avoids_free_choice",
        [REASON_GUARDS_CENTRE] = "guards_centre",
        [REASON_DENIES_FOOTHOLD] = "denies_foothold",
        [REASON_ONE_OF_SEVERAL] = "one_of_several",
        [REASON_STANDS_OUT] = "stands_out",
        [REASON_NONE] = "none",
        [REASON_MISSES_WIN] = "misses_win",
        [REASON_ALLOWS_WIN] = "allows_win",
        [REASON_ALLOWS_TWO_THREATS] = "allows_two_threats",
        [REASON_ALLOWS_FORCED_WIN] = "allows_forced_win",
        [REASON_MISSES_TWO_THREATS] = "misses_two_threats",
        [REASON_MISSES_FORCED_WIN] = "misses_forced_win",
        [REASON_GIVES_BOARD] = "gives_board",
        [REASON_COSTS_BOARD] = "costs_board",
        [REASON_COSTS_ROW] = "costs_row",
        [REASON_WEAKER_SEND] = "weaker_send",
        [REASON_WEAKER_SQUARE] = "weaker_square",
        [REASON_WEAKER] = "weaker",
    };
    return names[kind];
}

const char *part_name(move_part part)
{
    return part == PART_SEND ? "send" : part == PART_SQUARE ? "square" : "both";
}
