/* A program of release 0.1.0: it sees only that release's headers, kept in 0.1.0/, and is linked
 * with today's shared library. A changed layout, number or name makes it fail. */
#include "support/test.h"

#include <ninefold/ninefold.h>

#include <string.h>

/* The library must write nothing past the end of a value of the released size. */
#define FENCED(type)                                                                               \
    struct {                                                                                       \
        type value;                                                                                \
        uint64_t fence[32];                                                                        \
    }
#define FENCE_STANDS(fenced) (memcmp((fenced).fence, (uint64_t[32]){0}, sizeof(fenced).fence) == 0)

static nf_position position_from(const char *text)
{
    FENCED(nf_position) read = {0};
    ck_assert_int_eq(nf_position_read(text, &read.value), NF_OK);
    ck_assert(FENCE_STANDS(read));
    return read.value;
}

TEST(the_released_rules_and_names_answer_as_they_did)
{
    nf_position position = nf_position_start(NF_ULTIMATE);
    nf_move move = nf_move_from_grid(NF_ULTIMATE, 4, 4);
    ck_assert_int_eq(nf_position_play(&position, move), NF_OK);
    ck_assert_int_eq(nf_position_check(&position, move), NF_SQUARE_TAKEN);
    ck_assert_int_eq(nf_position_check(&position, 0), NF_WRONG_BOARD);
    ck_assert_int_eq(nf_position_piece(&position, move), NF_FIRST);
    ck_assert_int_eq(nf_move_read(NF_ULTIMATE, "d4", &move), NF_OK);
    ck_assert(nf_move_column(move) == 3 && nf_move_row(move) == 3);
    ck_assert_int_eq(nf_position_play(&position, move), NF_OK);
    const nf_fen written = nf_position_write(&position);
    ck_assert_str_eq(written.text, "9/9/9/3o5/4x4/9/9/9/9 x 1");
    const nf_position again = position_from(written.text);
    ck_assert(nf_position_equal(&position, &again) && nf_position_game(&again) == NF_ULTIMATE);
    ck_assert(nf_position_mover(&again) == NF_FIRST && nf_position_result(&again) == NF_UNFINISHED);
    ck_assert(nf_position_target(&again) == 0 && nf_position_playable(&again) == 1);
    ck_assert(nf_position_pieces(&again, NF_SECOND, 4) == 1 && nf_row(0) == 7);
    ck_assert(nf_position_boards(&again, NF_FIRST) == 0 && nf_perft(&again, 1) == 9);
    nf_move moves[NF_MAX_MOVES];
    ck_assert_uint_eq(nf_position_moves(&again, moves), 9);
    nf_game game;
    nf_level level;
    ck_assert(nf_game_read(nf_game_name(NF_CLASSIC), &game) && game == NF_CLASSIC);
    ck_assert(nf_level_read("master", &level) && level == nf_level_strongest(NF_ULTIMATE));
    ck_assert_str_eq(nf_level_name(NF_HARD), "hard");
    ck_assert_str_ne(nf_version(), "");
}

TEST(a_released_transcript_and_error_keep_their_layout)
{
    FENCED(nf_transcript) game = {0};
    const char text[] = "[First \"white\"]\n[White \"Ana\"]\n[Date \"2026-01-02\"]\n1. e5 d4";
    ck_assert_int_eq(nf_transcript_read(text, strlen(text), NF_ULTIMATE, &game.value).status,
                     NF_OK);
    ck_assert(FENCE_STANDS(game) && game.value.move_count == 2 && game.value.white_first);
    ck_assert_str_eq(game.value.white, "Ana");
    ck_assert_str_eq(game.value.date, "2026-01-02");
    char written[NF_TRANSCRIPT_SIZE];
    ck_assert(nf_transcript_write(&game.value, written) > 0 && strstr(written, "1. e5 d4") != NULL);
    const nf_error error = nf_transcript_read("e5 i9", 5, NF_ULTIMATE, &game.value);
    ck_assert(error.status == NF_WRONG_BOARD && error.move_number == 2);
    ck_assert_str_eq(error.word, "i9");
}

static void note_depth(const nf_report *report, void *context)
{
    *(uint32_t *)context = report->depth;
}

TEST(released_limits_and_reports_keep_their_layout)
{
    nf_engine *engine = nf_engine_create();
    ck_assert(nf_engine_set_threads(engine, 1) == NF_OK && nf_engine_set_hash(engine, 1) == NF_OK);
    ck_assert_str_ne(nf_engine_vector_name(engine), "");
    const nf_position start = nf_position_start(NF_ULTIMATE);
    uint32_t depth = 0;
    FENCED(nf_limits)
    limits = {.value = {.depth = 3, .on_progress = note_depth, .context = &depth}};
    memset(limits.fence, 0xff, sizeof limits.fence);
    FENCED(nf_report) report = {0};
    ck_assert(nf_engine_choose(engine, &start, NF_MASTER, &limits.value, &report.value) == NF_OK);
    ck_assert(FENCE_STANDS(report) && report.value.depth == 3 && depth == 3);

    const nf_position lost = position_from("xo1/1x1/3 o");
    static FENCED(nf_analysis) analysis;
    ck_assert(nf_engine_analyse(engine, &lost, NULL, &analysis.value) == NF_OK);
    const nf_report *last = &analysis.value.moves[5];
    ck_assert(FENCE_STANDS(analysis) && analysis.value.count == 6 && last->chance == 0);
    ck_assert(last->verdict == NF_PROVED_LOSS && last->moves_to_end == 2 && last->line_length == 2);
    const nf_move_name reply = nf_move_write(last->line[1]);
    ck_assert_str_eq(reply.text, "c3");
    nf_verdict verdicts[NF_MAX_MOVES];
    ck_assert(nf_engine_hint(engine, &lost, NULL, &report.value) == NF_OK);
    ck_assert(nf_engine_solve(engine, &lost, NULL, verdicts) == NF_OK);
    ck_assert(verdicts[report.value.move] == NF_PROVED_LOSS && verdicts[0] == NF_UNPROVED);
    nf_engine_destroy(engine);
}
