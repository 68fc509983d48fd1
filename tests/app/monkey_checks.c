/* What must hold after each of the monkey's events. A second count of the finished games is kept,
 * which sees only the boards. */
#include "app/monkey.h"

#include "play/profile/rated.h"

#include <stdlib.h>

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

void monkey_check_after_event(void *context)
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
