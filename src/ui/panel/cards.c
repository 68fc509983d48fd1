#include "ui/panel/cards.h"

#include "ui/board/board.h"
#include "ui/board/piece.h"
#include "ui/kit/widgets.h"

#include <string.h>

enum {
    PLAYER_HEIGHT = 61,
    COMPACT_PLAYER_HEIGHT = 46,
    CLOCK_TEXT = 26,
    SWEEP_MS = 1100,
    CARD_RISE = 10,
    PICTURE_SIZE = 104,
    NARROWEST_TEXT = 130
};

/* A short line that glides along the card while a search runs. */
static void draw_sweep(canvas *surface, rect card)
{
    const float phase = (float)(surface->view->now % SWEEP_MS) / SWEEP_MS;
    const rect track = rect_grown(card, -canvas_size(surface, SIZE_RADIUS));
    const int32_t length = track.width / 5;
    const int32_t height = canvas_margin_size(surface, 2);
    const int32_t travel = scaled(track.width - length, ease_in_out(1 - fabsf(2 * phase - 1)));
    canvas_box(surface, (rect){track.x + travel, rect_bottom(card) - 3 * height, length, height},
               height, surface->theme->muted);
    surface->frame->moving = true;
}

/* One line, or two, in the middle of the area's height. */
static void draw_pair(canvas *surface, rect area, text_style upper, const char *first,
                      text_style lower, const char *second)
{
    const int32_t heights[] = {scaled(upper.font.size, 1.2f),
                               *second == '\0' ? 0 : scaled(lower.font.size, 1.25f)};
    column lines = {area.x, area.y + (area.height - heights[0] - heights[1]) / 2, area.width};
    text_line(surface, column_take(&lines, heights[0]), upper, first);
    text_line(surface, column_take(&lines, heights[1]), lower, second);
}

static void draw_wins(canvas *surface, rect *rest, uint32_t wins)
{
    const sentence count = words_number(wins);
    const sentence caption = words_count(SAY_WINS, wins);
    const sentence spoken = words_joined(count.text, caption.text);
    canvas_narrate(surface, spoken.text);
    text_style large = text_styled(surface, FACE_SEMIBOLD, TEXT_HEADING, surface->theme->text);
    text_style small = text_styled(surface, FACE_REGULAR, TEXT_LABEL, surface->theme->muted);
    large.alignment = small.alignment = ALIGN_CENTRE;
    const int32_t width = larger(text_width(surface, large.font, count.text),
                                 text_width(surface, small.font, caption.text));
    if (width < rest->width / 2) {
        draw_pair(surface, rect_cut_right(rest, larger(width, canvas_size(surface, 30))), large,
                  count.text, small, caption.text);
        rect_cut_right(rest, canvas_size(surface, 4));
    }
}

static void draw_clock(canvas *surface, rect *rest, const player_card *card)
{
    const clock_text time = game_clock_write(card->left_ms);
    text_style style = text_styled(surface, FACE_MEDIUM, CLOCK_TEXT, surface->theme->muted);
    /* The width does not follow the digits, so that the face stands still. */
    const int32_t width =
        smaller(style.font.size * (int32_t)strlen(time.text) * 7 / 10, rest->width / 2);
    const rect dial =
        rect_around(rect_centre(rect_cut_right(rest, width)), width, rest->height * 5 / 8);
    const bool is_low = card->left_ms <= CLOCK_LOW_MS && (card->clock_runs || card->left_ms == 0);
    if (is_low || card->clock_runs) {
        canvas_box(surface, dial, canvas_size(surface, 7),
                   is_low ? INK_ALARM : surface->theme->text);
        style.ink = is_low ? INK_NONE : surface->theme->table;
    }
    text_centred(surface, rect_grown(dial, -canvas_size(surface, 3)), style, time.text);
    rect_cut_right(rest, canvas_size(surface, 6));
}

int32_t player_card_height(const canvas *surface)
{
    return canvas_size(surface, surface->compact ? COMPACT_PLAYER_HEIGHT : PLAYER_HEIGHT);
}

