#include "ui/board/piece.h"

#define SHADOW_SPREAD 1.3f

static sprite recipe_for(const canvas *surface, colour one, int32_t size)
{
    const uint8_t marked = surface->view->player->settings[SETTING_MARKS];
    return (sprite){
        .kind = SPRITE_PIECE, .width = size, .height = size, .piece = {one == WHITE, marked}};
}

void piece_draw(canvas *surface, rect area, piece one)
{
    const int32_t size = area.width;
    const float opacity = 1 - one.height * one.height;
    const int32_t shadow_size = rect_scaled((rect){0, 0, size, size}, SHADOW_SPREAD).width;
    rect shadow = rect_scaled(area, SHADOW_SPREAD);
    shadow.x += scaled(area.width, 0.02f + 0.05f * one.height);
    shadow.y += scaled(area.width, 0.05f + 0.08f * one.height);
    canvas_sprite(surface, shadow,
                  (sprite){.kind = SPRITE_SHADOW, .width = shadow_size, .height = shadow_size},
                  ink_faded(INK_NONE, 1 - one.height));

    rect body = rect_scaled(area, 1 + 0.22f * one.height + 0.1f * one.swell);
    body.y -= scaled(area.width, 0.12f * one.height);
    canvas_sprite(surface, body, recipe_for(surface, one.colour, size),
                  ink_faded(ink_grey(one.dimmed ? 0.52f : 1), opacity));
}

void piece_draw_ghost(canvas *surface, rect area, colour one, float opacity)
{
    canvas_sprite(surface, area, recipe_for(surface, one, area.width),
                  ink_faded(INK_NONE, opacity));
}

void piece_draw_ring(canvas *surface, rect area, int32_t width, ink shade)
{
    const rect ring = rect_grown(area, width * 5 / 3);
    canvas_outline(surface, ring, ring.width, width, shade);
}
