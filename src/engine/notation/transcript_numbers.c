/* Move numbers must agree with the moves. Each way of counting is tried on the whole game; if none
 * fits, the one that got furthest says what is wrong. */
#include "engine/notation/transcript_reader.h"

#include "base/common.h"

#include <stdio.h>

typedef struct counting {
    size_t first;
    size_t moves_per_number;
    size_t moves_before; /* that were counted before the text begins */
    size_t period;       /* after which the numbers repeat, or else SIZE_MAX */
    bool is_possible;
} counting;

static size_t number_at(counting way, size_t index)
{
    return way.first + (way.moves_before + index) / way.moves_per_number % way.period;
}

static bool ends_a_pair(counting way, size_t index)
{
    return (way.moves_before + index) % way.moves_per_number == 1;
}

static bool agrees(const draft *text, counting way, size_t index)
{
    const move_number *number = &text->words[index].number;
    const bool is_second = ends_a_pair(way, index);
    /* "1. e5 1. d4" numbers both moves, but in "B2 1. e5" the game has only just begun. */
    const bool may_repeat =
        index == 0 ? text->moves_before == 0 : text->words[index - 1].number.is_given;
    const bool fits_mark = number->mark == MARK_ELLIPSIS
                               ? is_second || (way.moves_per_number == 1 && index % 2 == 1)
                               : !is_second || may_repeat;
    return !number->is_given || (number->value == number_at(way, index) && fits_mark);
}

static void blame(draft *text, const doubt *odd)
{
    refuse(text, odd->word.length > 0 ? NF_NOT_A_MOVE : NF_OK, odd->place + 1, odd->word.text);
}

static void explain(draft *text, const move_word *word, size_t expected)
{
    static const char marks[][4] = {[MARK_NONE] = "", [MARK_DOT] = ".", [MARK_ELLIPSIS] = "..."};
    const move_number *number = &word->number;
    char place[2 * TOKEN_TEXT_SIZE];
    (void)snprintf(place, sizeof place, "%u%s %s", (unsigned)number->value, marks[number->mark],
                   word->name.text);
    if (number->value > expected || (number->value == expected && number->mark == MARK_ELLIPSIS)) {
        blame(text, &word->number.before);
        refuse(text, NF_TEXT_MOVE_MISSING, expected, place);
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
    if (way.moves_per_number == 1 && text->word_count == 2) {
        blame(text, &text->words[1].number.before); /* "1. a1 zz 2. b2" is by pairs */
    }
    const size_t since_number = text->word_count - text->last_number_at;
    const bool lacks_a_move =
        since_number == 0 || (since_number == 1 && ends_a_pair(way, text->word_count));
    const bool is_lost_move = last->is_number && last->is_among_moves &&
                              (last->place > 0 || strchr(last->word.text, '.') != NULL);
    if (text->is_numbered ? lacks_a_move : is_lost_move) {
        blame(text, last);
    }
}

/* A move in brackets or in prose may have been played or not, unless a later number counts the
 * moves. None does in "1. b2 (a1) 2. c3", which may count pairs. Prose may be the text's habit, but
 * once the last number has had its moves, even a comment's mark raises the question. */
static void check_remarks(draft *text, counting way)
{
    const size_t last = text->last_number_at;
    const bool is_habit = text->bare_moves == 0 && text->moves_before == 0 &&
                          2 * text->prose_moves >= text->word_count;
    for (size_t index = 0; index <= text->word_count; index++) {
        const aside *hidden = &text->asides[index];
        const bool is_counted = text->is_numbered && index + hidden->is_numbered <= last &&
                                last < text->word_count && (index > 1 || way.moves_per_number == 2);
        if (hidden->is_playable && !is_counted) {
            refuse(text, NF_TEXT_STRAY_MOVE, index + 1, hidden->quote.text);
        }
    }
    for (size_t index = last; index < text->word_count; index++) {
        const move_word *word = &text->words[index];
        const bool is_surplus = text->is_numbered && number_at(way, index) > number_at(way, last);
        if (is_surplus ? word->is_in_prose || word->may_be_comment
                       : word->is_in_prose && !is_habit) {
            refuse(text, NF_TEXT_STRAY_MOVE, index + 1, word->name.text);
        }
    }
}

void nf_transcript_check_numbers(draft *text)
{
    size_t numbered = 0;
    while (numbered < text->word_count && text->words[numbered].number.is_given) {
        numbered++;
    }
    const bool all_are = numbered == text->word_count;
    /* Two numbers are too few, or "1. a1 b1 3. c3", which has lost a line, would pass. */
    const bool has_enough = numbered >= 4 || (text->words[1].number.mark != MARK_ELLIPSIS &&
                                              (numbered == 3 || all_are));
    const bool second_begins =
        text->has_position_tag && nf_position_mover(&text->game.start) == NF_SECOND;
    /* A game counts from 1, or 0, but a position may come from the middle of one. */
    const move_number *given = &text->words[0].number;
    const bool is_free = text->has_position_tag || given->value + text->moves_before == 0;
    const size_t first = given->is_given && is_free ? given->value : 1;
    const counting ways[] = {
        {first, 2, text->moves_before, SIZE_MAX, true}, /* 1. e5 d4 2. b2; and every reply */
        {first, 1, 0, SIZE_MAX, has_enough},            /* 1. e5 2. d4 3. b2 */
        {first, 2, 1, SIZE_MAX, second_begins},         /* 1... d4 2. b2 f4 */
        {first, 1, 0, 1, all_are},                      /* 1. e5 1. d4, as in a Markdown list */
        {first, 1, 0, 2, all_are && given->mark == MARK_NONE}, /* 1,e5 2,d4 1,b2, by players */
    };
    counting best = ways[0];
    size_t fitting = 0;
    const size_t tried = text->moves_before > 0 ? 1 : COUNT_OF(ways);
    for (const counting *way = ways; way < ways + tried && fitting < text->word_count; way++) {
        size_t count = 0;
        while (count < text->word_count && agrees(text, *way, count)) {
            count++;
        }
        if (way->is_possible &&
            (count == text->word_count || (way->period == SIZE_MAX && count >= fitting))) {
            best = *way;
            fitting = count;
        }
    }
    if (fitting < text->word_count) {
        explain(text, &text->words[fitting], number_at(best, fitting));
    }
    check_last_moves(text, best);
    check_remarks(text, best);
}
