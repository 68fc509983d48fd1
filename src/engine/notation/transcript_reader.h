/* What the stages of the game text reader share: the tokens that a text is cut into, and the draft
 * of all that it says, which is gathered before it is known which game it is of. */
#ifndef ENGINE_NOTATION_TRANSCRIPT_READER_H
#define ENGINE_NOTATION_TRANSCRIPT_READER_H

#include "base/unicode.h"
#include "engine/notation/ascii.h"

#include <ninefold/transcript.h>

#include <string.h>

enum { TOKEN_TEXT_SIZE = 128, QUOTED_BYTES = 16, ELLIPSIS = 0x2026 };

/* Printable UTF-8. What does not fit is cut between two characters. */
typedef struct token_text {
    char text[TOKEN_TEXT_SIZE];
    size_t length;
} token_text;

static inline void text_append(token_text *text, uint32_t character)
{
    if (text->length + UNICODE_MAX_BYTES < TOKEN_TEXT_SIZE) {
        text->length += nf_unicode_write(character, text->text + text->length);
        text->text[text->length] = '\0';
    }
}

/* Copies as many whole characters as fit, without spaces at either end. */
static inline void text_copy(char *copy, size_t size, const char *text)
{
    text += strspn(text, " ");
    size_t length = strlen(text) < size ? strlen(text) : size - 1;
    while (length > 0 && (((uint8_t)text[length] & 0xc0) == 0x80 || text[length - 1] == ' ')) {
        length--;
    }
    memcpy(copy, text, length);
    copy[length] = '\0';
}

static inline bool word_is(const token_text *word, const char *list)
{
    return ascii_word_is(word->text, list);
}

/* A word that people put between moves without remarking on them. */
static inline bool is_linking_word(const token_text *word)
{
    return word_is(word,
                   "x o r w red white move turn plays and then rojo blanco jugada turno juega y");
}

/* After a move, such a word shows that it may not have been played. */
static inline bool talks_of_a_move(const token_text *word)
{
    return word_is(word, "is was would looks or next era");
}

static inline bool is_one_of(uint32_t character, const char *set)
{
    return character > 0 && character < 0x80 && strchr(set, (int)character) != NULL;
}

static inline uint32_t take_visible(unicode_reader *reader)
{
    uint32_t character = nf_unicode_next(reader);
    while (nf_unicode_is_invisible(character)) {
        character = nf_unicode_next(reader);
    }
    return character;
}

/* Undoes what word processors and East Asian keyboards make of ASCII. */
static inline uint32_t plain(uint32_t character)
{
    if (character >= 0xff01 && character <= 0xff5e) {
        return character - 0xff01 + '!';
    }
    if (nf_unicode_is_space(character)) {
        return nf_unicode_is_line_break(character) ? '\n' : ' ';
    }
    return nf_unicode_is_dash(character) ? '-' : nf_unicode_is_quote(character) ? '"' : character;
}

static inline uint32_t take(unicode_reader *reader)
{
    return plain(take_visible(reader));
}

static inline uint32_t peek(unicode_reader reader, uint32_t skipped)
{
    while (skipped-- > 0) {
        take(&reader);
    }
    return take(&reader);
}

/* Takes all of the text, or nothing. */
static inline bool take_text(unicode_reader *reader, const char *text)
{
    unicode_reader ahead = *reader;
    for (; *text != '\0'; text++) {
        if (take(&ahead) != (uint8_t)*text) {
            return false;
        }
    }
    *reader = ahead;
    return true;
}

static inline void skip_any_of(unicode_reader *reader, const char *set)
{
    for (unicode_reader ahead = *reader; is_one_of(take(&ahead), set);) {
        *reader = ahead;
    }
}

typedef enum token_kind {
    TOKEN_END,
    TOKEN_LINE_BREAK,
    TOKEN_TAG,        /* [Key "value"] */
    TOKEN_BROKEN_TAG, /* a tag that its line does not close */
    TOKEN_POSITION,   /* 3/1x1/3 o, or only its start */
    TOKEN_BRACKET,    /* any of {}()[] */
    TOKEN_MOVE,       /* e5 or 5-3, on the board or off it */
    TOKEN_NEAR_MOVE,  /* 5e, ee5, B2a1 or a lone e */
    TOKEN_RESULT,     /* 1-0 or 0-1; the kinds below could all be another program's move */
    TOKEN_LETTERS,    /* ee or dt: a near move, unless it is a word of a sentence */
    TOKEN_NUMBER,     /* of one or two digits */
    TOKEN_FIGURE,     /* 2024, 10:30, 0.5, 52% or $1 */
    TOKEN_PROSE,
} token_kind;

/* What follows a number. */
typedef enum number_mark {
    MARK_NONE,
    MARK_DOT,     /* 7. or 7) */
    MARK_ELLIPSIS /* 7... stands before the second move of a pair */
} number_mark;

/* A ";", "%", "//", "<!" or "#" before a token may begin a comment, but lists use some too. */
typedef enum comment_mark { NO_COMMENT_MARK, COMMENT_MARK_JOINED, COMMENT_MARK_APART } comment_mark;

