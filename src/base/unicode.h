/* Characters from text as people save it: UTF-8, UTF-16 or Windows-1252, with or without a
 * byte-order mark. */
#ifndef BASE_UNICODE_H
#define BASE_UNICODE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef enum unicode_encoding { UTF_8, UTF_16_LITTLE, UTF_16_BIG } unicode_encoding;

/* A plain value, so a copy can look ahead. */
typedef struct unicode_reader {
    const uint8_t *next;
    const uint8_t *end;
    unicode_encoding encoding;
} unicode_reader;

enum { UNICODE_END = 0x110000, UNICODE_REPLACEMENT = 0xfffd, UNICODE_MAX_BYTES = 4 };

unicode_reader nf_unicode_open(const void *bytes, size_t length);

/* The next character, or UNICODE_END. A byte that is not UTF-8 is read as Windows-1252. */
uint32_t nf_unicode_next(unicode_reader *reader);

/* Writes one character as UTF-8, and returns how many bytes that took. */
size_t nf_unicode_write(uint32_t character, char bytes[UNICODE_MAX_BYTES]);

bool nf_unicode_is_line_break(uint32_t character);

/* Line breaks are spaces too. */
bool nf_unicode_is_space(uint32_t character);

/* Control characters, zero-width ones, direction marks and the soft hyphen. */
bool nf_unicode_is_invisible(uint32_t character);

/* The hyphen, and all that word processors turn it into. */
bool nf_unicode_is_dash(uint32_t character);

bool nf_unicode_is_quote(uint32_t character);

#endif
