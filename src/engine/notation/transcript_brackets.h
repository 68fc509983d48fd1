/* The main line of a game text: its tokens, less the {remarks} and (variations). */
#ifndef ENGINE_NOTATION_TRANSCRIPT_BRACKETS_H
#define ENGINE_NOTATION_TRANSCRIPT_BRACKETS_H

#include "engine/notation/transcript_scan.h"

#include <ninefold/transcript.h>

/* Start from zeros, but for the first two fields. */
typedef struct main_line {
    unicode_reader reader;
    const char *wrappers; /* such as "{(": outer brackets that hold the game, and so hide nothing */

    char open[NF_TRANSCRIPT_DEPTH];
    size_t depth;
    size_t wrapped; /* how many of the open brackets are wrappers */
    unicode_reader hidden_from;
    size_t hidden_moves; /* since `hidden_from` */
    bool hides_a_remark; /* a word in braces, or a variation's own number */
    size_t replies;      /* how many of the first moves each have one move in brackets after them */
    nf_error first_reply;
    token_kind previous;
    size_t moves;
    bool line_has_move;
    bool numbers_end_in_brackets; /* 1) e5 d4 */
    bool numbers_are_in_brackets; /* (1) e5 d4 */
    size_t square_depth;
    size_t first_square_depth; /* at the first move */
    bool is_json;
    bool wrapper_has_prose; /* of the last to be opened */
    bool wrapper_has_move;  /* or a word that could be one */

    size_t moves_in_remarks;
    size_t moves_in_variations;
    char likely_wrapper;   /* the bracket that hides the most moves, or else an odd word; or NUL */
    bool wrapped_a_remark; /* braces that were taken to hold the game hold a sentence */
    nf_error error;
} main_line;

/* After an error, TOKEN_END. */
token nf_transcript_next(main_line *line);

#endif
