/* What the [Key "value"] tags of a game text say. */
#ifndef ENGINE_NOTATION_TRANSCRIPT_TAGS_H
#define ENGINE_NOTATION_TRANSCRIPT_TAGS_H

#include "engine/notation/transcript_scan.h"

#include <ninefold/transcript.h>

typedef struct tag_values {
    nf_transcript transcript; /* with no moves yet */
    bool has_start;           /* from a Game or Position tag */
    bool has_game_tag;
    bool has_position_tag;
    bool has_first_tag;
} tag_values;

nf_error nf_transcript_take_tag(tag_values *tags, const token *tag, bool below_moves);

#endif
