#include "ui/widgets.h"

#include "ui/names.h"

#include <string.h>

enum { PAGE_WIDTH = 820 };

typedef struct control_state {
    bool enabled;
    bool hovered;
    bool pressed;
} control_state;

static control_state add_control(canvas *surface, rect area, control_role role, const char *label,
                                 action wanted)
{
    const view *shown = surface->view;
    frame *picture = surface->frame;
    const bool enabled = view_allows(shown, wanted);
    if (picture->control_count < MAX_CONTROLS) {
        picture->controls[picture->control_count++] = (control){
            .action = wanted,
            .role = role,
            .label = canvas_keep_text(surface, label, strlen(label)),
            .area = area,
            .visible = rect_overlap(area, surface->clip),
            .enabled = enabled,
            .scrolls = surface->scrolling,
        };
    }
    const bool hovered = enabled && action_equal(shown->hovered, wanted);
    return (control_state){enabled, hovered, hovered && action_equal(shown->pressed, wanted)};
}

static void mark_focus(canvas *surface, rect area, action wanted)
{
    if (action_equal(surface->view->focused, wanted)) {
        const int32_t width = canvas_size(surface, 3);
        canvas_outline(surface, rect_grown(area, width), canvas_size(surface, SIZE_RADIUS) + width,
                       width, INK_FOCUS);
    }
}

static ink face_of(control_state state)
{
    return state.pressed ? INK_LINE : state.hovered ? INK_CARD_LIT : INK_CARD;
}

static rect padded(const canvas *surface, rect area)
{
    const int32_t padding = canvas_size(surface, 5);
    return (rect){area.x + padding, area.y, area.width - 2 * padding, area.height};
}

void widget_button(canvas *surface, rect area, button item)
{
    const char *label = words(item.label);
    const control_state state = add_control(surface, area, ROLE_BUTTON, label, item.action);
    const int32_t radius = canvas_size(surface, SIZE_RADIUS);
    const int32_t line = canvas_size(surface, 1);
    text_style style = text_styled(surface, FACE_SEMIBOLD, TEXT_BUTTON, INK_TEXT);
    if (!state.enabled) {
        canvas_outline(surface, area, radius, line, INK_CARD_LIT);
        style.ink = INK_DIMMED;
    } else if (item.lit) {
        canvas_box(surface, area, radius,
                   state.pressed ? INK_MUTED : (state.hovered ? INK_NONE : INK_TEXT));
        style.ink = INK_TABLE;
    } else {
        canvas_box(surface, area, radius, face_of(state));
        canvas_outline(surface, area, radius, line, state.hovered ? INK_DRAWN : INK_LINE);
    }
    text_centred(surface, padded(surface, area), style, label);
    mark_focus(surface, area, item.action);
}

void widget_buttons(canvas *surface, column *flow, const button items[], size_t count)
{
    const int32_t gap = canvas_size(surface, SIZE_GAP);
    const rect row = column_take(flow, canvas_size(surface, SIZE_BUTTON));
    for (size_t index = 0; index < count; index++) {
        widget_button(surface, rect_part(row, (int32_t)index, (int32_t)count, gap), items[index]);
    }
    flow->y += gap;
}

static void chevron(canvas *surface, point centre, int32_t units, bool points_left, ink shade)
{
    const int32_t size = canvas_size(surface, units);
    canvas_sprite(surface, (rect){centre.x - size / 2, centre.y - size / 2, size, size},
                  (sprite){.kind = SPRITE_CHEVRON, .chevron = {points_left}}, shade);
}

void widget_link(canvas *surface, rect area, phrase_id label, action wanted)
{
    text_style style = text_styled(surface, FACE_REGULAR, TEXT_CAPTION, INK_TEXT);
    const int32_t arrow = canvas_size(surface, 12);
    const int32_t width = text_width(surface, style.font, words(label)) + arrow;
    const rect link = {rect_right(area) - width, area.y, width, area.height};
    const rect target = rect_grown(link, canvas_size(surface, 3));
    if (add_control(surface, target, ROLE_BUTTON, words(label), wanted).hovered) {
        canvas_box(surface, target, canvas_size(surface, SIZE_RADIUS) / 2, INK_CARD_LIT);
    }
    text_line(surface, link, style, words(label));
    chevron(surface, (point){rect_right(link) - arrow / 3, rect_centre(link).y + arrow / 12}, 10,
            false, INK_TEXT);
    mark_focus(surface, target, wanted);
}

void widget_choice(canvas *surface, rect area, const option options[], size_t count, size_t chosen)
{
    text_style style = text_styled(surface, FACE_MEDIUM, TEXT_FIELD, INK_TEXT);
    const int32_t inset = canvas_size(surface, 3);
    const int32_t radius = canvas_size(surface, SIZE_RADIUS);
    int32_t all_text = 0;
    int32_t widest = 0;
    for (size_t index = 0; index < count; index++) {
        const int32_t width = text_width(surface, style.font, options[index].label);
        all_text += width;
        widest = larger(widest, width);
    }
    /* Equal parts where every label fits one; otherwise each gets a share that suits its label. */
    const bool equal = (widest + 6 * inset) * (int32_t)count <= area.width;
    const int32_t padding = 6 * inset;
    const int32_t total = equal ? (int32_t)count : all_text + padding * (int32_t)count;

    canvas_box(surface, area, radius, INK_CARD);
    int32_t passed = 0;
    for (size_t index = 0; index < count; index++) {
        const option *item = &options[index];
        const int32_t left = area.width * passed / total;
        passed += equal ? 1 : text_width(surface, style.font, item->label) + padding;
        const rect part = {area.x + left, area.y, area.width * passed / total - left, area.height};
        const rect pill = rect_grown(part, -inset);
        const control_state state =
            add_control(surface, part, ROLE_OPTION, item->label, item->action);
        if (index == chosen || state.hovered) {
            canvas_box(surface, pill, radius - inset * 2 / 3,
                       index == chosen ? INK_TEXT : face_of(state));
        }
        style.ink = index == chosen ? INK_TABLE : INK_TEXT;
        text_centred(surface, rect_grown(pill, -inset / 2), style, item->label);
        mark_focus(surface, pill, item->action);
    }
}

