#include "store/code/envelope.h"

#include "base/unicode.h"

#include <stdlib.h>
#include <string.h>

static const char PREFIX[] = "NF1-";
static const char DIGITS[] = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

enum {
    DIGIT_BITS = 5,
    HEADER_SIZE = 5, /* the version, the length, and the length inverted */
    CRC_SIZE = 4,
    FULL_BLOCK = UINT16_MAX,
    NOT_A_DIGIT = 32,
    MOST_BROKEN_CODES = 8, /* each may be read to the end of the text, so this bounds the work */
};

/* The CRC-32 of zip and PNG, a byte at a time. It starts from 0. */
static uint32_t crc_add(uint32_t crc, uint8_t byte)
{
    crc = ~crc ^ byte;
    for (uint32_t bit = 0; bit < 8; bit++) {
        crc = crc >> 1 ^ (crc & 1) * 0xedb88320u;
    }
    return ~crc;
}

typedef struct encoder {
    char *next;
    uint32_t bits;
    uint32_t bit_count;
    uint32_t crc;
} encoder;

static void encode(encoder *out, uint32_t number, uint32_t size)
{
    while (size-- > 0) {
        const uint8_t byte = (uint8_t)(number >> 8 * size);
        out->crc = crc_add(out->crc, byte);
        out->bits = out->bits << 8 | byte;
        for (out->bit_count += 8; out->bit_count >= DIGIT_BITS; out->bit_count -= DIGIT_BITS) {
            *out->next++ = DIGITS[out->bits >> (out->bit_count - DIGIT_BITS) & 31];
        }
    }
}

static char *write_block(encoder out, uint8_t version, const uint8_t *data, uint16_t length)
{
    encode(&out, version, 1);
    encode(&out, length, 2);
    encode(&out, (uint16_t)~length, 2);
    for (size_t index = 0; index < length; index++) {
        encode(&out, data[index], 1);
    }
    encode(&out, out.crc, CRC_SIZE);
    if (out.bit_count > 0) {
        *out.next++ = DIGITS[out.bits << (DIGIT_BITS - out.bit_count) & 31];
    }
    return out.next;
}

char *envelope_write(const envelope *content)
{
    const size_t blocks = content->length / FULL_BLOCK + 1;
    const size_t bytes = content->length + blocks * (HEADER_SIZE + CRC_SIZE + 1);
    char *text = calloc(sizeof PREFIX + bytes * 8 / DIGIT_BITS, 1);
    if (text == NULL) {
        return NULL;
    }
    memcpy(text, PREFIX, sizeof PREFIX);
    char *next = text + strlen(PREFIX);
    for (size_t block = 0; block < blocks; block++) {
        const size_t length = block + 1 < blocks ? FULL_BLOCK : content->length % FULL_BLOCK;
        next = write_block((encoder){.next = next}, content->version,
                           content->data + block * FULL_BLOCK, (uint16_t)length);
    }
    return text;
}

static bool is_lower_case(uint32_t character)
{
    return character >= 'a' && character <= 'z';
}

static uint32_t upper_case(uint32_t character)
{
    return is_lower_case(character) ? character - 'a' + 'A' : character;
}

static uint32_t digit_value(uint32_t character)
{
    uint32_t letter = upper_case(character);
    letter = letter == 'I' || letter == 'L' ? '1' : letter == 'O' ? '0' : letter;
    const char *found = letter >= '0' && letter <= 'Z' ? strchr(DIGITS, (int)letter) : NULL;
    return found == NULL ? NOT_A_DIGIT : (uint32_t)(found - DIGITS);
}

static bool is_filler(uint32_t character)
{
    return nf_unicode_is_space(character) || nf_unicode_is_invisible(character) ||
           nf_unicode_is_dash(character) || nf_unicode_is_quote(character) || character == '>';
}

/* Reads digits and passes over all else: the CRC is the judge. What it passed over only serves to
 * tell a cut code from a damaged one. */
typedef struct decoder {
    unicode_reader text;
    uint32_t bits;
    uint32_t bit_count;
    uint32_t crc;

    bool lower_case;         /* as the prefix is */
    uint32_t missing_digits; /* asked for after the end of the text */
    uint32_t foreign_marks;  /* neither digit nor filler, with a digit after them */
    uint8_t odd_digits; /* a bit for each of the last eight: in the other case, or after a mark */
} decoder;

static uint32_t next_digit(decoder *in)
{
    uint32_t marks = 0;
    for (uint32_t character; (character = nf_unicode_next(&in->text)) != UNICODE_END;) {
        const uint32_t digit = digit_value(character);
        if (digit != NOT_A_DIGIT) {
            const bool other_case = character > '9' && is_lower_case(character) != in->lower_case;
            in->odd_digits = (uint8_t)(in->odd_digits << 1 | (other_case || marks > 0));
            in->foreign_marks += marks;
            return digit;
        }
        marks += !is_filler(character);
    }
    in->missing_digits++;
    return 0;
}

static uint32_t decode(decoder *in, uint32_t size)
{
    uint32_t number = 0;
    while (size-- > 0) {
        for (; in->bit_count < 8; in->bit_count += DIGIT_BITS) {
            in->bits = in->bits << DIGIT_BITS | next_digit(in);
        }
        in->bit_count -= 8;
        const uint8_t byte = (uint8_t)(in->bits >> in->bit_count);
        in->crc = crc_add(in->crc, byte);
        number = number << 8 | byte;
    }
    return number;
}

