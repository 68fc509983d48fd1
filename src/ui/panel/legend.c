#include "ui/panel/legend.h"

#include "ui/board/board_notes.h"
#include "ui/frame/text.h"
#include "words/cause.h"

enum { SWATCH = 17, SWATCH_GAP = 5, ENTRY_GAP = 12, ROW_HEIGHT = 22 };

typedef struct legend {
    canvas *surface;
    column *flow;
    rect rest; /* of the row that is being filled */
} legend;

/* Writes the meaning, and returns the room for the mark. */
static rect add_entry(legend *key, const char *meaning)
{
    canvas *surface = key->surface;
    const text_style style = text_caption(surface);
    const int32_t size = canvas_size(surface, SWATCH);
    const int32_t gap = canvas_size(surface, SWATCH_GAP);
    const int32_t width = size + gap + text_width(surface, style.font, meaning);
    if (width > key->rest.width) {
        key->rest = column_take(key->flow, canvas_size(surface, ROW_HEIGHT));
    }
    rect entry = rect_cut_left(&key->rest, smaller(width, key->rest.width));
    const rect swatch = rect_around(rect_centre(rect_cut_left(&entry, size)), size, size);
    rect_cut_left(&entry, gap);
    rect_cut_left(&key->rest, canvas_size(surface, ENTRY_GAP));
    text_line(surface, entry, style, meaning);
    return swatch;
}

static void add_disc(legend *key, const char *meaning, ink ground, const char *sign)
{
    const rect disc = add_entry(key, meaning);
    canvas_box(key->surface, disc, disc.width, ground);
    text_centred(key->surface, disc,
                 text_styled(key->surface, FACE_BOLD, TEXT_LABEL - 1, INK_SHADE), sign);
}

static void add_tints(legend *key, const board_scene *scene, audience reader)
{
    const nf_side mover = nf_position_mover(&scene->position);
    const sentence good = ABOUT(reader, mover, SAY_KEY_GOOD, "");
    const sentence figures = variant_at(&scene->position).nested
                                 ? ABOUT(reader, mover, SAY_KEY_FIGURES, "")
                                 : ABOUT(reader, mover, SAY_KEY_RESULTS, "");
    const int32_t radius = canvas_size(key->surface, 3);
    canvas_box(key->surface, add_entry(key, good.text), radius, TINT_GOOD);
    canvas_box(key->surface, add_entry(key, words(SAY_KEY_POOR)), radius, TINT_POOR);
    text_wrapped(key->surface, key->flow, text_caption(key->surface), figures.text);
}

void legend_draw(canvas *surface, column *flow, const board_scene *scene, audience reader)
{
    const int32_t top = flow->y;
    legend key = {surface, .flow = flow};
    if (!grade_is_good(scene->badge)) {
        canvas_narrate(surface, words_grade(scene->badge));
        add_disc(&key, words_grade(scene->badge), grade_ink(surface, scene->badge),
                 grade_sign(scene->badge));
    }
    if (scene->ahead.length > 0) {
        add_disc(&key, words(SAY_KEY_AHEAD), surface->theme->muted, "1");
    }
    if (scene->better != NF_NO_MOVE) {
        const rect ring = add_entry(&key, words(SAY_KEY_BETTER));
        canvas_outline(surface, ring, ring.width, canvas_size(surface, 2), INK_GREEN);
    }
    if (scene->tinted && scene->analysis != NULL) {
        add_tints(&key, scene, reader);
    }
    column_skip(surface, flow, flow->y > top ? SIZE_GAP / 2 : 0);
}
