/* Cached software rendering. The window is a grid, and each command of a frame is hashed, in order,
 * into every cell that it covers. A cell whose hash differs from the last frame's is damaged, and
 * damaged cells that touch are joined into rectangles. Only those are drawn again, so the rest of
 * the program describes the whole window every time and never tracks what has changed. */
#include "sdl/draw/damage.h"

#include "base/hash.h"
#include "sdl/draw/textures.h"

static uint64_t command_hash(const draw_command *command)
{
    uint64_t hash = hash_bytes(textures_key(command), &command->area, sizeof command->area);
    hash = hash_bytes(hash, &command->clip, sizeof command->clip);
    return hash_bytes(hash, &command->ink, sizeof command->ink);
}

static void add_area(damage *found, rect area)
{
    /* Joining two areas may bring in a third, so the search starts over after each. */
    for (size_t index = 0; index < found->count;) {
        const bool touches = !rect_is_empty(rect_overlap(rect_grown(area, 1), found->areas[index]));
        if (touches || found->count == MAX_DAMAGED) {
            area = rect_union(area, found->areas[index]);
            found->areas[index] = found->areas[--found->count];
            index = 0;
        } else {
            index++;
        }
    }
    found->areas[found->count++] = area;
}

damage damage_find(damage_map *before, const frame *picture, int32_t width, int32_t height)
{
    const rect window = {0, 0, width, height};
    const int32_t across = width / DAMAGE_GRID + 1;
    const int32_t down = height / DAMAGE_GRID + 1;
    damage_map after = {0};
    for (size_t index = 0; index < picture->command_count; index++) {
        const rect clip = rect_overlap(picture->commands[index].clip, window);
        const uint64_t hash = command_hash(&picture->commands[index]);
        for (int32_t row = clip.y / down; row * down < rect_bottom(clip); row++) {
            for (int32_t cell = clip.x / across; cell * across < rect_right(clip); cell++) {
                after.cells[row][cell] = random_mix(after.cells[row][cell] + hash);
            }
        }
    }
    damage found = {.count = 0};
    for (int32_t row = 0; row < DAMAGE_GRID; row++) {
        for (int32_t cell = 0; cell < DAMAGE_GRID; cell++) {
            if (after.cells[row][cell] != before->cells[row][cell]) {
                add_area(&found,
                         rect_overlap((rect){cell * across, row * down, across, down}, window));
            }
        }
    }
    *before = after;
    return found;
}
