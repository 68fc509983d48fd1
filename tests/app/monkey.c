/* Seeded random use of the whole app. Beside it, a second count of the finished games is kept,
 * which sees only the boards. `NINEFOLD_MONKEY_EVENTS` sets the length of each run. */
#include "app/guest.h"

#include "play/profile/rated.h"

#include <stdlib.h>

enum { RUNS = 4, QUICK_EVENTS = 15000, KEPT_CODES = 4, KNOWN_GAMES = 1 << 18 };

typedef struct known_game {
    uint64_t id;
    nf_level lowest;
    bool counted;
    bool rated;
} known_game;

typedef enum asked_what {
    ASKED_NOTHING,
    ASKED_TO_IMPORT,
    ASKED_TO_RESET,
    ASKED_TO_RESIGN,
    ASKED_TO_GIVE_UP
} asked_what;

/* The board on show, as it was before an event. */
typedef struct snapshot {
    game game;
    asked_what asked;
    nf_level level;
    rating rating;
    bool is_rated;     /* as the panel has it */
    uint32_t opponent; /* its rating */
    uint32_t price;    /* the rating that a question named as the cost, or 0 */
} snapshot;

typedef struct monkey {
    profile earlier; /* before an event, like `asked` */
    asked_what asked;
    long step;
    table *desk;
    random_stream dice;
    job_answer late;
    lane late_lane;
    char codes[KEPT_CODES][CODE_SIZE];
    uint32_t price;
    uint64_t forfeited;
    record expected[GAME_COUNT];
    uint64_t finished;
    uint64_t rated;
    uint64_t warnings; /* of the guard, that were answered */
    uint32_t puzzles_rated;
    uint32_t puzzles_tried;
    player_progress learnt; /* before an event */
    uint32_t mistakes_tried;
    known_game known[KNOWN_GAMES];
} monkey;

static uint32_t roll(monkey *ape, uint32_t sides)
{
    return random_below(&ape->dice, sides);
}

static known_game *look_up(monkey *ape, uint64_t id)
{
    known_game *entry = &ape->known[id % KNOWN_GAMES];
    while (entry->id != id && entry->id != 0) {
        entry = &ape->known[(size_t)(entry - ape->known + 1) % KNOWN_GAMES];
    }
    if (entry->id == 0) {
        *entry = (known_game){.id = id, .lowest = NF_MASTER};
    }
    return entry;
}

static void press_a_control(monkey *ape)
{
    if (app_get_wishes(ape->desk->app).hidden_pointer) { /* the show's controls must come back */
        table_point(ape->desk, EVENT_POINTER_MOVE, (point){0, 0}, false);
    }
    const frame *picture = table_frame(ape->desk);
    ck_assert_int_gt(picture->control_count, 0);
    const control *item = &picture->controls[roll(ape, picture->control_count)];
    table_click_at(ape->desk, rect_centre(item->area), false);
}

static bool at_the_game(const monkey *ape)
{
    return app_top(ape->desk->app)->summary != NULL;
}

static void act_as_guest(monkey *ape, nf_move move)
{
    const wish_kind kind = roll(ape, 3) ? WISH_MOVE : WISH_TAKE_BACK + roll(ape, 4);
    guest_wish wish = guest_wish_for(ape->desk, kind);
    wish.move = move;
    if (!ape->desk->network.is_open) {
        table_press(ape->desk, invitation_action(INVITATION_OPEN));
    } else if (!secret_exists(&wish.seat)) {
        guest_join(ape->desk, FIRST_SEAT, "");
    } else {
        guest_send(ape->desk, wish);
    }
}

