/* What the monkey remembers between events. */
#ifndef TESTS_APP_MONKEY_H
#define TESTS_APP_MONKEY_H

#include "app/table.h"

enum { KEPT_CODES = 4, KNOWN_GAMES = 1 << 18 };

typedef struct known_game {
    uint64_t id;
    nf_level lowest;
    bool counted;
    bool rated;
} known_game;

typedef enum asked_what {
    ASKED_NOTHING,
    ASKED_TO_IMPORT,
    ASKED_TO_RESET,
    ASKED_TO_RESIGN,
    ASKED_TO_GIVE_UP
} asked_what;

typedef struct monkey {
    profile earlier; /* before an event, like `asked` */
    asked_what asked;
    long step;
    table *desk;
    random_stream dice;
    job_answer late;
    lane late_lane;
    char codes[KEPT_CODES][CODE_SIZE];
    uint32_t price;
    uint64_t forfeited;
    record expected[GAME_COUNT];
    uint64_t finished;
    uint64_t rated;
    uint64_t warnings; /* of the guard, that were answered */
    uint32_t puzzles_rated;
    uint32_t puzzles_tried;
    player_progress learnt; /* before an event */
    uint32_t mistakes_tried;
    known_game known[KNOWN_GAMES];
} monkey;

void monkey_check_after_event(void *context);

#endif
