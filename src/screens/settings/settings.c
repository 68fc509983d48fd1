#include "screens/settings/settings.h"

#include "store/code/code.h"
#include "ui/kit/names.h"
#include "ui/kit/page.h"

enum { COLUMN_GAP = 40, NARROWEST_COLUMN = 330, NARROWEST_LABEL = 110, SECTION_GAP = 12 };

/* A label on the left, or above where there is no room. Returns the place for its control. */
static column labelled(canvas *surface, const column *flow, const char *label, int32_t units)
{
    const int32_t gap = canvas_size(surface, SIZE_GAP);
    const int32_t width = flow->width - gap - canvas_size(surface, units);
    const bool above = width < canvas_size(surface, NARROWEST_LABEL);
    column left = {flow->x, flow->y, above ? flow->width : width};
    text_line(surface, column_take(&left, canvas_size(surface, above ? 28 : SIZE_FIELD)),
              text_styled(surface, FACE_REGULAR, TEXT_BODY, surface->theme->text), label);
    widget_name_field(surface, label);
    return column_rest(flow, &left, gap);
}

static void draw_preferences(canvas *surface, column *flow)
{
    static const phrase_id sections[] = {SAY_AGAINST_THE_COMPUTER, SAY_BOARD_AND_SOUND,
                                         SAY_LANGUAGE_AND_ACCESS};
    for (size_t section = 0; section < COUNT_OF(sections); section++) {
        page_heading(surface, flow, words(sections[section]));
        for (setting_id setting = 0; setting < SETTING_COUNT; setting++) {
            if (section_of_setting(setting) == sections[section]) {
                const bool is_switch = setting_definitions[setting].value_count == 2;
                column field =
                    labelled(surface, flow, name_of_setting(setting), is_switch ? 150 : 256);
                widget_setting(surface, &field, setting);
                flow->y = field.y;
            }
        }
        flow->y += canvas_size(surface, SECTION_GAP);
    }
}

static void draw_transfers(canvas *surface, column *flow)
{
    const button code_out[] = {{SAY_COPY_CODE, action_of(SETTINGS_COPY_CODE), false},
                               {SAY_SAVE_CODE, action_of(SETTINGS_SAVE_CODE), false}};
    const button code_in = {SAY_PASTE_CODE, action_with(ACTION_PASTE, 1), false};
    const button game_text[] = {{SAY_COPY_GAME, action_of(ACTION_COPY_GAME), false},
                                {SAY_PASTE_GAME, action_of(ACTION_PASTE), false}};
    page_heading(surface, flow, words(SAY_TRANSFER_CODE));
    page_body(surface, flow, words(SAY_ABOUT_THE_CODE));
    widget_buttons(surface, flow, code_out, COUNT_OF(code_out));
    widget_buttons(surface, flow, &code_in, 1);
    flow->y += canvas_size(surface, SECTION_GAP);
    page_heading(surface, flow, words(SAY_GAMES_AS_TEXT));
    page_body(surface, flow, words(SAY_ABOUT_GAME_TEXT));
    widget_buttons(surface, flow, game_text, COUNT_OF(game_text));
    flow->y += canvas_size(surface, SECTION_GAP);
}

static void draw_reset(canvas *surface, column *flow)
{
    const sentence title = WORDS(SAY_RECORD_OF, name_of_game(surface->view->player->kind));
    page_heading(surface, flow, title.text);
    widget_buttons(surface, flow, &(button){SAY_RESET_SCORES, action_of(ACTION_ASK_RESET), false},
                   1);
}

static void draw(const void *state, canvas *surface, rect area)
{
    (void)state;
    const column page = page_begin(surface, area, words(SAY_SETTINGS));
    const int32_t gap = canvas_size(surface, COLUMN_GAP);
    column left = column_half(&page, gap, canvas_size(surface, NARROWEST_COLUMN));
    draw_preferences(surface, &left);
    left.y -= left.width < page.width ? canvas_size(surface, SECTION_GAP) : 0;
    column right = column_rest(&page, &left, gap);
    draw_transfers(surface, &right);
    draw_reset(surface, &right);
    page_end(surface, left.y > right.y ? &left : &right);
}

static bool perform(void *state, app *self, action wanted)
{
    const app_host *host = app_world(self);
    (void)state;
    if (wanted.kind == SETTINGS_COPY_CODE) {
        transfer_code code;
        code_write(app_player(self), &code);
        app_copy(self, code.text, SAY_CODE_COPIED);
    } else if (wanted.kind == SETTINGS_SAVE_CODE) {
        host->export_code(host->context, app_player(self));
    }
    return wanted.kind >= ACTION_OWN;
}

const screen settings_screen = {.draw = draw, .perform = perform};
