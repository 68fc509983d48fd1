#include "sdl/draw/renderer.h"

/* In windows' worth of pixels. One frame shows less than three. */
enum { TEXTURE_BUDGET = 4 };

bool renderer_attach(renderer *self, SDL_Surface *target, fonts *library)
{
    self->textures.renderer = target == NULL ? NULL : SDL_CreateSoftwareRenderer(target);
    if (self->textures.renderer == NULL) {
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
        SDL_DestroyRenderer(self->textures.renderer);
        self->target = NULL;
    }
}

static void draw_command_within(renderer *self, const draw_command *command, rect clip)
{
    SDL_Renderer *pen = self->textures.renderer;
    const ink shade = command->ink;
    const SDL_Rect bounds = to_sdl_rect(clip);
    SDL_RenderSetClipRect(pen, &bounds);
    if (command->kind == DRAW_FILL) {
        SDL_SetRenderDrawBlendMode(pen,
                                   shade.alpha == 255 ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
        SDL_SetRenderDrawColor(pen, shade.red, shade.green, shade.blue, shade.alpha);
        SDL_RenderFillRect(pen, &bounds);
        return;
    }
    const texture *source = textures_find(&self->textures, command);
    if (source == NULL) {
        return;
    }
    const SDL_Rect area = command->kind == DRAW_TEXT
                              ? (SDL_Rect){command->area.x, command->baseline - source->ascent,
                                           source->width, source->height}
                              : to_sdl_rect(command->area);
    SDL_SetTextureColorMod(source->handle, shade.red, shade.green, shade.blue);
    SDL_SetTextureAlphaMod(source->handle, shade.alpha);
    SDL_RenderCopy(pen, source->handle, NULL, &area);
}

damage renderer_draw(renderer *self, const frame *picture)
{
    const damage changed = damage_find(&self->drawn, picture, self->target->w, self->target->h);
    for (size_t area = 0; area < changed.count; area++) {
        for (size_t index = 0; index < picture->command_count; index++) {
            const rect clip = rect_overlap(picture->commands[index].clip, changed.areas[area]);
            if (!rect_is_empty(clip)) {
                draw_command_within(self, &picture->commands[index], clip);
            }
        }
    }
    SDL_RenderFlush(self->textures.renderer);
    return changed;
}