void widget_setting(canvas *surface, rect area, setting_id setting)
{
    option options[SETTING_MAX_VALUES];
    const uint8_t count = setting_definitions[setting].value_count;
    for (uint8_t value = 0; value < count; value++) {
        options[value] =
            (option){name_of_value(setting, value), {ACTION_SET, value, (int32_t)setting}};
    }
    widget_choice(surface, area, options, count, surface->view->player->settings[setting]);
}

static bool stepper_arrow(canvas *surface, rect area, action step)
{
    const bool back = step.value < 0;
    const control_state state =
        add_control(surface, area, ROLE_BUTTON, words(back ? SAY_PREVIOUS : SAY_NEXT), step);
    const rect pill = rect_grown(area, -canvas_size(surface, 3));
    if (state.hovered) {
        canvas_box(surface, pill, canvas_size(surface, SIZE_RADIUS - 2), face_of(state));
    }
    chevron(surface, rect_centre(area), 15, back, state.enabled ? INK_TEXT : INK_LINE);
    mark_focus(surface, pill, step);
    return state.enabled;
}

void widget_stepper(canvas *surface, rect area, const char *value, action step)
{
    const int32_t arrow = smaller(scaled(area.height, 1.2f), area.width / 4);
    canvas_box(surface, area, canvas_size(surface, SIZE_RADIUS), INK_CARD);
    step.value = -1;
    bool usable = stepper_arrow(surface, (rect){area.x, area.y, arrow, area.height}, step);
    step.value = 1;
    usable |=
        stepper_arrow(surface, (rect){rect_right(area) - arrow, area.y, arrow, area.height}, step);
    text_centred(surface, (rect){area.x + arrow, area.y, area.width - 2 * arrow, area.height},
                 text_styled(surface, FACE_MEDIUM, TEXT_FIELD, usable ? INK_TEXT : INK_DIMMED),
                 value);
}

void widget_bar(canvas *surface, rect area, const score *figures)
{
    const uint32_t counts[] = {figures->won, figures->drawn, figures->lost};
    const ink shades[] = {INK_RED, INK_DRAWN, INK_WHITE};
    const int32_t radius = canvas_size(surface, 3);
    const int32_t gap = canvas_size(surface, 2);
    const int64_t total = score_games(figures);
    if (total == 0) {
        canvas_box(surface, area, radius, INK_CARD);
        return;
    }
    /* One game in a thousand still gets a sliver. */
    const int32_t sliver = 3 * gap;
    const int32_t parts = (counts[0] > 0) + (counts[1] > 0) + (counts[2] > 0);
    const int64_t shared = area.width + gap - parts * sliver;
    int64_t passed = 0;
    for (size_t index = 0; index < COUNT_OF(counts); index++) {
        if (counts[index] > 0) {
            const int64_t before = shared * passed / total;
            passed += counts[index];
            const int32_t width = sliver + (int32_t)(shared * passed / total - before);
            canvas_box(surface, (rect){area.x, area.y, width - gap, area.height}, radius,
                       shades[index]);
            area.x += width;
        }
    }
}

rect widget_page(canvas *surface, rect area, const char *title)
{
    const int32_t margin = canvas_margin(surface);
    const int32_t side = larger(margin, canvas_size(surface, 22));
    const int32_t width = smaller(area.width - 2 * side, canvas_size(surface, PAGE_WIDTH));
    column flow = {area.x + (area.width - width) / 2, area.y + margin, width};
    const rect top = column_take(&flow, canvas_size(surface, 52));
    const int32_t back_width = canvas_size(surface, 110);
    const int32_t back_height = canvas_size(surface, SIZE_BUTTON);
    text_title(surface, (rect){top.x, top.y, top.width - back_width - margin, top.height}, title);
    widget_button(surface,
                  (rect){rect_right(top) - back_width, top.y + (top.height - back_height) / 2,
                         back_width, back_height},
                  (button){SAY_CLOSE, action_of(ACTION_BACK), false});
    flow.y += margin / 2;
    return column_take(&flow, rect_bottom(area) - margin - flow.y);
}

void widget_heading(canvas *surface, column *flow, const char *text)
{
    text_paragraph(surface, flow, text_styled(surface, FACE_SEMIBOLD, TEXT_HEADING, INK_TEXT),
                   text);
    flow->y += canvas_size(surface, 4);
}

void widget_body(canvas *surface, column *flow, const char *text)
{
    text_paragraph(surface, flow, text_styled(surface, FACE_REGULAR, TEXT_BODY, INK_MUTED), text);
    flow->y += canvas_size(surface, SIZE_GAP);
}
