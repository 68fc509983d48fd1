#include "store/code/bits.h"

#include "base/common.h"

static uint32_t width_of(uint64_t number)
{
    return number == 0 ? 0 : 64 - (uint32_t)__builtin_clzll(number);
}

uint64_t bits_fixed(bit_stream *stream, uint64_t value, uint32_t width)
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
