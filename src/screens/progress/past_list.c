#include "screens/progress/progress.h"

#include "base/calendar.h"
#include "ui/board/piece.h"
#include "ui/kit/names.h"
#include "ui/kit/page.h"

enum { ROW_HEIGHT = 56, ROW_GAP = 6, ROW_PADDING = 12, PIECE_SIZE = 28 };

static sentence title_of(const past_game *ended)
{
    static const phrase_id against_level[] = {[COUNTED_WON] = SAY_WON_AGAINST,
                                              [COUNTED_DRAWN] = SAY_DREW_WITH,
                                              [COUNTED_LOST] = SAY_LOST_TO};
    static const phrase_id between_people[] = {[COUNTED_WON] = SAY_RED_BEAT_WHITE,
                                               [COUNTED_DRAWN] = SAY_RED_AND_WHITE_DREW,
                                               [COUNTED_LOST] = SAY_WHITE_BEAT_RED};
    const counted_as outcome = past_game_outcome(ended);
    return ended->computer == NF_NOBODY
               ? words_whole(between_people[outcome])
               : WORDS(against_level[outcome], name_of_level(ended->level));
}

static void draw_row(canvas *surface, rect card, const past_game *ended, action open)
{
    const calendar_date date = nf_calendar_write(ended->day);
    const sentence title = title_of(ended);
    const sentence moves = words_count(SAY_MOVES, ended->length);
    sentence detail = WORDS(SAY_SIDE_BY_SIDE, date.text, moves.text);
    if (seatings[ended->against].counts == COUNTS_NOWHERE) {
        detail = WORDS(SAY_SIDE_BY_SIDE, detail.text, name_of_opponent(ended->against));
    }
    const sentence label = WORDS(SAY_ENTRY, title.text, detail.text, "");
    widget_card(surface, card, widget_add(surface, card, label.text, open));

    const int32_t padding = canvas_size(surface, ROW_PADDING);
    const int32_t size = canvas_size(surface, PIECE_SIZE);
    const rect winner = {card.x + padding, card.y + (card.height - size) / 2, size, size};
    if (ended->result == NF_DRAW) {
        canvas_outline(surface, winner, size, size / 12, surface->theme->drawn);
    } else {
        const nf_side side = ended->result == NF_FIRST_WINS ? NF_FIRST : NF_SECOND;
        piece_draw(surface, winner, (piece){.colour = past_game_colour_of(ended, side)});
    }
    column lines = {rect_right(winner) + padding, card.y + padding / 2,
                    card.width - size - 3 * padding};
    const int32_t height = (card.height - padding) / 2;
    text_line(surface, column_take(&lines, height),
              text_styled(surface, FACE_SEMIBOLD, TEXT_BUTTON, surface->theme->text), title.text);
    text_line(surface, column_take(&lines, height),
              text_styled(surface, FACE_REGULAR, TEXT_CAPTION, surface->theme->muted), detail.text);
    widget_mark_focus(surface, card, open);
}

void past_list_draw(canvas *surface, column *flow, action_kind opens)
{
    const past_games *past = surface->view->past;
    const nf_game kind = surface->view->player->kind;
    if (past == NULL) {
        return;
    }
    const int32_t count = (int32_t)past->counts[kind];
    const sentence total = words_count(SAY_PAST_GAMES_KEPT, (uint64_t)count);
    const sentence unreadable = words_count(SAY_PAST_GAMES_UNREADABLE, past->unreadable);
    page_body(surface, flow, count == 0 ? words(SAY_NO_PAST_GAMES) : total.text);
    if (past->unreadable > 0) {
        page_body(surface, flow, unreadable.text);
    }
    if (past->has_older) {
        page_body(surface, flow, words(SAY_OLDEST_NOT_LISTED));
    }
    /* With one more on each side, so that Tab can always go on to the next. */
    const int32_t height = canvas_size(surface, ROW_HEIGHT);
    const int32_t pitch = height + canvas_size(surface, ROW_GAP);
    const int32_t first = larger((surface->clip.y - flow->y) / pitch - 1, 0);
    const int32_t end = smaller((rect_bottom(surface->clip) - flow->y) / pitch + 2, count);
    for (int32_t index = first; index < larger(end, smaller(count, 1)); index++) {
        draw_row(surface, (rect){flow->x, flow->y + index * pitch, flow->width, height},
                 &past->rows[kind][index], action_with(opens, index));
    }
    flow->y += count * pitch + canvas_size(surface, SIZE_GAP - ROW_GAP);
}
