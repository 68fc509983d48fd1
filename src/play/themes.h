/* The themes: THEME(name, name in the save, label, the fields of a `theme`). The setting and
 * ui/frame/theme.c are both made from this list. Codes hold its order, so new ones go at the end.
 */
#ifndef PLAY_THEMES_H
#define PLAY_THEMES_H

/* clang-format off */
#define THEMES(THEME) \
    THEME(WOOD, "off", THEME_WOOD, \
          .rail = {23, 21, 19, 255}, \
          .table = {30, 27, 25, 255}, \
          .card = {43, 39, 36, 255}, \
          .card_lit = {60, 54, 49, 255}, \
          .line = {78, 71, 64, 255}, \
          .drawn = {112, 103, 94, 255}, \
          .text = {243, 237, 226, 255}, \
          .muted = {184, 174, 160, 255}, \
          .dimmed = {156, 147, 136, 255}, \
          .notice = {255, 176, 156, 255}, \
          .praise = {150, 214, 160, 255}, \
          .caution = {236, 212, 130, 255}, \
          .banner = {84, 38, 31, 255}, \
          .focus = {130, 205, 255, 255}) \
    THEME(HIGH_CONTRAST, "on", HIGH_CONTRAST, \
          .is_plain = true, \
          .rail = {0, 0, 0, 255}, \
          .table = {0, 0, 0, 255}, \
          .card = {0, 0, 0, 255}, \
          .card_lit = {64, 64, 64, 255}, \
          .line = {190, 190, 190, 255}, \
          .drawn = {130, 130, 130, 255}, \
          .text = {255, 255, 255, 255}, \
          .muted = {235, 235, 235, 255}, \
          .dimmed = {160, 160, 160, 255}, \
          .notice = {255, 190, 175, 255}, \
          .praise = {130, 255, 150, 255}, \
          .caution = {255, 240, 110, 255}, \
          .banner = {90, 0, 0, 255}, \
          .focus = {0, 230, 255, 255})
/* clang-format on */

#define THEME_AS_ID(name, ...) THEME_##name,
#define THEME_AS_VALUE(name, key, label, ...) VALUE(key, label),

typedef enum theme_id { THEMES(THEME_AS_ID) THEME_COUNT } theme_id;

#endif