void player_card_draw(canvas *surface, column *flow, const player_card *card)
{
    const rect area = column_take(flow, player_card_height(surface));
    const int32_t padding = canvas_margin_size(surface, surface->compact ? 9 : SIZE_PADDING);
    const int32_t size = smaller(area.height * 11 / 20, area.width / 8);
    const sentence label = WORDS(SAY_CHANGE_OPPONENT, card->name);
    const bool opens = card->action.kind != ACTION_NONE;
    column_skip(surface, flow, SIZE_GAP);
    control_ground(surface, area, surface->theme->card,
                   opens ? control_add_button(surface, area, label.text, card->action)
                         : (control_state){0});
    if (card->to_move) {
        card_outline(surface, area);
    }
    if (card->thinking && !surface->view->player->settings[SETTING_REDUCED_MOTION]) {
        draw_sweep(surface, area);
    }
    rect rest = area;
    piece_draw(surface,
               rect_around(rect_centre(rect_cut_left(&rest, size + 2 * padding)), size, size),
               (piece){.colour = card->colour});
    if (card->has_wins || opens) {
        const rect arrow = rect_cut_right(&rest, size + padding * 2 / 3);
        if (opens) {
            canvas_icon(surface, rect_centre(arrow), size * 3 / 4, ICON_DOWN, surface->theme->text);
        }
    }
    const sentence spoken = WORDS(SAY_SPOKEN_IN_FIELD, card->name, card->detail.text);
    canvas_narrate(surface, spoken.text);
    if (card->has_clock) {
        draw_clock(surface, &rest, card);
    } else if (card->has_wins) {
        draw_wins(surface, &rest, card->wins);
    }
    text_style detail = text_caption(surface);
    detail.ink = card->is_missing ? surface->theme->notice : detail.ink;
    const sentence name =
        text_shortened(surface, text_name(surface).font, rest.width * 7 / 6, card->name);
    draw_pair(surface, rest, text_name(surface), name.text, detail,
              text_width(surface, detail.font, card->detail.text) < rest.width ? card->detail.text
                                                                               : "");
}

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

static int32_t paint_coach_card(canvas *surface, rect area, const void *context, int32_t index)
{
    const coach_card *card = context;
    (void)index;
    area.y += scaled(canvas_margin_size(surface, CARD_RISE),
                     1 - ease_out(canvas_progress(surface, card->since, MOTION_MS)));
    column inside = card_open(surface, area);
    const int32_t top = inside.y;
    column heading = inside;
    text_style style = text_name(surface);
    style.ink = card->shade;
    if (card->icon != NO_ICON) {
        const int32_t size = canvas_size(surface, SIZE_ICON - 2);
        canvas_icon(surface,
                    (point){inside.x + size / 2, inside.y + text_line_height(style.font) / 2}, size,
                    card->icon, card->shade);
        heading = (column){inside.x + size * 4 / 3, inside.y, inside.width - size * 4 / 3};
    }
    if (card->heading.text[0] != '\0') {
        text_paragraph(surface, &heading, style, card->heading.text);
    }
    inside.y = heading.y;
    style = text_body(surface);
    style.accents = card->accents;
    for (size_t paragraph = 0; paragraph < COACH_PARAGRAPHS; paragraph++) {
        if (card->paragraphs[paragraph].text[0] != '\0') {
            column_skip(surface, &inside, paragraph > 0 || card->heading.text[0] != '\0' ? 6 : 0);
            text_paragraph(surface, &inside, style, card->paragraphs[paragraph].text);
        }
    }
    if (card->line != NULL) {
        column_skip(surface, &inside, 6);
        steps_draw(surface, &inside, card->line, card->reader);
    }
    if (card->outcome.text[0] != '\0' && (card->line == NULL || !line_can_step(card->line, 1))) {
        column_skip(surface, &inside, card->line != NULL ? SIZE_GAP - 2 : 4);
        text_accent accents[MOST_ACCENTS + 1] = {{0}};
        style = card->line != NULL ? text_body(surface) : text_caption(surface);
        style.accents = accents;
        if (card->line != NULL) {
            accents_of_marks(surface, &card->line->list.steps[card->line->shown - 1].marks,
                             accents);
        }
        text_paragraph(surface, &inside, style, card->outcome.text);
    }
    if (card->button_count > 0) {
        /* Until the last step, the thing to do is the next one. */
        button buttons[COACH_BUTTONS];
        for (size_t place = 0; place < card->button_count; place++) {
            buttons[place] = card->buttons[place];
            buttons[place].lit &= card->line == NULL || !line_can_step(card->line, 1);
        }
        column_skip(surface, &inside, inside.y > top ? SIZE_GAP - 2 : 0);
        widget_buttons(surface, &inside, buttons, card->button_count);
    }
    for (size_t link = 0; link < COACH_LINKS && card->links[link].label != NULL; link++) {
        link_draw(surface, &inside, card->links[link]);
    }
    inside.y -= card->links[0].label != NULL ? canvas_margin_size(surface, 5) : 0;
    return card_height(surface, area, &inside);
}

void coach_card_draw(canvas *surface, column *flow, const coach_card *card)
{
    card_draw(surface, flow, paint_coach_card, card);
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
