#include "ui/panel/move_list.h"

#include "ui/board/board_notes.h"
#include "ui/kit/control.h"
#include "ui/kit/names.h"
#include "words/coach.h"

enum { ROW_HEIGHT = 26, LEAST_ROWS = 3, NUMBER_WIDTH = 40, INDENT = 14, CELL_PADDING = 8 };
enum { MOST_ROWS = MOST_LINES * (NF_MAX_MOVES / 2 + 2) };

typedef struct list_row {
    int16_t line;
    int16_t first; /* the index of its left move; -1 where the second side began */
    int16_t from;  /* the index of the first move that this line has of its own */
} list_row;

uint8_t moves_in_common(const game *one, const game *other)
{
    uint8_t count = 0;
    while (count < one->length && count < other->length &&
           one->moves[count] == other->moves[count]) {
        count++;
    }
    return count;
}

static int32_t left_of(const game *line, int32_t index)
{
    return game_mover_at(line, (uint32_t)index) == NF_FIRST ? index : index - 1;
}

static int32_t list_rows(const move_list *list, list_row rows[MOST_ROWS])
{
    const game *played = &list->lines[0];
    int32_t count = 0;
    for (int32_t first = left_of(played, 0); first <= played->length; first += 2) {
        if (larger(first, 0) < played->length) {
            rows[count++] = (list_row){0, (int16_t)first, 0};
        }
        for (int32_t line = 1; line < list->line_count; line++) {
            const uint8_t fork = moves_in_common(played, &list->lines[line]);
            for (int32_t at = first;
                 left_of(played, fork) == first && at < list->lines[line].length; at += 2) {
                rows[count++] = (list_row){(int16_t)line, (int16_t)at, fork};
            }
        }
    }
    return count;
}

static void draw_move(canvas *surface, rect area, const move_list *list, int32_t line,
                      uint32_t index)
{
    const theme *inks = surface->theme;
    const bool graded = line == 0 && list->findings != NULL && review_has(list->findings, index);
    const move_grade grade = graded ? review_grade(list->findings, index) : GRADE_BEST;
    const sentence number = words_number(name_move_number(&list->lines[0], index));
    const nf_move_name name = nf_move_write(list->lines[line].moves[index]);
    const sentence text = WORDS(SAY_MOVE_WITH_SIGN, name.text, grade_sign(grade));
    const sentence label = WORDS(line == 0 ? SAY_MOVE_LABEL : SAY_BRANCH_LABEL, number.text,
                                 name.text, graded ? words_grade(grade) : "");
    const control_state state = control_add_button(
        surface, area, label.text, (action){ACTION_GO_TO, (int32_t)index + 1, line});
    text_style style = text_styled(surface, FACE_MEDIUM, TEXT_BODY - 1,
                                   grade_is_good(grade) ? inks->text : grade_ink(surface, grade));
    if (line == list->line && (int32_t)index + 1 == list->shown) {
        canvas_box(surface, area, canvas_size(surface, SIZE_RADIUS / 2), inks->text);
        style.ink = inks->table;
    } else {
        control_glow(surface, area, state);
    }
    rect_cut_left(&area, canvas_size(surface, CELL_PADDING));
    text_line(surface, area, style, text.text);
}

static void draw_row(canvas *surface, rect area, const move_list *list, list_row row)
{
    const game *line = &list->lines[row.line];
    const sentence number = words_number(name_move_number(line, (uint32_t)larger(row.first, 0)));
    if (row.line > 0) {
        canvas_fill(surface, area, surface->theme->card);
        const rect indent = rect_cut_left(&area, canvas_size(surface, INDENT));
        canvas_fill(
            surface,
            (rect){rect_centre(indent).x, area.y, canvas_margin_size(surface, 2), area.height},
            surface->theme->caution);
    }
    rect margin = rect_cut_left(&area, canvas_size(surface, NUMBER_WIDTH));
    rect_cut_left(&margin, canvas_size(surface, CELL_PADDING));
    text_line(surface, margin, text_caption(surface), number.text);
    for (int32_t part = 0; part < 2; part++) {
        if (row.first + part >= row.from && row.first + part < line->length) {
            draw_move(surface, rect_part(area, part, 2, 0), list, row.line,
                      (uint32_t)(row.first + part));
        }
    }
}

static int32_t row_on_the_board(const move_list *list, const list_row rows[], int32_t count)
{
    for (int32_t index = 0; index < count; index++) {
        if (rows[index].line == list->line && list->shown <= rows[index].first + 2) {
            return index;
        }
    }
    return 0;
}

void move_list_draw(canvas *surface, column *flow, int32_t bottom, const move_list *list)
{
    list_row rows[MOST_ROWS];
    const int32_t count = list_rows(list, rows);
    const int32_t height = canvas_size(surface, ROW_HEIGHT);
    const int32_t room = (bottom - flow->y) / height;
    const int32_t seen = smaller(room > 0 ? room : LEAST_ROWS, count);
    const int32_t wanted = surface->view->marks.list_first;
    const int32_t first = clamp(
        wanted >= 0 ? wanted : row_on_the_board(list, rows, count) - seen / 2, 0, count - seen);
    const int32_t bar = canvas_margin_size(surface, 3);
    rect area = column_take(flow, seen * height);
    /* The stage takes an overhang of less than a gap for empty room. */
    column_skip(surface, flow, room > 0 ? 0 : SIZE_GAP);
    surface->frame->list = seen < count ? rect_overlap(area, surface->clip) : (rect){0};
    surface->frame->list_first = first;
    surface->frame->list_seen = seen;
    surface->frame->list_rows = count;
    rect_cut_right(&area, 3 * bar);
    if (seen < count) {
        canvas_box(surface,
                   (rect){rect_right(area) + 2 * bar, area.y + area.height * first / count, bar,
                          area.height * seen / count},
                   bar, surface->theme->drawn);
    }
    for (int32_t index = 0; index < seen; index++) {
        draw_row(surface, (rect){area.x, area.y + index * height, area.width, height}, list,
                 rows[first + index]);
    }
}
