#include "tools/cli/ugi/ugi.h"

#include "tools/cli/common/parse.h"

#include <math.h>
#include <stdlib.h>
#include <strings.h>

typedef enum go_key {
    GO_MOVETIME,
    GO_DEPTH,
    GO_NODES,
    GO_MOVESTOGO,
    GO_P1TIME,
    GO_P2TIME,
    GO_P1INC,
    GO_P2INC,
    GO_INFINITE,
    GO_KEY_COUNT
} go_key;

static const struct {
    const char *name;
    number_range range; /* none for a clock */
} KEYS[GO_KEY_COUNT] = {
    [GO_MOVETIME] = {"movetime", {0, UINT32_MAX}},
    [GO_DEPTH] = {"depth", {1, UINT32_MAX}},
    [GO_NODES] = {"nodes", {1, UINT64_MAX}},
    [GO_MOVESTOGO] = {"movestogo", {0, UINT32_MAX}},
    [GO_P1TIME] = {"p1time", {0}},
    [GO_P2TIME] = {"p2time", {0}},
    [GO_P1INC] = {"p1inc", {0}},
    [GO_P2INC] = {"p2inc", {0}},
    [GO_INFINITE] = {"infinite", {0}},
};

typedef struct go_line {
    bool has[GO_KEY_COUNT];
    uint64_t value[GO_KEY_COUNT];
    sentence problem; /* the first; empty if there is none */
} go_line;

/* A side has about 25 moves, but the last ten or so are proved at once. */
enum {
    MOVES_TO_PLAN_FOR = 15,
    MOST_MOVES_OF_A_SIDE = (NF_MAX_MOVES + 1) / 2,
    CLOCK_RESERVE_MS = 20
};

static uint64_t least(uint64_t left, uint64_t right)
{
    return left < right ? left : right;
}

/* `moves_to_go` is until the clock is next filled, or 0 if it never is. */
static uint64_t share_of_clock(uint64_t left_ms, uint64_t increment_ms, uint64_t moves_to_go)
{
    const uint64_t usable = left_ms - least(left_ms, CLOCK_RESERVE_MS);
    const uint64_t moves =
        moves_to_go > 0 ? least(moves_to_go, MOST_MOVES_OF_A_SIDE) : MOVES_TO_PLAN_FOR;
    return least(usable / moves + increment_ms * 3 / 4, usable / 2);
}

static void note(go_line *line, sentence problem)
{
    if (line->problem.text[0] == '\0') {
        line->problem = problem;
    }
}

static go_key key_named(const char *word)
{
    go_key key = 0;
    while (key < GO_KEY_COUNT && (word == NULL || strcasecmp(word, KEYS[key].name) != 0)) {
        key++;
    }
    return key;
}

/* A runner that allows a margin sends a clock below zero, and some send fractions. */
static bool read_clock(const char *text, uint64_t *time_ms)
{
    if (text == NULL) {
        return false;
    }
    char *end;
    const double number = strtod(text, &end);
    if (*end != '\0' || !(fabs(number) < HUGE_VAL)) { /* strtod takes "inf" and "nan" too */
        return false;
    }
    *time_ms = (uint64_t)fmin(fmax(number, 0), UINT32_MAX);
    return true;
}

static void read_value(go_line *line, go_key key, const char *text)
{
    sentence problem = describe("%s needs a number of milliseconds", KEYS[key].name);
    line->has[key] = KEYS[key].range.high == 0 ? read_clock(text, &line->value[key])
                                               : parse_number(KEYS[key].name, text, KEYS[key].range,
                                                              &line->value[key], &problem);
    if (!line->has[key]) {
        line->value[key] = 0;
        note(line, problem);
    }
}

static void read_keys(char *rest, go_line *line)
{
    for (const char *word = parse_word(&rest); word != NULL;) {
        const go_key key = key_named(word);
        const char *next = parse_word(&rest);
        if (key == GO_KEY_COUNT) {
            note(line, describe("go has no limit '%s'", word));
        } else if (key == GO_INFINITE) {
            line->has[key] = true;
        } else if (key_named(next) != GO_KEY_COUNT) {
            read_value(line, key, NULL);
        } else {
            read_value(line, key, next);
            next = parse_word(&rest);
        }
        word = next;
    }
}

bool go_read(char *rest, nf_side mover, uint64_t fixed_nodes, nf_limits *limits, sentence *problem)
{
    go_line line = {0};
    read_keys(rest, &line);
    const go_key clock = mover == NF_SECOND ? GO_P2TIME : GO_P1TIME;
    const go_key increment = mover == NF_SECOND ? GO_P2INC : GO_P1INC;
    if ((line.has[GO_P1TIME] || line.has[GO_P2TIME]) && !line.has[clock]) {
        note(&line, describe("go needs %s, the clock of the side to move", KEYS[clock].name));
    }
    uint64_t time_ms = line.has[GO_MOVETIME] ? line.value[GO_MOVETIME] : UINT32_MAX;
    if (line.has[clock]) {
        time_ms = least(time_ms, share_of_clock(line.value[clock], line.value[increment],
                                                line.value[GO_MOVESTOGO]));
    }
    *limits = (nf_limits){
        .depth = (uint32_t)least(line.value[GO_DEPTH], NF_MAX_MOVES),
        .nodes = line.value[GO_NODES],
    };
    if (line.has[GO_MOVETIME] || line.has[clock]) {
        limits->time_ms = time_ms > 0 ? (uint32_t)time_ms : 1; /* 0 would be the level's own time */
    }
    const bool is_limited = limits->time_ms > 0 || limits->depth > 0 || limits->nodes > 0;
    if (is_limited && line.has[GO_INFINITE]) {
        note(&line, describe("go infinite takes no other limit"));
    }
    limits->infinite = line.has[GO_INFINITE] && !is_limited;
    *problem = line.problem;
    const bool is_right = problem->text[0] == '\0';
    if (!is_right && !is_limited && !limits->infinite) {
        limits->depth = 1;
    }
    const bool is_timed = limits->time_ms > 0 || (!limits->infinite && limits->depth == 0);
    if (fixed_nodes > 0 && is_timed && limits->nodes == 0) {
        limits->nodes = fixed_nodes;
        limits->time_ms = line.has[clock] ? limits->time_ms : 0;
    }
    return is_right;
}
