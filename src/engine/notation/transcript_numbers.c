/* Move numbers must agree with the moves. Each way of counting is tried on the whole game; if none
 * fits, the one that got furthest says what is wrong. */
#include "engine/notation/transcript_draft.h"

#include <stdio.h>

typedef enum counting {
    BY_PAIRS,             /* 1. e5 d4 2. b2 */
    BY_MOVES,             /* 1. e5 2. d4 3. b2 */
    BY_PAIRS_FROM_SECOND, /* 1... d4 2. b2 f4, from a position */
    ALL_ALIKE,            /* 1. e5 1. d4 1. b2, as in a Markdown list */
    BY_SIDES,             /* 1,e5 2,d4 1,b2, a table's column of players */
    COUNTINGS
} counting;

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
    return index % 2 == 1 ? way == BY_PAIRS : way == BY_PAIRS_FROM_SECOND;
}

static bool could_count(const draft *text, counting way)
{
    size_t numbered = 0;
    while (numbered < text->word_count && text->words[numbered].number.is_given) {
        numbered++;
    }
    const bool all_are = numbered == text->word_count;
    const bool could[COUNTINGS] = {
        /* Two numbers are too few, or "1. a1 b1 3. c3", which has lost a line, would pass. */
        [BY_MOVES] = numbered >= 4 ||
                     (text->words[1].number.mark != MARK_ELLIPSIS && (numbered == 3 || all_are)),
        [BY_PAIRS_FROM_SECOND] =
            text->has_position_tag && nf_position_mover(&text->tags.start) == NF_SECOND,
        [ALL_ALIKE] = all_are,
        [BY_SIDES] = all_are && text->words[0].number.mark == MARK_NONE,
    };
    return way == BY_PAIRS || (could[way] && text->moves_before == 0);
}

/* A game counts from 1, or 0, but a position may come from the middle of one. */
static int64_t expected_number(const draft *text, counting way, size_t index)
{
    const move_number *first = &text->words[0].number;
    const bool is_free = text->has_position_tag || first->value + text->moves_before == 0;
    return (first->is_given && is_free ? first->value : 1) + steps(way, text->moves_before + index);
}

static bool agrees(const draft *text, counting way, size_t index)
{
    const move_number *number = &text->words[index].number;
    const bool is_second = ends_a_pair(way, text->moves_before + index);
    /* "1. e5 1. d4" numbers both moves, but in "B2 1. e5" the game has only just begun. */
    const bool may_repeat =
        index == 0 ? text->moves_before == 0 : text->words[index - 1].number.is_given;
    const bool fits_mark = number->mark == MARK_ELLIPSIS
                               ? is_second || (way == BY_MOVES && index % 2 == 1)
                               : !is_second || may_repeat;
    return !number->is_given || (number->value == expected_number(text, way, index) && fits_mark);
}

static void blame(draft *text, const doubt *odd)
{
    refuse(text, odd->word[0] != '\0' ? NF_NOT_A_MOVE : NF_OK, odd->place + 1, odd->word);
}

static void explain(draft *text, const move_word *word, int64_t expected)
{
    static const char marks[][4] = {[MARK_NONE] = "", [MARK_DOT] = ".", [MARK_ELLIPSIS] = "..."};
    const move_number *number = &word->number;
    char place[2 * NF_ERROR_WORD_SIZE];
    (void)snprintf(place, sizeof place, "%u%s %s", (unsigned)number->value, marks[number->mark],
                   word->text);
    if (number->value > expected || (number->value == expected && number->mark == MARK_ELLIPSIS)) {
        blame(text, &word->before_number);
        refuse(text, NF_TEXT_MOVE_MISSING, (size_t)expected, place);
    }
    const bool starts_again = number->value == 1 && number->mark != MARK_ELLIPSIS;
    refuse(text, starts_again ? NF_TEXT_STARTS_AGAIN : NF_TEXT_BAD_NUMBER, 0, place);
}

/* No number comes after the last moves to count them, so a lone odd word there must be asked
 * about. Odd words in several places are the writer's habit, such as names or clock times. */
static void check_last_moves(draft *text, counting way)
{
    const doubt *last = &text->last_doubt;
    if (last->places != 1 || (text->is_over && last->place == text->word_count)) {
        return;
    }
    if (way == BY_MOVES && text->word_count == 2) {
        blame(text, &text->words[1].before_number); /* "1. a1 zz 2. b2" is by pairs */
    }
    const size_t since_number = text->word_count - text->last_number_at;
    const bool lacks_a_move =
        since_number == 0 ||
        (since_number == 1 && ends_a_pair(way, text->moves_before + text->word_count));
    const bool is_lost_move = last->is_number && last->is_among_moves &&
                              (last->place > 0 || strchr(last->word, '.') != NULL);
    if (text->is_numbered ? lacks_a_move : is_lost_move) {
        blame(text, last);
    }
}

/* A move in prose may be a remark, unless a later number counts it or prose is the text's habit.
 * So may one after a comment's mark, once the last number has had its moves. */
static void check_remarks(draft *text, counting way)
{
    const bool is_habit = text->bare_moves == 0 && text->moves_before == 0 &&
                          2 * text->prose_moves >= text->word_count;
    const int64_t last_step = steps(way, text->moves_before + text->last_number_at);
    for (size_t index = text->last_number_at; index < text->word_count; index++) {
        const move_word *word = &text->words[index];
        const bool is_surplus =
            text->is_numbered && steps(way, text->moves_before + index) > last_step;
        if (is_surplus ? word->is_in_prose || word->may_be_comment
                       : word->is_in_prose && !is_habit) {
            refuse(text, NF_TEXT_STRAY_MOVE, index + 1, word->text);
        }
    }
}

/* If the numbers leave no room for the move in these brackets, later ones hold variations too.
 * There is room in "1. b2 (a1) 2. c3", which may count pairs, and in "1. b2 (a1) c3 (a3)". */
static bool shows_variations(const draft *text, counting way, size_t place)
{
    const size_t last = text->last_number_at;
    const size_t count = text->word_count;
    if (!text->is_numbered || (place == last && text->asides[place].is_numbered)) {
        return false;
    }
    if (way != BY_PAIRS && way != BY_PAIRS_FROM_SECOND) {
        return place > 1 && place <= last + 1;
    }
    const bool is_full = count <= last + 2 && ends_a_pair(way, text->moves_before + count - 1);
    return (place <= last && last < count) ||
           (is_full && (place == count || text->asides[count].moves == 0));
}

void nf_transcript_check_numbers(draft *text)
{
    counting best = BY_PAIRS;
    size_t fitting = 0;
    for (counting way = 0; way < COUNTINGS && fitting < text->word_count; way++) {
        size_t count = 0;
        while (count < text->word_count && agrees(text, way, count)) {
            count++;
        }
        const bool is_usual = way != ALL_ALIKE && way != BY_SIDES;
        if (could_count(text, way) &&
            (count == text->word_count || (is_usual && count >= fitting))) {
            best = way;
            fitting = count;
        }
    }
    if (fitting < text->word_count) {
        explain(text, &text->words[fitting], expected_number(text, best, fitting));
    } else if (text->playable > 0 && !shows_variations(text, best, text->playable - 1)) {
        refuse(text, NF_TEXT_STRAY_MOVE, text->playable,
               text->asides[text->playable - 1].quote.text);
    }
    check_last_moves(text, best);
    check_remarks(text, best);
}
