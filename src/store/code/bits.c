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

void bits_put(bit_writer *out, uint64_t value, uint32_t width)
{
    assert(out->used + width <= 8 * ENVELOPE_CAPACITY);
    for (; width > 0; width--, out->used++) {
        const uint64_t bit = value >> (width - 1) & 1;
        out->content->data[out->used / 8] |= (uint8_t)(bit << (7 - out->used % 8));
    }
    out->content->length = (uint16_t)((out->used + 7) / 8);
}

uint64_t bits_get(bit_reader *in, uint32_t width)
{
    uint64_t value = 0;
    in->damaged |= in->used + width > 8u * in->content->length;
    for (; width > 0 && !in->damaged; width--, in->used++) {
        value = value << 1 | (in->content->data[in->used / 8] >> (7 - in->used % 8) & 1);
    }
    return value;
}

static uint32_t at_most(bit_reader *in, uint64_t value, uint32_t most)
{
    in->damaged |= value > most;
    return in->damaged ? 0 : (uint32_t)value;
}

void bits_put_choice(bit_writer *out, uint32_t value, uint32_t most)
{
    bits_put(out, value, width_of(most));
}

uint32_t bits_get_choice(bit_reader *in, uint32_t most)
{
    return at_most(in, bits_get(in, width_of(most)), most);
}

void bits_put_number(bit_writer *out, uint32_t number)
{
    const uint64_t shifted = (uint64_t)number + 1;
    bits_put(out, 0, width_of(shifted) - 1);
    bits_put(out, shifted, width_of(shifted));
}

uint32_t bits_get_number(bit_reader *in, uint32_t most)
{
    uint32_t zeros = 0;
    while (bits_get(in, 1) == 0 && !in->damaged) {
        in->damaged = ++zeros > 32;
    }
    return at_most(in, (UINT64_C(1) << zeros | bits_get(in, zeros)) - 1, most);
}

bool bits_finish(bit_reader *in)
{
    const uint64_t filling = bits_get(in, (8 - in->used % 8) % 8);
    return !in->damaged && filling == 0 && in->used == 8u * in->content->length;
}