static void play_a_legal_move(monkey *ape)
{
    const nf_position position = game_position(table_game(ape->desk));
    nf_move moves[NF_MAX_MOVES];
    const size_t count = nf_position_moves(&position, moves);
    if (ape->asked == ASKED_TO_GIVE_UP && roll(ape, 2)) {
        table_press(ape->desk, action_of(DIALOG_CONFIRM));
        return;
    }
    if (!at_the_game(ape) && roll(ape, 2)) {
        roll(ape, 4) ? press_a_control(ape) : table_key(ape->desk, KEY_ESCAPE);
        return;
    }
    if (app_top(ape->desk->app) == &play_screen &&
        table_offers(ape->desk, action_of(PLAY_KEEP_MOVE)) && roll(ape, 3)) {
        ck_assert(!rated_game(table_player(ape->desk)));
        ape->warnings++;
        table_press(ape->desk, action_of(roll(ape, 3) ? PLAY_KEEP_MOVE : PLAY_TAKE_BACK));
        return;
    }
    if (app_top(ape->desk->app) == &watch_screen && !roll(ape, 12)) {
        table_go(ape->desk, PLACE_PLAY);
        return;
    }
    if (app_top(ape->desk->app) == &play_screen &&
        table_player(ape->desk)->opponent == OPPONENT_GUEST && roll(ape, 3)) {
        act_as_guest(ape, count > 0 ? moves[roll(ape, count)] : 0);
        return;
    }
    if (count == 0 || !table_frame(ape->desk)->has_board) {
        count == 0 && at_the_game(ape) ? table_shortcut(ape->desk, 'n')
                                       : table_key(ape->desk, KEY_ESCAPE);
        return;
    }
    table_click_at(ape->desk, table_centre_of(ape->desk, moves[roll(ape, count)]), !roll(ape, 8));
}

static void press_a_key(monkey *ape)
{
    static const int32_t keys[] = {'a', 'e', '1', '5', '2', '?', ' ', 'z',
                                   'y', 'n', 'h', 'c', 'r', 'l', 's'};
    const int32_t code = roll(ape, 2) ? keys[roll(ape, COUNT_OF(keys))]
                                      : KEY_LEFT + (int32_t)roll(ape, KEY_F11 - KEY_LEFT + 1);
    table_send(ape->desk, (event){.kind = EVENT_KEY,
                                  .key = {code, code < KEY_LEFT && roll(ape, 2), !roll(ape, 5),
                                          !roll(ape, 9)}});
}

static void let_the_worker_answer(monkey *ape)
{
    /* Reviews would take nearly all the time, so most are left waiting. */
    if (ape->desk->asked && ape->desk->request.kind == JOB_REVIEW && roll(ape, 12) > 0) {
        return;
    }
    if (ape->desk->asked && roll(ape, 10) > 0) {
        table_answer(ape->desk);
    } else if (ape->desk->asked) {
        ape->late = table_think(ape->desk);
        ape->late_lane = ape->desk->lane;
    } else if (ape->late.number != 0) {
        table_send(ape->desk,
                   (event){.kind = EVENT_ANSWER, .lane = ape->late_lane, .answer = &ape->late});
    }
}

static void try_a_puzzle(monkey *ape)
{
    if (at_the_game(ape)) {
        table_go(ape->desk, PLACE_PUZZLES);
    }
    if (app_top(ape->desk->app) == &puzzle_screen) {
        table_key(ape->desk, KEY_ESCAPE);
    }
    const action way = action_of(PUZZLES_DAILY + (action_kind)roll(ape, 3));
    if (app_top(ape->desk->app) == &puzzles_screen && table_offers(ape->desk, way)) {
        table_press(ape->desk, way);
        let_the_worker_answer(ape);
        const nf_position position = game_position(table_game(ape->desk));
        nf_move moves[NF_MAX_MOVES];
        const size_t count = nf_position_moves(&position, moves);
        table_click_square(ape->desk, moves[roll(ape, (uint32_t)count)]);
        let_the_worker_answer(ape);
    }
}

static void do_something_rare(monkey *ape)
{
    table *desk = ape->desk;
    switch (roll(ape, 11)) {
    case 10:
        desk->today += roll(ape, 4) > 0 ? 1 : roll(ape, 21) - 10; /* a night, or a wrong clock */
        break;
    case 9:
    case 8:
        try_a_puzzle(ape);
        break;
    case 0:
        ape->late.number = 0; /* no worker outlives its program */
        table_restart(desk);
        break;
    case 1:
        memcpy(ape->codes[roll(ape, KEPT_CODES)], table_code(desk, table_player(desk)), CODE_SIZE);
        break;
    case 2:
    case 3:
        table_paste(desk, ape->codes[roll(ape, KEPT_CODES)]);
        break;
    case 4:
        table_shortcut(desk, 'v');
        break;
    case 5:
        table_resize(desk, 480 + (int32_t)roll(ape, 1500), 480 + (int32_t)roll(ape, 1000), 1);
        break;
    case 6:
        table_send(desk, (event){.kind = roll(ape, 3) ? EVENT_SHOWN : EVENT_HIDDEN});
        break;
    default:
        table_send(desk, (event){.kind = EVENT_WHEEL, .wheel = (float)roll(ape, 9) - 4});
    }
}

