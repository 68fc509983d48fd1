#include "app/tour.h"

#include "app/games.h"

#include <errno.h>

static void first_start(table *desk, int variant)
{
    table_choose(desk, variant % 2, variant / 2);
}

static void refused_click(table *desk, int variant)
{
    table_choose(desk, NF_ULTIMATE, variant);
    table_play(desk, "f6 i9");
    table_click(desk, "a1");
}

static void hint(table *desk, int variant)
{
    table_choose(desk, variant, OPPONENT_COMPUTER);
    table_play(desk, variant == NF_CLASSIC ? "a1 b2" : "d4 b2 f6 h8");
    table_shortcut(desk, 'h');
    table_settle(desk);
}

static void replayed_ending(table *desk, int variant)
{
    table_choose(desk, NF_CLASSIC, variant);
    table_play(desk, CLASSIC_WIN);
    table_shortcut(desk, 'z');
    table_shortcut(desk, 'y');
}

static void practice(table *desk, int variant)
{
    table_paste(desk, variant == NF_CLASSIC ? CLASSIC_DRAW : CENTRE_WON);
}

static void long_record(table *desk, int variant)
{
    record *figures = &desk->saved.shelves[NF_ULTIMATE].record;
    for (size_t level = 0; level < LEVEL_COUNT; level++) {
        figures->levels[level] = (score){12345, 678, 9012, 3456};
    }
    figures->friends = (score){.won = 120, .drawn = 34, .lost = 567};
    figures->streak = figures->best_streak = 1234;
    desk->saved.kind = NF_ULTIMATE;
    table_restart(desk);
    if (variant == 1) {
        table_press(desk, action_with(ACTION_OPEN, SCREEN_RECORD));
    }
}

static void screen(table *desk, int variant)
{
    table_press(desk, action_with(ACTION_OPEN, variant));
}

static void help(table *desk, int variant)
{
    table_key(desk, KEY_F1);
    table_press(desk, action_with(ACTION_TOPIC, variant));
}

static void dialog(table *desk, int variant)
{
    long_record(desk, 1);
    transfer_code code;
    code_write(&desk->saved, &code);
    table_press(desk, action_of(ACTION_ASK_RESET));
    if (variant > 0) {
        table_press(desk, action_of(ACTION_CONFIRM));
        table_paste(desk, variant == 1 ? code.text : "e5 d4 e5");
    }
}

static void banners(table *desk, int variant)
{
    table_restart_with(desk,
                       (load_report){LOADED_AFRESH,
                                     {STORE_SAVE_DAMAGED, .detail = "classic.record.easy.won"},
                                     "save-damaged-1.json"});
    const write_result result = {.job = WRITE_SAVE, .error = store_system_error(ENOSPC)};
    if (variant == 1) {
        table_send(desk, (event){.kind = EVENT_WRITTEN, .written = &result});
    }
}

static const struct {
    const char *name;
    void (*reach)(table *desk, int variant);
    size_t variants;
} stops[] = {
#define STOP(function, variants)                                                                   \
    {                                                                                              \
#function, function, variants                                                              \
    }
    STOP(first_start, 6),     STOP(refused_click, 3), STOP(hint, 2),
    STOP(replayed_ending, 2), STOP(practice, 2),      STOP(long_record, 2),
    STOP(help, TOPIC_COUNT),  STOP(dialog, 3),        STOP(banners, 2),
};

size_t tour_length(void)
{
    size_t length = 2;
    for (size_t index = 0; index < COUNT_OF(stops); index++) {
        length += stops[index].variants;
    }
    return length;
}

const char *tour_go_to(table *desk, size_t stop)
{
    for (size_t index = 0; index < COUNT_OF(stops); stop -= stops[index++].variants) {
        if (stop < stops[index].variants) {
            stops[index].reach(desk, (int)stop);
            return stops[index].name;
        }
    }
    screen(desk, stop == 0 ? SCREEN_RECORD : SCREEN_SETTINGS);
    return "screen";
}
