#include "ui/kit/widgets.h"

#include "ui/kit/names.h"

#include <assert.h>

/* A label may shrink to this before its row is broken. */
#define TIGHTEST_FIT 0.88f

enum { LABEL_PADDING = 8, PILL_INSET = 3, BUTTON_GAP = 10, BUTTON_ICON = 19 };

void widget_caption(canvas *surface, column *flow, const char *name)
{
    text_row(surface, flow, text_caption(surface), name);
    column_skip(surface, flow, 3);
}

static text_style label_style(const canvas *surface, face typeface)
{
    return text_styled(surface, typeface, TEXT_BODY, surface->theme->text);
}

static int32_t icon_room(const canvas *surface, button item)
{
    return item.icon == NO_ICON ? 0 : canvas_size(surface, BUTTON_ICON + 7);
}

static int32_t content_width(const canvas *surface, button item)
{
    return icon_room(surface, item) +
           text_width(surface, label_style(surface, FACE_SEMIBOLD).font, item.label);
}

int32_t widget_button_width(const canvas *surface, button item)
{
    return content_width(surface, item) + canvas_margin_size(surface, 5 * LABEL_PADDING);
}

void widget_button(canvas *surface, rect area, button item)
{
    const theme *inks = surface->theme;
    const control_state state = control_add_button(surface, area, item.label, item.action);
    text_style style = label_style(surface, state.enabled ? FACE_SEMIBOLD : FACE_REGULAR);
    if (!state.enabled) {
        canvas_outline(surface, area, canvas_size(surface, SIZE_RADIUS), canvas_size(surface, 1),
                       inks->card_lit);
        style.ink = inks->dimmed;
    } else if (item.lit) {
        control_ground(surface, area, state.hovered ? INK_NONE : inks->text, state);
        style.ink = inks->table;
        surface->frame->next_action = item.action;
    } else {
        control_ground(surface, area, inks->card_lit, state);
    }
    const int32_t room = area.width - canvas_size(surface, LABEL_PADDING);
    rect content =
        rect_around(rect_centre(area), smaller(content_width(surface, item), room), area.height);
    if (item.icon != NO_ICON) {
        const int32_t size = canvas_size(surface, BUTTON_ICON);
        const rect place = rect_cut_left(&content, icon_room(surface, item));
        canvas_icon(surface, (point){place.x + size / 2, rect_centre(place).y}, size, item.icon,
                    style.ink);
    }
    text_centred(surface, content, style, item.label);
}

void widget_icon_button(canvas *surface, rect area, button item, const char *field)
{
    const control_state state = control_add(
        surface, (control){item.action, ROLE_BUTTON, item.label, field, area, .is_wordless = true});
    control_glow(surface, area, state);
    canvas_icon(surface, rect_centre(area),
                smaller(canvas_size(surface, SIZE_ICON + 2), area.width), item.icon,
                state.enabled ? surface->theme->text : surface->theme->drawn);
}

void widget_arrow(canvas *surface, rect area, button item)
{
    const theme *inks = surface->theme;
    const control_state state = control_add(surface, (control){item.action, ROLE_BUTTON, item.label,
                                                               .area = area, .is_wordless = true});
    const bool is_lit = item.lit && state.enabled;
    control_ground(surface, area, is_lit ? inks->text : inks->card_lit, state);
    canvas_icon(surface, rect_centre(area),
                smaller(canvas_size(surface, SIZE_ICON - 2), area.width), item.icon,
                is_lit          ? inks->table
                : state.enabled ? inks->text
                                : inks->drawn);
    if (is_lit) {
        surface->frame->next_action = item.action;
    }
}

/* In as few rows as will do, and as even as they can be. Returns the room that they take. */
static rect share_rows(column *flow, int32_t height, int32_t gap, const int32_t widths[],
                       int32_t count, rect places[])
{
    assert(count > 0 && count <= MOST_IN_A_ROW);
    int32_t total = 0;
    int32_t widest = 1;
    for (int32_t index = 0; index < count; index++) {
        total += scaled(widths[index], TIGHTEST_FIT) + gap;
        widest = larger(widest, scaled(widths[index], TIGHTEST_FIT) + gap);
    }
    const int32_t most = total <= flow->width + gap ? count : (flow->width + gap) / widest;
    const int32_t rows = larger((count - 1) / larger(most, 1) + 1, 1);
    const int32_t per_row = (count - 1) / rows + 1;
    const rect all = column_take(flow, rows * (height + gap) - gap);
    for (int32_t first = 0; first < count; first += per_row) {
        control_share_row(
            (rect){all.x, all.y + first / per_row * (height + gap), all.width, height}, gap,
            widths + first, smaller(per_row, count - first), places + first);
    }
    return all;
}

void widget_buttons(canvas *surface, column *flow, const button items[], size_t count)
{
    int32_t widths[MOST_IN_A_ROW] = {0};
    rect places[MOST_IN_A_ROW];
    for (size_t index = 0; index < count; index++) {
        widths[index] =
            content_width(surface, items[index]) + canvas_size(surface, 2 * LABEL_PADDING);
    }
    share_rows(flow, canvas_size(surface, surface->compact ? SIZE_FIELD : SIZE_BUTTON),
               canvas_size(surface, BUTTON_GAP), widths, (int32_t)count, places);
    for (size_t index = 0; index < count; index++) {
        widget_button(surface, places[index], items[index]);
    }
}

