#include "words/coach.h"

#include <ninefold/notation.h>

#include <stdio.h>

enum { MOVES_IN_A_SENTENCE = 5 };

/* A reason reads differently in Classic, when it names a board, and when the choice is free. */
typedef struct wording {
    phrase_id classic;
    phrase_id with_board;
    phrase_id without_board;
} wording;

/* clang-format off */
#define ALWAYS(name) {SAY_##name, SAY_##name, SAY_##name}
#define BY_GAME(name) {SAY_##name##_CLASSIC, SAY_##name, SAY_##name}
#define BY_TARGET(name) {SAY_##name##_CLASSIC, SAY_##name##_SENT, SAY_##name##_FREE}
/* clang-format on */

static const wording REASONS[REASON_KIND_COUNT] = {
    [REASON_WINS_GAME] = BY_GAME(WHY_WINS_GAME),
    [REASON_FORCED_WIN] = ALWAYS(WHY_FORCED_WIN),
    [REASON_ONLY_LEGAL] = ALWAYS(WHY_ONLY_LEGAL),
    [REASON_LOST_ANYWAY] = ALWAYS(WHY_LOST_ANYWAY),
    [REASON_ONLY_MOVE] = ALWAYS(WHY_ONLY_MOVE),
    [REASON_WINS_BOARD] = ALWAYS(WHY_WINS_BOARD),
    [REASON_SPOILS_BOARD] = ALWAYS(WHY_SPOILS_BOARD),
    [REASON_BLOCKS_ROW] = BY_GAME(WHY_BLOCKS_ROW),
    [REASON_TWO_THREATS] = BY_GAME(WHY_TWO_THREATS),
    [REASON_NO_GOOD_REPLY] = ALWAYS(WHY_NO_GOOD_REPLY),
    [REASON_IDLE_BOARD] = ALWAYS(WHY_IDLE_BOARD),
    [REASON_THREAT] = BY_GAME(WHY_THREAT),
    [REASON_AVOIDS_TWO_THREATS] = ALWAYS(WHY_AVOIDS_TWO_THREATS),
    [REASON_AVOIDS_GIVING_BOARD] = ALWAYS(WHY_AVOIDS_GIVING_BOARD),
    [REASON_AVOIDS_FREE_CHOICE] = ALWAYS(WHY_AVOIDS_FREE_CHOICE),
    [REASON_QUIET_BOARD] = ALWAYS(WHY_QUIET_BOARD),
    [REASON_KEEPS_DRAW] = ALWAYS(WHY_KEEPS_DRAW),
    [REASON_NONE] = ALWAYS(WHY_NONE),
    [REASON_MISSES_WIN] = ALWAYS(WHY_MISSES_WIN),
    [REASON_ALLOWS_WIN] = BY_TARGET(WHY_ALLOWS_WIN),
    [REASON_ALLOWS_TWO_THREATS] = ALWAYS(WHY_ALLOWS_TWO_THREATS),
    [REASON_ALLOWS_FORCED_WIN] = BY_TARGET(WHY_ALLOWS_FORCED_WIN),
    [REASON_MISSES_TWO_THREATS] = ALWAYS(WHY_MISSES_TWO_THREATS),
    [REASON_MISSES_FORCED_WIN] = ALWAYS(WHY_MISSES_FORCED_WIN),
    [REASON_GIVES_BOARD] = ALWAYS(WHY_GIVES_BOARD),
    [REASON_GIVES_FREE_CHOICE] = ALWAYS(WHY_GIVES_FREE_CHOICE),
    [REASON_MISSES_BOARD] = ALWAYS(WHY_MISSES_BOARD),
    [REASON_MISSES_BLOCK] = ALWAYS(WHY_MISSES_BLOCK),
    [REASON_ALLOWS_THREAT] = ALWAYS(WHY_ALLOWS_THREAT),
    [REASON_ALLOWS_BLOCK] = ALWAYS(WHY_ALLOWS_BLOCK),
    [REASON_MISSES_THREAT] = ALWAYS(WHY_MISSES_THREAT),
    [REASON_ONLY_DRAWS] = ALWAYS(WHY_ONLY_DRAWS),
    [REASON_WEAKER] = ALWAYS(WHY_WEAKER),
};

