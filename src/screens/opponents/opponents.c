#include "screens/opponents/opponents.h"

#include "play/profile/people.h"
#include "screens/friends/friends.h"
#include "ui/kit/card.h"
#include "ui/kit/names.h"
#include "ui/kit/page.h"

enum {
    SHEET_WIDTH = 880,
    LEVEL_WIDTH = 220,
    BAR_WIDTH = 5,
    BAR_PITCH = 7,
    LARGE_ICON = 30,
    TABS_WIDTH = 330
};

typedef struct opponents {
    colour side; /* whose level is being chosen, in a watched game */
    bool had_guest;
} opponents;

void opponents_open(app *self, colour side)
{
    *(opponents *)app_open(self, &opponents_screen) =
        (opponents){side, visit_is_seated(app_visit(self))};
}

static instant due(const void *state, const view *shown)
{
    return ((const opponents *)state)->had_guest != visit_is_seated(shown->visit) ? shown->now
                                                                                  : NEVER;
}

/* The sheet makes way for the game when a guest arrives, unless a name is being typed. */
static void advance(void *state, app *self)
{
    const bool has_guest = ((opponents *)state)->had_guest = visit_is_seated(app_visit(self));
    if (has_guest && app_view(self)->focused.kind != ACTION_EDIT_NAME) {
        app_close(self);
    }
}

static bool has_engine(const profile *player)
{
    return game_count_seats(profile_game(player), SEAT_ENGINE) > 0;
}

/* A change of level goes by way of Play, which asks first in a rated game. */
static void choose_own_level(app *self, nf_level level)
{
    app_close(self);
    if (level != game_rival(profile_game(app_player(self))).level) {
        app_perform(self, action_with(ACTION_CHOOSE_LEVEL, (int32_t)level));
    }
}

/* Each tab puts its game on the board. The game that is left stays as it is. */
static void choose_tab(app *self, action_kind tab)
{
    const profile *player = app_player(self);
    const game *left = profile_game(player);
    if ((tab == OPPONENTS_FRIEND) == is_between_people(player->opponent)) {
        return;
    }
    if (game_is_under_way(left)) {
        app_notice(self, tab == OPPONENTS_FRIEND
                             ? WORDS(SAY_GAME_IS_KEPT, name_of_level(game_rival(left).level))
                             : words_whole(SAY_FRIENDS_GAME_IS_KEPT));
    }
    session_choose_opponent(app_session(self), tab != OPPONENTS_FRIEND    ? OPPONENT_COMPUTER
                                               : app_visit(self)->is_open ? OPPONENT_GUEST
                                                                          : OPPONENT_FRIEND);
}

static bool perform(void *state, app *self, action wanted)
{
    const profile *player = app_player(self);
    const opponent_rules *rules = profile_rules(player);
    const game *current = profile_game(player);
    const bool friend = wanted.kind == OPPONENTS_FRIEND;
    if (wanted.kind == OPPONENTS_COMPUTER_PLAYS) {
        session_seat_engine(app_session(self), game_side_of(current, (colour)wanted.value));
        return true;
    }
    if (rules->is_own && (friend || wanted.kind == OPPONENTS_COMPUTER)) {
        choose_tab(self, wanted.kind);
        return true;
    }
    if (!friend && wanted.kind != OPPONENTS_LEVEL) {
        return friends_perform(self, wanted);
    }
    if (rules->is_own) {
        choose_own_level(self, (nf_level)wanted.value);
        return true;
    }
    if (!friend) {
        session_choose_level(app_session(self),
                             profile_rules(player)->levels[((opponents *)state)->side],
                             (nf_level)wanted.value);
    }
    if (rules->is_free && friend == has_engine(player)) {
        session_seat_engine(app_session(self),
                            friend ? NF_NOBODY
                                   : other_side(game_mover_at(current, current->shown)));
    }
    app_close(self);
    return true;
}

/* Rising bars, as for a signal. */
static void draw_strength(canvas *surface, rect *row, nf_level level, nf_level strongest)
{
    const int32_t count = (int32_t)strongest + 1;
    const int32_t pitch = canvas_size(surface, BAR_PITCH);
    const rect area = rect_cut_left(row, (count + 1) * pitch);
    const int32_t tallest = area.height * 3 / 4;
    for (int32_t bar = 0; bar < count; bar++) {
        const int32_t height = tallest * (bar + 1) / count;
        canvas_box(surface,
                   (rect){area.x + bar * pitch, area.y + tallest + area.height / 10 - height,
                          canvas_size(surface, BAR_WIDTH), height},
                   pitch / 4,
                   bar <= (int32_t)level      ? surface->theme->text
                   : surface->theme->is_plain ? surface->theme->card_lit
                                              : surface->theme->line);
    }
}

