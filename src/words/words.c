#include "words/words.h"

#include "base/unicode.h"
#include "words/language.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

const char *words_in(const translation *language, phrase_id phrase)
{
    const char *translated = language->phrases[phrase];
    return translated != NULL ? translated : translation_en.phrases[phrase];
}

const char *words(phrase_id phrase)
{
    return words_in(language_in_use(), phrase);
}

static void append(sentence *result, size_t *length, const char *text, size_t text_length)
{
    const uint8_t *bytes = (const uint8_t *)text;
    unicode_reader reader = {bytes, bytes + text_length, UTF_8};
    while (reader.next < reader.end && *length + UNICODE_MAX_BYTES < SENTENCE_SIZE) {
        uint32_t character = nf_unicode_next(&reader);
        if (character < ' ' || (character >= 0x7f && character < 0xa0)) {
            character = ' ';
        }
        *length += nf_unicode_write(character, result->text + *length);
    }
    result->text[*length] = '\0';
}

sentence words_fill(phrase_id phrase, const char *const gaps[], size_t gap_count)
{
    sentence result;
    size_t length = 0;
    const char *rest = words(phrase);
    for (const char *gap = strchr(rest, '{'); gap != NULL; gap = strchr(rest, '{')) {
        append(&result, &length, rest, (size_t)(gap - rest));
        const size_t index = (size_t)(gap[1] - '1');
        if (index < gap_count) {
            append(&result, &length, gaps[index], strlen(gaps[index]));
        }
        rest = gap + strlen("{1}");
    }
    append(&result, &length, rest, strlen(rest));
    return result;
}

sentence words_plain(const char *text)
{
    sentence result;
    size_t length = 0;
    append(&result, &length, text, strlen(text));
    return result;
}

sentence words_number(uint64_t number)
{
    sentence result;
    (void)snprintf(result.text, sizeof result.text, "%" PRIu64, number);
    return result;
}

sentence words_count(phrase_id phrase, uint64_t count)
{
    const bool singular = count == 1 || (count == 0 && language_in_use()->zero_is_singular);
    return WORDS(singular ? phrase : (phrase_id)(phrase + 1), words_number(count).text);
}

sentence words_whole(phrase_id phrase)
{
    return words_plain(words(phrase));
}

sentence words_joined(const char *first, const char *second)
{
    if (*first == '\0' || *second == '\0') {
        return words_plain(*first == '\0' ? second : first);
    }
    return WORDS(SAY_TWO_SENTENCES, first, second);
}