/* The faults again, as the end of a turning point's sentence. */
static const wording CAUSES[REASON_KIND_COUNT] = {
    [REASON_MISSES_WIN] = ALWAYS(TURN_MISSED_WIN),
    [REASON_ALLOWS_WIN] = {SAY_TURN_LEFT_ROW, SAY_TURN_SENT, SAY_TURN_FREE},
    [REASON_ALLOWS_TWO_THREATS] = ALWAYS(TURN_ALLOWED_TWO_THREATS),
    [REASON_ALLOWS_FORCED_WIN] = {SAY_TURN_ALLOWED_FORCED_WIN, SAY_TURN_SENT, SAY_TURN_FREE},
    [REASON_MISSES_TWO_THREATS] = ALWAYS(TURN_MISSED_TWO_THREATS),
    [REASON_MISSES_FORCED_WIN] = ALWAYS(TURN_MISSED_FORCED_WIN),
    [REASON_GIVES_BOARD] = ALWAYS(TURN_GAVE_BOARD),
    [REASON_GIVES_FREE_CHOICE] = ALWAYS(TURN_FREE),
    [REASON_MISSES_BOARD] = ALWAYS(TURN_MISSED_BOARD),
    [REASON_MISSES_BLOCK] = ALWAYS(TURN_MISSED_BLOCK),
    [REASON_ALLOWS_THREAT] = ALWAYS(TURN_ALLOWED_THREAT),
    [REASON_ALLOWS_BLOCK] = ALWAYS(TURN_ALLOWED_BLOCK),
    [REASON_MISSES_THREAT] = ALWAYS(TURN_MISSED_THREAT),
    [REASON_WEAKER] = ALWAYS(TURN_NO_SIMPLE_REASON),
};

const char *words_board(uint32_t board)
{
    static const phrase_id names[] = {
        SAY_TOP_LEFT_BOARD,    SAY_TOP_BOARD,    SAY_TOP_RIGHT_BOARD,
        SAY_LEFT_BOARD,        SAY_CENTRE_BOARD, SAY_RIGHT_BOARD,
        SAY_BOTTOM_LEFT_BOARD, SAY_BOTTOM_BOARD, SAY_BOTTOM_RIGHT_BOARD,
    };
    return words(names[board]);
}

static const char *mover_name(const move_reason *reason, bool white_first)
{
    return words((reason->mover == NF_FIRST) == white_first ? SAY_WHITE : SAY_RED);
}

static const char *other_name(const move_reason *reason, bool white_first)
{
    return mover_name(reason, !white_first);
}

sentence words_line(const move_line *line, uint32_t most)
{
    _Static_assert(NF_MAX_MOVES * sizeof " e5" < SENTENCE_SIZE, "a whole game must fit");
    sentence list = {""};
    size_t length = 0;
    for (uint32_t index = 0; index < line->length && index < most; index++) {
        const nf_move_name name = nf_move_write(line->moves[index]);
        length += (size_t)snprintf(list.text + length, sizeof list.text - length, "%s%s",
                                   index > 0 ? " " : "", name.text);
    }
    return list;
}

static sentence fill(const wording *forms, const move_reason *reason, bool white_first)
{
    const bool has_board = reason->board != NF_ANY_BOARD;
    const phrase_id in_ultimate = has_board ? forms->with_board : forms->without_board;
    const nf_move_name move = nf_move_write(reason->move);
    const nf_move_name reply = nf_move_write(reason->reply);
    const sentence moves = words_count(SAY_MOVES, reason->moves);
    const sentence line = words_line(&reason->line, MOVES_IN_A_SENTENCE);
    return WORDS(reason->game == NF_CLASSIC ? forms->classic : in_ultimate, move.text,
                 other_name(reason, white_first), has_board ? words_board(reason->board) : "",
                 moves.text, reply.text, line.text);
}

