/* A cause is an event that can be seen: a take, a block or two in a row, which the move allows or
 * passes up.
 *
 * The lines after the played move and after the better one are walked for as long as the defender
 * has no real choice. Each event that only one of them has is a suspect, scored by what it is, how
 * much its board matters and how soon it comes. The likeliest suspects are then tested: one is the
 * cause if half of the loss goes when it is forbidden, or when the two moves swap sends. */
#include "coach/review/cause.h"

#include <string.h>

enum { LONGEST_WALK = 5, MOST_SUSPECTS = 4, OPENING_PIECES = 20, WINNING_ROW_FACTOR = 2 };

/* Times the nodes of an analysis. A loss that took a proof to see takes longer to trace. */
enum { SWAP_EFFORT = 1, PROVED_SWAP_EFFORT = 3 };

static const float EFFECT_SCORES[] = {
    [EFFECT_THREAT] = 0.4f, [EFFECT_TWO_THREATS] = 0.4f, [EFFECT_BLOCK] = 0.5f, [EFFECT_TAKE] = 1};
static const float FADE_PER_MOVE = 0.8f;

/* A reply is nearly best if it gives back no more than this share of the loss. */
static const float NEARLY_BEST = 0.25f;

/* What one move of a line does. */
typedef struct suspect {
    move_line line; /* that starts with the played move, or with the better one */
    uint8_t index;  /* of the event in it: odd in the first case, and even in the second */
    nf_position before;
    uint8_t board;
    move_effect effect;
    float score;
} suspect;

typedef struct inquiry {
    coach_budget *budget;
    const position_analysis *analysis;
    const position_analysis *replies;
    move_line played;
    move_line better;
    uint8_t winning_row; /* of the win that the move allows or misses, or NO_ROW */
    float loss;
    bool better_wins_soon; /* and its steps play that out */
    bool send_matters;     /* it carries half of the loss. Both may */
    bool square_matters;
    uint32_t count;
    suspect suspects[MOST_SUSPECTS + 1]; /* likeliest first */
} inquiry;

/* The swap of sends */

/* The mover's chance after a move, were the other side sent where `sender` would send it. */
static float chance_if_sent(const inquiry *asked, nf_move move, nf_move sender)
{
    const move_outlook *outlooks = asked->analysis->outlooks;
    const bool is_proved =
        outlooks[move].verdict != NF_UNPROVED && outlooks[sender].verdict != NF_UNPROVED;
    const nf_position after = position_after_move(&asked->analysis->position, move);
    const nf_position crossed = position_sent_to(&after, nf_move_square(sender));
    const nf_limits limits =
        budget_times(asked->budget, is_proved ? PROVED_SWAP_EFFORT : SWAP_EFFORT);
    nf_report reply = {0};
    budget_check(asked->budget, nf_engine_hint(asked->budget->engine, &crossed, &limits, &reply));
    return (float)(1 - reply.chance);
}

/* Each square is scored with the other's send. The part that then carries two thirds of the loss
 * is at fault: that is, the two crossed moves differ by a third of it. */
static move_part swap_sends(inquiry *asked)
{
    const nf_move played = asked->played.moves[0];
    const nf_move better = asked->better.moves[0];
    const uint8_t target = move_target(&asked->analysis->position, played);
    const uint8_t better_target = move_target(&asked->analysis->position, better);
    /* No send is worse than a free choice, and a move that ends the game has none. */
    if (target == NOWHERE || better_target >= NF_ANY_BOARD || better_target == target) {
        asked->square_matters = true;
        return PART_SQUARE;
    }
    const float with_better_send = chance_if_sent(asked, played, better);
    const float with_better_square = chance_if_sent(asked, better, played);
    const float halfway = asked->analysis->outlooks[played].chance + asked->loss / 2;
    const float lean = 3 * (with_better_send - with_better_square);
    const move_part part = lean >= asked->loss    ? PART_SEND
                           : lean <= -asked->loss ? PART_SQUARE
                                                  : PART_BOTH;
    asked->send_matters =
        part != PART_SQUARE && (with_better_send >= halfway || with_better_square <= halfway);
    asked->square_matters =
        part != PART_SEND && (with_better_square >= halfway || with_better_send <= halfway);
    return part;
}

