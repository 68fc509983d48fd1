/* Cached software rendering. The window is a grid, and each command of a frame is hashed, in order,
 * into every cell that it covers. A cell whose hash differs from the last frame's is damaged, and
 * runs of damaged cells are stacked into rectangles. Only those are drawn again, so the rest of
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

/* A run joins only one of its own width above it. A box around all that touch would turn nine thin
 * chalk frames into the whole board. */
static void add_run(damage *found, rect run)
{
    for (rect *area = found->areas; area < found->areas + found->count; area++) {
        if (area->x == run.x && area->width == run.width && rect_bottom(*area) == run.y) {
            area->height += run.height;
            return;
        }
    }
    if (found->count == MAX_DAMAGED) {
        run = rect_union(run, found->areas[--found->count]);
    }
    found->areas[found->count++] = run;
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
            const int32_t first = cell;
            while (cell < DAMAGE_GRID && after.cells[row][cell] != before->cells[row][cell]) {
                cell++;
            }
            const rect run = {first * across, row * down, (cell - first) * across, down};
            if (!rect_is_empty(rect_overlap(run, window))) {
                add_run(&found, rect_overlap(run, window));
            }
        }
    }
    *before = after;
    return found;
}
