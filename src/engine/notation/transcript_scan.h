/* Cuts a game text into tokens, each in time proportional to its length. */
#ifndef ENGINE_NOTATION_TRANSCRIPT_SCAN_H
#define ENGINE_NOTATION_TRANSCRIPT_SCAN_H

#include "engine/notation/transcript_text.h"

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

/* What stands before a token. PGN begins a comment with a semicolon, but lists use it too. */
typedef enum semicolon { NO_SEMICOLON, SEMICOLON_AFTER_TEXT, SEMICOLON_AFTER_SPACE } semicolon;

typedef struct token {
    token_kind kind;
    number_mark mark;
    semicolon semicolon;
    uint32_t before;      /* the last punctuation since the token before, or else a space */
    uint32_t after;       /* the very next character */
    unicode_reader start; /* for quoting the text in an error */
    token_text word;      /* for a tag, its key */
    token_text value;     /* of a tag */
} token;

static inline bool is_word(const token *found)
{
    return found->kind == TOKEN_PROSE || found->kind == TOKEN_LETTERS;
}

/* In a remark there are no tags, which could hide its closing brace. */
token nf_transcript_scan(unicode_reader *reader, bool in_remark);

#endif