/* The suspects */

/* How many moves of a line follow by force: the defender has no safe square, or plays its one. */
static uint32_t forced_length(const nf_position *start, const move_line *line, nf_side defender)
{
    uint32_t length = 1;
    for (; length < line->length && length < LONGEST_WALK; length++) {
        const nf_position position = position_after_line(start, line, length);
        if (nf_position_mover(&position) == defender &&
            count_moves_that(move_is_safe, &position) >
                (uint32_t)move_is_safe(&position, line->moves[length])) {
            break;
        }
    }
    return length;
}

/* A board on the row that is proved to win matters more than its lines alone can say. */
static suspect event_at(const inquiry *asked, const move_line *line, uint32_t index)
{
    const nf_position before = position_after_line(&asked->analysis->position, line, index);
    const uint32_t board = nf_move_board(line->moves[index]);
    const move_effect effect = effect_of(&before, line->moves[index]);
    const int32_t weight = board_weight(&before, board) *
                           (row_has(asked->winning_row, board) ? WINNING_ROW_FACTOR : 1);
    float score = EFFECT_SCORES[effect] * (float)weight;
    for (uint32_t passed = 0; passed < index; passed++) {
        score *= FADE_PER_MOVE;
    }
    return (suspect){*line, (uint8_t)index, before, (uint8_t)board, effect, score};
}

/* What can be seen in the first `count` moves of a line, for the side that starts it. The reply
 * always counts, and so does a board that is taken straight back. */
static float balance_of(const inquiry *asked, const move_line *line, uint32_t count)
{
    float balance = 0;
    for (uint32_t index = 0; index < line->length && index <= (count > 2 ? count : 2); index++) {
        const suspect event = event_at(asked, line, index);
        if (index < count || index < 2 || event.effect == EFFECT_TAKE) {
            balance += index % 2 == 0 ? event.score : -event.score;
        }
    }
    return balance;
}

static bool has_event(const nf_position *position, nf_move move, const suspect *event)
{
    return nf_move_board(move) == event->board &&
           EFFECT_SCORES[effect_of(position, move)] >= EFFECT_SCORES[event->effect];
}

/* Whether the same side gets as much in that board in the other line too, and no later. */
static bool is_shared(const nf_position *start, const move_line *other, const suspect *event)
{
    for (uint32_t index = event->index % 2; index < other->length && index <= event->index;
         index += 2) {
        const nf_position position = position_after_line(start, other, index);
        FOR_EACH_MOVE (move, &position) {
            if ((index == 1 || move == other->moves[index]) && has_event(&position, move, event)) {
                return true;
            }
        }
    }
    return false;
}

static void add_suspect(inquiry *asked, const suspect *added)
{
    uint32_t place = asked->count;
    for (; place > 0 && asked->suspects[place - 1].score < added->score; place--) {
        asked->suspects[place] = asked->suspects[place - 1];
    }
    asked->suspects[place] = *added;
    asked->count += asked->count < MOST_SUSPECTS;
}

/* What can be seen must favour the better move. Otherwise a threat would be blamed while the better
 * move gives up a board. */
static bool favours_better(const inquiry *asked, const move_line *played, uint32_t played_count,
                           uint32_t better_count)
{
    const nf_move taker =
        first_reply_that(move_wins_board, &asked->analysis->position, asked->better.moves[0]);
    const move_line taken = {2, {asked->better.moves[0], taker}};
    const float balance = balance_of(asked, played, played_count);
    return balance_of(asked, &asked->better, better_count) > balance &&
           (taker == NF_NO_MOVE || balance_of(asked, &taken, 2) > balance);
}

/* Both moves may come to the same: each takes a board, or each lets the other side do as much. The
 * event then explains nothing, and this is false, unless the two boards can be seen to differ. */