sentence words_reason(const move_reason *reason, bool white_first)
{
    return fill(&REASONS[reason->kind], reason, white_first);
}

const char *words_grade(move_grade grade)
{
    static const phrase_id names[GRADE_COUNT] = {
        SAY_GRADE_BEST, SAY_GRADE_GOOD, SAY_GRADE_INACCURACY, SAY_GRADE_MISTAKE, SAY_GRADE_BLUNDER};
    return words(names[grade]);
}

static sentence percent(float chance)
{
    return words_number((uint64_t)(100 * chance + 0.5f));
}

sentence words_outlook(const move_judgement *judgement, bool white_first)
{
    const char *mover = mover_name(&judgement->played, white_first);
    switch (judgement->verdict_after) {
    case NF_PROVED_WIN:
        return WORDS(SAY_OUTLOOK_WIN, mover);
    case NF_PROVED_LOSS:
        return WORDS(SAY_OUTLOOK_WIN, other_name(&judgement->played, white_first));
    case NF_PROVED_DRAW:
        return words_plain(words(SAY_OUTLOOK_DRAW));
    case NF_UNPROVED:
        break;
    }
    const sentence chance = percent(judgement->chance_after);
    return WORDS(SAY_OUTLOOK_ESTIMATE, mover, chance.text);
}

static phrase_id change_made(const move_judgement *judgement)
{
    if (!judgement->proved) {
        return SAY_TURN_ESTIMATED;
    }
    if (judgement->verdict_before == NF_PROVED_DRAW) {
        return SAY_TURN_DRAW_TO_LOSS;
    }
    return judgement->verdict_after == NF_PROVED_DRAW ? SAY_TURN_WIN_TO_DRAW : SAY_TURN_WIN_TO_LOSS;
}

sentence words_turning_point(const game_review *review, bool white_first)
{
    uint32_t index;
    if (!review_turning_point(review, &index)) {
        return words_plain(words(SAY_TURN_NONE));
    }
    const move_judgement judgement = review_judge(review, index);
    const sentence number = words_number(index + 1);
    const sentence cause = fill(&CAUSES[judgement.played.kind], &judgement.played, white_first);
    const sentence before = percent(judgement.chance_before);
    const sentence after = percent(judgement.chance_after);
    return WORDS(change_made(&judgement), number.text, cause.text,
                 mover_name(&judgement.played, white_first), before.text, after.text);
}

#define LESSON(name, id, game) [id] = {SAY_LESSON_##name, SAY_LESSON_##name##_SUMMARY},
#define STEP(lesson, name, position, marks, accepted, reply)
static const struct {
    phrase_id title;
    phrase_id summary;
} LESSONS[] = {
#include "coach/lessons.def"
};
#undef LESSON
#undef STEP

#define LESSON(name, id, game)
#define STEP(lesson, name, position, marks, accepted, reply)                                       \
    {SAY_STEP_##lesson##_##name, SAY_STEP_##lesson##_##name##_RIGHT,                               \
     SAY_STEP_##lesson##_##name##_WRONG},
static const struct {
    phrase_id task;
    phrase_id right;
    phrase_id wrong;
} STEPS[] = {
#include "coach/lessons.def"
};

const char *words_lesson_title(const coach_lesson *lesson)
{
    return words(LESSONS[lesson->id].title);
}

const char *words_lesson_summary(const coach_lesson *lesson)
{
    return words(LESSONS[lesson->id].summary);
}

step_words words_lesson_step(const coach_lesson *lesson, uint32_t step)
{
    const uint32_t place = lesson->first_step + step;
    return (step_words){words(STEPS[place].task), words(STEPS[place].right),
                        words(STEPS[place].wrong)};
}
