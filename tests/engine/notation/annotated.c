/* Random legal games, written with random remarks, variations, numbering and spacing. */
#include "reading.h"

#include "support/positions.h"

#include <ctype.h>

enum { GAMES = 1500, PAGE_SIZE = 1 << 15, NONE = 1000 };

typedef enum numbering { UNNUMBERED, BY_PAIRS, BY_HALVES, BY_MOVES, NUMBERINGS } numbering;

/* The same recipe always gives the same text, but for the fault. */
typedef struct recipe {
    uint64_t seed;
    nf_transcript game;
    numbering numbers;
    uint32_t mistyped; /* a move, or NONE */
    char typo[4];
    uint32_t left_out; /* a move number, or NONE */
} recipe;

typedef struct page {
    random_stream dice;
    bool is_muted;
    size_t length;
    char text[PAGE_SIZE];
} page;

#define ANY_OF(out, ...)                                                                           \
    any_of(out, (const char *const[]){__VA_ARGS__}, COUNT_OF(((const char *const[]){__VA_ARGS__})))

static const char *any_of(page *out, const char *const choices[], size_t count)
{
    return choices[random_below(&out->dice, (uint32_t)count)];
}

static bool one_in(page *out, uint32_t chances)
{
    return random_below(&out->dice, chances) == 0;
}

static void put(page *out, const char *text)
{
    const size_t length = out->is_muted ? 0 : strlen(text);
    EXPECT(out->length + length < PAGE_SIZE);
    memcpy(out->text + out->length, text, length);
    out->length += length;
}

static void put_gap(page *out)
{
    put(out, ANY_OF(out, " ", " ", " ", "  ", "\t", ", ", "; ", "\n", "\r\n", "\u00a0"));
}

static void put_number(page *out, uint32_t number, const char *mark)
{
    const sentence digits = words_number(number);
    put(out, digits.text);
    put(out, mark);
    put(out, ANY_OF(out, " ", " ", "", "\t"));
}

static void put_remark(page *out, const char *start)
{
    put(out, "{");
    put(out, start);
    for (uint32_t words = random_below(&out->dice, 5); words > 0; words--) {
        put(out, ANY_OF(out, "threatens", "b2", "e5", "cl", "3.", "1-0", "5-3", "(", ")",
                        "[Game \"x", "caf\u00e9"));
        put_gap(out);
    }
    put(out, "}");
}

static void put_variation(page *out, uint32_t number, const char *start)
{
    uint32_t depth = 0;
    do {
        if (depth == 0 || (depth < 4 && one_in(out, 4))) {
            put(out, "(");
            put(out, start);
            depth++;
        }
        if (one_in(out, 2)) {
            put_number(out, number, ANY_OF(out, ".", "..."));
        }
        const nf_move_name name = nf_move_write((nf_move)random_below(&out->dice, NF_MAX_MOVES));
        put(out, name.text);
        if (one_in(out, 5)) {
            put_remark(out, "");
        }
        if (one_in(out, 2)) {
            put(out, ")");
            depth--;
        }
        put_gap(out);
    } while (depth > 0);
}

static uint32_t number_of(numbering numbers, uint32_t index)
{
    return numbers == BY_MOVES ? index + 1 : index / 2 + 1;
}

static void put_move(page *out, const recipe *plan, uint32_t index, const char *mark)
{
    const uint32_t number = number_of(plan->numbers, index);
    out->is_muted = number == plan->left_out;
    if (plan->numbers == BY_MOVES || (plan->numbers != UNNUMBERED && index % 2 == 0)) {
        put_number(out, number, mark);
    } else if (plan->numbers == BY_HALVES) {
        put_number(out, number, "...");
    }
    nf_move_name name = nf_move_write(plan->game.moves[index]);
    name.text[0] = (char)(plan->seed % 5 == 0 ? toupper(name.text[0]) : name.text[0]);
    put(out, index == plan->mistyped ? plan->typo : name.text);
    put(out, ANY_OF(out, "", "", "", "", "!", "?!"));
    put_gap(out);
    /* A move in brackets could have been played, unless a later number or a word shows it was not.
     */
    const bool is_counted = plan->numbers != UNNUMBERED &&
                            (index > 0 || plan->numbers != BY_MOVES) &&
                            number < number_of(plan->numbers, plan->game.move_count - 1u);
    if (one_in(out, 6)) {
        put_remark(out, is_counted ? "" : "perhaps ");
    }
    if (one_in(out, 6)) {
        put_variation(out, number, is_counted ? "" : "or ");
    }
    out->is_muted = false;
}