static bool tell_apart(const inquiry *asked, const suspect *event, board_stake *difference)
{
    const nf_position *start = &asked->analysis->position;
    const nf_position after = position_after_line(start, &asked->better, 1);
    const bool is_missed = event->index % 2 == 0;
    const bool both_take = is_missed && move_wins_board(start, asked->played.moves[0]);
    const nf_move match = both_take ? asked->played.moves[0] : strongest_move(&after);
    if (match == NF_NO_MOVE || event->effect == EFFECT_NONE || asked->better_wins_soon) {
        return true;
    }
    const move_effect matched = effect_of(both_take ? start : &after, match);
    const bool is_about_boards =
        event->effect == EFFECT_TAKE ||
        (event->index == 1 && move_gives_board(start, event->line.moves[0]));
    if (is_about_boards ? matched != EFFECT_TAKE : is_missed) {
        return true;
    }
    const board_stake stake =
        stake_of((boards_open(&after) & only(event->board)) != 0 ? &after : start,
                 nf_position_mover(&event->before), event->board, nf_move_board(match));
    /* A line or two more does not make up for allowing something worse. */
    if (stake.kind > (matched > event->effect ? STAKE_ROWS : STAKE_NONE)) {
        *difference = stake;
        return true;
    }
    return matched < event->effect;
}

/* A threat is no news in a board that the same side could already take. */
static bool repeats_a_threat(const suspect *event)
{
    return (event->effect == EFFECT_THREAT || event->effect == EFFECT_TWO_THREATS) &&
           winning_squares(&event->before, nf_position_mover(&event->before), event->board) != 0;
}

/* `line` starts with the played move or the better one. Past the first reply, only a take is worth
 * the steps that lead to it. */
static void gather_suspects(inquiry *asked, const move_line *line)
{
    const nf_position *start = &asked->analysis->position;
    const bool is_played = line != &asked->better;
    const nf_side mover = nf_position_mover(start);
    const uint32_t length = forced_length(start, line, is_played ? mover : other_side(mover));
    for (uint32_t index = is_played; index < length; index += 2) {
        const suspect event = event_at(asked, line, index);
        if (event.score > 0 && (index < 2 || event.effect == EFFECT_TAKE) &&
            !repeats_a_threat(&event) && tell_apart(asked, &event, &(board_stake){0}) &&
            !is_shared(start, is_played ? &asked->better : &asked->played, &event) &&
            (is_played ? favours_better(asked, line, index + 1, 1)
                       : favours_better(asked, &asked->played, 1, index + 1))) {
            add_suspect(asked, &event);
        }
    }
}

static move_line line_with_reply(const inquiry *asked, nf_move reply)
{
    const move_line rest = analysis_line(asked->replies, reply);
    move_line line = {(uint8_t)(rest.length + 1), {asked->played.moves[0]}};
    memcpy(line.moves + 1, rest.moves, rest.length);
    return line;
}

/* Another reply may show the same harm more plainly. It must keep what the best one is proved to
 * reach, and must not hide that the best one takes a board. */
static void gather_other_replies(inquiry *asked)
{
    const position_analysis *replies = asked->replies;
    const nf_move best = asked->played.moves[1];
    const nf_verdict verdict =
        verdict_reversed(asked->analysis->outlooks[asked->played.moves[0]].verdict);
    FOR_EACH_MOVE (reply, &replies->position) {
        if (reply != best && analysis_loss(replies, reply) <= NEARLY_BEST * asked->loss &&
            (verdict == NF_UNPROVED || replies->outlooks[reply].verdict == verdict) &&
            (move_wins_board(&replies->position, reply) ||
             !move_wins_board(&replies->position, best))) {
            const move_line line = line_with_reply(asked, reply);
            gather_suspects(asked, &line);
        }
    }
}

/* The tests */

/* Whether the side that has the event loses half of what is at stake by doing without it. */
static bool is_needed(const inquiry *asked, const suspect *event)
{
    position_analysis searched;
    const position_analysis *there = event->index == 0 ? asked->analysis : asked->replies;
    if (event->index > 1) {
        if (!budget_analyse(asked->budget, 1, &event->before, &searched)) {
            return false;
        }
        there = &searched;
    }
    bool has_other = false;
    bool others_lose = true;
    FOR_EACH_MOVE (move, &there->position) {
        if (!has_event(&there->position, move, event)) {
            has_other = true;
            others_lose &= analysis_loss(there, move) >= asked->loss / 2;
        }
    }
    return has_other && others_lose;
}

