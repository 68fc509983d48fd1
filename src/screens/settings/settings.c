#include "screens/settings/settings.h"

#include "app/transfer/problems.h"
#include "screens/dialog/dialog.h"
#include "store/code/code.h"
#include "ui/kit/card.h"
#include "ui/kit/names.h"
#include "ui/kit/page.h"
#include "words/errors.h"

#include <stdlib.h>
#include <string.h>

/* Chat programs cut a longer text, and some desktops give it back from the clipboard as empty. */
enum { LONGEST_CODE_TO_COPY = 16000 };

enum { CARD_WIDTH = 400, LABEL_WIDTH = 130, CARD_CODE = 4, CARD_RESET, CARD_COUNT };

static const phrase_id headings[CARD_COUNT] = {SAY_READING,
                                               SAY_BOARD_AND_SOUND,
                                               SAY_AGAINST_THE_COMPUTER,
                                               SAY_COMFORT,
                                               [CARD_CODE] = SAY_TRANSFER_CODE,
                                               [CARD_RESET] = SAY_START_AFRESH};

/* Its label is at the left, or above where there is no room. */
static void draw_choice(canvas *surface, column *flow, setting_id setting)
{
    button options[SETTING_MAX_VALUES];
    const int32_t label = canvas_size(surface, LABEL_WIDTH);
    const bool above =
        flow->width - label <
        widget_choice_width(surface, options, widget_setting_options(surface, setting, options));
    column left = {flow->x, flow->y, above ? flow->width : label};
    text_line(surface, column_take(&left, canvas_size(surface, above ? 28 : SIZE_FIELD)),
              text_body(surface), name_of_setting(setting));
    column field = column_rest(flow, &left, 0);
    widget_setting(surface, &field, setting);
    flow->y = field.y;
    column_skip(surface, flow, 8);
}

static void draw_section(canvas *surface, column *inside, phrase_id section)
{
    /* The size of text comes first: whoever needs it cannot read the rest. */
    for (setting_id place = 0; place < SETTING_COUNT; place++) {
        const setting_id setting = (place + SETTING_TEXT_SIZE) % SETTING_COUNT;
        if (section_of_setting(setting) == section) {
            (setting_is_a_switch(setting) ? widget_switch : draw_choice)(surface, inside, setting);
            if (setting == SETTING_GUARD) {
                text_paragraph(surface, inside, text_caption(surface), words(SAY_ABOUT_THE_GUARD));
                column_skip(surface, inside, SIZE_GAP);
            }
        }
    }
}

static int32_t paint_card(canvas *surface, rect area, const void *context, int32_t index)
{
    const sentence reset = WORDS(SAY_RESET_RECORD_OF, name_of_game(surface->view->player->kind));
    const button buttons[] = {
        {words(SAY_COPY_CODE), action_of(SETTINGS_COPY_CODE), .icon = ICON_COPY},
        {words(SAY_SAVE_CODE), action_of(SETTINGS_SAVE_CODE), .icon = ICON_SAVE},
        {words(SAY_PASTE), action_of(ACTION_PASTE), .icon = ICON_PASTE},
        {reset.text, .action = action_of(SETTINGS_RESET)},
    };
    column inside = card_open(surface, area);
    (void)context;
    page_heading(surface, &inside, words(headings[index]));
    if (index < CARD_CODE) {
        draw_section(surface, &inside, headings[index]);
    } else {
        text_paragraph(surface, &inside, text_caption(surface),
                       words(index == CARD_CODE ? SAY_ABOUT_THE_CODE : SAY_ABOUT_RESETTING));
        column_skip(surface, &inside, SIZE_GAP);
        if (index == CARD_RESET) {
            card_sink(surface, area, &inside, canvas_size(surface, SIZE_BUTTON));
        }
        widget_buttons(surface, &inside, index == CARD_CODE ? buttons : buttons + 3,
                       index == CARD_CODE ? 3 : 1);
    }
    return card_height(surface, area, &inside);
}

static void draw(const void *state, canvas *surface, rect area)
{
    column flow = page_begin(surface, area, words(SAY_SETTINGS), TITLE_ALONE);
    card_draw_grid(surface, &flow, (card_grid){paint_card, state, CARD_COUNT, CARD_WIDTH});
    page_end(surface, &flow);
}

static void reset_record(app *self)
{
    app_notice(self, session_reset_record(app_session(self))
                         ? WORDS(SAY_RESET_DONE, name_of_game(app_player(self)->kind))
                         : words_error(&(nf_error){.status = NF_NO_MEMORY}));
}

static void ask_to_reset(app *self)
{
    const char *name = name_of_game(app_player(self)->kind);
    dialog_ask(self, &(question){WORDS(SAY_RESET_QUESTION, name),
                                 {{WORDS(SAY_RESET_WARNING, name)}, 1},
                                 SAY_RESET_SCORES,
                                 .confirmed = reset_record});
}

static void save_code(app *self)
{
    app_world(self)->export_code(app_world(self)->writer, app_player(self));
}

static void copy_code(app *self)
{
    char *code;
    const store_error error = code_write(app_player(self), &code);
    if (error.status != STORE_OK) {
        dialog_tell(self, SAY_NO_CODE, problem_of_store(&error));
    } else if (strlen(code) > LONGEST_CODE_TO_COPY) {
        dialog_ask(self, &(question){words_whole(SAY_CODE_IS_LONG),
                                     {{words_whole(SAY_ABOUT_A_LONG_CODE)}, 1},
                                     SAY_SAVE_CODE,
                                     .yes_is_safe = true,
                                     .confirmed = save_code});
    } else {
        app_copy(self, code, SAY_CODE_COPIED);
    }
    free(code);
}

static bool allows(const void *state, const view *shown, action wanted)
{
    (void)state;
    return wanted.kind != SETTINGS_RESET ||
           !record_is_blank(&profile_variant(shown->player)->record);
}

static bool perform(void *state, app *self, action wanted)
{
    (void)state;
    if (wanted.kind == SETTINGS_COPY_CODE) {
        copy_code(self);
    } else if (wanted.kind == SETTINGS_SAVE_CODE) {
        save_code(self);
    } else if (wanted.kind == SETTINGS_RESET) {
        ask_to_reset(self);
    }
    return wanted.kind >= ACTION_OWN;
}

const screen settings_screen = {.draw = draw, .allows = allows, .perform = perform};
