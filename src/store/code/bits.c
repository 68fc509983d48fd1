#include "store/code/bits.h"

#include "base/common.h"

static uint32_t width_of(uint64_t number)
{
    return number == 0 ? 0 : 64 - (uint32_t)__builtin_clzll(number);
}

/* A start reads every result, so most reads take their bits from one word. It has at least so many.
 */
enum { BITS_IN_VIEW = 57 };

static bool can_look_ahead(const bit_stream *stream)
{
    return !stream->writing && !stream->damaged && stream->used / 8 + 8 <= stream->size;
}

static inline uint64_t look_ahead(const bit_stream *stream)
{
    const uint8_t *at = stream->source + stream->used / 8;
    const uint64_t word = (uint64_t)at[0] << 56 | (uint64_t)at[1] << 48 | (uint64_t)at[2] << 40 |
                          (uint64_t)at[3] << 32 | (uint64_t)at[4] << 24 | (uint64_t)at[5] << 16 |
                          (uint64_t)at[6] << 8 | at[7];
    return word << stream->used % 8;
}

static uint64_t pass_bytewise(bit_stream *stream, uint64_t value, uint32_t width)
{
    uint64_t passed = 0;
    while (width > 0) { /* a byte, or what is left of one, at a time */
        const size_t byte = stream->used / 8;
        const uint32_t room = 8 - (uint32_t)(stream->used % 8);
        const uint32_t count = (uint32_t)smaller((int32_t)room, (int32_t)width);
        const uint32_t mask = (1u << count) - 1;
        width -= count;
        stream->used += count;
        stream->damaged |= byte >= stream->size;
        uint32_t part = stream->writing ? (uint32_t)(value >> width) & mask : 0;
        if (stream->writing && byte < stream->size) {
            stream->target[byte] |= (uint8_t)(part << (room - count));
        } else if (!stream->writing && !stream->damaged) {
            part = (uint32_t)stream->source[byte] >> (room - count) & mask;
        }
        passed = passed << count | part;
    }
    return passed;
}

uint64_t bits_fixed(bit_stream *stream, uint64_t value, uint32_t width)
{
    if (width == 0 || width > BITS_IN_VIEW || !can_look_ahead(stream)) {
        return pass_bytewise(stream, value, width);
    }
    const uint64_t read = look_ahead(stream) >> (64 - width);
    stream->used += width;
    return read;
}

bool bits_flag(bit_stream *stream, bool flag)
{
    return bits_fixed(stream, flag, 1) != 0;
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
    const uint64_t ahead = can_look_ahead(stream) ? look_ahead(stream) : 0;
    const uint32_t width = 2 * (64 - width_of(ahead)) + 1;
    if (width <= BITS_IN_VIEW) {
        stream->used += width;
        return (uint32_t)at_most(stream, (ahead >> (64 - width)) - 1, most);
    }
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

int32_t bits_change(bit_stream *stream, int32_t change, uint32_t most)
{
    const uint64_t folded = (uint64_t)(change < 0 ? -2 * (int64_t)change - 1 : 2 * (int64_t)change);
    const int64_t read = (int64_t)bits_wide_number(stream, folded, UINT64_C(2) * most);
    return (int32_t)(read % 2 == 1 ? -(read + 1) / 2 : read / 2);
}

bool bits_are_spent(bit_stream stream)
{
    const uint64_t filling = bits_fixed(&stream, 0, (uint32_t)(8 - stream.used % 8) % 8);
    return !stream.damaged && filling == 0 && stream.used == 8 * stream.size;
}
