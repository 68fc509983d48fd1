#include "ui/board/move_list.h"

#include "ui/kit/widgets.h"
#include "words/coach.h"

enum { CHIP_WIDTH = 60, CHIP_HEIGHT = 27, CHIP_GAP = 3 };

ink move_list_ink(const canvas *surface, move_grade grade)
{
    const theme *inks = surface->theme;
    return grade_is_sound(grade) ? inks->praise
                                 : (grade == GRADE_INACCURACY ? inks->caution : inks->notice);
}

static void draw_chip(canvas *surface, rect area, const game *line, uint32_t index,
                      const game_review *findings)
{
    /* As in chess, so that colour is not the only cue. */
    static const char *const signs[GRADE_COUNT] = {"", "", "?!", "?", "??"};
    const theme *inks = surface->theme;
    const bool graded = findings != NULL && review_has(findings, index);
    const move_grade grade = graded ? review_grade(findings, index) : GRADE_BEST;
    const sentence number = words_number(index + 1);
    const nf_move_name name = nf_move_write(line->moves[index]);
    const sentence text = WORDS(SAY_MOVE_CHIP, number.text, name.text, signs[grade]);
    const sentence label =
        WORDS(SAY_MOVE_LABEL, number.text, name.text, graded ? words_grade(grade) : "");
    const action go = action_with(ACTION_GO_TO, (int32_t)index + 1);
    const control_state state = widget_add(surface, area, label.text, go);
    const bool current = index + 1 == line->shown;
    text_style style =
        text_styled(surface, FACE_MEDIUM, TEXT_CAPTION,
                    grade_is_sound(grade) ? inks->muted : move_list_ink(surface, grade));
    if (current || state.hovered) {
        canvas_box(surface, area, canvas_size(surface, SIZE_RADIUS - 3),
                   current ? inks->text : inks->card_lit);
    }
    style.ink = current ? inks->table : style.ink;
    text_centred(surface, area, style, text.text);
    widget_mark_focus(surface, area, go);
}

void move_list_draw(canvas *surface, column *flow, const game *line, const game_review *findings)
{
    const int32_t gap = canvas_size(surface, CHIP_GAP);
    /* An even number, so that each side keeps to its own columns. */
    const int32_t per_row = 2 * larger(flow->width / canvas_size(surface, 2 * CHIP_WIDTH), 1);
    for (int32_t first = 0; first < line->length; first += per_row) {
        const rect row = column_take(flow, canvas_size(surface, CHIP_HEIGHT));
        for (int32_t part = 0; part < smaller(per_row, line->length - first); part++) {
            draw_chip(surface, rect_part(row, part, per_row, gap), line, (uint32_t)(first + part),
                      findings);
        }
    }
    flow->y += canvas_size(surface, SIZE_GAP);
}
