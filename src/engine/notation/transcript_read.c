/* Reads a game text in three steps: gather its tags and the words that stand for moves; check that
 * they can be meant in only one way; and then, knowing which game it may be, play them through the
 * rules. docs/formats.md states the grammar. */
#include <ninefold/notation.h>

#include "engine/notation/transcript_reader.h"
#include "engine/rules/state.h"

/* Each costs one more pass over the text. JSON needs two. */
enum { MOST_WRAPPERS = 3 };

/* Gathering */

/* With no move outside brackets, as in "{e5, d4}", the outer ones are taken off one by one. */
static void gather(const void *bytes, size_t length, draft *text)
{
    refuse(text, length > NF_TRANSCRIPT_LIMIT ? NF_TEXT_TOO_LONG : NF_OK, 0, "");
    const unicode_reader reader = nf_unicode_open(bytes, length);
    char wrappers[MOST_WRAPPERS + 1] = "";
    main_line line = nf_transcript_gather(reader, wrappers, text);
    for (size_t count = 0; !text->has_move && line.likely_wrapper && count < MOST_WRAPPERS;
         count++) {
        /* In "1. cl (1. c3)" the game stands outside the brackets, though its move is mistyped. */
        const bool has_typo = (text->word_count > 0 && text->words[0].number.is_given) ||
                              (text->last_doubt.places == 1 && text->last_doubt.is_among_moves);
        const bool has_words = text->word_count > 0 || text->position_fault != NF_OK;
        if ((text->error.status != NF_OK && text->error.status != NF_TEXT_BAD_BRACKET) ||
            has_typo || (line.most_hidden == 0 && has_words)) {
            return;
        }
        wrappers[count] = line.likely_wrapper;
        const bool is_sentence = line.likely_wrapper == '{' && line.hides_a_sentence;
        draft inside = {0};
        line = nf_transcript_gather(reader, wrappers, &inside);
        /* Braces round a sentence are a remark. Round a list with words in it, they may be one. */
        if (is_sentence && (inside.word_count < 2 || inside.bare_moves == 0)) {
            return;
        }
        if (is_sentence && text->has_start) {
            refuse(&inside, NF_TEXT_STRAY_MOVE, 1, inside.words[0].name.text);
        }
        *text = inside;
    }
    refuse(text, !text->has_move && line.most_hidden > 0 ? NF_TEXT_NO_GAME : NF_OK, 0, "");
}

/* Checking */

static bool is_board_and_square(const char *move)
{
    return strchr(move, '-') != NULL;
}

/* Only tags can make a game of a text with no move of ours. */
static void check_without_moves(draft *text)
{
    if (!text->has_position_tag && (!text->has_game_tag || text->position_text.length > 0)) {
        refuse(text, text->position_fault, 0, text->position_word.text);
    }
    const char *odd = text->word_count > 0 ? text->words[0].name.text : text->foreign.text;
    refuse(text, odd[0] != '\0' ? NF_TEXT_UNKNOWN_NOTATION : NF_OK, 1, odd);
    refuse(text, text->has_start ? NF_OK : NF_TEXT_NO_GAME, 0, "");
}

static void check_words(draft *text)
{
    for (size_t index = 0; index < text->word_count; index++) {
        if (text->words[index].kind == TOKEN_NEAR_MOVE) {
            refuse(text, NF_NOT_A_MOVE, index + 1, text->words[index].name.text);
        }
    }
    nf_transcript_check_numbers(text);
    const label first = text->words[0].label;
    const bool is_table = text->has_full_row && !text->is_ragged;
    for (size_t index = 1; index < text->word_count; index++) {
        const move_word *word = &text->words[index];
        if (is_board_and_square(word->name.text) != is_board_and_square(text->words[0].name.text)) {
            const bool follows = word->kind == TOKEN_RESULT && index + 1 < text->word_count;
            refuse(text, follows ? NF_TEXT_STARTS_AGAIN : NF_OK, 0, word[follows].name.text);
            refuse(text, NF_TEXT_MIXED_NOTATION, index + 1, word->name.text);
        }
        /* A player who moves twice running shows a lost move or column, or a list for each. */
        const bool changes_column =
            index % 2 == 1 ? word->cell > word[-1].cell : word->cell < word[-1].cell;
        const move_word *next = index + 1 < text->word_count ? word + 1 : word;
        const bool skips_cell = word->gap > 1 && (word[-1].gap == 1 || next->gap == 1);
        if (first != NO_LABEL ? word->label != NO_LABEL && (word->label + index) % 2 != first % 2
                              : skips_cell || (is_table && !changes_column)) {
            refuse(text, NF_TEXT_MOVE_MISSING, (text->moves_before + index) / 2 + 1,
                   word->name.text);
        }
    }
}

