/* The parts of the panel that are read: status, counters and record. */
#include "screens/game/panel.h"

#include "screens/game/status.h"
#include "screens/places.h"
#include "ui/board/piece.h"
#include "ui/kit/names.h"
#include "ui/kit/page.h"

enum { SWEEP_MS = 1100, NARROWEST_COUNTER = 130 };

void panel_status(canvas *surface, column *flow)
{
    const view *shown = surface->view;
    const sentence title = status_title(shown);
    text_title(surface, column_take(flow, canvas_margin_size(surface, 52)), title.text);
    flow->y += canvas_size(surface, surface->compact ? 0 : 8);

    const bool noticed = shown->notice.text[0] != '\0';
    const sentence line = noticed ? shown->notice : status_instruction(shown);
    text_style style = text_styled(surface, FACE_REGULAR, TEXT_BODY,
                                   noticed ? surface->theme->notice : surface->theme->muted);
    /* The room is fixed and the words give way, so that no control moves under the pointer. */
    const int32_t room = text_line_height(style.font) * (surface->compact ? 3 : 2) +
                         canvas_size(surface, surface->compact ? 2 : 14);
    const int32_t smallest = canvas_size(surface, TEXT_CAPTION);
    while (style.font.size > smallest &&
           text_paragraph_height(surface, flow->width, style.font, line.text) > room) {
        style.font.size--;
    }
    const int32_t bottom = flow->y + room;
    text_paragraph(surface, flow, style, line.text);
    flow->y = larger(flow->y, bottom) + canvas_size(surface, 6);
}

/* The score that the counters show, from red's side. */
static score score_on_show(const profile *player)
{
    const shelf *kept = profile_shelf(player);
    if (profile_seating(player)->counts != COUNTS_FOR_LEVEL) {
        return profile_seating(player)->counts == COUNTS_IN_TALLY ? kept->tally
                                                                  : kept->record.friends;
    }
    const score yours = kept->record.levels[kept->levels[LEVEL_OF_COMPUTER]];
    return player->settings[SETTING_COLOUR] == RED ? yours
                                                   : (score){.won = yours.lost, .lost = yours.won};
}

static const char *name_of_player(const profile *player, colour one)
{
    const seat sitter = profile_seat(player, profile_side_of(player, one));
    if (sitter.is_engine) {
        return name_of_level(sitter.level);
    }
    return profile_game(player)->computer == NF_NOBODY ? name_of_colour(one) : words(SAY_YOU);
}

/* A short line that glides along the counter while a search runs. */
static void draw_sweep(canvas *surface, rect card)
{
    if (!surface->view->searching || surface->view->player->settings[SETTING_REDUCED_MOTION]) {
        return;
    }
    const float phase = (float)(surface->view->now % SWEEP_MS) / SWEEP_MS;
    const rect track = rect_grown(card, -canvas_size(surface, 12));
    const int32_t length = track.width / 4;
    const int32_t height = canvas_size(surface, 3);
    const int32_t travel = scaled(track.width - length, ease_in_out(1 - fabsf(2 * phase - 1)));
    canvas_box(surface, (rect){track.x + travel, rect_bottom(card) - 3 * height, length, height},
               height, surface->theme->muted);
    surface->frame->moving = true;
}

static void draw_counter(canvas *surface, rect card, colour one, uint32_t wins)
{
    const profile *player = surface->view->player;
    const game *current = profile_game(player);
    const int32_t radius = canvas_size(surface, SIZE_RADIUS);
    widget_card(surface, card, (control_state){0});
    if (!game_is_over(current) &&
        game_mover_at(current, current->shown) == profile_side_of(player, one)) {
        canvas_outline(surface, card, radius,
                       canvas_size(surface, surface->theme->is_plain ? 4 : 2),
                       surface->theme->text);
        draw_sweep(surface, card);
    }
    const int32_t padding = canvas_size(surface, surface->compact ? 9 : 15);
    const int32_t size = canvas_size(surface, surface->compact ? 28 : 38);
    piece_draw(surface, (rect){card.x + padding, card.y + (card.height - size) / 2, size, size},
               (piece){.colour = one});

    const int32_t left = card.x + padding + size + padding * 3 / 4;
    rect rest = {left, card.y, rect_right(card) - padding - left, card.height};
    if (profile_seating(player)->counts != COUNTS_NOWHERE) {
        const sentence count = words_number(wins);
        const text_style style = text_styled(
            surface, FACE_BOLD, surface->compact ? TEXT_HEADING : TEXT_COUNT, surface->theme->text);
        const int32_t width =
            smaller(text_width(surface, style.font, count.text), rest.width * 2 / 5);
        text_right(surface, (rect){rect_right(rest) - width, rest.y, width, rest.height}, style,
                   count.text);
        rest.width -= width + padding / 3;
    }
    text_line(surface, rest, text_styled(surface, FACE_MEDIUM, TEXT_BUTTON, surface->theme->text),
              name_of_player(player, one));
}

