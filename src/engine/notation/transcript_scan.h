/* Cuts a game text into tokens, each in time proportional to its length. */
#ifndef ENGINE_NOTATION_TRANSCRIPT_SCAN_H
#define ENGINE_NOTATION_TRANSCRIPT_SCAN_H

#include "base/unicode.h"

typedef enum token_kind {
    TOKEN_END,
    TOKEN_LINE_BREAK,
    TOKEN_TAG,        /* [Key "value"] */
    TOKEN_BROKEN_TAG, /* a tag that its line does not close */
    TOKEN_MOVE,       /* e5 or 5-3, on the board or off it */
    TOKEN_NEAR_MOVE,  /* 5e, ee5 or a lone e: a slip of the hand, unless it is part of a title */
    TOKEN_RESULT,     /* 1-0 or 0-1 */
    TOKEN_LABEL,      /* the 7 of "7." or "7)" */
    TOKEN_NUMBER,
    TOKEN_PROSE,
} token_kind;

enum { TOKEN_TEXT_SIZE = 128 };

/* Printable UTF-8. What does not fit is cut between two characters. */
typedef struct token_text {
    char text[TOKEN_TEXT_SIZE];
    size_t length;
} token_text;

typedef struct token {
    token_kind kind;
    token_text word;  /* for a tag, its key */
    token_text value; /* of a tag */
} token;

token nf_transcript_scan(unicode_reader *reader);

#endif