/* Playing */

static nf_status play(nf_position *position, const char *text, nf_move *move)
{
    const nf_game game = nf_position_game(position);
    nf_status status = NF_OFF_THE_BOARD;
    if (!is_board_and_square(text)) {
        status = nf_move_read(game, text, move);
    } else if (game == NF_ULTIMATE && strlen(text) == strlen("5-3") && strchr(text, '0') == NULL) {
        *move = nf_move_at((uint32_t)(text[0] - '1'), (uint32_t)(text[2] - '1'));
        status = NF_OK;
    }
    return status == NF_OK ? nf_position_play(position, *move) : status;
}

/* Brackets hold a variation if their move cannot be played there, or if it spoils the next. */
static bool is_playable(const draft *text, size_t index, nf_position position)
{
    nf_move move;
    return play(&position, text->asides[index].first_move.text, &move) == NF_OK &&
           (text->asides[index].moves > 1 || index == text->word_count ||
            play(&position, text->words[index].name.text, &move) == NF_OK);
}

/* Stops before the first move that cannot be played, and says why. */
static nf_status replay(draft *text, nf_game game)
{
    nf_position position = text->has_start ? text->game.start : nf_position_start(game);
    text->game.start = position;
    /* A position outside a tag is a diagram, so the game must pass through it. */
    bool fits_diagram = text->position_text.length == 0;
    for (size_t index = 0;; index++) {
        fits_diagram = fits_diagram || nf_position_equal(&position, &text->position);
        text->game.move_count = (uint8_t)index;
        text->asides[index].is_playable |= is_playable(text, index, position);
        if (index == text->word_count) {
            text->is_over |= nf_position_result(&position) != NF_UNFINISHED;
            return fits_diagram ? NF_OK : NF_TEXT_STRAY_POSITION;
        }
        nf_move move;
        const nf_status status = play(&position, text->words[index].name.text, &move);
        if (status != NF_OK) {
            return status;
        }
        text->game.moves[index] = move;
    }
}

/* A move that cannot be played may show that the text was meant in another way altogether. */
static void explain_illegal_move(draft *text, nf_status status, size_t index)
{
    if (status == NF_TEXT_STRAY_POSITION ||
        (status != NF_OK && text->position_text.length > 0 && !text->has_position_tag)) {
        refuse(text, NF_TEXT_STRAY_POSITION, 0, text->position_text.text);
    } else if (status == NF_SQUARE_TAKEN && index < 3 && text->begins_joined) {
        /* In "b2a1 a1c3" each word is a board and a square, and so a name soon comes twice. */
        text_copy(text->words[0].name.text + strlen("b2"), sizeof "a1", text->words[1].name.text);
        refuse(text, NF_TEXT_UNKNOWN_NOTATION, 1, text->words[0].name.text);
    } else {
        refuse(text, status, index + 1, text->words[index].name.text);
    }
}

/* Colours on the moves say who began. One before a whole list may only name the winner. */
static void read_colours(draft *text)
{
    nf_transcript *game = &text->game;
    const bool tagged_white = game->white_first;
    const label first = text->words[0].label;
    if ((first == LABEL_RED || first == LABEL_WHITE) && text->moves_before == 0 &&
        (text->word_count == 1 || text->words[1].label != NO_LABEL)) {
        game->white_first = (first == LABEL_WHITE) == (nf_position_mover(&game->start) == NF_FIRST);
    }
    if (text->has_first_tag && game->white_first != tagged_white) {
        refuse(text, NF_TEXT_BAD_TAG, 0, tagged_white ? "[First \"white\"]" : "[First \"red\"]");
    }
}