static bool is_chosen(const profile *player, const colour *side, nf_level level)
{
    const game *current = profile_game(player);
    const seat chosen = game_lone_person(current) != NF_NOBODY
                            ? game_rival(current)
                            : current->seats[game_side_of(current, *side)];
    return chosen.kind == SEAT_ENGINE && chosen.level == level;
}

/* After its name, if there is room. */
static void draw_rating(canvas *surface, rect top, int32_t name_width, nf_level level)
{
    const sentence points = words_number(nf_level_rating(level));
    const text_style style = text_caption(surface);
    rect_cut_left(&top, name_width + canvas_size(surface, SIZE_GAP - 2));
    if (text_width(surface, style.font, points.text) <= top.width) {
        text_line(surface, top, style, points.text);
    }
}

static int32_t paint_level(canvas *surface, rect area, const void *context, int32_t index)
{
    const profile *player = surface->view->player;
    const nf_level level = (nf_level)index;
    const scoreline *figures = &profile_variant(player)->record.rows[level];
    const bool own = profile_rules(player)->is_own;
    const bool chosen = is_chosen(player, context, level);
    const sentence results = own ? name_of_score(figures) : words_plain("");
    const char *manner = manner_of_level(player->kind, level);
    const sentence points = words_number(nf_level_rating(level));
    const sentence title = has_ratings(player->kind)
                               ? WORDS(SAY_LISTED, name_of_level(level), points.text)
                               : words_plain(name_of_level(level));
    const sentence label = WORDS(SAY_ENTRY, title.text, manner, results.text);
    column inside =
        card_open_option(surface, area, label.text, action_with(OPPONENTS_LEVEL, index), chosen);
    const text_style name =
        text_styled(surface, FACE_MEDIUM, TEXT_HEADING - 1, surface->theme->text);
    rect top = column_take(&inside, text_line_height(name.font));
    draw_strength(surface, &top, level, nf_level_strongest(player->kind));
    if (own && figures->won > 0) {
        const int32_t size = canvas_size(surface, SIZE_ICON - 2);
        canvas_icon(surface, rect_centre(rect_cut_right(&top, size)), size, ICON_CROWN,
                    surface->theme->caution);
    }
    text_line(surface, top, name, name_of_level(level));
    if (has_ratings(player->kind)) {
        draw_rating(surface, top, text_width(surface, name.font, name_of_level(level)), level);
    }
    column_skip(surface, &inside, 3);
    text_style small = text_caption(surface);
    text_wrapped(surface, &inside, small, manner);
    if (own) {
        small.ink = surface->theme->text;
        column_skip(surface, &inside, 5);
        card_sink(surface, area, &inside,
                  text_paragraph_height(surface, inside.width, small.font, results.text));
        text_wrapped(surface, &inside, small, results.text);
    }
    return card_height(surface, area, &inside);
}

/* An opponent that is not a level. */
typedef struct other_card {
    button choice;
    sentence detail;
} other_card;

static int32_t paint_other(canvas *surface, rect area, const void *context, int32_t index)
{
    const other_card *card = (const other_card *)context + index;
    const sentence label = WORDS(SAY_ENTRY, card->choice.label, card->detail.text, "");
    const int32_t size = canvas_size(surface, LARGE_ICON);
    column inside =
        card_open_option(surface, area, label.text, card->choice.action, card->choice.lit);
    canvas_icon(surface, (point){inside.x + size / 2, rect_centre(area).y}, size, card->choice.icon,
                surface->theme->text);
    inside = (column){inside.x + size * 3 / 2, inside.y, inside.width - size * 3 / 2};
    text_row(surface, &inside,
             text_styled(surface, FACE_MEDIUM, TEXT_HEADING - 1, surface->theme->text),
             card->choice.label);
    text_wrapped(surface, &inside, text_caption(surface), card->detail.text);
    return card_height(surface, area, &inside);
}

static void draw_others(canvas *surface, column *flow, const colour *side)
{
    const profile *player = surface->view->player;
    const sentence points = words_number(player->rating.latest.points);
    other_card cards[2];
    int32_t count = 0;
    if (has_ratings(player->kind)) {
        const sentence about = WORDS(SAY_ABOUT_EVEN_MATCH, points.text);
        cards[count++] = (other_card){{name_of_level(LEVEL_EVEN),
                                       action_with(OPPONENTS_LEVEL, (int32_t)LEVEL_EVEN),
                                       is_chosen(player, side, LEVEL_EVEN), ICON_EVEN},
                                      about};
    }
    if (profile_rules(player)->is_free) {
        cards[count++] = (other_card){
            {words(SAY_A_FRIEND), action_of(OPPONENTS_FRIEND), !has_engine(player), ICON_PEOPLE},
            words_whole(SAY_ABOUT_A_FRIEND)};
    }
    if (count > 0) {
        card_draw_grid(surface, flow, (card_grid){paint_other, cards, count, LEVEL_WIDTH});
    }
}