/* A code was cut if more digits are missing than were garbled, or if words stand at its end. */
static store_status kind_of_break(const decoder *in)
{
    const bool ends_in_words = (in->odd_digits & (in->odd_digits - 1)) != 0;
    const bool cut = in->missing_digits > in->foreign_marks || ends_in_words;
    return cut ? STORE_CODE_CUT : STORE_CODE_DAMAGED;
}

static bool read_header(decoder *in, uint8_t *version, uint16_t *length)
{
    in->bit_count = in->crc = 0;
    *version = (uint8_t)decode(in, 1);
    *length = (uint16_t)decode(in, 2);
    return (decode(in, 2) ^ *length) == UINT16_MAX && in->missing_digits == 0;
}

static bool read_block(decoder *in, uint16_t length, envelope *content)
{
    for (size_t index = 0; index < length; index++) {
        const uint8_t byte = (uint8_t)decode(in, 1);
        if (in->missing_digits == 0) { /* so the text is long enough, and the data has room */
            content->data[content->length++] = byte;
        }
    }
    const uint32_t expected = in->crc;
    const bool agrees = decode(in, CRC_SIZE) == expected;
    const uint32_t padding = in->bits & ((1u << in->bit_count) - 1);
    return agrees && padding == 0 && in->missing_digits == 0;
}

/* `length` is that of the first block, whose header has been read. */
static bool read_body(decoder *in, uint16_t length, envelope *content)
{
    content->length = 0;
    bool is_whole = read_block(in, length, content);
    while (is_whole && length == FULL_BLOCK) {
        uint8_t version;
        is_whole = read_header(in, &version, &length) && version == content->version &&
                   read_block(in, length, content);
    }
    return is_whole;
}

/* After an N: the number in "NF1-" as it is typed, or 0 if that is not what stands here. */
static uint32_t plain_prefix_number(unicode_reader text)
{
    const uint32_t letter = upper_case(nf_unicode_next(&text));
    const uint32_t number = nf_unicode_next(&text) - '0';
    return letter == 'F' && number <= 9 && nf_unicode_is_dash(nf_unicode_next(&text)) ? number : 0;
}

typedef struct code_search {
    store_status failure; /* what to say if no code is whole */
    uint32_t broken_count;
    uint16_t broken_lengths[MOST_BROKEN_CODES];
    envelope candidate;
    bool has_whole;
    bool several;
} code_search;

/* A prefix with no header behind it may be a mere mention, so it never outweighs a real code. */
static void note_bare_prefix(code_search *found, uint32_t number, const decoder *in)
{
    if (found->failure == STORE_CODE_MISSING && number != 0) {
        found->failure = number > 1 ? STORE_CODE_NEWER : kind_of_break(in);
    }
}

static void note_whole(code_search *found, envelope *content)
{
    const envelope *candidate = &found->candidate;
    if (!found->has_whole) {
        *content = (envelope){candidate->version, candidate->length, content->data};
        memcpy(content->data, candidate->data, candidate->length);
        found->has_whole = true;
    }
    found->several |= candidate->version != content->version ||
                      candidate->length != content->length ||
                      memcmp(candidate->data, content->data, content->length) != 0;
}

/* Tries for a code behind an N, and moves `text` past it if it is whole. */
static void try_code(unicode_reader *text, uint32_t letter, bool starts_word, code_search *found,
                     envelope *content)
{
    uint16_t length = 0;
    decoder in = {.text = *text, .lower_case = is_lower_case(letter)};
    const bool has_prefix = next_digit(&in) == digit_value('F') && next_digit(&in) == 1;
    if (!has_prefix || !read_header(&in, &found->candidate.version, &length)) {
        note_bare_prefix(found, starts_word ? plain_prefix_number(*text) : 0, &in);
    } else if (read_body(&in, length, &found->candidate)) {
        note_whole(found, content);
        *text = in.text;
    } else {
        found->failure = kind_of_break(&in);
        found->broken_lengths[found->broken_count++] = length;
    }
}

store_status envelope_find(const void *bytes, size_t length, envelope *content)
{
    /* The first whole code, and after it the one that is being tried. */
    *content = (envelope){.data = malloc(2 * (size_t)ENVELOPE_CAPACITY)};
    if (content->data == NULL) {
        return STORE_SYSTEM;
    }
    code_search found = {.failure = STORE_CODE_MISSING,
                         .candidate.data = content->data + ENVELOPE_CAPACITY};
    unicode_reader text = nf_unicode_open(bytes, length);
    bool starts_word = true;
    for (uint32_t character; (character = nf_unicode_next(&text)) != UNICODE_END;) {
        if (upper_case(character) == 'N') {
            try_code(&text, character, starts_word, &found, content);
        }
        if (found.broken_count == MOST_BROKEN_CODES) {
            return STORE_CODE_DAMAGED;
        }
        starts_word = digit_value(character) == NOT_A_DIGIT;
    }
    if (!found.has_whole) {
        return found.failure;
    }
    /* A broken code of the same length is taken for a bad copy, as in a mail's subject line. */
    for (uint32_t index = 0; index < found.broken_count; index++) {
        found.several |= found.broken_lengths[index] !=
                         (content->length < FULL_BLOCK ? content->length : FULL_BLOCK);
    }
    return found.several ? STORE_CODE_SEVERAL : STORE_OK;
}
