/* Progress, and the reviews in the background that it rests on. LONG_FORM is for scripts/verify. */
#include "app/games.h"
#include "app/solving.h"
#include "app/table.h"
#include "coach/review/remedy.h"
#include "support/positions.h"

#ifdef LONG_FORM
enum { REVIEW_NODES = 0, GAMES = GAMES_IN_A_FORM }; /* the window's own budget */
#else
enum { REVIEW_NODES = 3000, GAMES = 6 };
#endif

static const recent_games *recent_of(const table *desk)
{
    return &desk->saved.variants[NF_ULTIMATE].recent;
}

static table *after_a_game(void)
{
    table *desk = table_open(1);
    desk->nodes = 1000;
    table_choose(desk, NF_ULTIMATE, OPPONENT_COMPUTER);
    table_play(desk, WHOLE_ULTIMATE);
    return desk;
}

static uint32_t answer_all(table *desk)
{
    uint32_t answers = 0;
    for (; desk->asked; answers++) {
        table_answer(desk);
    }
    return answers;
}

TEST(a_game_is_reviewed_once_between_the_result_and_the_background_and_then_all_is_idle)
{
    table *desk = after_a_game();
    const uint32_t whole = answer_all(desk);
    table_close(desk);
    desk = after_a_game();
    for (uint32_t step = 0; step < 20; step++) {
        table_answer(desk);
    }
    table_shortcut(desk, 'n');
    table_wait(desk, 5000);
    const uint32_t frames = desk->frames;
    table_answer(desk);
    table_wait(desk, 5000);
    ck_assert(desk->frames == frames && !table_view(desk)->searching);
    ck_assert_uint_eq(answer_all(desk), whole - 21);
    ck_assert_uint_eq(recent_sum_up(recent_of(desk)).reviewed, 1);
    table_wait(desk, 5000);
    ck_assert(app_next_wake(desk->app) == NEVER);
    table_restart(desk);
    ck_assert(!desk->asked);
    table_close(desk);
}

TEST(a_review_and_a_move_go_side_by_side_and_the_review_goes_on_after_a_restart)
{
    table *desk = after_a_game();
    table_shortcut(desk, 'n');
    ck_assert(desk->asked && desk->request.kind == JOB_REVIEW);
    const job_answer step = table_think(desk);
    table_click(desk, "e5");
    ck_assert(desk->lanes[MOVE_LANE].asked && desk->lanes[COACH_LANE].asked);
    ck_assert_uint_eq(desk->lanes[COACH_LANE].request.number, step.number);
    const uint32_t search = desk->request.number;
    table_send(desk, (event){.kind = EVENT_ANSWER, .lane = COACH_LANE, .answer = &step});
    ck_assert_uint_eq(desk->lanes[COACH_LANE].request.number, step.number + 1);
    ck_assert(desk->request.kind == JOB_MOVE && desk->request.number == search);
    table_reply(desk, "d4");
    table_wait(desk, 350);
    assert_moves(desk, "e5 d4");
    ck_assert(desk->asked && desk->request.kind == JOB_REVIEW);
    table_send(desk, (event){.kind = EVENT_QUIT});
    ck_assert(!desk->asked);
    table_restart(desk);
    answer_all(desk);
    ck_assert_uint_eq(recent_sum_up(recent_of(desk)).reviewed, 1);
    ck_assert_uint_gt(desk->saved.progress.games[NF_ULTIMATE].own_count, 0);
    table_close(desk);
}

TEST(a_game_that_was_just_reviewed_opens_at_once_from_progress)
{
    table *desk = after_a_game();
    answer_all(desk);
    table_shortcut(desk, 'n');
    table_paste(desk, "1. e5 d4");
    table_shortcut(desk, 'r');
    answer_all(desk);
    table_go(desk, PLACE_PROGRESS);
    table_press(desk, action_with(PROGRESS_REVIEW, 0));
    assert_on_top(desk, review_screen);
    ck_assert_uint_gt(table_game(desk)->length, 2);
    ck_assert(!desk->asked);
    table_close(desk);
}

TEST(a_background_review_that_fails_is_left_for_the_next_start)
{
    table *desk = after_a_game();
    table_shortcut(desk, 'n');
    table_fail(desk, NF_NO_MEMORY);
    ck_assert(!desk->asked && recent_sum_up(recent_of(desk)).waiting == 1);
    table_close(desk);
}

TEST(after_one_game_progress_counts_its_skills_and_shows_the_accuracy_that_the_result_did)
{
    table *desk = after_a_game();
    table_settle(desk);
    char percent[8];
    snprintf(percent, sizeof percent, "%u%%", recent_of(desk)->games[0].accuracy);
    assert_shows(desk, percent);
    table_go(desk, PLACE_PROGRESS);
    assert_shows(desk, percent);
    assert_shows(desk, "in 1 game. Hands over no board");
    ck_assert_uint_gt(recent_of(desk)->games[0].chances[SKILL_KEEPS_BOARDS], 0);
    ck_assert(!table_shows(desk, "Before:"));
    table_close(desk);
}