static void do_something(monkey *ape)
{
    table *desk = ape->desk;
    const uint32_t choice = roll(ape, 100);
    if (choice < 40) {
        play_a_legal_move(ape);
    } else if (choice < 70) {
        let_the_worker_answer(ape);
    } else if (choice < 86) {
        desk->now += roll(ape, 1500);
        table_send(desk, (event){.kind = EVENT_TIME});
    } else if (choice < 90) {
        press_a_control(ape);
    } else if (choice < 95) {
        press_a_key(ape);
    } else if (choice < 99) {
        table_point(desk, EVENT_POINTER_MOVE + roll(ape, 4),
                    (point){(int32_t)roll(ape, desk->width), (int32_t)roll(ape, desk->height)},
                    roll(ape, 2));
    } else {
        do_something_rare(ape);
    }
}

static void check_legal(const game *current)
{
    nf_position position = current->start;
    bool legal = current->shown <= current->length;
    for (size_t index = 0; index < current->length; index++) {
        legal &= nf_position_play(&position, current->moves[index]) == NF_OK;
    }
    if (!legal) {
        ck_abort_msg("a game has become illegal");
    }
}

static void count_if_finished(monkey *ape, const snapshot *before)
{
    const profile *player = table_player(ape->desk);
    const game *current = profile_game(player);
    const bool alone = player->opponent == OPPONENT_COMPUTER;
    const bool moved = (before->game.id == current->id || game_is_untouched(&before->game)) &&
                       current->shown > before->game.shown &&
                       table_view(ape->desk)->marks.moved_at == ape->desk->now;
    const bool resigned =
        (before->asked == ASKED_TO_RESIGN && game_resigner(current) != NF_NOBODY) ||
        game_ended_on_time(current);
    if (!(moved || resigned) || !profile_rules(player)->is_own) {
        return;
    }
    known_game *entry = look_up(ape, current->id);
    if (before->game.id != current->id) { /* a person's first move has given it its id */
        entry->lowest = look_up(ape, before->game.id)->lowest;
    }
    if (moved && game_mover_at(current, current->shown - 1) == engine_side(current)) {
        entry->lowest = level_lower(entry->lowest, before->level, current->even_rating);
    }
    const nf_result result = game_result(current);
    if (result == NF_UNFINISHED || entry->counted) {
        return;
    }
    entry->counted = true;
    ape->finished++;
    record *expected = &ape->expected[player->kind];
    scoreline *figures = alone ? &expected->rows[entry->lowest] : &expected->rows[FRIENDS_ROW];
    const bool first_is_ours =
        alone ? engine_side(current) == NF_SECOND : game_colour(current, NF_FIRST) == RED;
    const bool won = result == (first_is_ours ? NF_FIRST_WINS : NF_SECOND_WINS);
    (*(won ? &figures->won : result == NF_DRAW ? &figures->drawn : &figures->lost))++;
    if (alone) {
        expected->streak = won ? expected->streak + 1 : 0;
        expected->best_streak = larger((int32_t)expected->best_streak, (int32_t)expected->streak);
    }
}

/* The rating moves only when a rated game ends, or by the price that a question has just named; and
 * once for a game. A rated game loses its rating in no other way. */
static void check_rating(monkey *ape, const snapshot *before)
{
    const profile *player = table_player(ape->desk);
    const game *current = profile_game(player);
    const bool same = current->id == before->game.id && can_be_rated(player);
    const bool ended = same && before->is_rated && current->counted != NOT_COUNTED &&
                       current->shown >= MOVES_TO_COMMIT;
    const bool agreed =
        before->asked == ASKED_TO_GIVE_UP && before->is_rated && !(same && rated_game(player));
    const bool forfeited = agreed && before->game.shown >= MOVES_TO_COMMIT;
    rating expected = before->rating;
    if (ended || forfeited) {
        known_game *entry = look_up(ape, before->game.id);
        ck_assert_msg(!entry->rated, "a game is rated twice at step %ld", ape->step);
        entry->rated = true;
        ape->rated++;
        ape->forfeited += forfeited;
        expected = rating_after(expected, before->opponent,
                                forfeited ? COUNTED_LOST : current->counted, ape->desk->today);
    }
    const bool lost_unasked = same && before->is_rated && !game_is_untouched(&before->game) &&
                              before->asked == ASKED_NOTHING && current->mode != GAME_RATED;
    if (memcmp(&expected, &ape->desk->saved.rating.latest, sizeof expected) != 0 || lost_unasked ||
        (forfeited && before->price != expected.points)) {
        ck_abort_msg("the rating is wrong at step %ld", ape->step);
    }
}

