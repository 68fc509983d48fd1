/* The cards of the two players. */
#include "screens/game/status.h"

#include "guest/visit.h"
#include "play/profile/rated.h"
#include "ui/board/piece.h"
#include "ui/kit/card.h"
#include "ui/kit/names.h"

#include <string.h>

enum { PLAYER_HEIGHT = 61, COMPACT_PLAYER_HEIGHT = 46, CLOCK_TEXT = 26, SWEEP_MS = 1100 };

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

static void draw_clock(canvas *surface, rect *rest, uint32_t left_ms, bool runs)
{
    const clock_text time = game_clock_write(left_ms);
    text_style style = text_styled(surface, FACE_MEDIUM, CLOCK_TEXT, surface->theme->muted);
    /* The width does not follow the digits, so that the face stands still. */
    const int32_t width =
        smaller(style.font.size * (int32_t)strlen(time.text) * 7 / 10, rest->width / 2);
    const rect dial =
        rect_around(rect_centre(rect_cut_right(rest, width)), width, rest->height * 5 / 8);
    const bool is_low = left_ms <= CLOCK_LOW_MS && (runs || left_ms == 0);
    if (is_low || runs) {
        canvas_box(surface, dial, canvas_size(surface, 7),
                   is_low ? INK_ALARM : surface->theme->text);
        style.ink = is_low ? INK_NONE : surface->theme->table;
    }
    text_centred(surface, rect_grown(dial, -canvas_size(surface, 3)), style, time.text);
    rect_cut_right(rest, canvas_size(surface, 6));
}

static sentence detail_of(const canvas *surface, seat sitter)
{
    const profile *player = surface->view->player;
    const rating own = player->rating.latest;
    const bool is_engine = sitter.kind == SEAT_ENGINE;
    const sentence points = words_number(
        is_engine ? level_rating(sitter.level, profile_even_rating(player)) : own.points);
    if (is_engine) {
        return has_ratings(player->kind) ? WORDS(SAY_RATING_IS, points.text)
                                         : words_whole(SAY_COMPUTER);
    }
    if (player->opponent == OPPONENT_GUEST) {
        const visit *guest = surface->view->visit;
        return words_whole(sitter.kind == SEAT_PERSON ? SAY_AT_THIS_SCREEN
                           : guest->is_present        ? SAY_CONNECTED
                           : visit_is_seated(guest)   ? SAY_AWAY
                                                      : SAY_NOT_HERE_YET);
    }
    if (!can_be_rated(player)) {
        const bool is_red = sitter.colour == RED;
        return game_lone_person(profile_game(player)) == NF_NOBODY && sitter.name.text[0] == '\0'
                   ? WORDS(SAY_PLAYER_NUMBER, is_red ? "1" : "2")
                   : words_whole(is_red ? SAY_PLAYING_RED : SAY_PLAYING_WHITE);
    }
    if (rating_is_provisional(own, surface->view->today) && !surface->compact &&
        surface->enlargement <= 1) {
        return WORDS(SAY_PROVISIONAL_RATING_IS, points.text);
    }
    return WORDS(SAY_RATING_IS, points.text);
}

/* A clock takes the place of the wins, which then follow the detail. */
static void draw_words(canvas *surface, rect area, nf_side side, bool to_move)
{
    const view *shown = surface->view;
    const game *current = profile_game(shown->player);
    const scoreline figures = status_score(shown->player);
    const nf_side person = game_lone_person(current);
    const nf_side scorer = person != NF_NOBODY ? person : game_side_of(current, RED);
    const uint32_t wins = side == scorer ? figures.won : figures.lost;
    const sentence count = words_count(SAY_WIN_COUNT, wins);
    sentence detail = detail_of(surface, current->seats[side]);
    if (game_clock_is_on(&current->clock) && wins > 0) {
        detail = WORDS(SAY_SIDE_BY_SIDE, detail.text, count.text);
    }
    const sentence spoken = WORDS(SAY_SPOKEN_IN_FIELD, name_of_seat(current, side), detail.text);
    canvas_narrate(surface, spoken.text);
    if (game_clock_is_on(&current->clock)) {
        draw_clock(surface, &area, session_time_left(shown->session, side),
                   to_move && session_clock_runs(shown->session));
    } else if (status_has_score(shown->player)) {
        draw_wins(surface, &area, wins);
    }
    const bool is_away = current->seats[side].kind == SEAT_GUEST && visit_is_seated(shown->visit) &&
                         !shown->visit->is_present;
    text_style style = text_caption(surface);
    style.ink = is_away ? surface->theme->notice : style.ink;
    const sentence name = text_shortened(surface, text_name(surface).font, area.width * 7 / 6,
                                         name_of_seat(current, side));
    draw_pair(surface, area, text_name(surface), name.text, style,
              text_width(surface, style.font, detail.text) < area.width ? detail.text : "");
}

/* `opens` is ACTION_NONE for a card that cannot be clicked. */
static void draw_player(canvas *surface, column *flow, nf_side side, action_kind opens)
{
    const profile *player = surface->view->player;
    const game *current = profile_game(player);
    const colour shade = game_colour(current, side);
    const bool to_move = !game_is_over(current) && game_mover_at(current, current->shown) == side;
    const int32_t height = surface->compact ? COMPACT_PLAYER_HEIGHT : PLAYER_HEIGHT;
    rect area = column_take(flow, canvas_size(surface, height));
    const int32_t padding = canvas_margin_size(surface, surface->compact ? 9 : SIZE_PADDING);
    const int32_t size = smaller(area.height * 11 / 20, area.width / 8);
    const sentence label = WORDS(SAY_CHANGE_OPPONENT, name_of_seat(current, side));
    column_skip(surface, flow, SIZE_GAP);
    if (opens != ACTION_NONE) {
        card_open_button(surface, area, label.text, action_with(opens, (int32_t)shade));
    } else {
        card_open(surface, area);
    }
    if (to_move) {
        card_outline(surface, area);
    }
    if (to_move && surface->view->searching && !player->settings[SETTING_REDUCED_MOTION]) {
        draw_sweep(surface, area);
    }
    piece_draw(surface,
               rect_around(rect_centre(rect_cut_left(&area, size + 2 * padding)), size, size),
               (piece){.colour = shade});
    if (status_has_score(player) || opens != ACTION_NONE) {
        const rect arrow = rect_cut_right(&area, size + padding * 2 / 3);
        if (opens != ACTION_NONE) {
            canvas_icon(surface, rect_centre(arrow), size * 3 / 4, ICON_DOWN, surface->theme->text);
        }
    }
    draw_words(surface, area, side, to_move);
}

void status_draw_players(canvas *surface, column *flow, action_kind opens)
{
    const game *current = profile_game(surface->view->player);
    const nf_side person = game_lone_person(current);
    const nf_side lower = person != NF_NOBODY ? person : game_side_of(current, WHITE);
    draw_player(surface, flow, other_side(lower), opens);
    draw_player(surface, flow, lower,
                current->seats[lower].kind == SEAT_PERSON ? ACTION_NONE : opens);
}