static cause_kind kind_of_allowed(const inquiry *asked, const suspect *event)
{
    const nf_position *start = &asked->analysis->position;
    const nf_move played = asked->played.moves[0];
    if (event->index > 1) {
        return CAUSE_CORNERED;
    }
    if (move_wins_board(start, played) && !move_wins_board(start, asked->better.moves[0])) {
        return CAUSE_GREED;
    }
    if (move_gives_free_choice(start, played)) {
        return CAUSE_FREE_CHOICE;
    }
    return event->effect == EFFECT_TAKE    ? CAUSE_GIVES_BOARD
           : event->effect == EFFECT_BLOCK ? CAUSE_ALLOWS_BLOCK
                                           : CAUSE_ALLOWS_TWO;
}

static void convict(const inquiry *asked, const suspect *event, move_reason *fault,
                    move_reason *better)
{
    fault->objective.board = event->board;
    if (event->index % 2 == 1) {
        fault->cause = kind_of_allowed(asked, event);
        fault->line = event->line;
        fault->step_count = (uint8_t)(event->index + 1);
        return;
    }
    better->step_count = (uint8_t)(event->index + 1);
    if (event->effect == EFFECT_TAKE) {
        fault->cause = CAUSE_MISSED_BOARD;
        fault->omission = event->index == 0 ? OMITS_TAKE : OMITS_LATER_TAKE;
    } else {
        fault->cause = event->effect == EFFECT_BLOCK ? CAUSE_MISSED_BLOCK : CAUSE_MISSED_TWO;
        fault->omission = event->effect == EFFECT_BLOCK ? OMITS_BLOCK : OMITS_TWO;
    }
}

static void try_suspects(const inquiry *asked, move_reason *fault, move_reason *better)
{
    for (const suspect *event = asked->suspects; event < asked->suspects + asked->count; event++) {
        const bool swap_shows_it = event->index == 0 ? asked->square_matters
                                                     : event->index % 2 == 1 && asked->send_matters;
        if (swap_shows_it || is_needed(asked, event)) {
            convict(asked, event, fault, better);
            return;
        }
    }
}

/* A free choice, and the centre board early on, are worth having even when no event follows. */
static void try_bare_send(const inquiry *asked, move_reason *fault)
{
    const nf_position *start = &asked->analysis->position;
    const uint8_t target = position_target(&asked->replies->position);
    if (!asked->send_matters || move_gives_board(start, asked->better.moves[0])) {
        return;
    }
    if (target == NF_ANY_BOARD) {
        fault->cause = CAUSE_FREE_CHOICE;
    } else if (target == CENTRE && position_piece_count(start) < OPENING_PIECES) {
        fault->cause = CAUSE_GIVES_CENTRE;
        fault->objective.board = CENTRE;
    }
}

/* With no cause, the steps go past the reply only for a board that the other side takes: the one
 * that it replies in, or one on the row that it is proved to win with. A reply that does nothing to
 * be seen is shown only where it is proved to work, or leaves a board that it could take. */
static uint8_t steps_to_a_take(const move_reason *fault)
{
    for (uint32_t index = 1; index < fault->line.length && index < MOST_STEPS; index += 2) {
        const nf_position position = position_after_line(&fault->position, &fault->line, index);
        const uint32_t board = nf_move_board(fault->line.moves[index]);
        if (move_wins_board(&position, fault->line.moves[index]) &&
            (board == nf_move_board(fault->line.moves[1]) ||
             row_has(fault->objective.row, board))) {
            return (uint8_t)(index + 1);
        }
    }
    const nf_position after = position_after_move(&fault->position, fault->move);
    return fault->kind != REASON_WEAKER || effect_of(&after, fault->line.moves[1]) != EFFECT_NONE ||
                   move_gives_board(&fault->position, fault->move)
               ? 2
               : 1;
}