TEST(each_skill_is_a_count_beside_the_ten_games_before_with_its_lesson_and_puzzles)
{
    table *desk = table_open(1);
    recent_games *list = &desk->saved.variants[NF_ULTIMATE].recent;
    desk->saved.kind = NF_ULTIMATE;
    for (; list->count < RECENT_GAMES; list->count++) {
        const uint8_t taken = list->count < GAMES_IN_A_FORM ? 1 : 2;
        list->games[list->count] =
            (recent_game){list->count + 1, .taken = {taken, 4}, .chances = {3, 4}};
    }
    table_restart(desk);
    table_go(desk, PLACE_PROGRESS);
    table_settle(desk);
    assert_heard(desk, "Hands over no board: 20 of 30. Before: 10 of 30");
    assert_heard(desk, "Finishes a short win: Not tested yet.");
    const coach_remedy remedy = remedy_for_skill(NF_ULTIMATE, SKILL_KEEPS_CHOICE);
    table_press(desk, (action){ACTION_LESSON, (int32_t)remedy.lesson, SKILL_KEEPS_CHOICE});
    assert_shows(desk, "The free choice");
    table_key(desk, KEY_ESCAPE);
    table_press(desk, action_with(PROGRESS_PRACTISE, SKILL_KEEPS_CHOICE));
    ck_assert(
        motifs_have(puzzle_label_of(NF_ULTIMATE, puzzle_on_board(desk)).motifs, MOTIF_SAFE_SEND));
    table_close(desk);
}

/* Players with one planted weakness */

static bool wins_its_board(const nf_position *position, nf_side side, nf_move move)
{
    const uint32_t pieces =
        nf_position_pieces(position, side, nf_move_board(move)) | 1u << nf_move_square(move);
    for (uint32_t row = 0; row < NF_ROWS; row++) {
        if ((pieces & nf_row(row)) == nf_row(row)) {
            return true;
        }
    }
    return false;
}

/* Lines, then blocks, then the centre and the corners. */
static int never_looks_where_it_sends(const nf_position *position, const nf_report *move)
{
    const nf_side mover = nf_position_mover(position);
    return 8 * wins_its_board(position, mover, move->move) +
           4 * wins_its_board(position, other_side(mover), move->move) +
           (nf_move_square(move->move) % 2 == 0) + (nf_move_square(move->move) == 4);
}

static int looks_where_it_sends(const nf_position *position, const nf_report *move)
{
    (void)position;
    return move->score;
}

static int thinks_a_closed_board_is_safe(const nf_position *position, const nf_report *move)
{
    const nf_position next = position_with(*position, move->move);
    const bool takes = wins_its_board(position, nf_position_mover(position), move->move);
    return move->score + 100000 * (nf_position_target(&next) == NF_ANY_BOARD && !takes);
}

typedef int liking_of(const nf_position *position, const nf_report *move);

static const struct {
    liking_of *liking;
    skill_kind skill;
} WEAKNESSES[] = {
    {never_looks_where_it_sends, SKILL_KEEPS_BOARDS},
    {thinks_a_closed_board_is_safe, SKILL_KEEPS_CHOICE},
};

static nf_move flawed_move(nf_engine *engine, const nf_position *position, liking_of *likes,
                           random_stream *dice)
{
    static nf_analysis analysis;
    EXPECT(nf_engine_analyse(engine, position, &(nf_limits){.nodes = 3000}, &analysis) == NF_OK);
    nf_move chosen = NF_NO_MOVE;
    int best = INT32_MIN;
    for (const nf_report *move = analysis.moves; move < analysis.moves + analysis.count; move++) {
        const int liking = 100 * likes(position, move) + (int)random_below(dice, 100);
        chosen = liking > best ? move->move : chosen;
        best = larger(best, liking);
    }
    return chosen;
}

static recent_form form_of(liking_of *likes)
{
    table *desk = table_open(1);
    profile *player = &desk->saved;
    random_stream dice = {11};
    player->kind = NF_ULTIMATE;
    for (uint32_t played = 0; played < GAMES; played++) {
        session_start_anew(at(player));
        while (!game_is_over(profile_game(player))) {
            const nf_position position = game_position(profile_game(player));
            nf_report reply;
            nf_engine_choose(desk->engine, &position, NF_MEDIUM,
                             &(nf_limits){.seed = random_next(&dice)}, &reply);
            session_play(at(player), game_seat_to_move(profile_game(player)).kind == SEAT_ENGINE
                                         ? reply.move
                                         : flawed_move(desk->engine, &position, likes, &dice));
        }
    }
    desk->nodes = REVIEW_NODES;
    table_restart(desk);
    table_go(desk, PLACE_PROGRESS);
    assert_shows(desk, "still looking");
    answer_all(desk);
    const recent_form form = recent_sum_up(recent_of(desk));
    table_close(desk);
    return form;
}

TEST(a_planted_weakness_shows_in_the_count_of_its_skill)
{
    const recent_form sound = form_of(looks_where_it_sends);
    for (size_t index = 0; index < COUNT_OF(WEAKNESSES); index++) {
        const skill_kind skill = WEAKNESSES[index].skill;
        const recent_form weak = form_of(WEAKNESSES[index].liking);
        printf("Skill %d: %u of %u with the weakness, and %u of %u without\n", skill + 1,
               weak.taken[skill], weak.chances[skill], sound.taken[skill], sound.chances[skill]);
        ck_assert(weak.chances[skill] > 0 && sound.chances[skill] > 0);
        ck_assert_uint_lt(100 * weak.taken[skill] / weak.chances[skill] + 15,
                          100 * sound.taken[skill] / sound.chances[skill]);
    }
}