static bool same_games(const scoreline *one, const scoreline *other)
{
    return one->won == other->won && one->drawn == other->drawn && one->lost == other->lost;
}

static bool same_record(const record *one, const record *other)
{
    bool same = same_games(&one->rows[FRIENDS_ROW], &other->rows[FRIENDS_ROW]) &&
                one->streak == other->streak && one->best_streak == other->best_streak;
    for (size_t level = 0; level < LEVEL_COUNT; level++) {
        same &= same_games(&one->rows[level], &other->rows[level]);
    }
    return same;
}

static void follow_dialog(monkey *ape, const snapshot *before)
{
    const profile *player = table_player(ape->desk);
    for (size_t kind = 0; before->asked == ASKED_TO_IMPORT && kind < GAME_COUNT; kind++) {
        /* A code brings a game back as it was then, before any weaker level moved in it. */
        const game *brought = &player->variants[kind].slots[OPPONENT_COMPUTER].current;
        look_up(ape, brought->id)->lowest = brought->lowest_level;
    }
    if (before->asked == ASKED_TO_RESET && record_is_blank(&profile_variant(player)->record)) {
        /* An older code would rightly bring the old record back, which this count cannot follow. */
        ape->expected[player->kind] = (record){0};
        memset(ape->codes, 0, sizeof ape->codes);
        ape->desk->clipboard[0] = '\0';
    }
}

static asked_what what_is_asked(table *desk)
{
    const control *yes = app_top(desk->app) == &dialog_screen
                             ? frame_control_for(table_frame(desk), action_of(DIALOG_CONFIRM))
                             : NULL;
    return yes == NULL                                        ? ASKED_NOTHING
           : strcmp(yes->label, words(SAY_RESIGN)) == 0       ? ASKED_TO_RESIGN
           : strcmp(yes->label, words(SAY_RESET_SCORES)) == 0 ? ASKED_TO_RESET
           : strcmp(yes->label, words(SAY_IMPORT)) == 0       ? ASKED_TO_IMPORT
                                                              : ASKED_TO_GIVE_UP;
}

/* It is the last number of the question, in any language. */
static uint32_t price_named(table *desk)
{
    uint32_t price = 0;
    const char *rest = table_frame(desk)->paragraphs[1];
    while ((rest = strpbrk(rest, "0123456789")) != NULL) {
        char *end;
        price = (uint32_t)strtoul(rest, &end, 10);
        rest = end;
    }
    return price;
}

/* No puzzle is rated twice, no try is forgotten, and all of it is saved. */
static void check_puzzles(monkey *ape)
{
    const player_progress *learnt = &table_player(ape->desk)->progress;
    const player_progress *saved = &ape->desk->saved.progress;
    const uint32_t rated = learnt->puzzle_rating.latest.games;
    if (rated == ape->puzzles_rated && saved->puzzle_rating.latest.games == rated) {
        return;
    }
    const uint32_t tried = progress_count_done(saved, NF_ULTIMATE, EXERCISE_PUZZLE) +
                           progress_count_done(saved, NF_ULTIMATE, EXERCISE_MISSED_PUZZLE);
    if (rated != ape->puzzles_rated + 1 || tried <= ape->puzzles_tried) {
        ck_abort_msg("the puzzle rating and the tries differ at step %ld", ape->step);
    }
    ape->puzzles_rated = rated;
    ape->puzzles_tried = tried;
}

/* A mistake is put off or mended only while it is due, and one that is put off is never dropped. */
static void check_own_mistakes(monkey *ape, nf_game kind)
{
    const game_progress *had = &ape->learnt.games[kind];
    const game_progress *has = &ape->desk->saved.progress.games[kind];
    for (const own_puzzle *old = had->own; old < had->own + had->own_count; old++) {
        const uint32_t place = progress_find_own(has, &old->position);
        const bool gone = place == has->own_count;
        const bool tried = !gone && (has->own[place].solved != old->solved ||
                                     has->own[place].due_day != old->due_day);
        if ((gone && old->due_day != 0) || (tried && !own_puzzle_is_due(old, ape->desk->today))) {
            ck_abort_msg("an own mistake is wrong at step %ld", ape->step);
        }
        ape->mistakes_tried += tried;
    }
}

