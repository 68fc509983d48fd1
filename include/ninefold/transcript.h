/* A game as text: optional [Key "value"] lines, then the moves, with {remarks} and
 * (variations) among them. */
#ifndef NINEFOLD_TRANSCRIPT_H
#define NINEFOLD_TRANSCRIPT_H

#include <ninefold/rules.h>

enum {
    NF_TRANSCRIPT_LIMIT = 1024 * 1024, /* the longest text that is read, in bytes */
    NF_TRANSCRIPT_SIZE = 1280,         /* room for any text that is written */
    NF_TRANSCRIPT_DEPTH = 32,          /* how deep remarks and variations may nest */
    NF_NAME_SIZE = 64,
    NF_DATE_SIZE = 11,
};

typedef struct nf_transcript {
    nf_position start;
    nf_move moves[NF_MAX_MOVES];
    uint8_t move_count;
    bool white_first;       /* the colour of the first player, x in a position */
    char red[NF_NAME_SIZE]; /* names and date are UTF-8, and empty when unknown */
    char white[NF_NAME_SIZE];
    char date[NF_DATE_SIZE];
} nf_transcript;

/* Reads UTF-8 or UTF-16. Moves that are legal in both games, with no Game line, are taken to be
 * of `preferred`. On error the transcript is unchanged. */
NF_API nf_error nf_transcript_read(const void *bytes, size_t length, nf_game preferred,
                                   nf_transcript *transcript);

/* The same, but a position by itself is a game with no moves, not NF_TEXT_ONLY_A_POSITION. */
NF_API nf_error nf_transcript_read_any(const void *bytes, size_t length, nf_game preferred,
                                       nf_transcript *transcript);

/* Reads the moves that follow in a game under way, such as "d4", "2. b2" or "Ann: I play f4". The
 * game has reached `position` after `moves_played` moves. `reply` starts from `position`, and has
 * at least one move. Numbers must count the game's moves in pairs, as nf_transcript_write does.
 * An error counts those moves too. A Position tag, or a tag for the other game, is
 * NF_TEXT_STARTS_AGAIN. */
NF_API nf_error nf_transcript_read_reply(const void *bytes, size_t length,
                                         const nf_position *position, uint32_t moves_played,
                                         nf_transcript *reply);

/* Returns the length of the text, which is UTF-8 and ends with a NUL; 0 for a bad argument. */
NF_API size_t nf_transcript_write(const nf_transcript *transcript, char text[NF_TRANSCRIPT_SIZE]);

#endif
