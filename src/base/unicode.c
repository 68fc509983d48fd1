#include "base/unicode.h"

static bool within(uint32_t character, uint32_t first, uint32_t last)
{
    return character >= first && character <= last;
}

/* Without a byte-order mark, UTF-16 shows itself by the zero half of each ASCII character. */
static unicode_encoding guess_encoding(const uint8_t *bytes, size_t length)
{
    const size_t pairs = length < 256 ? length / 2 : 128;
    size_t zeros[2] = {0, 0};
    for (size_t index = 0; index < 2 * pairs; index++) {
        zeros[index % 2] += bytes[index] == 0;
    }
    if (zeros[1] > zeros[0] + pairs / 2) {
        return UTF_16_LITTLE;
    }
    return zeros[0] > zeros[1] + pairs / 2 ? UTF_16_BIG : UTF_8;
}

unicode_reader nf_unicode_open(const void *bytes, size_t length)
{
    const uint8_t *start = length > 0 ? bytes : "";
    const uint8_t *end = start + length;
    if (length >= 2 && start[0] == 0xff && start[1] == 0xfe) {
        return (unicode_reader){start + 2, end, UTF_16_LITTLE};
    }
    if (length >= 2 && start[0] == 0xfe && start[1] == 0xff) {
        return (unicode_reader){start + 2, end, UTF_16_BIG};
    }
    if (length >= 3 && start[0] == 0xef && start[1] == 0xbb && start[2] == 0xbf) {
        return (unicode_reader){start + 3, end, UTF_8};
    }
    return (unicode_reader){start, end, guess_encoding(start, length)};
}

static uint32_t peek_unit(const unicode_reader *reader)
{
    const uint32_t first = reader->next[0];
    const uint32_t second = reader->next[1];
    return reader->encoding == UTF_16_BIG ? first << 8 | second : second << 8 | first;
}

static uint32_t next_utf16(unicode_reader *reader)
{
    if (reader->end - reader->next < 2) {
        reader->next = reader->end;
        return UNICODE_END;
    }
    const uint32_t unit = peek_unit(reader);
    reader->next += 2;
    if (!within(unit, 0xd800, 0xdfff)) {
        return unit;
    }
    if (unit >= 0xdc00 || reader->end - reader->next < 2 ||
        !within(peek_unit(reader), 0xdc00, 0xdfff)) {
        return UNICODE_REPLACEMENT;
    }
    const uint32_t low = peek_unit(reader);
    reader->next += 2;
    return 0x10000 + ((unit - 0xd800) << 10) + (low - 0xdc00);
}

static uint32_t from_windows_1252(uint32_t byte)
{
    static const uint16_t differences[32] = {
        0x20ac, 0xfffd, 0x201a, 0x0192, 0x201e, 0x2026, 0x2020, 0x2021, 0x02c6, 0x2030, 0x0160,
        0x2039, 0x0152, 0xfffd, 0x017d, 0xfffd, 0xfffd, 0x2018, 0x2019, 0x201c, 0x201d, 0x2022,
        0x2013, 0x2014, 0x02dc, 0x2122, 0x0161, 0x203a, 0x0153, 0xfffd, 0x017e, 0x0178};
    return within(byte, 0x80, 0x9f) ? differences[byte - 0x80] : byte;
}

static uint32_t next_utf8(unicode_reader *reader)
{
    static const uint32_t smallest[] = {0, 0x80, 0x800, 0x10000};
    const uint32_t lead = *reader->next++;
    const uint32_t more = lead >= 0xf0 ? 3 : lead >= 0xe0 ? 2 : 1;
    if (!within(lead, 0xc2, 0xf4) || reader->end - reader->next < (ptrdiff_t)more) {
        return from_windows_1252(lead);
    }
    uint32_t character = lead & (0x3fu >> more);
    for (uint32_t index = 0; index < more; index++) {
        if ((reader->next[index] & 0xc0) != 0x80) {
            return from_windows_1252(lead);
        }
        character = character << 6 | (reader->next[index] & 0x3fu);
    }
    if (!within(character, smallest[more], 0x10ffff) || within(character, 0xd800, 0xdfff)) {
        return from_windows_1252(lead);
    }
    reader->next += more;
    return character;
}

uint32_t nf_unicode_next(unicode_reader *reader)
{
    if (reader->next == reader->end) {
        return UNICODE_END;
    }
    return reader->encoding == UTF_8 ? next_utf8(reader) : next_utf16(reader);
}

size_t nf_unicode_write(uint32_t character, char bytes[UNICODE_MAX_BYTES])
{
    static const uint8_t leads[] = {0x00, 0xc0, 0xe0, 0xf0};
    const uint32_t more = character < 0x80      ? 0
                          : character < 0x800   ? 1
                          : character < 0x10000 ? 2
                                                : 3;
    bytes[0] = (char)(leads[more] | character >> (6 * more));
    for (uint32_t index = 1; index <= more; index++) {
        bytes[index] = (char)(0x80 | (character >> (6 * (more - index)) & 0x3f));
    }
    return more + 1;
}

bool nf_unicode_is_line_break(uint32_t character)
{
    return within(character, '\n', '\r') || character == 0x85 || within(character, 0x2028, 0x2029);
}

bool nf_unicode_is_space(uint32_t character)
{
    return character == ' ' || character == '\t' || nf_unicode_is_line_break(character) ||
           character == 0xa0 || character == 0x1680 || within(character, 0x2000, 0x200a) ||
           character == 0x202f || character == 0x205f || character == 0x3000;
}

bool nf_unicode_is_invisible(uint32_t character)
{
    if (nf_unicode_is_space(character)) {
        return false;
    }
    return character < ' ' || within(character, 0x7f, 0x9f) || character == 0xad ||
           character == 0x34f || character == 0x61c || character == 0x180e ||
           within(character, 0x200b, 0x200f) || within(character, 0x202a, 0x202e) ||
           within(character, 0x2060, 0x206f) || within(character, 0xfe00, 0xfe0f) ||
           character == 0xfeff;
}

bool nf_unicode_is_dash(uint32_t character)
{
    return character == '-' || within(character, 0x2010, 0x2015) || character == 0x2212;
}

bool nf_unicode_is_quote(uint32_t character)
{
    return character == '"' || character == '\'' || character == '`' || character == 0xab ||
           character == 0xbb || within(character, 0x2018, 0x201f) ||
           within(character, 0x2039, 0x203a);
}
