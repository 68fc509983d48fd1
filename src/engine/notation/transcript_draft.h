/* All that a game text says, gathered before it is known which game it is of. */
#ifndef ENGINE_NOTATION_TRANSCRIPT_DRAFT_H
#define ENGINE_NOTATION_TRANSCRIPT_DRAFT_H

#include "engine/notation/transcript_scan.h"

#include <ninefold/transcript.h>

typedef struct move_number {
    bool is_given;
    number_mark mark;
    uint32_t value;
} move_number;

/* A word that is no move, but stands where one could: "zz" or "44". */
typedef struct doubt {
    char word[NF_ERROR_WORD_SIZE]; /* empty if there is none */
    size_t place;                  /* how many moves come before it */
    bool is_number;
    bool is_among_moves;
    size_t places; /* how many have had such a word so far */
} doubt;

/* Who is said to have made a move. Opponents differ by one. */
typedef enum label { NO_LABEL, LABEL_RED, LABEL_WHITE, LABEL_X, LABEL_O } label;

/* A move, a near move or a result. */
typedef struct move_word {
    token_kind kind;
    char text[NF_ERROR_WORD_SIZE];
    move_number number;
    label label;
    doubt before_number; /* the last since the number before this one */
    bool is_in_prose;    /* so it may be only a remark about a move */
    bool may_be_comment; /* it follows ";", "#" or "//" */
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
    bool is_remark;    /* or a variation that has the number of the move it replaces */
} aside;

typedef struct draft {
    nf_transcript tags; /* with no moves */
    bool has_start;     /* from a Game or Position tag */
    bool has_game_tag;
    bool has_position_tag;
    bool has_first_tag;

    move_word words[NF_MAX_MOVES + 1]; /* one more than can be legal, to have it refused */
    size_t word_count;
    aside asides[NF_MAX_MOVES + 2]; /* before each word, and after the last */
    bool has_move;
    bool begins_joined; /* as "b2a1" and "b2/a1" do */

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

    bool is_over;    /* which only playing the moves shows */
    size_t playable; /* the first move that could come from brackets, from 1; or 0 */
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

/* The tokens of a text, less the {remarks} and (variations). Only the first three fields are set
 * at the start. */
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

void nf_transcript_take_tag(draft *text, const token *tag);

void nf_transcript_gather(main_line *source);

/* Refuses numbers that do not agree with the moves, moves that may be remarks or the
 * reverse, and a word where a number promises a move, which none does after the end of the game. */
void nf_transcript_check_numbers(draft *text);

#endif
