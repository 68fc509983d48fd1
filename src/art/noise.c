#include "art/noise.h"

#include "base/random.h"

#include <math.h>

/* A Catmull-Rom curve between the middle two of four knots. */
typedef struct curve {
    float constant;
    float linear;
    float square;
    float cubic;
} curve;

static curve curve_through(const float knots[4])
{
    return (curve){
        knots[1],
        0.5f * (knots[2] - knots[0]),
        knots[0] - 2.5f * knots[1] + 2 * knots[2] - 0.5f * knots[3],
        0.5f * (knots[3] - knots[0]) + 1.5f * (knots[1] - knots[2]),
    };
}

static float curve_at(curve shape, float along)
{
    return ((shape.cubic * along + shape.square) * along + shape.linear) * along + shape.constant;
}

/* Four random bytes added up are close enough to a bell curve. */
static float knot(uint32_t seed, int32_t column, int32_t row)
{
    const uint64_t bits =
        random_mix((uint64_t)seed << 44 ^ (uint64_t)(uint32_t)column << 22 ^ (uint32_t)row);
    const uint64_t sum = (bits & 255) + (bits >> 8 & 255) + (bits >> 16 & 255) + (bits >> 24 & 255);
    return (float)((int32_t)sum - 510) / 148;
}

static float column_value(noise field, int32_t column, float y)
{
    const float top = floorf(y);
    float knots[4];
    for (int32_t index = 0; index < 4; index++) {
        knots[index] = knot(field.seed, column, (int32_t)top + index);
    }
    return field.strength * curve_at(curve_through(knots), y - top);
}

void noise_add(noise field, sample_row row, float *values)
{
    const float y = row.y * field.down;
    const float start = row.x * field.across;
    const float step = row.step * field.across;
    int32_t column = (int32_t)floorf(start);
    float knots[4] = {0, column_value(field, column, y), column_value(field, column + 1, y),
                      column_value(field, column + 2, y)};
    for (int32_t index = 0; index < row.count; column++) {
        knots[0] = knots[1];
        knots[1] = knots[2];
        knots[2] = knots[3];
        knots[3] = column_value(field, column + 3, y);
        const curve shape = curve_through(knots);
        const float offset = start - (float)column;
        const int32_t past_cell = (int32_t)((1 - offset) / step) + 1;
        for (const int32_t end = past_cell < row.count ? past_cell : row.count; index < end;
             index++) {
            values[index] += curve_at(shape, offset + step * (float)index);
        }
    }
}

void noise_fill(noise field, sample_row row, float base, float *values)
{
    for (int32_t index = 0; index < row.count; index++) {
        values[index] = base;
    }
    noise_add(field, row, values);
}
