#include "play/name.h"

#include "base/common.h"
#include "base/random.h"
#include "base/unicode.h"

#include <string.h>

static unicode_reader reader_of(const char *text)
{
    const uint8_t *bytes = (const uint8_t *)text;
    return (unicode_reader){bytes, bytes + strlen(text), UTF_8};
}

person_name name_from_text(const char *text)
{
    person_name name = {{0}};
    unicode_reader reader = reader_of(text);
    size_t length = 0;
    size_t count = 0;
    size_t spaces = 0;
    while (reader.next < reader.end) {
        const uint32_t character = nf_unicode_next(&reader);
        if (nf_unicode_is_space(character)) {
            spaces = length > 0;
        } else if (!nf_unicode_is_invisible(character)) {
            char bytes[1 + UNICODE_MAX_BYTES] = " ";
            const size_t size = spaces + nf_unicode_write(character, bytes + spaces);
            count += spaces + 1;
            if (count > NAME_MOST_CHARACTERS || length + size >= sizeof name.text) {
                break;
            }
            memcpy(name.text + length, bytes, size);
            length += size;
            spaces = 0;
        }
    }
    return name;
}

/* The C library's answer depends on the locale, and two machines must add up the same score. So
 * this lists the capitals of the Latin, Greek, Cyrillic and Armenian alphabets. Where the distance
 * to the small letter is 1, capitals and small letters alternate. */
static uint32_t small_letter(uint32_t character)
{
    static const struct {
        uint16_t first, last;
        int16_t distance;
    } capitals[] = {
        {'A', 'Z', 32},       {0xc0, 0xd6, 32},    {0xd8, 0xde, 32},    {0x100, 0x12e, 1},
        {0x130, 0x130, -199}, {0x132, 0x136, 1},   {0x139, 0x147, 1},   {0x14a, 0x176, 1},
        {0x178, 0x178, -121}, {0x179, 0x17d, 1},   {0x1a0, 0x1a0, 1},   {0x1af, 0x1af, 1},
        {0x1cd, 0x1db, 1},    {0x1f8, 0x21e, 1},   {0x386, 0x386, 38},  {0x388, 0x38a, 37},
        {0x38c, 0x38c, 64},   {0x38e, 0x38f, 63},  {0x391, 0x3ab, 32},  {0x3c2, 0x3c2, 1},
        {0x400, 0x40f, 80},   {0x410, 0x42f, 32},  {0x48a, 0x4be, 1},   {0x4d0, 0x52e, 1},
        {0x531, 0x556, 48},   {0x1e00, 0x1e94, 1}, {0x1ea0, 0x1efe, 1},
    };
    for (size_t row = 0; row < COUNT_OF(capitals); row++) {
        if (character >= capitals[row].first && character <= capitals[row].last &&
            (capitals[row].distance != 1 || (character - capitals[row].first) % 2 == 0)) {
            return (uint32_t)((int32_t)character + capitals[row].distance);
        }
    }
    return character;
}

bool name_is_tidy(const char *text)
{
    const person_name tidied = name_from_text(text);
    return strcmp(tidied.text, text) == 0;
}

uint32_t name_key(const person_name *name)
{
    uint64_t hash = 0;
    for (unicode_reader reader = reader_of(name->text); reader.next < reader.end;) {
        hash = random_mix(hash + small_letter(nf_unicode_next(&reader)));
    }
    return (uint32_t)hash;
}
