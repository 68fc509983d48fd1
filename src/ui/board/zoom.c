/* A board on its way closer, or back. To paint its wood and pieces at a new size takes several
 * frames. So while it moves, the pictures of the board at rest are stretched, and once it is close,
 * it turns sharp a band at a time. */
#include "ui/board/painter.h"

enum { BAND_MS = 16 };

static rect stretched(rect area, const board_layout *layout)
{
    const rect from = layout->window;
    const float factor = (float)layout->wood.width / (float)from.width;
    return (rect){layout->wood.x + scaled(area.x - from.x, factor),
                  layout->wood.y + scaled(area.y - from.y, factor), scaled(area.width, factor),
                  scaled(area.height, factor)};
}

/* The commands from `first` on have drawn the board at rest. Text cannot be stretched. */
static void stretch(canvas *surface, size_t first, const board_layout *layout)
{
    frame *picture = surface->frame;
    const size_t end = picture->command_count;
    picture->command_count = first;
    for (size_t index = first; index < end; index++) {
        draw_command command = picture->commands[index];
        command.area = stretched(command.area, layout);
        command.clip = stretched(command.clip, layout);
        if (command.kind != DRAW_TEXT) {
            canvas_add(surface, command);
        }
    }
}

board_layout zoom_draw(painter work, rect window, void (*paint)(painter *work))
{
    canvas *surface = work.surface;
    const board_marks *marks = work.marks;
    const nf_game kind = nf_position_game(&work.scene->position);
    const float travelled = ease_in_out(canvas_progress(surface, marks->zoom_at, ZOOM_MS));
    const float zoom = marks->zoomed ? travelled : 1 - travelled;
    const board_layout layout = board_layout_make(kind, window, zoom, marks->zoom_board);
    const float sharpened =
        zoom == 0 ? 1 : canvas_progress(surface, marks->zoom_at + ZOOM_MS, ZOOM_BANDS * BAND_MS);
    const int32_t edge = zoom_band(window, scaled(ZOOM_BANDS, sharpened)).y;
    const rect clip = surface->clip;
    if (edge > window.y) {
        surface->clip =
            rect_overlap(clip, (rect){window.x, window.y, window.width, edge - window.y});
        work.layout = layout;
        paint(&work);
    }
    if (edge < rect_bottom(window)) {
        const size_t first = surface->frame->command_count;
        surface->clip = window;
        work.layout = board_layout_make(kind, window, 0, 0);
        paint(&work);
        surface->clip =
            rect_overlap(clip, (rect){window.x, edge, window.width, rect_bottom(window) - edge});
        stretch(surface, first, &layout);
    }
    surface->clip = clip;
    return layout;
}