static const page *written(const recipe *plan)
{
    static page out;
    out.dice.state = plan->seed;
    out.length = 0;
    put(&out, ANY_OF(&out, "", "", "Club night, 5 March\n\n", "{e5 is usual} "));
    put(&out, nf_position_game(&plan->game.start) == NF_CLASSIC ? "[Game \"classic\"]\n" : "");
    const char *mark = ANY_OF(&out, ".", ".", ")");
    for (uint32_t index = 0; index < plan->game.move_count; index++) {
        put_move(&out, plan, index, mark);
    }
    put(&out, ANY_OF(&out, "", "", "*", "1-0", "\n0-1\n", "1/2-1/2", "\nThanks for playing"));
    out.text[out.length] = '\0';
    return &out;
}

static recipe any_recipe(random_stream *dice, numbering least)
{
    recipe plan = {.seed = random_next(dice), .mistyped = NONE, .left_out = NONE};
    plan.numbers = least + random_below(dice, NUMBERINGS - least);
    nf_position position = nf_position_start((nf_game)random_below(dice, 2));
    plan.game.start = position;
    for (uint32_t left = 1 + random_below(dice, 1 + random_below(dice, NF_MAX_MOVES));
         left > 0 && !is_over(&position); left--) {
        const nf_move move = any_move(&position, dice);
        position = position_with(position, move);
        plan.game.moves[plan.game.move_count++] = move;
    }
    return plan;
}

/* `expected` is NULL if the text must be refused. */
static void assert_read_as(const recipe *plan, const nf_transcript *expected)
{
    const page *out = written(plan);
    nf_transcript read;
    const nf_error error = nf_transcript_read(out->text, out->length, NF_ULTIMATE, &read);
    const bool is_right = expected == NULL
                              ? error.status != NF_OK
                              : error.status == NF_OK && read.move_count == expected->move_count &&
                                    memcmp(read.moves, expected->moves, read.move_count) == 0;
    if (!is_right) {
        const sentence outcome = outcome_of_bytes(out->text, out->length, NF_ULTIMATE);
        ck_abort_msg("<%.2000s> gave <%s>", out->text, outcome.text);
    }
}

static bool is_legal(const nf_transcript *game)
{
    nf_position position = game->start;
    size_t played = 0;
    while (played < game->move_count && nf_position_play(&position, game->moves[played]) == NF_OK) {
        played++;
    }
    return played == game->move_count;
}

TEST(an_annotated_game_reads_back_as_its_moves)
{
    random_stream dice = {1};
    for (int game = 0; game < GAMES; game++) {
        const recipe plan = any_recipe(&dice, UNNUMBERED);
        assert_read_as(&plan, &plan.game);
    }
}

/* One character is changed, added or lost, or the two are swapped. */
static void mistype(recipe *plan, random_stream *dice)
{
    static const char keys[] = "abcdefghijklmnopqrstuvwxyz0123456789";
    plan->mistyped = random_below(dice, plan->game.move_count);
    const nf_move_name name = nf_move_write(plan->game.moves[plan->mistyped]);
    const char key = keys[random_below(dice, sizeof keys - 1)];
    const char column = name.text[0];
    const char row = name.text[1];
    const char typos[][sizeof plan->typo] = {
        {key, row}, {column, key}, {key, column, row}, {column, key, row}, {column, row, key},
        {column},   {row},         {row, column}};
    memcpy(plan->typo, typos[random_below(dice, COUNT_OF(typos))], sizeof plan->typo);
}

TEST(a_mistyped_move_is_refused_unless_the_game_is_legal_as_it_stands)
{
    random_stream dice = {2};
    for (int game = 0; game < 4 * GAMES; game++) {
        recipe plan = any_recipe(&dice, BY_PAIRS);
        mistype(&plan, &dice);
        nf_transcript as_typed = plan.game;
        const bool is_a_move =
            nf_move_read(NF_ULTIMATE, plan.typo, &as_typed.moves[plan.mistyped]) == NF_OK;
        nf_transcript as_classic = as_typed; /* which a text with no Game tag may also be */
        as_classic.start = nf_position_start(NF_CLASSIC);
        assert_read_as(
            &plan, is_a_move && (is_legal(&as_typed) || is_legal(&as_classic)) ? &as_typed : NULL);
    }
}

TEST(a_game_with_a_number_and_its_moves_left_out_of_the_middle_is_refused)
{
    random_stream dice = {3};
    for (int game = 0; game < GAMES; game++) {
        recipe plan = any_recipe(&dice, BY_PAIRS);
        const uint32_t last = number_of(plan.numbers, plan.game.move_count - 1u);
        if (last >= 3) {
            plan.left_out = 2 + random_below(&dice, last - 2);
            assert_read_as(&plan, NULL);
        }
    }
}
