/* All that a game text says, gathered before it is known which game it is of. */
#ifndef ENGINE_NOTATION_TRANSCRIPT_DRAFT_H
#define ENGINE_NOTATION_TRANSCRIPT_DRAFT_H

#include "engine/notation/transcript_brackets.h"

/* What the [Key "value"] tags say. */
typedef struct tag_values {
    nf_transcript transcript; /* with no moves yet */
    bool has_start;           /* from a Game or Position tag */
    bool has_game_tag;
    bool has_position_tag;
    bool has_first_tag;
} tag_values;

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
} doubt;

/* A move, a near move or a result. */
typedef struct move_word {
    token_kind kind;
    char text[NF_ERROR_WORD_SIZE];
    move_number number;
    doubt before_number; /* the last since the number before this one */
    bool is_in_prose;    /* so it may be only a remark about a move */
    bool may_be_comment; /* it follows ";", "#" or "//" */
} move_word;

typedef struct draft {
    tag_values tags;
    move_word words[NF_MAX_MOVES + 1]; /* one more than can be legal, to have it refused */
    size_t word_count;
    bool has_move;
    bool begins_joined; /* as "b2a1" and "b2/a1" do */

    bool is_numbered;
    size_t last_number_at; /* how many words come before the last move number */
    doubt last_doubt;      /* since that number */
    size_t doubtful_places;

    size_t bare_moves;   /* with no word before them */
    size_t moves_before; /* of the game that the text continues */
    token_text foreign;  /* the first word that could be a move of another program */

    bool has_position; /* outside a tag */
    nf_error position_error;
    nf_position position;
    token_text position_text;
} draft;

nf_error nf_transcript_take_tag(draft *text, const token *tag);

/* `text` starts from zeros. */
nf_error nf_transcript_gather(main_line *source, draft *text);

/* Refuses move numbers that do not agree with the moves, and a word where they promise a move,
 * which none does after the end of the game. */
nf_error nf_transcript_check_numbers(const draft *text, bool is_over);

#endif
