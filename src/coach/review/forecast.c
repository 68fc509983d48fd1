#include "coach/review/forecast.h"

#include "base/random.h"
#include "coach/facts.h"

#include <math.h>

/* A quick game searches so many nodes a move, and blurs each chance by up to so many thousandths.
 * Weaker games lose other boards than good players would, so only the fight makes do with them. */
enum { CONTRAST_NODES = 400, FIGHT_NODES = 100, BLUR = 40, FIGHT_SHARE = 3 };

/* In points: the least shift that counts, and the share of games that a row must win to be named.
 */
enum { BOARD_SHIFT = 20, ROW_SHIFT = 12, DECIDING_ROW = 30 };

enum { LIVING_ROW_SHARE = 12 };

/* A contrast is a sequential test: it plays batches of games until some shift exceeds the least by
 * enough standard errors, or none is likely to. */
enum { BATCH = 16, FEWEST_TO_STOP = 32 };
static const double SURE = 2, ENOUGH = 0.5, DOUBTFUL = -0.5;

typedef struct forecast {
    nf_position position;
    random_stream dice;
    int32_t games;
    int32_t boards[2][9]; /* by side: the games in which it won each */
    int32_t rows[2][NF_ROWS];
} forecast;

/* The reports come best first, so a proved win or loss at their head is simply played. */
static nf_move blurred_best(const nf_analysis *analysis, random_stream *dice)
{
    const nf_report *chosen = &analysis->moves[0];
    int32_t highest = -1;
    for (uint32_t index = 0; index < analysis->count && chosen->verdict != NF_PROVED_WIN; index++) {
        const nf_report *report = &analysis->moves[index];
        const int32_t worth = (int32_t)(1000 * report->chance) + (int32_t)random_below(dice, BLUR);
        if (report->verdict != NF_PROVED_LOSS && worth > highest) {
            highest = worth;
            chosen = report;
        }
    }
    return chosen->move;
}

static nf_status play_game(nf_engine *engine, uint64_t nodes, forecast *tally)
{
    nf_position position = tally->position;
    while (nf_position_result(&position) == NF_UNFINISHED) {
        nf_analysis analysis;
        const nf_status status =
            nf_engine_analyse(engine, &position, &(nf_limits){.nodes = nodes}, &analysis);
        if (status != NF_OK) {
            return status;
        }
        nf_position_play(&position, blurred_best(&analysis, &tally->dice));
    }
    tally->games++;
    for (nf_side side = NF_FIRST; side <= NF_SECOND; side++) {
        for (uint32_t board = 0; board < 9; board++) {
            tally->boards[side][board] += nf_position_boards(&position, side) >> board & 1;
        }
        for (uint32_t row = 0; row < NF_ROWS; row++) {
            tally->rows[side][row] += rows_made(&position, side) >> row & 1;
        }
    }
    return NF_OK;
}

/* Plays one game at least, so that even a stopped forecast can be read. */
static nf_status play_games(const coach_budget *budget, uint64_t nodes, uint32_t games,
                            forecast *tally)
{
    nf_status status = play_game(budget->engine, nodes, tally);
    while (status == NF_OK && games-- > 1 && !budget_is_stopped(budget)) {
        status = play_game(budget->engine, nodes, tally);
    }
    return status;
}

static void name_deciding_row(const forecast *tally, move_objective *objective)
{
    int32_t most = (tally->games * DECIDING_ROW - 1) / 100;
    for (nf_side side = NF_FIRST; side <= NF_SECOND; side++) {
        for (uint8_t row = 0; row != NF_ROWS; row++) {
            if (tally->rows[side][row] > most) {
                most = tally->rows[side][row];
                objective->row = row;
                objective->row_side = side;
            }
        }
    }
}

/* A board is fought over as far as winning rows run through it, and either side may get it. Each
 * living row counts for a little besides, which steadies the answer while few games are won. */
static int32_t contest(const forecast *tally, uint32_t board)
{
    int32_t games = smaller(tally->boards[NF_FIRST][board], tally->boards[NF_SECOND][board]);
    for (nf_side side = NF_FIRST; side <= NF_SECOND; side++) {
        uint16_t rows = rows_alive(&tally->position, side) & rows_through(board);
        for (; rows != 0; rows &= rows - 1) {
            games += tally->rows[side][first_of(rows)] + tally->games / LIVING_ROW_SHARE;
        }
    }
    return games;
}

nf_status forecast_fight(const coach_budget *budget, const nf_position *position,
                         move_objective *objective)
{
    forecast tally = {.position = *position};
    const nf_status status = play_games(budget, FIGHT_NODES, budget->games / FIGHT_SHARE, &tally);
    *objective = (move_objective){NOWHERE, NO_ROW, .basis = BASIS_FORECAST};
    name_deciding_row(&tally, objective);
    for (uint8_t board = 0; board < 9; board++) {
        const bool may_decide = (boards_open(position) & only(board)) != 0 &&
                                (objective->row == NO_ROW || row_has(objective->row, board));
        if (may_decide && (objective->board == NOWHERE ||
                           contest(&tally, board) > contest(&tally, objective->board))) {
            objective->board = board;
        }
    }
    return status;
}