static void draw_option(canvas *surface, rect part, const button *item, const char *field)
{
    const int32_t inset = canvas_size(surface, PILL_INSET);
    const rect pill = rect_grown(part, -inset);
    const control_state state =
        control_add(surface, (control){item->action, item->lit ? ROLE_CHOSEN_OPTION : ROLE_OPTION,
                                       item->label, field, .area = part});
    text_style style = label_style(surface, FACE_MEDIUM);
    if (item->lit) {
        canvas_box(surface, pill, canvas_size(surface, SIZE_RADIUS) - inset, style.ink);
        style.ink = surface->theme->table;
    } else {
        control_glow(surface, pill, state);
    }
    text_centred(surface, rect_grown(pill, -inset / 2), style, item->label);
}

static int32_t option_width(const canvas *surface, button option)
{
    return text_width(surface, label_style(surface, FACE_MEDIUM).font, option.label) +
           canvas_size(surface, 3 * LABEL_PADDING);
}

int32_t widget_choice_width(const canvas *surface, const button options[], size_t count)
{
    int32_t width = 0;
    for (size_t index = 0; index < count; index++) {
        width += option_width(surface, options[index]) + canvas_size(surface, LABEL_PADDING);
    }
    return width;
}

void widget_choice(canvas *surface, column *flow, const char *field, const button options[],
                   size_t count)
{
    int32_t widths[MOST_IN_A_ROW] = {0};
    rect places[MOST_IN_A_ROW];
    for (size_t index = 0; index < count; index++) {
        widths[index] = option_width(surface, options[index]);
    }
    const rect all =
        share_rows(flow, canvas_size(surface, SIZE_FIELD), 0, widths, (int32_t)count, places);
    /* A veil and not a colour, so that it shows on a card as on the table. */
    control_ground(surface, all, ink_faded(INK_NONE, surface->theme->is_plain ? 0 : 0.06f),
                   (control_state){0});
    for (size_t index = 0; index < count; index++) {
        draw_option(surface, places[index], &options[index], field);
    }
}

void widget_field(canvas *surface, column *flow, const char *field, const button options[],
                  size_t count)
{
    widget_caption(surface, flow, field);
    widget_choice(surface, flow, field, options, count);
}

void widget_game_choice(canvas *surface, column *flow)
{
    button games[GAME_COUNT];
    for (nf_game kind = NF_CLASSIC; kind <= NF_ULTIMATE; kind++) {
        games[kind] = (button){name_of_game(kind), action_with(ACTION_CHOOSE_GAME, (int32_t)kind),
                               .lit = kind == surface->view->player->kind};
    }
    widget_choice(surface, flow, words(SAY_GAME), games, GAME_COUNT);
}

size_t widget_setting_options(const canvas *surface, setting_id setting,
                              button options[SETTING_MAX_VALUES])
{
    const uint8_t count = setting_definitions[setting].value_count;
    for (uint8_t value = 0; value < count; value++) {
        options[value] = (button){name_of_value(setting, value),
                                  {ACTION_SET, value, (int32_t)setting},
                                  .lit = value == surface->view->player->settings[setting]};
    }
    return count;
}

void widget_setting(canvas *surface, column *flow, setting_id setting)
{
    button options[SETTING_MAX_VALUES];
    widget_choice(surface, flow, name_of_setting(setting), options,
                  widget_setting_options(surface, setting, options));
}

void widget_switch(canvas *surface, column *flow, setting_id setting)
{
    const theme *inks = surface->theme;
    const bool on = surface->view->player->settings[setting] == SWITCHED_ON;
    const int32_t height = canvas_size(surface, 24);
    const int32_t reach = canvas_margin_size(surface, 6);
    rect row = column_take(flow, canvas_size(surface, SIZE_FIELD));
    const rect target = {row.x - reach, row.y, row.width + 2 * reach, row.height};
    control_glow(surface, target,
                 control_add(surface, (control){{ACTION_SWITCH, 0, (int32_t)setting},
                                                on ? ROLE_SWITCH_ON : ROLE_SWITCH_OFF,
                                                name_of_setting(setting),
                                                .area = target}));
    const int32_t width = height * 7 / 4;
    const rect track = rect_around(rect_centre(rect_cut_right(&row, width)), width, height);
    const rect knob = {on ? rect_right(track) - height : track.x, track.y, height, height};
    rect_cut_right(&row, reach);
    text_line(surface, row, text_body(surface), name_of_setting(setting));
    canvas_box(surface, track, height, on ? inks->praise : inks->line);
    canvas_box(surface, rect_grown(knob, -height / 8), height,
               on || inks->is_plain ? inks->table : inks->muted);
}

void widget_stepper(canvas *surface, column *flow, const char *field, const char *value,
                    action step)
{
    widget_caption(surface, flow, field);
    rect area = column_take(flow, canvas_size(surface, SIZE_FIELD));
    const int32_t arrow = smaller(area.height, area.width / 6);
    control_ground(surface, area, surface->theme->card, (control_state){0});
    for (step.value = -1; step.value <= 1; step.value += 2) {
        const bool back = step.value < 0;
        const sentence label = WORDS(back ? SAY_STEP_BACK_FROM : SAY_STEP_ON_FROM, value);
        widget_icon_button(
            surface, back ? rect_cut_left(&area, arrow) : rect_cut_right(&area, arrow),
            (button){label.text, step, .icon = back ? ICON_PREVIOUS : ICON_NEXT}, field);
    }
    text_centred(surface, area, label_style(surface, FACE_MEDIUM), value);
}
