#include "ui/kit/widgets.h"

#include "ui/kit/names.h"

#include <string.h>

/* A label may shrink to this before its row is broken. */
#define TIGHTEST_FIT 0.84f

enum { LABEL_PADDING = 5, PILL_INSET = 3, ENTRY_PADDING = 12 };

static control_state add_control(canvas *surface, control item)
{
    const view *shown = surface->view;
    const bool enabled = canvas_add_control(surface, item);
    const bool hovered = enabled && action_equal(shown->hovered, item.action);
    return (control_state){enabled, hovered, hovered && action_equal(shown->pressed, item.action)};
}

control_state widget_add(canvas *surface, rect area, const char *label, action wanted)
{
    return add_control(surface, (control){wanted, ROLE_BUTTON, .label = label, .area = area});
}

void widget_mark_focus(canvas *surface, rect area, action wanted)
{
    if (action_equal(surface->view->focused, wanted)) {
        const int32_t width = canvas_margin_size(surface, 3);
        canvas_outline(surface, rect_grown(area, width), canvas_size(surface, SIZE_RADIUS) + width,
                       width, surface->theme->focus);
    }
}

static ink face_of(const canvas *surface, control_state state)
{
    return state.hovered && !state.pressed ? surface->theme->card_lit : surface->theme->card;
}

void widget_card(canvas *surface, rect area, control_state state)
{
    const int32_t radius = canvas_size(surface, SIZE_RADIUS);
    canvas_box(surface, area, radius, face_of(surface, state));
    if (surface->theme->is_plain) {
        canvas_outline(surface, area, radius, canvas_size(surface, 1), surface->theme->line);
    }
}

void widget_name_field(canvas *surface, const char *name)
{
    surface->field = canvas_keep_text(surface, name, strlen(name));
}

void widget_caption(canvas *surface, column *flow, const char *name)
{
    widget_name_field(surface, name);
    if (!surface->compact) {
        text_line(surface, column_take(flow, canvas_size(surface, 20)),
                  text_styled(surface, FACE_REGULAR, TEXT_CAPTION, surface->theme->muted), name);
        flow->y += canvas_size(surface, 3);
    }
}

static int32_t gap_below_field(const canvas *surface)
{
    return canvas_size(surface, surface->compact ? SIZE_GAP : 13);
}

static text_style button_style(const canvas *surface)
{
    return text_styled(surface, FACE_SEMIBOLD, TEXT_BUTTON, surface->theme->text);
}

int32_t widget_button_width(const canvas *surface, phrase_id label)
{
    return text_width(surface, button_style(surface).font, words(label)) +
           canvas_margin_size(surface, 8 * LABEL_PADDING);
}

void widget_button(canvas *surface, rect area, button item)
{
    const theme *inks = surface->theme;
    const control_state state = widget_add(surface, area, words(item.label), item.action);
    const int32_t radius = canvas_size(surface, SIZE_RADIUS);
    const int32_t line = canvas_size(surface, 1);
    const int32_t padding = canvas_size(surface, LABEL_PADDING);
    text_style style = button_style(surface);
    if (!state.enabled) {
        canvas_outline(surface, area, radius, line, inks->card_lit);
        style.font.face = FACE_REGULAR;
        style.ink = inks->dimmed;
    } else if (item.lit) {
        canvas_box(surface, area, radius,
                   state.pressed ? inks->muted : (state.hovered ? INK_NONE : inks->text));
        style.ink = inks->table;
        surface->frame->next_action = item.action;
    } else {
        canvas_box(surface, area, radius, face_of(surface, state));
        canvas_outline(surface, area, radius, line, state.hovered ? inks->drawn : inks->line);
    }
    text_centred(surface, (rect){area.x + padding, area.y, area.width - 2 * padding, area.height},
                 style, words(item.label));
    widget_mark_focus(surface, area, item.action);
}

/* Equal parts where every label fits one; otherwise each gets a share that suits its label. */
static void share_row(rect row, int32_t gap, const int32_t widths[], int32_t count, rect places[])
{
    const int32_t room = row.width - (count - 1) * gap;
    int32_t total = 0;
    bool equal = true;
    for (int32_t index = 0; index < count; index++) {
        total += widths[index];
        equal &= widths[index] * count <= room;
    }
    total = larger(equal ? count : total, 1);
    for (int32_t index = 0, passed = 0; index < count; index++) {
        const int32_t left = room * passed / total;
        passed += equal ? 1 : widths[index];
        places[index] =
            (rect){row.x + left + index * gap, row.y, room * passed / total - left, row.height};
    }
}

