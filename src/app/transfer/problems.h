/* The store's errors as sentences. */
#ifndef APP_TRANSFER_PROBLEMS_H
#define APP_TRANSFER_PROBLEMS_H

#include "store/disk/folder.h"
#include "words/words.h"

/* Each is empty when nothing is wrong. */
sentence problem_of_store(const store_error *error);
sentence problem_of_load(const load_report *report);
sentence problem_of_writing(const store_error *error);

/* Why the save was not loaded, without what came of that. */
sentence problem_of_save(const load_report *report);

sentence problem_with_file(const char *name, sentence reason);

bool load_forbids_saving(const load_report *report);

#endif