void panel_counters(canvas *surface, column *flow)
{
    const score figures = score_on_show(surface->view->player);
    const int32_t gap = canvas_size(surface, SIZE_GAP);
    const int32_t height = canvas_size(surface, surface->compact ? 54 : 68);
    column left = column_half(flow, gap, canvas_size(surface, NARROWEST_COUNTER));
    draw_counter(surface, column_take(&left, height), RED, figures.won);
    left.y += gap;
    column right = column_rest(flow, &left, gap);
    draw_counter(surface, column_take(&right, height), WHITE, figures.lost);
    flow->y = right.y;
    flow->y += canvas_size(surface, surface->compact ? SIZE_GAP : 18);
}

static void draw_record_line(canvas *surface, column *flow, int32_t bottom, const char *figures,
                             const char *aside)
{
    const rect line = column_take(flow, canvas_size(surface, 24));
    const text_style style = text_styled(surface, FACE_REGULAR, TEXT_FIELD, surface->theme->text);
    const text_style muted = text_styled(surface, FACE_REGULAR, TEXT_FIELD, surface->theme->muted);
    text_line(surface, line, style, figures);
    if (text_width(surface, style.font, figures) + text_width(surface, muted.font, aside) <
        line.width - canvas_size(surface, SIZE_GAP)) {
        text_right(surface, line, muted, aside);
    } else if (flow->y + line.height <= bottom) {
        text_line(surface, column_take(flow, line.height), muted, aside);
    }
}

void panel_record(canvas *surface, column *flow, int32_t bottom)
{
    const profile *player = surface->view->player;
    const shelf *kept = profile_shelf(player);
    const bool alone = profile_seating(player)->counts == COUNTS_FOR_LEVEL;
    const nf_level level = kept->levels[LEVEL_OF_COMPUTER];
    const score figures = alone ? kept->record.levels[level] : score_on_show(player);
    const text_style caption =
        text_styled(surface, FACE_REGULAR, TEXT_CAPTION, surface->theme->muted);
    const sentence counts = score_games(&figures) == 0 ? words_whole(SAY_NO_GAMES_YET)
                            : alone                    ? name_of_score(&figures)
                                                       : name_of_tally(&figures);
    const int32_t room = bottom - flow->y;
    if (profile_seating(player)->counts == COUNTS_IN_TALLY && room >= canvas_size(surface, 20)) {
        const rect line = column_take(flow, smaller(room, canvas_size(surface, 26)));
        text_centred(surface, line,
                     text_styled(surface, FACE_REGULAR, TEXT_FIELD, surface->theme->muted),
                     counts.text);
        return;
    }
    if (profile_seating(player)->counts == COUNTS_NOWHERE || room < canvas_size(surface, 74)) {
        return;
    }
    flow->y += smaller(room - canvas_size(surface, 74), canvas_size(surface, 12));
    const rect top = column_take(flow, canvas_size(surface, 20));
    const sentence title =
        alone ? WORDS(SAY_RECORD_AGAINST, name_of_level(level)) : words_whole(SAY_BETWEEN_FRIENDS);
    text_line(surface, (rect){top.x, top.y, top.width * (alone ? 2 : 3) / 3, top.height}, caption,
              title.text);
    if (alone) {
        widget_link(surface, top, SAY_ALL_LEVELS, (action){ACTION_OPEN, PLACE_RECORD, 1});
    }
    flow->y += canvas_size(surface, 7);
    page_bar(surface, column_take(flow, canvas_size(surface, 14)), &figures);
    flow->y += canvas_size(surface, 7);

    const sentence streak = words_number(kept->record.streak);
    const sentence hints = words_count(SAY_HINTS, figures.hints);
    const sentence aside = WORDS(SAY_STREAK_AND_HINTS, streak.text, hints.text);
    draw_record_line(surface, flow, bottom, counts.text,
                     alone && !record_is_blank(&kept->record) ? aside.text : "");
}