typedef struct token {
    token_kind kind;
    number_mark mark;
    uint32_t number;   /* that the word begins with */
    size_t separators; /* of cells, since the token before */
    comment_mark comment;
    uint32_t before;  /* the last punctuation since the token before, or else a space */
    uint32_t after;   /* the very next character */
    token_text word;  /* for a tag, its key; for a bracket, also what follows it */
    token_text value; /* of a tag */
} token;

static inline bool is_word(const token *found)
{
    return found->kind == TOKEN_PROSE || found->kind == TOKEN_LETTERS;
}

/* Takes time in proportion to the token's length. In a remark there are no tags, which could hide
 * its closing brace. */
token nf_transcript_scan(unicode_reader *reader, bool in_remark);

/* A word that is no move, but stands where one could: "zz" or "44". */
typedef struct doubt {
    token_text word; /* empty if there is none */
    size_t place;    /* how many moves come before it */
    bool is_number;
    bool is_among_moves;
    size_t places; /* how many have had such a word so far */
} doubt;

typedef struct move_number {
    bool is_given;
    number_mark mark;
    uint32_t value;
    doubt before; /* the last since the number before this one */
} move_number;

/* Who is said to have made a move. Opponents differ by one. */
typedef enum label { NO_LABEL, LABEL_RED, LABEL_WHITE, LABEL_X, LABEL_O } label;

/* A move, a near move or a result. */
typedef struct move_word {
    token_kind kind;
    token_text name;
    move_number number;
    label label;
    size_t cell;         /* how many separators stand before it in its line */
    size_t gap;          /* how many of them part it from a move straight before it */
    bool is_in_prose;    /* so it may be only a remark about a move */
    bool may_be_comment; /* it follows a comment's mark */
} move_word;

/* Brackets whose moves may have been played, as the replies in "b2 (a1) c3 (a3)" were. */
typedef struct aside {
    token_text quote;
    token_text first_move;
    size_t moves;
    bool is_json;
    bool has_prose;    /* in braces, outside any inner ones */
    bool has_odd_word; /* a move, or what could be one */
    bool is_numbered;  /* as in "2. (b2)" */
    bool has_words;    /* in braces, other than a name */
    bool is_announced; /* as in "{he played a3}" */
    bool is_remark;    /* or a variation that has the number of the move it replaces */
    bool is_playable;  /* which only playing the moves shows */
} aside;

typedef struct draft {
    nf_transcript game; /* with no moves until they are played */
    bool has_start;     /* from a Game or Position tag */
    bool has_game_tag;
    bool has_position_tag;
    bool has_first_tag;

    move_word words[NF_MAX_MOVES + 1]; /* one more than can be legal, to have it refused */
    size_t word_count;
    aside asides[NF_MAX_MOVES + 2]; /* before each word, and after the last */
    bool has_move;
    bool begins_joined; /* as "b2a1" and "b2/a1" do */

    bool begins_in_table; /* with a full row, under a heading that names both players */
    bool has_full_row;    /* two moves in cells of their own */
    bool is_ragged;       /* its lines are too unlike to be the rows of a table */

    bool is_numbered;
    size_t last_number_at; /* how many words come before the last move number */
    doubt last_doubt;      /* since that number */

    size_t bare_moves;   /* with no word before them */
    size_t prose_moves;  /* after words that do more than announce them */
    size_t moves_before; /* of the game that the text continues */
    token_text foreign;  /* the first word that could be a move of another program */

    nf_status position_fault; /* of one outside a tag, which is a fault if there are no moves */
    token_text position_word; /* that is at fault */
    nf_position position;
    token_text position_text;

    bool is_over; /* which only playing the moves shows */
    nf_error error;
} draft;

/* The first refusal stands, so a check need not ask whether another has failed. */
static inline void refuse(draft *text, nf_status status, size_t move, const char *word)
{
    if (text->error.status == NF_OK && status != NF_OK) {
        text->error = (nf_error){.status = status, .move_number = (uint32_t)move};
        text_copy(text->error.word, sizeof text->error.word, word);
    }
}

/* The tokens of a text, less the {remarks} and (variations). */
typedef struct main_line {
    unicode_reader reader;
    const char *wrappers; /* such as "{(": outer brackets that hold the game, and so hide nothing */
    draft *text;

    char open[NF_TRANSCRIPT_DEPTH];
    size_t depth;
    size_t wrapped;  /* how many of the open brackets are wrappers */
    aside hidden;    /* the outermost */
    uint32_t number; /* the last that was shown */
    token_kind previous;
    size_t moves;
    bool line_has_move;
    bool numbers_end_in_brackets; /* 1) e5 d4 */
    bool numbers_are_in_brackets; /* (1) e5 d4 */
    size_t square_depth;
    size_t first_square_depth; /* at the first move */

    size_t most_hidden;    /* moves in one pair of brackets */
    char likely_wrapper;   /* the bracket that hides the most moves, or else an odd word; or NUL */
    bool hides_a_sentence; /* in braces, with a move or an odd word in it */
} main_line;

/* After an error, TOKEN_END. */
token nf_transcript_next(main_line *line);

main_line nf_transcript_gather(unicode_reader reader, const char *wrappers, draft *text);

/* Refuses numbers that do not agree with the moves, moves that may be remarks or the
 * reverse, and a word where a number promises a move, which none does after the end of the game. */
void nf_transcript_check_numbers(draft *text);

#endif
