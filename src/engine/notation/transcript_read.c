/* Reads a game text in three steps: gather its tags and the words that stand for moves; check that
 * they can be meant in only one way; and then, knowing which game it may be, play them through the
 * rules. docs/formats.md states the grammar. */
#include <ninefold/notation.h>
#include <ninefold/transcript.h>

#include "engine/notation/transcript_draft.h"

/* Each costs one more pass over the text. JSON needs two. */
enum { MOST_WRAPPERS = 3 };

/* Gathering */

/* The bracket most likely to hold a game of which nothing stands outside brackets, or NUL. */
static char likely_wrapper(const main_line *line)
{
    const hidden_words *braces = &line->in_remarks;
    const hidden_words *round = &line->in_variations;
    if (braces->moves > 0 || round->moves > 0) {
        return braces->moves > round->moves ? '{' : '(';
    }
    return (char)(round->has_odd_word ? '(' : braces->has_odd_word ? '{' : '\0');
}

/* In "1. cl (1. c3)" the game stands outside the brackets, though its only move is mistyped. */
static bool has_numbered_slip(const draft *text)
{
    return (text->word_count > 0 && text->words[0].number.is_given) ||
           (text->doubtful_places == 1 && text->last_doubt.is_among_moves);
}

/* With no move outside brackets, as in "{e5, d4}", the outer ones are taken off one by one. */
static nf_error gather(unicode_reader reader, draft *text)
{
    char wrappers[MOST_WRAPPERS + 1] = "";
    main_line line = {.reader = reader, .wrappers = wrappers};
    *text = (draft){0};
    nf_error error = nf_transcript_gather(&line, text);
    for (size_t count = 0; !text->has_move && likely_wrapper(&line) != '\0'; count++) {
        const bool hides_moves = line.in_remarks.moves > 0 || line.in_variations.moves > 0;
        if ((error.status != NF_OK && error.status != NF_TEXT_BAD_BRACKET) ||
            has_numbered_slip(text) ||
            (!hides_moves && (text->word_count > 0 || text->has_position))) {
            break;
        }
        if (count == MOST_WRAPPERS) {
            return hides_moves ? error_at(NF_TEXT_NO_GAME, 0, "") : error;
        }
        wrappers[count] = likely_wrapper(&line);
        line = (main_line){.reader = reader, .wrappers = wrappers};
        draft inside = {0};
        const nf_error inner_error = nf_transcript_gather(&line, &inside);
        /* Braces round a sentence are a remark. Round a list with words in it, they may be one. */
        if (line.wrapped_a_remark &&
            (inside.word_count < 2 || inside.in_sentence.status != NF_OK)) {
            break;
        }
        if (line.wrapped_a_remark && text->tags.has_start) {
            return error_at(NF_TEXT_STRAY_MOVE, 1, inside.words[0].text);
        }
        *text = inside;
        error = inner_error;
    }
    return error;
}

/* Checking */

static bool is_board_and_square(const move_word *word)
{
    return strchr(word->text, '-') != NULL;
}

/* Only tags can make a game of a text with no move of ours. */
static nf_error check_without_moves(const draft *text)
{
    if (text->has_position && !text->tags.has_position_tag &&
        (!text->tags.has_start || text->position_text.length > 0)) {
        return text->position_error.status != NF_OK ? text->position_error
                                                    : error_at(NF_TEXT_ONLY_A_POSITION, 0, "");
    }
    if (text->word_count > 0 || text->foreign.length > 0) {
        return error_at(NF_TEXT_UNKNOWN_NOTATION, 1,
                        text->word_count > 0 ? text->words[0].text : text->foreign.text);
    }
    return error_at(text->tags.has_start ? NF_OK : NF_TEXT_NO_GAME, 0, "");
}

static nf_error check_words(const draft *text, bool is_over)
{
    for (size_t index = 0; index < text->word_count; index++) {
        if (text->words[index].kind == TOKEN_NEAR_MOVE) {
            return error_at(NF_NOT_A_MOVE, index + 1, text->words[index].text);
        }
    }
    const nf_error error = nf_transcript_check_numbers(text, is_over);
    if (error.status != NF_OK) {
        return error;
    }
    /* Beside a plain list, "See you in room B2" is more likely a note than a move. */
    if (text->in_sentence.status != NF_OK && (text->listed_moves > 1 || text->has_hint)) {
        return text->in_sentence;
    }
    for (size_t index = 1; index < text->word_count; index++) {
        const move_word *word = &text->words[index];
        if (is_board_and_square(word) == is_board_and_square(&text->words[0])) {
            continue;
        }
        return word->kind == TOKEN_RESULT && index + 1 < text->word_count
                   ? error_at(NF_TEXT_STARTS_AGAIN, 0, word[1].text)
                   : error_at(NF_TEXT_MIXED_NOTATION, index + 1, word->text);
    }
    return NO_ERROR_FOUND;
}

/* Playing */

