/* The words after UGI's `go`, as limits for a search. */
#ifndef TOOLS_CLI_UGI_GO_H
#define TOOLS_CLI_UGI_GO_H

#include "words/words.h"

#include <ninefold/ninefold.h>

/* Where several limits are given, the first to be reached ends the search. After a wrong word the
 * result is false, but `limits` still holds the good ones or, with none, a depth of 1.
 * `fixed_nodes`, unless it is 0, replaces `movetime` or the level's own time, but never a clock. */
bool go_read(char *rest, nf_side mover, uint64_t fixed_nodes, nf_limits *limits, sentence *problem);

#endif