/* If the moves fit neither game, the writer probably meant the one in which they get further. */
static void read_moves(draft *text, nf_game preferred)
{
    const nf_game other = preferred == NF_CLASSIC ? NF_ULTIMATE : NF_CLASSIC;
    const nf_status second = replay(text, other);
    const uint8_t reached = text->game.move_count;
    const nf_status first = replay(text, preferred);
    const bool fits_better = second == NF_OK || reached > text->game.move_count ||
                             (reached == text->game.move_count && first == NF_OFF_THE_BOARD);
    const nf_status played = first != NF_OK && fits_better ? replay(text, other) : first;
    /* A word that is wrong explains the illegal moves after it, so those are reported last. */
    (text->has_move ? check_words : check_without_moves)(text);
    explain_illegal_move(text, played, text->game.move_count);
    read_colours(text);
}

/* A table's columns may have been moved, so the rules or a First tag must say which one began. If
 * neither order is a game, the writer probably meant the one that gets further. */
static nf_error read_either_order(draft *text, nf_game preferred, nf_transcript *transcript)
{
    const move_word *first = &text->words[0];
    const bool is_counted = first->number.mark != MARK_NONE && first->cell == 0;
    const bool may_be_second = first->label == LABEL_WHITE || first->label == LABEL_O ||
                               (first->label == LABEL_RED && text->has_first_tag);
    draft turned = *text;
    read_moves(text, preferred);
    if (text->begins_in_table && may_be_second && !is_counted) {
        for (size_t index = 0; index < text->word_count / 2 * 2; index++) {
            turned.words[index] = text->words[index ^ 1];
            turned.words[index].number = text->words[index].number;
        }
        read_moves(&turned, preferred);
        if (text->error.status == NF_OK) {
            refuse(text, turned.error.status == NF_OK ? NF_TEXT_UNKNOWN_ORDER : NF_OK, 0, "");
        } else if (turned.error.status == NF_OK || turned.game.move_count > text->game.move_count) {
            *text = turned;
        }
    }
    if (text->error.status == NF_OK) {
        *transcript = text->game;
    }
    return text->error;
}

nf_error nf_transcript_read(const void *bytes, size_t length, nf_game preferred,
                            nf_transcript *transcript)
{
    if (bytes == NULL || transcript == NULL || (uint32_t)preferred > NF_ULTIMATE) {
        return (nf_error){.status = NF_OUT_OF_RANGE};
    }
    draft text = {0};
    gather(bytes, length, &text);
    return read_either_order(&text, preferred, transcript);
}

nf_error nf_transcript_read_any(const void *bytes, size_t length, nf_game preferred,
                                nf_transcript *transcript)
{
    const nf_error error = nf_transcript_read(bytes, length, preferred, transcript);
    if (error.status != NF_TEXT_ONLY_A_POSITION) {
        return error;
    }
    draft text = {0};
    gather(bytes, length, &text);
    *transcript = text.game;
    transcript->start = text.position;
    return text.error;
}

nf_error nf_transcript_read_reply(const void *bytes, size_t length, const nf_position *position,
                                  uint32_t moves_played, nf_transcript *reply)
{
    game_state state;
    if (!nf_state_read(position, &state) || moves_played > NF_MAX_MOVES || bytes == NULL ||
        reply == NULL) {
        return (nf_error){.status = NF_OUT_OF_RANGE};
    }
    const nf_game game = nf_position_game(position);
    draft text = {0};
    gather(bytes, length, &text);
    if (text.has_position_tag ||
        (text.has_game_tag && nf_position_game(&text.game.start) != game)) {
        refuse(&text, NF_TEXT_STARTS_AGAIN, 0, "");
    }
    text.game.start = *position;
    text.has_start = text.has_move; /* tags alone are no reply */
    text.moves_before = moves_played;
    nf_error error = read_either_order(&text, game, reply);
    error.move_number +=
        error.move_number > 0 && error.status != NF_TEXT_MOVE_MISSING ? moves_played : 0;
    return error;
}
