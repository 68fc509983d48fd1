#include "sdl/draw/renderer.h"

#include "sdl/draw/blend.h"

/* The cache holds this many times the window's pixels. One frame needs less than three times. */
enum { TEXTURE_BUDGET = 4 };

/* The share of a board's width that its rounded corners leave opaque. */
#define WITHIN_CORNERS 0.95f

bool renderer_attach(renderer *self, SDL_Surface *target, fonts *library)
{
    if (target == NULL) {
        return false;
    }
    const Uint32 format = target->format->format;
    self->buffer =
        format == SDL_PIXELFORMAT_RGB888 || format == SDL_PIXELFORMAT_ARGB8888
            ? SDL_CreateRGBSurfaceWithFormatFrom(target->pixels, target->w, target->h, 32,
                                                 target->pitch, format)
            : SDL_CreateRGBSurfaceWithFormat(0, target->w, target->h, 32, SDL_PIXELFORMAT_RGB888);
    if (self->buffer == NULL) {
        return false;
    }
    self->target = target;
    self->textures.fonts = library;
    self->textures.pixel_budget = TEXTURE_BUDGET * (int64_t)target->w * target->h;
    SDL_zero(self->drawn);
    return true;
}

void renderer_detach(renderer *self)
{
    if (self->target != NULL) {
        textures_clear(&self->textures);
        SDL_FreeSurface(self->buffer);
        self->target = NULL;
    }
}

static void draw_command_within(renderer *self, const draw_command *command, rect clip)
{
    if (command->kind == DRAW_FILL) {
        blend_fill(self->buffer, clip, command->ink);
        return;
    }
    const texture *source = textures_find(&self->textures, command);
    if (source == NULL) {
        return;
    }
    const rect area = command->kind == DRAW_TEXT
                          ? (rect){command->area.x, command->baseline - source->ascent,
                                   source->picture->w, source->picture->h}
                          : command->area;
    blend_picture(self->buffer, clip, source->picture, area, command->ink);
}

/* Whatever lies under the middle of a wooden board need not be drawn. */
static size_t first_in_sight(const frame *picture, rect area)
{
    for (size_t index = picture->command_count; index-- > 0;) {
        const draw_command *command = &picture->commands[index];
        if (command->kind == DRAW_SPRITE && command->sprite.kind == SPRITE_WOOD) {
            const rect solid =
                rect_overlap(rect_scaled(command->area, WITHIN_CORNERS), command->clip);
            const rect covered = rect_overlap(solid, area);
            if (covered.width == area.width && covered.height == area.height) {
                return index;
            }
        }
    }
    return 0;
}

damage renderer_draw(renderer *self, const frame *picture)
{
    const damage changed = damage_find(&self->drawn, picture, self->target->w, self->target->h);
    for (size_t area = 0; area < changed.count; area++) {
        for (size_t index = first_in_sight(picture, changed.areas[area]);
             index < picture->command_count; index++) {
            const rect clip = rect_overlap(picture->commands[index].clip, changed.areas[area]);
            if (!rect_is_empty(clip)) {
                draw_command_within(self, &picture->commands[index], clip);
            }
        }
        if (self->buffer->pixels != self->target->pixels) {
            SDL_Rect bounds = to_sdl_rect(changed.areas[area]);
            SDL_BlitSurface(self->buffer, &bounds, self->target, &bounds);
        }
    }
    return changed;
}
