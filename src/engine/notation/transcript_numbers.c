/* Move numbers must agree with the moves. Each way of counting is tried on the whole game; if none
 * fits, the one that got furthest says what is wrong. */
#include "engine/notation/transcript_draft.h"

#include <stdio.h>

typedef enum counting {
    BY_MOVES,             /* 1. e5 2. d4 3. b2 */
    BY_PAIRS,             /* 1. e5 d4 2. b2 */
    BY_PAIRS_FROM_SECOND, /* 1... d4 2. b2 f4, from a position */
    ALL_ALIKE,            /* 1. e5 1. d4 1. b2, as in a Markdown list */
    BY_SIDES,             /* 1,e5 2,d4 1,b2, a table's column of players */
    COUNTINGS
} counting;

/* How far a way of counting fits. */
typedef struct agreement {
    counting way;
    size_t words;
    int64_t expected; /* of the word after those */
} agreement;

static int64_t steps(counting way, size_t index)
{
    const size_t by_way[COUNTINGS] = {
        [BY_MOVES] = index,
        [BY_PAIRS] = index / 2,
        [BY_PAIRS_FROM_SECOND] = (index + 1) / 2,
        [BY_SIDES] = index % 2,
    };
    return (int64_t)by_way[way];
}

static bool ends_a_pair(counting way, size_t index)
{
    return (way == BY_PAIRS || way == BY_PAIRS_FROM_SECOND) &&
           steps(way, index + 1) > steps(way, index);
}

static bool are_numbered(const draft *text, size_t count)
{
    for (size_t index = 0; index < count && index < text->word_count; index++) {
        if (!text->words[index].number.is_given) {
            return false;
        }
    }
    return true;
}

static bool could_count(const draft *text, counting way)
{
    switch (way) {
    case BY_MOVES: /* or "1. a1 b1 3. c3", which has lost a line, would pass */
        return are_numbered(text, text->words[1].number.mark == MARK_ELLIPSIS ? 4 : 3) &&
               (text->words[1].number.mark != MARK_ELLIPSIS || text->word_count >= 4);
    case BY_PAIRS_FROM_SECOND:
        return text->tags.has_position_tag &&
               nf_position_mover(&text->tags.transcript.start) == NF_SECOND;
    case ALL_ALIKE:
        return are_numbered(text, text->word_count);
    case BY_SIDES:
        return are_numbered(text, text->word_count) && text->words[0].number.mark == MARK_NONE;
    default:
        return true;
    }
}

/* A game counts from 1, or 0, but a position may come from the middle of one. */
static int64_t first_number(const draft *text)
{
    const move_number *first = &text->words[0].number;
    const bool is_free = text->tags.has_position_tag || first->value + text->moves_before == 0;
    return first->is_given && is_free ? first->value : 1;
}

static bool has_the_right_mark(const draft *text, counting way, size_t index)
{
    const bool is_second = ends_a_pair(way, text->moves_before + index);
    if (text->words[index].number.mark == MARK_ELLIPSIS) {
        return is_second || (way == BY_MOVES && index % 2 == 1);
    }
    /* "1. e5 1. d4" numbers both moves, but in "B2 1. e5" the game has only just begun. */
    return !is_second ||
           (index == 0 ? text->moves_before == 0 : text->words[index - 1].number.is_given);
}

static agreement agree(const draft *text, counting way)
{
    agreement found = {.way = way};
    for (; found.words < text->word_count; found.words++) {
        const move_number *number = &text->words[found.words].number;
        found.expected = first_number(text) + steps(way, text->moves_before + found.words);
        if (number->is_given &&
            (number->value != found.expected || !has_the_right_mark(text, way, found.words))) {
            break;
        }
    }
    return found;
}

static nf_error blame(const doubt *culprit)
{
    return error_at(NF_NOT_A_MOVE, culprit->place + 1, culprit->word);
}

