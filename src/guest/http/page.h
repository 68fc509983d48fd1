/* The page's fixed files, which anybody who can reach the server may have. */
#ifndef GUEST_HTTP_PAGE_H
#define GUEST_HTTP_PAGE_H

#include <event2/buffer.h>
#include <stdint.h>

typedef struct page_file {
    const char *path;
    const char *type;
    const uint8_t *bytes;
    size_t length;
} page_file;

/* The build makes this list, which ends with a NULL path. */
extern const page_file page_files[];

/* Adds the file to `body` and returns its media type, or NULL if there is no such file. The words
 * are in the first language that we have of `languages`, an Accept-Language header. */
const char *page_find(const char *path, const char *languages, struct evbuffer *body);

#endif
