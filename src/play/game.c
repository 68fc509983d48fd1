#include "play/game.h"

#include <string.h>

bool is_empty_board(const nf_position *position)
{
    const nf_position empty = nf_position_start(nf_position_game(position));
    return nf_position_equal(position, &empty);
}

game game_new(nf_game kind, uint64_t id)
{
    return (game){
        .id = id,
        .start = nf_position_start(kind),
        .seats = {{.colour = RED}, {.colour = WHITE}},
        .resigned = NF_NOBODY,
        .lowest_level = NF_MASTER,
    };
}

game game_of_moves(const nf_position *start, const nf_move *moves, uint8_t count, uint64_t id)
{
    game fresh = game_new(nf_position_game(start), id);
    fresh.start = *start;
    fresh.length = fresh.shown = count;
    memcpy(fresh.moves, moves, count);
    return fresh;
}

void game_set_colours(game *current, colour first)
{
    current->seats[NF_FIRST].colour = first;
    current->seats[NF_SECOND].colour = other_colour(first);
}

uint32_t game_count_seats(const game *current, seat_kind kind)
{
    return (uint32_t)(current->seats[NF_FIRST].kind == kind) +
           (current->seats[NF_SECOND].kind == kind);
}

nf_side game_lone_person(const game *current)
{
    if (game_count_seats(current, SEAT_PERSON) != 1) {
        return NF_NOBODY;
    }
    return current->seats[NF_FIRST].kind == SEAT_PERSON ? NF_FIRST : NF_SECOND;
}

seat game_rival(const game *current)
{
    return current->seats[other_side(game_lone_person(current))];
}

seat game_seat_to_move(const game *current)
{
    return current->seats[game_mover_at(current, current->shown)];
}

counted_as game_outcome(const game *current)
{
    const nf_side person = game_lone_person(current);
    const nf_side side = person != NF_NOBODY ? person : game_side_of(current, RED);
    const nf_result result = game_result(current);
    return result == NF_DRAW           ? COUNTED_DRAWN
           : result == defeat_of(side) ? COUNTED_LOST
                                       : COUNTED_WON;
}

nf_position game_position_after(const game *current, uint32_t move_count)
{
    nf_position position = current->start;
    for (uint32_t index = 0; index < move_count; index++) {
        nf_position_play(&position, current->moves[index]);
    }
    return position;
}

nf_position game_position(const game *current)
{
    return game_position_after(current, current->shown);
}

nf_side game_resigner(const game *current)
{
    const bool at_end = current->shown > 0 && current->shown == current->length;
    return at_end && !current->resignation_undone ? current->resigned : NF_NOBODY;
}

nf_result game_result(const game *current)
{
    const nf_position position = game_position(current);
    const nf_side resigner = game_resigner(current);
    return resigner == NF_NOBODY ? nf_position_result(&position) : defeat_of(resigner);
}

bool game_is_over(const game *current)
{
    return game_result(current) != NF_UNFINISHED;
}

bool game_is_timed(const game *current)
{
    return game_clock_is_on(&current->clock) && current->shown >= UNTIMED_MOVES &&
           current->counted == NOT_COUNTED;
}

bool game_ended_on_time(const game *current)
{
    const nf_side loser = game_resigner(current);
    return loser != NF_NOBODY && game_clock_is_on(&current->clock) &&
           current->clock.left_ms[loser] == 0;
}

uint32_t game_name_key(const game *current, colour one)
{
    return name_key(&current->seats[game_side_of(current, one)].name);
}

nf_side game_mover_at(const game *current, uint32_t index)
{
    const nf_side opener = nf_position_mover(&current->start);
    return index % 2 == 0 ? opener : other_side(opener);
}

nf_move game_last_move(const game *current)
{
    return current->shown == 0 ? NF_NO_MOVE : current->moves[current->shown - 1];
}

game game_as_shown(const game *current)
{
    game copy = *current;
    copy.length = current->shown;
    copy.resigned = game_resigner(current);
    copy.resignation_undone = false;
    return copy;
}

