/* The session alone, with no screen. A stand-in sits where an engine would, and answers late. */
#include "players.h"

enum { LATE_MS = 30000 };

static profile player; /* static, so its results stay reachable to the end */
static session playing;

static struct {
    bool is_asked;
    move_request request;
    uint32_t questions;
} stand_in;

static struct {
    uint32_t moves;
    uint32_t resignations;
    uint32_t finished;
} told;

static void ask(void *context, const move_request *request)
{
    (void)context;
    ck_assert(!stand_in.is_asked);
    stand_in.is_asked = true;
    stand_in.request = *request;
    stand_in.questions++;
}

static void withdraw(void *context)
{
    (void)context;
    ck_assert(stand_in.is_asked);
    stand_in.is_asked = false;
}

static void moved(void *context)
{
    (void)context;
    told.moves++;
}

static void resigned(void *context)
{
    (void)context;
    told.resignations++;
}

static void finished(void *context, const past_game *ended)
{
    (void)context;
    ck_assert_uint_eq(ended->day, SOME_DAY);
    told.finished++;
}

static void open_session(opponent against)
{
    player = new_player();
    playing = (session){.player = &player,
                        .ids = {7},
                        .drivers[SEAT_ENGINE] = {NULL, ask, withdraw},
                        .listener = {NULL, moved, resigned, finished},
                        .today = SOME_DAY,
                        .watch_is_visible = true};
    session_choose_opponent(&playing, against);
    session_update(&playing);
}

static void command(void (*given)(session *self))
{
    given(&playing);
    session_update(&playing);
}

static void person_plays(const char *square)
{
    ck_assert(!stand_in.is_asked);
    ck_assert_int_eq(session_play(&playing, move_named(NF_CLASSIC, square)), NF_OK);
    session_update(&playing);
}

static void stand_in_answers(const char *square)
{
    ck_assert(stand_in.is_asked && session_is_thinking(&playing));
    ck_assert(session_deadline(&playing, playing.now) == NEVER);
    stand_in.is_asked = false;
    session_answer(&playing, stand_in.request.number, move_named(NF_CLASSIC, square));
    session_update(&playing);
}

static void stand_in_plays(const char *square)
{
    playing.now += LATE_MS;
    session_update(&playing);
    stand_in_answers(square);
    ck_assert(session_deadline(&playing, playing.now) == playing.now);
    command(session_advance);
}

static uint32_t shown(void)
{
    return profile_game(&player)->shown;
}

TEST(whole_games_with_undo_and_resignation_are_played_and_counted_with_no_screen)
{
    open_session(OPPONENT_COMPUTER);
    person_plays("a1");
    stand_in_plays("a2");
    person_plays("c3");
    stand_in_plays("b2");
    command(session_undo);
    ck_assert_uint_eq(shown(), 2);
    person_plays("b1");
    stand_in_plays("b2");
    person_plays("c1");
    ck_assert(!stand_in.is_asked && told.finished == 1 && told.moves == 7);

    command(session_start_anew);
    person_plays("b2");
    stand_in_plays("a1");
    person_plays("c1");
    command(session_resign);
    ck_assert(!stand_in.is_asked && told.resignations == 1 && told.finished == 2);
    ck_assert(session_deadline(&playing, playing.now) == NEVER);
    const scoreline *figures = &record_of(&player)->rows[NF_EASY];
    ck_assert(figures->won == 1 && figures->drawn == 0 && figures->lost == 1);
}

TEST(a_seat_is_asked_once_for_each_position_and_at_its_own_level)
{
    open_session(OPPONENT_COMPUTER);
    person_plays("b2");
    session_update(&playing);
    ck_assert(stand_in.questions == 1 && stand_in.request.level == NF_EASY &&
              !stand_in.request.is_watched);
    session_choose_level(&playing, LEVEL_OF_COMPUTER, NF_HARD);
    session_update(&playing);
    ck_assert(stand_in.questions == 2 && stand_in.request.level == NF_HARD);
}

TEST(another_game_in_the_same_position_is_a_new_question)
{
    open_session(OPPONENT_COMPUTER);
    session_choose_level(&playing, LEVEL_OF_COMPUTER, NF_HARD);
    session_set(&playing, SETTING_FIRST_MOVE, FIRST_MOVE_COMPUTER);
    session_update(&playing);
    session_choose_opponent(&playing, OPPONENT_WATCH);
    session_update(&playing);
    ck_assert(stand_in.questions == 2 && stand_in.request.is_watched);
}

TEST(every_change_to_a_game_raises_its_revision)
{
    void (*const changes[])(session * self) = {session_undo, session_redo, session_resign,
                                               session_undo, session_redo};
    open_session(OPPONENT_FRIEND);
    person_plays("b2");
    person_plays("a1");
    for (uint32_t index = 0; index < sizeof changes / sizeof changes[0]; index++) {
        command(changes[index]);
        ck_assert_uint_eq(profile_game(&player)->revision, 3 + index);
    }
}

TEST(a_game_that_goes_on_through_a_reset_counts_only_its_later_hints)
{
    open_session(OPPONENT_COMPUTER);
    person_plays("b2");
    stand_in_plays("a1");
    command(session_count_hint);
    ck_assert(session_reset_record(&playing));
    session_update(&playing);
    person_plays("c1");
    stand_in_plays("a3");
    command(session_count_hint);
    ck_assert_uint_eq(record_of(&player)->rows[NF_EASY].hints, 1);
}

TEST(a_late_answer_to_a_question_that_was_withdrawn_is_dropped)
{
    open_session(OPPONENT_COMPUTER);
    person_plays("b2");
    const uint32_t number = stand_in.request.number;
    command(session_undo);
    person_plays("c3");
    session_answer(&playing, number, move_named(NF_CLASSIC, "a1"));
    ck_assert(session_is_thinking(&playing) && session_deadline(&playing, playing.now) == NEVER);
}

TEST(an_answer_is_held_for_as_long_as_the_board_is_not_ready)
{
    open_session(OPPONENT_COMPUTER);
    playing.watch_is_visible = false;
    person_plays("b2");
    stand_in_answers("a1");
    ck_assert(session_deadline(&playing, NEVER) == NEVER && session_deadline(&playing, 900) == 900);
    ck_assert(shown() == 1 && stand_in.questions == 1);
}

TEST(a_seat_that_answers_with_an_illegal_move_is_not_asked_again_until_the_game_changes)
{
    open_session(OPPONENT_COMPUTER);
    person_plays("b2");
    stand_in_answers("b2");
    ck_assert(!stand_in.is_asked && session_deadline(&playing, playing.now) == NEVER);
    command(session_undo);
    person_plays("b2");
    ck_assert(stand_in.is_asked);
}

TEST(a_watched_game_keeps_its_pace_and_stands_still_while_paused_or_unseen)
{
    open_session(OPPONENT_WATCH);
    ck_assert(stand_in.request.is_watched && stand_in.request.level == NF_HARD);
    stand_in_plays("b2");
    ck_assert_int_eq(stand_in.request.level, NF_MEDIUM);
    playing.watch_is_visible = false;
    session_update(&playing);
    ck_assert(!stand_in.is_asked);
    playing.watch_is_visible = true;
    session_update(&playing);
    stand_in_answers("a1");
    ck_assert(session_deadline(&playing, 0) == playing.now + 1000);
    command(session_pause);
    ck_assert(session_deadline(&playing, 0) == NEVER);
    command(session_step);
    ck_assert(session_deadline(&playing, 0) == playing.now);
    command(session_advance);
    ck_assert(shown() == 2 && session_is_paused(&playing) && !stand_in.is_asked);
}