static nf_error explain(const draft *text, agreement best)
{
    static const char marks[][4] = {[MARK_NONE] = "", [MARK_DOT] = ".", [MARK_ELLIPSIS] = "..."};
    const move_word *word = &text->words[best.words];
    const move_number *number = &word->number;
    char place[2 * NF_ERROR_WORD_SIZE];
    (void)snprintf(place, sizeof place, "%u%s %s", (unsigned)number->value, marks[number->mark],
                   word->text);
    if (number->value > best.expected ||
        (number->value == best.expected && number->mark == MARK_ELLIPSIS)) {
        return word->before_number.word[0] != '\0'
                   ? blame(&word->before_number)
                   : error_at(NF_TEXT_MOVE_MISSING, (size_t)best.expected, place);
    }
    const bool starts_again = number->value == 1 && number->mark != MARK_ELLIPSIS;
    return error_at(starts_again ? NF_TEXT_STARTS_AGAIN : NF_TEXT_BAD_NUMBER, 0, place);
}

/* No number comes after the last moves to count them, so a lone odd word there must be asked
 * about. Odd words in several places are the writer's habit, such as names or clock times. */
static nf_error check_last_moves(const draft *text, counting way, bool is_over)
{
    const doubt *last = &text->last_doubt;
    if (text->doubtful_places != 1 || (is_over && last->place == text->word_count)) {
        return NO_ERROR_FOUND;
    }
    if (way == BY_MOVES && text->word_count == 2 && text->words[1].before_number.word[0] != '\0') {
        return blame(&text->words[1].before_number); /* "1. a1 zz 2. b2" is by pairs */
    }
    const size_t since_number = text->word_count - text->last_number_at;
    const bool lacks_a_move =
        since_number == 0 ||
        (since_number == 1 && ends_a_pair(way, text->moves_before + text->word_count));
    const bool is_suspect = text->is_numbered
                                ? lacks_a_move
                                : last->is_number && last->is_among_moves &&
                                      (last->place > 0 || strchr(last->word, '.') != NULL);
    return is_suspect && last->word[0] != '\0' ? blame(last) : NO_ERROR_FOUND;
}

/* A move in prose may be a remark, unless a later number counts it or prose is the text's habit.
 * So may one after a comment's mark, once the last number has had its moves. */
static nf_error check_remarks(const draft *text, counting way)
{
    size_t in_prose = 0;
    for (size_t index = 0; index < text->word_count; index++) {
        in_prose += text->words[index].is_in_prose;
    }
    const bool is_habit =
        text->bare_moves == 0 && text->moves_before == 0 && 2 * in_prose >= text->word_count;
    const int64_t last_step = steps(way, text->moves_before + text->last_number_at);
    for (size_t index = text->last_number_at; index < text->word_count; index++) {
        const move_word *word = &text->words[index];
        const bool is_surplus =
            text->is_numbered && steps(way, text->moves_before + index) > last_step;
        if (is_surplus ? word->is_in_prose || word->may_be_comment
                       : word->is_in_prose && !is_habit) {
            return error_at(NF_TEXT_STRAY_MOVE, index + 1, word->text);
        }
    }
    return NO_ERROR_FOUND;
}

nf_error nf_transcript_check_numbers(const draft *text, bool is_over)
{
    agreement best = agree(text, BY_PAIRS);
    for (counting way = 0; way < COUNTINGS && best.words < text->word_count; way++) {
        const agreement other =
            text->moves_before == 0 && could_count(text, way) ? agree(text, way) : best;
        const bool is_usual = way != ALL_ALIKE && way != BY_SIDES;
        if (other.words == text->word_count ||
            (is_usual && other.words >= best.words && other.way != BY_PAIRS)) {
            best = other;
        }
    }
    if (best.words < text->word_count) {
        return explain(text, best);
    }
    const nf_error error = check_last_moves(text, best.way, is_over);
    return error.status != NF_OK ? error : check_remarks(text, best.way);
}
