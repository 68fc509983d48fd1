/* Reads a game text in three steps: gather its tags and the words that stand for moves; check that
 * they can be meant in only one way; and then, knowing which game it may be, play them through the
 * rules. docs/formats.md states the grammar. */
#include <ninefold/notation.h>
#include <ninefold/transcript.h>

#include "engine/notation/transcript_draft.h"

/* Each costs one more pass over the text. JSON needs two. */
enum { MOST_WRAPPERS = 3 };

/* Gathering */

/* With no move outside brackets, as in "{e5, d4}", the outer ones are taken off one by one. */
static nf_error gather(const void *bytes, size_t length, draft *text)
{
    if (length > NF_TRANSCRIPT_LIMIT) {
        return error_at(NF_TEXT_TOO_LONG, 0, "");
    }
    const unicode_reader reader = nf_unicode_open(bytes, length);
    char wrappers[MOST_WRAPPERS + 1] = "";
    main_line line = {.reader = reader, .wrappers = wrappers};
    nf_error error = nf_transcript_gather(&line, text);
    for (size_t count = 0; !text->has_move && line.likely_wrapper != '\0'; count++) {
        const bool hides_moves = line.moves_in_remarks + line.moves_in_variations > 0;
        /* In "1. cl (1. c3)" the game stands outside the brackets, though its move is mistyped. */
        const bool has_typo = (text->word_count > 0 && text->words[0].number.is_given) ||
                              (text->doubtful_places == 1 && text->last_doubt.is_among_moves);
        if ((error.status != NF_OK && error.status != NF_TEXT_BAD_BRACKET) || has_typo ||
            (!hides_moves && (text->word_count > 0 || text->has_position))) {
            break;
        }
        if (count == MOST_WRAPPERS) {
            return hides_moves ? error_at(NF_TEXT_NO_GAME, 0, "") : error;
        }
        wrappers[count] = line.likely_wrapper;
        line = (main_line){.reader = reader, .wrappers = wrappers};
        draft inside = {0};
        const nf_error inner_error = nf_transcript_gather(&line, &inside);
        /* Braces round a sentence are a remark. Round a list with words in it, they may be one. */
        if (line.wrapped_a_remark && (inside.word_count < 2 || inside.bare_moves == 0)) {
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
    for (size_t index = 1; index < text->word_count; index++) {
        const move_word *word = &text->words[index];
        if (is_board_and_square(word) != is_board_and_square(&text->words[0])) {
            return word->kind == TOKEN_RESULT && index + 1 < text->word_count
                       ? error_at(NF_TEXT_STARTS_AGAIN, 0, word[1].text)
                       : error_at(NF_TEXT_MIXED_NOTATION, index + 1, word->text);
        }
    }
    return NO_ERROR_FOUND;
}

/* Playing */

static nf_status read_move(nf_game game, const move_word *word, nf_move *move)
{
    const char *text = word->text;
    if (!is_board_and_square(word)) {
        return nf_move_read(game, text, move);
    }
    if (game == NF_CLASSIC || strlen(text) != strlen("5-3") || strchr(text, '0') != NULL) {
        return NF_OFF_THE_BOARD;
    }
    *move = nf_move_at((uint32_t)(text[0] - '1'), (uint32_t)(text[2] - '1'));
    return NF_OK;
}

static nf_error replay(const draft *text, nf_position position, nf_transcript *game, bool *is_over)
{
    *game = text->tags.transcript;
    game->start = position;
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
        game->moves[game->move_count++] = move;
        fits_diagram = fits_diagram || nf_position_equal(&position, &text->position);
    }
    *is_over = nf_position_result(&position) != NF_UNFINISHED;
    return error_at(fits_diagram ? NF_OK : NF_TEXT_STRAY_POSITION, 0, text->position_text.text);
}

/* If the moves fit neither game, the writer probably meant the one in which they get further. */
static nf_error replay_either(const draft *text, nf_game preferred, nf_transcript *game,
                              bool *is_over)
{
    const nf_position start =
        text->tags.has_start ? text->tags.transcript.start : nf_position_start(preferred);
    const nf_error first = replay(text, start, game, is_over);
    if (first.status == NF_OK || text->tags.has_start) {
        return first;
    }
    const nf_game other = preferred == NF_CLASSIC ? NF_ULTIMATE : NF_CLASSIC;
    const nf_error second = replay(text, nf_position_start(other), game, is_over);
    const bool fits_better =
        second.status == NF_OK || second.move_number > first.move_number ||
        (second.move_number == first.move_number && first.status == NF_OFF_THE_BOARD);
    return fits_better ? second : first;
}

/* A move that cannot be played may show that the text was meant in another way altogether. */
static nf_error explain_illegal_move(const draft *text, nf_error error)
{
    if (text->position_text.length > 0 && !text->tags.has_position_tag) {
        return error_at(NF_TEXT_STRAY_POSITION, 0, text->position_text.text);
    }
    /* In "b2a1 a1c3" each word is a board and a square, and so a name soon comes twice. */
    if (error.status == NF_SQUARE_TAKEN && error.move_number <= 3 && text->begins_joined) {
        error = error_at(NF_TEXT_UNKNOWN_NOTATION, 1, text->words[0].text);
        text_copy(error.word + strlen("b2"), sizeof "a1", text->words[1].text);
    }
    return error;
}

/* A word that is wrong explains the illegal moves after it, so those are reported last. */
static nf_error read_moves(const draft *text, nf_game preferred, nf_transcript *transcript)
{
    nf_transcript game;
    bool is_over = false;
    const nf_error played = replay_either(text, preferred, &game, &is_over);
    const nf_error error = text->has_move ? check_words(text, is_over) : check_without_moves(text);
    if (error.status != NF_OK || played.status != NF_OK) {
        return error.status != NF_OK ? error : explain_illegal_move(text, played);
    }
    *transcript = game;
    return NO_ERROR_FOUND;
}

nf_error nf_transcript_read(const void *bytes, size_t length, nf_game preferred,
                            nf_transcript *transcript)
{
    if (bytes == NULL || transcript == NULL || (uint32_t)preferred > NF_ULTIMATE) {
        return error_at(NF_OUT_OF_RANGE, 0, "");
    }
    draft text = {0};
    const nf_error error = gather(bytes, length, &text);
    return error.status == NF_OK ? read_moves(&text, preferred, transcript) : error;
}

nf_error nf_transcript_read_any(const void *bytes, size_t length, nf_game preferred,
                                nf_transcript *transcript)
{
    const nf_error error = nf_transcript_read(bytes, length, preferred, transcript);
    if (error.status != NF_TEXT_ONLY_A_POSITION) {
        return error;
    }
    draft text = {0};
    (void)gather(bytes, length, &text);
    *transcript = text.tags.transcript;
    transcript->start = text.position;
    return NO_ERROR_FOUND;
}

nf_error nf_transcript_read_reply(const void *bytes, size_t length, const nf_position *position,
                                  uint32_t moves_played, nf_transcript *reply)
{
    if (nf_position_write(position).text[0] == '\0' || moves_played > NF_MAX_MOVES ||
        bytes == NULL || reply == NULL) {
        return error_at(NF_OUT_OF_RANGE, 0, "");
    }
    const nf_game game = nf_position_game(position);
    draft text = {0};
    nf_error error = gather(bytes, length, &text);
    if (error.status == NF_OK) {
        tag_values *tags = &text.tags;
        if (tags->has_position_tag ||
            (tags->has_start && nf_position_game(&tags->transcript.start) != game)) {
            return error_at(NF_TEXT_STARTS_AGAIN, 0, "");
        }
        tags->transcript.start = *position;
        tags->has_start = text.has_move; /* tags alone are no reply */
        text.moves_before = moves_played;
        error = read_moves(&text, game, reply);
    }
    error.move_number +=
        error.move_number > 0 && error.status != NF_TEXT_MOVE_MISSING ? moves_played : 0;
    return error;
}