/* How one side's hold on one board or row differs between two forecasts. */
typedef struct shift {
    double margin; /* the standard errors by which it exceeds the least that counts */
    nf_side side;
    uint8_t place;
    int32_t games[2]; /* after the worse move, and the better */
} shift;

typedef struct contrast {
    forecast after[2]; /* the worse move, and the better */
    nf_side mover;
    uint16_t touched; /* the boards that the moves are in, and that the worse one sends to */
} contrast;

static shift shift_of(const contrast *both, bool is_row, nf_side side, uint8_t place)
{
    shift found = {.side = side, .place = place};
    const int32_t games = both->after[0].games;
    int32_t spread = games * games / 10; /* a count of none or all is less sure than it looks */
    for (size_t move = 0; move < 2; move++) {
        const forecast *tally = &both->after[move];
        found.games[move] = is_row ? tally->rows[side][place] : tally->boards[side][place];
        spread += found.games[move] * (games - found.games[move]);
    }
    const int32_t harm = (found.games[0] - found.games[1]) * (side == both->mover ? -1 : 1);
    const int32_t excess = 100 * harm - (is_row ? ROW_SHIFT : BOARD_SHIFT) * games;
    found.margin = excess / (100 * sqrt((double)(spread + 1) / games));
    return found;
}

/* Among a set of boards or rows. */
static shift surest_shift(const contrast *both, bool is_row, uint16_t places)
{
    shift surest = {.margin = -INFINITY};
    for (; places != 0; places &= places - 1) {
        for (nf_side side = NF_FIRST; side <= NF_SECOND; side++) {
            const shift found = shift_of(both, is_row, side, first_of(places));
            surest = found.margin > surest.margin ? found : surest;
        }
    }
    return surest;
}

/* The surest board with the surest row through it, or else the surest row. A player can see why a
 * board that the two moves touch should shift, so such a one goes before a surer one elsewhere. */
static void pair_up(const contrast *both, shift *board, shift *row)
{
    *board = surest_shift(both, false, both->touched);
    if (board->margin < ENOUGH) {
        *board = surest_shift(both, false, only(9) - 1);
    }
    *row = surest_shift(both, true, only(NF_ROWS) - 1);
    if (board->margin >= ENOUGH) {
        *row = surest_shift(both, true, rows_through(board->place));
    }
}

static move_objective objective_of(const shift *board, const shift *row, int32_t games)
{
    const shift *told = board != NULL ? board : row;
    if (told == NULL) {
        return NO_OBJECTIVE;
    }
    return (move_objective){
        .board = board != NULL ? board->place : NOWHERE,
        .row = row != NULL ? row->place : NO_ROW,
        .row_side = row != NULL ? row->side : NF_NOBODY,
        .basis = BASIS_FORECAST,
        .odds_side = told->side,
        .odds = (uint8_t)(100 * told->games[0] / games),
        .rival_odds = (uint8_t)(100 * told->games[1] / games),
    };
}

static const shift *if_above(const shift *found, double margin)
{
    return found->margin >= margin ? found : NULL;
}

nf_status forecast_contrast(const coach_budget *budget, const nf_position *position, nf_move worse,
                            nf_move better, uint32_t suspect, move_objective *objective)
{
    contrast both = {
        .after = {{.position = position_after_move(position, worse)},
                  {.position = position_after_move(position, better)}},
        .mover = nf_position_mover(position),
        .touched =
            only(nf_move_board(worse)) | only(nf_move_board(better)) | only(nf_move_square(worse)),
    };
    *objective = NO_OBJECTIVE;
    const uint32_t batch = budget->games < BATCH ? budget->games : BATCH;
    for (uint32_t games = batch; games <= budget->games; games += batch) {
        for (size_t move = 0; move < 2; move++) {
            const nf_status status = play_games(budget, CONTRAST_NODES, batch, &both.after[move]);
            if (status != NF_OK || budget_is_stopped(budget)) {
                return status;
            }
        }
        shift board;
        shift row;
        pair_up(&both, &board, &row);
        *objective =
            objective_of(if_above(&board, ENOUGH), if_above(&row, ENOUGH), both.after[0].games);
        const double margin =
            board.margin >= ENOUGH ? board.margin : fmax(board.margin, row.margin);
        if (games >= FEWEST_TO_STOP && (margin >= SURE || (margin < DOUBTFUL && suspect >= 9))) {
            break;
        }
    }
    if (suspect < 9 && objective->board == NOWHERE && objective->row == NO_ROW) {
        const shift board = surest_shift(&both, false, only(suspect));
        *objective = objective_of(if_above(&board, DOUBTFUL), NULL, both.after[0].games);
    }
    return NF_OK;
}