/* Puts a captioned choice at the left of `rest`, or in a row of its own. Returns where it ends. */
static int32_t draw_field(canvas *surface, column *rest, const column *whole, int32_t bottom,
                          const char *name, const button options[], size_t count)
{
    const int32_t width = widget_choice_width(surface, options, count);
    if (width > rest->width && rest->x > whole->x) {
        *rest = (column){whole->x, bottom + canvas_size(surface, SIZE_GAP), whole->width};
    }
    column field = {rest->x, rest->y, smaller(width, rest->width)};
    widget_field(surface, &field, name, options, count);
    const int32_t taken = field.width + canvas_size(surface, 22);
    *rest = (column){rest->x + taken, rest->y, rest->width - taken};
    return field.y;
}

static void draw_fields(canvas *surface, column *flow)
{
    const profile *player = surface->view->player;
    const opponent_rules *row = profile_rules(player);
    const setting_id settings[] = {
        player->opponent == OPPONENT_COMPUTER ? SETTING_COLOUR : SETTING_COUNT, row->starter};
    button options[SETTING_MAX_VALUES];
    column rest = *flow;
    int32_t bottom = flow->y;
    for (size_t index = 0; index < COUNT_OF(settings); index++) {
        if (settings[index] != SETTING_COUNT) {
            const size_t count = widget_setting_options(surface, settings[index], options);
            bottom = draw_field(surface, &rest, flow, bottom, name_of_setting(settings[index]),
                                options, count);
        }
    }
    if (row->is_free && has_engine(player)) {
        for (colour one = RED; one <= WHITE; one++) {
            options[one] =
                (button){name_of_colour(one), action_with(OPPONENTS_COMPUTER_PLAYS, (int32_t)one),
                         .lit = game_rival(profile_game(player)).colour == one};
        }
        bottom = draw_field(surface, &rest, flow, bottom, words(SAY_COMPUTER_PLAYS), options,
                            COLOUR_COUNT);
    }
    const button back = {words(SAY_BACK_TO_THE_GAME), action_with(ACTION_BACK, 1), .lit = true};
    const int32_t width = smaller(widget_button_width(surface, back), flow->width);
    const int32_t height = canvas_size(surface, SIZE_BUTTON);
    flow->y = rest.width >= width ? larger(bottom, flow->y + height)
                                  : bottom + canvas_size(surface, SIZE_GAP) + height;
    widget_button(surface, (rect){flow->x + flow->width - width, flow->y - height, width, height},
                  back);
}

static void draw_tabs(canvas *surface, column *flow)
{
    const bool with_people = is_between_people(surface->view->player->opponent);
    const button tabs[] = {
        {words(SAY_THE_COMPUTER), action_of(OPPONENTS_COMPUTER), .lit = !with_people},
        {words(SAY_A_FRIEND), action_of(OPPONENTS_FRIEND), .lit = with_people},
    };
    column row = {flow->x, flow->y, smaller(flow->width, canvas_size(surface, TABS_WIDTH))};
    widget_choice(surface, &row, words(SAY_OPPONENT), tabs, COUNT_OF(tabs));
    flow->y = row.y + card_gap(surface);
}

static void draw_body(canvas *surface, column *flow, const void *context)
{
    const profile *player = surface->view->player;
    const bool watching = player->opponent == OPPONENT_WATCH;
    page_top(surface, flow,
             words(!watching                         ? SAY_WHO_WILL_YOU_PLAY
                   : *(const colour *)context == RED ? SAY_WHO_PLAYS_RED
                                                     : SAY_WHO_PLAYS_WHITE));
    if (profile_rules(player)->is_own) {
        draw_tabs(surface, flow);
    } else {
        column_skip(surface, flow, surface->compact ? 0 : 8);
    }
    if (is_between_people(player->opponent)) {
        friends_draw(surface, flow);
    } else {
        card_draw_grid(surface, flow,
                       (card_grid){paint_level, context,
                                   (int32_t)nf_level_strongest(player->kind) + 1, LEVEL_WIDTH});
        draw_others(surface, flow, context);
        draw_fields(surface, flow);
    }
    if (surface->view->notice.text[0] != '\0') {
        column_skip(surface, flow, SIZE_GAP);
        text_wrapped(surface, flow, text_aside(surface), surface->view->notice.text);
    }
}

static void draw(const void *state, canvas *surface, rect area)
{
    page_sheet(
        surface, area,
        (sheet_plan){draw_body, NULL, &((const opponents *)state)->side, .width = SHEET_WIDTH});
}

const screen opponents_screen = {
    .state_size = sizeof(opponents),
    .is_overlay = true,
    .draw = draw,
    .perform = perform,
    .due = due,
    .advance = advance,
};
