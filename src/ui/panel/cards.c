#include "ui/panel/cards.h"

#include "ui/board/board.h"
#include "ui/kit/widgets.h"

enum { CARD_RISE = 10, PICTURE_SIZE = 104, NARROWEST_TEXT = 130 };

void link_draw(canvas *surface, column *inside, button link)
{
    const text_style style = text_styled(surface, FACE_MEDIUM, TEXT_CAPTION, surface->theme->text);
    const int32_t size = canvas_size(surface, SIZE_ICON - 4);
    const int32_t padding = canvas_margin_size(surface, 5);
    column_skip(surface, inside, 5);
    column text = {inside->x + size * 3 / 2, inside->y + padding, inside->width - size * 5 / 2};
    const rect area = column_take(
        inside, text_paragraph_height(surface, text.width, style.font, link.label) + 2 * padding);
    const int32_t middle = rect_centre(area).y;
    control_glow(surface, area, control_add_button(surface, area, link.label, link.action));
    canvas_icon(surface, (point){area.x + size * 2 / 3, middle}, size, link.icon, style.ink);
    canvas_icon(surface, (point){rect_right(area) - size / 2, middle}, size, ICON_NEXT, style.ink);
    text_wrapped(surface, &text, style, link.label);
}

static void paint_coach_card(canvas *surface, column *inside, const void *context)
{
    const coach_card *card = context;
    const int32_t top = inside->y;
    column heading = *inside;
    text_style style = text_name(surface);
    style.ink = card->shade;
    if (card->icon != NO_ICON) {
        const int32_t size = canvas_size(surface, SIZE_ICON - 2);
        canvas_icon(surface,
                    (point){inside->x + size / 2, inside->y + text_line_height(style.font) / 2},
                    size, card->icon, card->shade);
        heading = (column){inside->x + size * 4 / 3, inside->y, inside->width - size * 4 / 3};
    }
    if (card->heading.text[0] != '\0') {
        text_paragraph(surface, &heading, style, card->heading.text);
    }
    inside->y = heading.y;
    style = text_body(surface);
    style.accents = card->accents;
    for (size_t paragraph = 0; paragraph < COACH_PARAGRAPHS; paragraph++) {
        if (card->paragraphs[paragraph].text[0] != '\0') {
            column_skip(surface, inside, paragraph > 0 || card->heading.text[0] != '\0' ? 6 : 0);
            text_paragraph(surface, inside, style, card->paragraphs[paragraph].text);
        }
    }
    if (card->line != NULL) {
        column_skip(surface, inside, 6);
        steps_draw(surface, inside, card->line, card->reader);
    }
    if (card->outcome.text[0] != '\0' && (card->line == NULL || !line_can_step(card->line, 1))) {
        column_skip(surface, inside, card->line != NULL ? SIZE_GAP - 2 : 4);
        text_accent accents[MOST_ACCENTS + 1] = {{0}};
        style = card->line != NULL ? text_body(surface) : text_caption(surface);
        style.accents = accents;
        if (card->line != NULL) {
            accents_of_marks(surface, &card->line->list.steps[card->line->shown - 1].marks,
                             accents);
        }
        text_paragraph(surface, inside, style, card->outcome.text);
    }
    if (card->button_count > 0) {
        /* Until the last step, the thing to do is the next one. */
        button buttons[COACH_BUTTONS];
        for (size_t place = 0; place < card->button_count; place++) {
            buttons[place] = card->buttons[place];
            buttons[place].lit &= card->line == NULL || !line_can_step(card->line, 1);
        }
        column_skip(surface, inside, inside->y > top ? SIZE_GAP - 2 : 0);
        widget_buttons(surface, inside, buttons, card->button_count);
    }
    for (size_t link = 0; link < COACH_LINKS && card->links[link].label != NULL; link++) {
        link_draw(surface, inside, card->links[link]);
    }
    inside->y -= card->links[0].label != NULL ? canvas_margin_size(surface, 5) : 0;
}

void coach_card_draw(canvas *surface, column *flow, const coach_card *card)
{
    const float risen = ease_out(canvas_progress(surface, card->since, MOTION_MS));
    const int32_t sunk = scaled(canvas_margin_size(surface, CARD_RISE), 1 - risen);
    flow->y += sunk;
    card_draw(surface, flow, paint_coach_card, card);
    flow->y -= sunk; /* what follows it stays still */
}

void coach_card_name(const canvas *surface, coach_card *card, const board_scene *scene)
{
    const chalk_marks marks = scene_chalk(scene, &surface->view->marks);
    accents_of_marks(surface, &marks, card->accents);
}

column card_picture(canvas *surface, column *inside, const game *line, int32_t units)
{
    const int32_t gap = canvas_margin_size(surface, units > 2 * PICTURE_SIZE ? 20 : SIZE_GAP);
    const int32_t size = smaller(canvas_margin_size(surface, units), inside->width * 9 / 20);
    const column top = *inside;
    board_draw_thumbnail(surface, (rect){top.x, top.y, size, size}, line);
    inside->y += size;
    if (top.width - size - gap < canvas_size(surface, NARROWEST_TEXT)) {
        return (column){top.x, inside->y + gap, top.width};
    }
    return (column){top.x + size + gap, top.y, top.width - size - gap};
}

void card_join(column *inside, const column *text)
{
    inside->y = larger(inside->y, text->y);
}

int32_t picture_card_paint(canvas *surface, rect area, const picture_card *card)
{
    const sentence label =
        WORDS(SAY_ENTRY, card->title.text, card->detail.text, card->is_done ? words(SAY_DONE) : "");
    column inside = card_open_button(surface, area, label.text, card->action);
    const point corner = {inside.x, inside.y};
    column text = card_picture(surface, &inside, &card->picture,
                               card->is_small ? PICTURE_SIZE * 4 / 5 : PICTURE_SIZE);
    if (card->is_done) {
        const int32_t size = canvas_margin_size(surface, 26);
        const point centre = {corner.x + size / 4, corner.y + size / 4};
        canvas_box(surface, rect_around(centre, size, size), size, surface->theme->praise);
        canvas_icon(surface, centre, size * 3 / 4, ICON_CHECK, surface->theme->table);
    }
    text_wrapped(surface, &text, text_name(surface), card->title.text);
    column_skip(surface, &text, 3);
    text_wrapped(surface, &text, text_caption(surface), card->detail.text);
    if (card->has_meter) {
        column_skip(surface, &text, 8);
        card_sink(surface, area, &text, canvas_margin_size(surface, 8));
        card_meter(surface, &text, card->share);
    }
    card_join(&inside, &text);
    return card_height(surface, area, &inside);
}
