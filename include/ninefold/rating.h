/* One Elo scale for Ultimate, on which Beginner is 400, and Even match, which plays anywhere on it.
 * The scale is Ninefold's own, and says nothing of ratings elsewhere. */
#ifndef NINEFOLD_RATING_H
#define NINEFOLD_RATING_H

#include <ninefold/engine.h>

enum { NF_LOWEST_RATING = 100 };

/* The rating is measured by matches, so a release may correct it. Returns 0 if there is no such
 * level. */
NF_API uint32_t nf_level_rating(nf_level level);

/* Even match's move, at a rating from NF_LOWEST_RATING up to Master's; any other is
 * NF_OUT_OF_RANGE, and Classic is NF_NO_SUCH_LEVEL. It uses one thread and a budget of its own: of
 * `limits`, which may be NULL, only the seed and the callbacks count. */
NF_API nf_status nf_engine_choose_rated(nf_engine *engine, const nf_position *position,
                                        uint32_t rating, const nf_limits *limits,
                                        nf_report *report);

#endif