static nf_status read_move(nf_game game, const move_word *word, nf_move *move)
{
    const char *text = word->text;
    if (word->kind == TOKEN_NEAR_MOVE) {
        return NF_NOT_A_MOVE;
    }
    if (!is_board_and_square(word)) {
        return nf_move_read(game, text, move);
    }
    if (game == NF_CLASSIC || strlen(text) != strlen("5-3") || strchr(text, '0') != NULL) {
        return NF_OFF_THE_BOARD;
    }
    *move = nf_move_at((uint32_t)(text[0] - '1'), (uint32_t)(text[2] - '1'));
    return NF_OK;
}

static nf_error replay(const draft *text, nf_position position, nf_transcript *transcript)
{
    nf_transcript result = text->tags.transcript;
    result.start = position;
    /* A position outside a tag is a diagram, so the game must pass through it. */
    bool fits_diagram =
        text->position_text.length == 0 || nf_position_equal(&position, &text->position);
    for (size_t index = 0; index < text->word_count; index++) {
        nf_move move = NF_NO_MOVE;
        nf_status status = read_move(nf_position_game(&position), &text->words[index], &move);
        if (status == NF_OK) {
            status = nf_position_play(&position, move);
        }
        if (status != NF_OK) {
            return error_at(status, index + 1, text->words[index].text);
        }
        result.moves[result.move_count++] = move;
        fits_diagram = fits_diagram || nf_position_equal(&position, &text->position);
    }
    if (!fits_diagram) {
        return error_at(NF_TEXT_STRAY_POSITION, 0, text->position_text.text);
    }
    *transcript = result;
    return NO_ERROR_FOUND;
}

/* If the moves fit neither game, the writer probably meant the one in which they get further. */
static nf_error replay_either(const draft *text, nf_game preferred, nf_transcript *transcript)
{
    const nf_error first = replay(text, nf_position_start(preferred), transcript);
    if (first.status == NF_OK) {
        return first;
    }
    const nf_game other = preferred == NF_CLASSIC ? NF_ULTIMATE : NF_CLASSIC;
    const nf_error second = replay(text, nf_position_start(other), transcript);
    const bool fits_better =
        second.status == NF_OK || second.move_number > first.move_number ||
        (second.move_number == first.move_number && first.status == NF_OFF_THE_BOARD);
    return fits_better ? second : first;
}

/* A move that cannot be played may show that the text was meant in another way altogether. */
static nf_error second_thoughts(const draft *text, nf_error error)
{
    if (error.status != NF_OK && text->position_text.length > 0 && !text->tags.has_position_tag) {
        return error_at(NF_TEXT_STRAY_POSITION, 0, text->position_text.text);
    }
    /* In "b2a1 a1c3" each word is a board and a square, and so a name soon comes twice. */
    if (error.status == NF_SQUARE_TAKEN && error.move_number <= 3 && text->first_pair.length > 0) {
        return error_at(NF_TEXT_UNKNOWN_NOTATION, 1, text->first_pair.text);
    }
    return error;
}

static bool ends_the_game(const nf_transcript *game)
{
    nf_position position = game->start;
    for (size_t index = 0; index < game->move_count; index++) {
        (void)nf_position_play(&position, game->moves[index]);
    }
    return nf_position_result(&position) != NF_UNFINISHED;
}

/* A word that is wrong explains the illegal moves after it, so those are reported last. */
static nf_error read_moves(const draft *text, nf_game preferred, nf_transcript *transcript)
{
    nf_transcript game;
    const nf_error played = text->tags.has_start ? replay(text, text->tags.transcript.start, &game)
                                                 : replay_either(text, preferred, &game);
    nf_error error = text->has_move
                         ? check_words(text, played.status == NF_OK && ends_the_game(&game))
                         : check_without_moves(text);
    if (error.status == NF_OK) {
        error = second_thoughts(text, played);
    }
    if (error.status == NF_OK) {
        *transcript = game;
    }
    return error;
}

nf_error nf_transcript_read(const void *bytes, size_t length, nf_game preferred,
                            nf_transcript *transcript)
{
    if (bytes == NULL || transcript == NULL ||
        (preferred != NF_CLASSIC && preferred != NF_ULTIMATE)) {
        return error_at(NF_OUT_OF_RANGE, 0, "");
    }
    if (length > NF_TRANSCRIPT_LIMIT) {
        return error_at(NF_TEXT_TOO_LONG, 0, "");
    }
    draft text;
    const nf_error error = gather(nf_unicode_open(bytes, length), &text);
    return error.status == NF_OK ? read_moves(&text, preferred, transcript) : error;
}

nf_error nf_transcript_read_any(const void *bytes, size_t length, nf_game preferred,
                                nf_transcript *transcript)
{
    const nf_error error = nf_transcript_read(bytes, length, preferred, transcript);
    if (error.status != NF_TEXT_ONLY_A_POSITION) {
        return error;
    }
    draft text;
    (void)gather(nf_unicode_open(bytes, length), &text);
    *transcript = text.tags.transcript;
    transcript->start = text.position;
    return NO_ERROR_FOUND;
}