bool game_same_play(const game *one, const game *other)
{
    return nf_position_equal(&one->start, &other->start) && one->length == other->length &&
           memcmp(one->moves, other->moves, one->length) == 0;
}

static bool is_rivals_turn(const game *current, uint32_t index)
{
    const nf_side mover = game_mover_at(current, index);
    return game_lone_person(current) == other_side(mover) &&
           current->seats[mover].kind == SEAT_ENGINE;
}

static uint32_t first_turn_of_a_person(const game *current)
{
    return is_rivals_turn(current, 0) ? 1 : 0;
}

bool game_is_empty(const game *current)
{
    return current->shown <= first_turn_of_a_person(current);
}

bool game_has_usual_start(const game *current)
{
    return is_empty_board(&current->start);
}

bool game_rival_has_moved(const game *current)
{
    return game_lone_person(current) != NF_NOBODY &&
           current->length > 1 - first_turn_of_a_person(current);
}

bool game_is_untouched(const game *current)
{
    return current->length <= first_turn_of_a_person(current) && game_has_usual_start(current);
}

bool game_is_under_way(const game *current)
{
    return !game_is_untouched(current) && !game_is_over(current);
}

static void drop_undone(game *current)
{
    current->length = current->shown;
    memset(current->moves + current->length, 0, NF_MAX_MOVES - (size_t)current->length);
    current->resigned = NF_NOBODY;
    current->resignation_undone = false;
    figure_raise(&current->revision);
}

nf_status game_play(game *current, nf_move move)
{
    const nf_position position = game_position(current);
    const nf_status status = nf_position_check(&position, move);
    if (status == NF_OK) {
        current->moves[current->shown++] = move;
        drop_undone(current);
    }
    return status;
}

void game_resign(game *current, nf_side side)
{
    drop_undone(current);
    current->resigned = side;
}

uint8_t game_undo_target(const game *current)
{
    for (uint8_t point = current->shown; point-- > 0;) {
        if (!is_rivals_turn(current, point)) {
            return point;
        }
    }
    return current->shown;
}

uint8_t game_redo_target(const game *current)
{
    uint8_t point = current->shown;
    while (point < current->length && is_rivals_turn(current, ++point)) {
    }
    return point;
}

/* An increment goes back with its move, or taking moves back would make time. */
static void settle_increments(game *current, uint8_t point)
{
    for (uint8_t index = UNTIMED_MOVES; index < current->length; index++) {
        if (index >= current->shown && index < point) {
            game_clock_add_increment(&current->clock, game_mover_at(current, index));
        } else if (index >= point && index < current->shown) {
            game_clock_remove_increment(&current->clock, game_mover_at(current, index));
        }
    }
}

void game_go_to(game *current, uint8_t point)
{
    if (current->counted == NOT_COUNTED) {
        settle_increments(current, point);
    }
    current->reopened |= current->counted != NOT_COUNTED && point < current->shown;
    current->shown = point;
    figure_raise(&current->revision);
}

/* FNV-1a of the position as text. Saves hold these, so the recipe cannot change. */
static uint32_t position_hash(const nf_position *position)
{
    const nf_fen fen = nf_position_write(position);
    uint32_t hash = 2166136261u;
    for (const char *letter = fen.text; *letter != '\0'; letter++) {
        hash = (hash ^ (uint8_t)*letter) * 16777619u;
    }
    return hash;
}

bool game_note_hint(game *current)
{
    const nf_position position = game_position(current);
    const uint32_t hash = position_hash(&position);
    for (uint32_t index = 0; index < current->hint_count; index++) {
        if (current->hinted[index] == hash) {
            return false;
        }
    }
    if (current->hint_count == HINTS_REMEMBERED) {
        memmove(current->hinted, current->hinted + 1, --current->hint_count * sizeof hash);
    }
    current->hinted[current->hint_count++] = hash;
    return true;
}
