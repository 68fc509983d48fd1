#include "store/code/bits.h"

#include <assert.h>

static uint32_t width_of(uint64_t number)
{
    uint32_t width = 0;
    for (; number != 0; number >>= 1) {
        width++;
    }
    return width;
}

bool bits_flag(bit_stream *stream, bool flag)
{
    envelope *content = stream->content;
    const uint32_t byte = stream->used / 8;
    const uint8_t mask = (uint8_t)(0x80 >> stream->used++ % 8);
    if (stream->writing) {
        assert(byte < ENVELOPE_CAPACITY);
        content->data[byte] |= flag ? mask : 0;
        content->length = (uint16_t)(byte + 1);
        return flag;
    }
    stream->damaged |= byte >= content->length;
    return !stream->damaged && (content->data[byte] & mask) != 0;
}

uint64_t bits_fixed(bit_stream *stream, uint64_t value, uint32_t width)
{
    uint64_t passed = 0;
    while (width-- > 0) {
        passed = passed << 1 | bits_flag(stream, value >> width & 1);
    }
    return passed;
}

static uint64_t at_most(bit_stream *stream, uint64_t value, uint64_t most)
{
    stream->damaged |= value > most;
    return stream->damaged && !stream->writing ? 0 : value;
}

uint32_t bits_choice(bit_stream *stream, uint32_t value, uint32_t most)
{
    return (uint32_t)at_most(stream, bits_fixed(stream, value, width_of(most)), most);
}

uint32_t bits_number(bit_stream *stream, uint32_t number, uint32_t most)
{
    const uint64_t shifted = (uint64_t)number + 1;
    uint32_t zeros = 0;
    while (!bits_flag(stream, shifted >> zeros == 1) && zeros <= 32) {
        zeros++;
    }
    return (uint32_t)at_most(stream,
                             (UINT64_C(1) << zeros | bits_fixed(stream, shifted, zeros)) - 1, most);
}

uint64_t bits_wide_number(bit_stream *stream, uint64_t number, uint64_t most)
{
    const uint32_t rest = bits_number(stream, width_of(number + 1) - 1, width_of(most + 1) - 1);
    const uint64_t value = (UINT64_C(1) << rest | bits_fixed(stream, number + 1, rest)) - 1;
    return at_most(stream, value, most);
}

bool bits_are_spent(bit_stream stream)
{
    const uint64_t filling = bits_fixed(&stream, 0, (8 - stream.used % 8) % 8);
    return !stream.writing && filling == 0 && stream.used == 8u * stream.content->length;
}
