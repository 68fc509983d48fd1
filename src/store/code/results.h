/* Results as a stream of bits, which the code, the save and the archive share. */
#ifndef STORE_CODE_RESULTS_H
#define STORE_CODE_RESULTS_H

#include "play/results.h"
#include "store/code/bits.h"
#include "store/error.h"

/* Writes the whole set, or reads results onto its end. False if there is no memory. */
bool walk_results(bit_stream *data, result_set *set);

/* The results from `first` up to `end` as bytes, which the caller frees. NULL if out of memory. */
uint8_t *results_pack(const result_set *set, size_t first, size_t end, size_t *length);

/* Adds to the end of the set. The status is STORE_SYSTEM if out of memory. */
store_status results_unpack(const uint8_t *bytes, size_t length, result_set *set);

#endif