/* In as few rows as will do, and as even as they can be. Returns the room that they take. */
static rect share_rows(column *flow, int32_t height, int32_t gap, const int32_t widths[],
                       int32_t count, rect places[])
{
    int32_t total = 0;
    int32_t widest = 1;
    for (int32_t index = 0; index < count; index++) {
        total += scaled(widths[index], TIGHTEST_FIT) + gap;
        widest = larger(widest, scaled(widths[index], TIGHTEST_FIT) + gap);
    }
    const int32_t most = total <= flow->width + gap ? count : (flow->width + gap) / widest;
    const int32_t rows = (count - 1) / larger(most, 1) + 1;
    const int32_t per_row = (count - 1) / rows + 1;
    const rect all = column_take(flow, rows * (height + gap) - gap);
    for (int32_t first = 0; first < count; first += per_row) {
        share_row((rect){all.x, all.y + first / per_row * (height + gap), all.width, height}, gap,
                  widths + first, smaller(per_row, count - first), places + first);
    }
    return all;
}

void widget_buttons_at_foot(canvas *surface, column *flow, int32_t bottom, const button items[],
                            size_t count)
{
    const int32_t gap = canvas_size(surface, SIZE_GAP);
    int32_t widths[MOST_IN_A_ROW] = {0};
    rect places[MOST_IN_A_ROW];
    for (size_t index = 0; index < count; index++) {
        widths[index] = text_width(surface, button_style(surface).font, words(items[index].label)) +
                        canvas_size(surface, 3 * LABEL_PADDING);
    }
    share_rows(flow, canvas_size(surface, SIZE_BUTTON), gap, widths, (int32_t)count, places);
    const int32_t drop = larger(bottom - flow->y, 0);
    for (size_t index = 0; index < count; index++) {
        places[index].y += drop;
        widget_button(surface, places[index], items[index]);
    }
    flow->y += drop + gap;
}

void widget_buttons(canvas *surface, column *flow, const button items[], size_t count)
{
    widget_buttons_at_foot(surface, flow, flow->y, items, count);
}

static void chevron(canvas *surface, point centre, int32_t units, bool points_left, ink shade)
{
    const int32_t size = canvas_size(surface, units);
    canvas_sprite(surface, (rect){centre.x - size / 2, centre.y - size / 2, size, size},
                  (sprite){.kind = SPRITE_CHEVRON, .chevron = {points_left}}, shade);
}

void widget_link(canvas *surface, rect area, phrase_id label, action wanted)
{
    const text_style style = text_styled(surface, FACE_REGULAR, TEXT_CAPTION, surface->theme->text);
    const int32_t arrow = canvas_size(surface, 12);
    const int32_t width = text_width(surface, style.font, words(label)) + arrow;
    const rect link = {rect_right(area) - width, area.y, width, area.height};
    const rect target = rect_grown(link, canvas_margin_size(surface, 3));
    if (widget_add(surface, target, words(label), wanted).hovered) {
        canvas_box(surface, target, canvas_size(surface, SIZE_RADIUS) / 2,
                   surface->theme->card_lit);
    }
    text_line(surface, link, style, words(label));
    chevron(surface, (point){rect_right(link) - arrow / 3, rect_centre(link).y + arrow / 12}, 10,
            false, style.ink);
    widget_mark_focus(surface, target, wanted);
}

static text_style field_style(const canvas *surface)
{
    return text_styled(surface, FACE_MEDIUM, TEXT_FIELD, surface->theme->text);
}

static void draw_option(canvas *surface, rect part, const option *item, bool chosen)
{
    const int32_t inset = canvas_size(surface, PILL_INSET);
    const rect pill = rect_grown(part, -inset);
    const control_state state =
        add_control(surface, (control){item->action, chosen ? ROLE_CHOSEN_OPTION : ROLE_OPTION,
                                       item->label, surface->field, .area = part});
    text_style style = field_style(surface);
    if (chosen || state.hovered) {
        canvas_box(surface, pill, canvas_size(surface, SIZE_RADIUS) - inset * 2 / 3,
                   chosen ? style.ink : face_of(surface, state));
    }
    style.ink = chosen ? surface->theme->table : style.ink;
    text_centred(surface, rect_grown(pill, -inset / 2), style, item->label);
    widget_mark_focus(surface, pill, item->action);
}

void widget_choice(canvas *surface, column *flow, const option options[], size_t count,
                   size_t chosen)
{
    int32_t widths[MOST_IN_A_ROW] = {0};
    rect places[MOST_IN_A_ROW];
    for (size_t index = 0; index < count; index++) {
        widths[index] = text_width(surface, field_style(surface).font, options[index].label) +
                        canvas_size(surface, 6 * PILL_INSET);
    }
    const int32_t height = canvas_size(surface, SIZE_FIELD);
    widget_card(surface, share_rows(flow, height, 0, widths, (int32_t)count, places),
                (control_state){0});
    for (size_t index = 0; index < count; index++) {
        draw_option(surface, places[index], &options[index], index == chosen);
    }
    flow->y += gap_below_field(surface);
}