/* Notes when the reply that punishes the poor move could follow the better one too. No boards are
 * compared then, as that would suggest that it could not. A better move in the board at stake is
 * left alone, because anyone can see what it changes. */
static void find_same_reply(const move_reason *fault, move_reason *better)
{
    const nf_position after = position_after_move(&better->position, better->move);
    if (fault->step_count > 1 && fault->omission == OMITS_NOTHING && better->step_count == 1 &&
        nf_move_board(better->move) != fault->objective.board &&
        nf_position_check(&after, fault->line.moves[1]) == NF_OK) {
        better->same_reply = fault->line.moves[1];
        better->difference.kind = STAKE_NONE;
    }
}

/* With no cause, or one that needs no reply to show it, the reply is still worth seeing. */
static void finish(const inquiry *asked, move_reason *fault, move_reason *better)
{
    const bool reply_takes =
        asked->replies != NULL && move_wins_board(&asked->replies->position, fault->line.moves[1]);
    if (fault->step_count == 1 && fault->line.length > 1 && fault->cause != CAUSE_OPENING &&
        (fault->omission == OMITS_NOTHING || reply_takes)) {
        fault->step_count = fault->cause == CAUSE_UNCLEAR ? steps_to_a_take(fault) : 2;
    }
    if (fault->omission != OMITS_NOTHING) {
        const suspect missed = event_at(asked, &better->line, better->step_count - 1u);
        tell_apart(asked, &missed, &better->difference);
    } else if (fault->cause == CAUSE_CORNERED ||
               (fault->step_count == 2 &&
                (fault->cause != CAUSE_UNCLEAR || fault->part != PART_SQUARE))) {
        const suspect allowed = event_at(asked, &fault->line, fault->step_count - 1u);
        tell_apart(asked, &allowed, &better->difference);
    } else if (fault->cause == CAUSE_ALLOWS_WIN && better->price != NF_NO_MOVE) {
        better->difference = stake_of(&fault->position, other_side(fault->mover),
                                      fault->objective.board, nf_move_board(better->price));
    }
    find_same_reply(fault, better);
    better->replaces = fault->move;
    better->avoids_send = fault->cause == CAUSE_UNCLEAR && reason_blames_send(fault);
    better->part = fault->omission != OMITS_NOTHING || fault->cause == CAUSE_OPENING ? PART_SQUARE
                   : cause_is_tested(fault->cause)                                   ? PART_SEND
                                                                                     : fault->part;
    if (fault->kind != REASON_WEAKER) {
        return;
    }
    const bool loses_board = cause_is_tested(fault->cause) && fault->omission == OMITS_NOTHING &&
                             fault->objective.board != NOWHERE &&
                             reason_last_effect(fault) == EFFECT_TAKE;
    fault->kind = loses_board                  ? REASON_GIVES_BOARD
                  : fault->part == PART_SEND   ? REASON_WEAKER_SEND
                  : fault->part == PART_SQUARE ? REASON_WEAKER_SQUARE
                                               : REASON_WEAKER;
}

void cause_find(coach_budget *budget, const position_analysis *analysis,
                const position_analysis *replies, move_reason *fault, move_reason *better)
{
    inquiry asked = {budget,
                     analysis,
                     replies,
                     fault->line,
                     better->line,
                     fault->objective.row,
                     .loss = analysis_loss(analysis, fault->move),
                     .better_wins_soon = better->step_count > 1};
    if (replies != NULL && asked.played.length == 1) {
        asked.played = fault->line = line_with_reply(&asked, replies->best.moves[0]);
    }
    fault->part = swap_sends(&asked);
    if (fault->cause == CAUSE_UNCLEAR) {
        fault->step_count = 1;
        gather_suspects(&asked, &asked.better);
        if (replies != NULL) {
            gather_suspects(&asked, &asked.played);
            gather_other_replies(&asked);
        }
        try_suspects(&asked, fault, better);
    }
    if (fault->cause == CAUSE_UNCLEAR && replies != NULL) {
        try_bare_send(&asked, fault);
    }
    finish(&asked, fault, better);
}
