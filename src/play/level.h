/* The levels that a player can choose: the engine's own, and in Ultimate, Even match after them. */
#ifndef PLAY_LEVEL_H
#define PLAY_LEVEL_H

#include <ninefold/ninefold.h>

#include <strings.h>

#define LEVEL_EVEN ((nf_level)(NF_MASTER + 1))

enum { LEVEL_COUNT = NF_MASTER + 2 };

static inline bool has_ratings(nf_game kind)
{
    return kind == NF_ULTIMATE;
}

static inline nf_level level_last(nf_game kind)
{
    return has_ratings(kind) ? LEVEL_EVEN : nf_level_strongest(kind);
}

/* Its name in flags and saves. */
static inline const char *level_key(nf_level level)
{
    return level == LEVEL_EVEN ? "even" : nf_level_name(level);
}

static inline bool level_read(const char *text, nf_level *level)
{
    if (strcasecmp(text, level_key(LEVEL_EVEN)) != 0) {
        return nf_level_read(text, level);
    }
    *level = LEVEL_EVEN;
    return true;
}

static inline uint32_t level_rating(nf_level level, uint32_t even_rating)
{
    return level == LEVEL_EVEN ? even_rating : nf_level_rating(level);
}

/* Even match is the lower of two equals. Classic's levels come in the same order as Ultimate's. */
static inline nf_level level_lower(nf_level one, nf_level other, uint32_t even_rating)
{
    const uint32_t ratings[] = {level_rating(one, even_rating), level_rating(other, even_rating)};
    return ratings[0] < ratings[1] || (ratings[0] == ratings[1] && one == LEVEL_EVEN) ? one : other;
}

#endif
