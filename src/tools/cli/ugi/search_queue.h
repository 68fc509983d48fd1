/* The thread that answers UGI's `go`, so that the session can go on reading. Orders are answered in
 * turn, each with exactly one bestmove line. */
#ifndef TOOLS_CLI_UGI_SEARCH_QUEUE_H
#define TOOLS_CLI_UGI_SEARCH_QUEUE_H

#include <ninefold/ninefold.h>

#include <stdio.h>

/* All that a search needs, by value, so that later lines cannot change it. */
typedef struct search_order {
    nf_position position;
    nf_level level;
    nf_limits limits;
    uint32_t threads;
    uint32_t hash_mib;
    uint32_t rating; /* of Even match; 0 for the level */
} search_order;

typedef struct search_queue search_queue;

/* NULL if there is no memory or no thread to be had. */
search_queue *search_queue_start(FILE *output);

/* Stops an infinite search that is ahead of it, which would otherwise never let it begin. */
void search_queue_submit(search_queue *queue, const search_order *order);

/* Hurries every order so far to its answer. */
void search_queue_stop(search_queue *queue);

/* Lets limited searches finish, stops an infinite one, and frees the queue. */
void search_queue_finish(search_queue *queue);

#endif