/* One event can both come back to a board and land the reply that was waiting there. */
static snapshot take_snapshot(monkey *ape)
{
    profile *earlier = &ape->earlier;
    earlier->kind = table_player(ape->desk)->kind;
    earlier->opponent = table_player(ape->desk)->opponent;
    return (snapshot){*profile_game(earlier),
                      ape->asked,
                      earlier->opponent == OPPONENT_COMPUTER
                          ? game_rival(profile_game(earlier)).level
                          : NF_BEGINNER,
                      earlier->rating.latest,
                      rated_game(earlier),
                      can_be_rated(earlier) ? rated_opponent(earlier) : 0,
                      ape->price};
}

static void check_after_event(void *context)
{
    monkey *ape = context;
    const profile *player = table_player(ape->desk);
    const snapshot before = take_snapshot(ape);
    check_legal(table_game(ape->desk));
    check_legal(profile_game(player));
    count_if_finished(ape, &before);
    check_rating(ape, &before);
    follow_dialog(ape, &before);
    check_puzzles(ape);
    if (before.asked != ASKED_TO_IMPORT) {
        check_own_mistakes(ape, NF_CLASSIC);
        check_own_mistakes(ape, NF_ULTIMATE);
    }
    ape->learnt = ape->desk->saved.progress;
    ape->earlier = *player;
    ape->asked = what_is_asked(ape->desk);
    ape->price = ape->asked == ASKED_TO_GIVE_UP ? price_named(ape->desk) : 0;
    for (size_t kind = 0; kind < GAME_COUNT; kind++) {
        if (!same_record(&ape->expected[kind], &player->variants[kind].record) ||
            !same_record(&ape->expected[kind], &ape->desk->saved.variants[kind].record)) {
            ck_abort_msg("the record and the count differ at step %ld", ape->step);
        }
    }
}

TEST_EACH(random_use_keeps_every_game_legal_and_the_record_and_rating_right, RUNS)
{
    const char *asked = getenv("NINEFOLD_MONKEY_EVENTS");
    const long events = asked == NULL ? QUICK_EVENTS : strtol(asked, NULL, 10);
    monkey *ape = calloc(1, sizeof *ape);
    ck_assert_ptr_nonnull(ape);
    ape->dice.state = 100 + _i;
    ape->desk = table_open(_i);
    for (uint32_t index = 0; index < 16; index++) {
        const coach_puzzle missed = puzzle_get((nf_game)(index % 2), index);
        progress_add_own(&ape->desk->saved.progress, &missed.position, NF_NO_MOVE);
    }
    table_restart(ape->desk);
    if (_i % 2 == 1) {
        table_choose(ape->desk, NF_ULTIMATE, OPPONENT_COMPUTER);
        table_set_level(ape->desk, LEVEL_OF_COMPUTER, LEVEL_EVEN);
    }
    if (_i == RUNS / 2) {
        table_set(ape->desk, SETTING_GUARD, SWITCHED_ON);
    }
    ape->earlier = *table_player(ape->desk);
    ape->desk->nodes = 50;
    ape->desk->after_event = check_after_event;
    ape->desk->context = ape;
    for (; ape->step < events; ape->step++) {
        ape->desk->now += 1 + roll(ape, 400);
        if (session_clock_runs(table_view(ape->desk)->session)) {
            table_send(ape->desk, (event){.kind = EVENT_TIME}); /* so that a flag falls by itself */
        }
        do_something(ape);
    }
    printf("monkey %d: %ld events, %ld games counted, %ld rated, %ld given up, %u puzzles rated, "
           "%u mistakes "
           "tried\n",
           _i, events, (long)ape->finished, (long)ape->rated, (long)ape->forfeited,
           ape->puzzles_rated, ape->mistakes_tried);
    ck_assert(ape->puzzles_rated > 0 && ape->mistakes_tried > 0);
    ck_assert(_i != RUNS / 2 || ape->warnings > 0);
    ck_assert_int_gt(ape->finished, events / 1000);
    table_close(ape->desk);
    free(ape);
}