void widget_setting(canvas *surface, column *flow, setting_id setting)
{
    option options[SETTING_MAX_VALUES];
    const uint8_t count = setting_definitions[setting].value_count;
    for (uint8_t value = 0; value < count; value++) {
        options[value] =
            (option){name_of_value(setting, value), {ACTION_SET, value, (int32_t)setting}};
    }
    widget_choice(surface, flow, options, count, surface->view->player->settings[setting]);
}

void widget_game_choice(canvas *surface, column *flow)
{
    const option games[GAME_COUNT] = {
        {name_of_game(NF_CLASSIC), action_with(ACTION_CHOOSE_GAME, NF_CLASSIC)},
        {name_of_game(NF_ULTIMATE), action_with(ACTION_CHOOSE_GAME, NF_ULTIMATE)},
    };
    widget_choice(surface, flow, games, GAME_COUNT, surface->view->player->kind);
}

static bool stepper_arrow(canvas *surface, rect area, const char *value, action step)
{
    const bool back = step.value < 0;
    const sentence label = WORDS(back ? SAY_STEP_BACK_FROM : SAY_STEP_ON_FROM, value);
    const control_state state = add_control(
        surface, (control){step, ROLE_BUTTON, label.text, surface->field, .area = area});
    const rect pill = rect_grown(area, -canvas_size(surface, PILL_INSET));
    if (state.hovered) {
        canvas_box(surface, pill, canvas_size(surface, SIZE_RADIUS - 2), face_of(surface, state));
    }
    chevron(surface, rect_centre(area), 15, back,
            state.enabled ? surface->theme->text : surface->theme->card_lit);
    widget_mark_focus(surface, pill, step);
    return state.enabled;
}

void widget_stepper(canvas *surface, column *flow, const char *value, action step)
{
    const rect area = column_take(flow, canvas_size(surface, SIZE_FIELD));
    flow->y += gap_below_field(surface);
    const int32_t arrow = smaller(scaled(area.height, 1.2f), area.width / 5);
    widget_card(surface, area, (control_state){0});
    step.value = -1;
    bool usable = stepper_arrow(surface, (rect){area.x, area.y, arrow, area.height}, value, step);
    step.value = 1;
    usable |= stepper_arrow(surface, (rect){rect_right(area) - arrow, area.y, arrow, area.height},
                            value, step);
    text_style style = field_style(surface);
    style.ink = usable ? style.ink : surface->theme->dimmed;
    text_centred(surface, (rect){area.x + arrow, area.y, area.width - 2 * arrow, area.height},
                 style, value);
}

void widget_level_stepper(canvas *surface, column *flow, nf_game kind, level_role role)
{
    const nf_level level = surface->view->player->shelves[kind].levels[role];
    widget_stepper(
        surface, flow, name_of_level(level),
        (action){.kind = ACTION_STEP_LEVEL, .subject = (int32_t)(role * GAME_COUNT + kind)});
}

void widget_entry(canvas *surface, column *flow, entry item)
{
    const theme *inks = surface->theme;
    const text_style title = button_style(surface);
    const text_style detail = text_styled(surface, FACE_REGULAR, TEXT_FIELD, inks->muted);
    const text_style aside = text_styled(surface, FACE_MEDIUM, TEXT_FIELD, inks->praise);
    const char *done = item.is_done ? words(SAY_DONE) : "";
    const int32_t padding = canvas_size(surface, ENTRY_PADDING);
    const int32_t above = surface->compact ? padding / 3 : padding * 2 / 3;
    const int32_t aside_width = text_width(surface, aside.font, done);
    const int32_t width = flow->width - 3 * padding - aside_width;
    const rect card = column_take(
        flow, text_paragraph_height(surface, width, title.font, item.title) +
                  text_paragraph_height(surface, width, detail.font, item.detail) + 2 * above);
    flow->y += canvas_size(surface, SIZE_GAP);

    const sentence label = WORDS(SAY_ENTRY, item.title, item.detail, done);
    widget_card(surface, card, widget_add(surface, card, label.text, item.action));
    column lines = {card.x + padding, card.y + above, width};
    text_wrapped(surface, &lines, title, item.title);
    text_wrapped(surface, &lines, detail, item.detail);
    text_right(surface, (rect){card.x, card.y, card.width - padding, card.height}, aside, done);
    if (aside_width == 0) {
        chevron(surface, (point){rect_right(card) - padding * 3 / 2, rect_centre(card).y}, 13,
                false, inks->muted);
    }
    widget_mark_focus(surface, card, item.action);
}
