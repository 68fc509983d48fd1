#include "tools/cli/ugi/go.h"

#include "tools/cli/common/complain.h"
#include "tools/cli/common/parse.h"

#include <strings.h>

typedef enum go_key {
    GO_MOVETIME,
    GO_DEPTH,
    GO_NODES,
    GO_P1TIME,
    GO_P2TIME,
    GO_P1INC,
    GO_P2INC,
    GO_INFINITE,
    GO_KEY_COUNT
} go_key;

static const struct {
    const char *name;
    number_range range;
} KEYS[GO_KEY_COUNT] = {
    [GO_MOVETIME] = {"movetime", {0, UINT32_MAX}}, [GO_DEPTH] = {"depth", {1, UINT32_MAX}},
    [GO_NODES] = {"nodes", {1, UINT64_MAX}},       [GO_P1TIME] = {"p1time", {0, UINT32_MAX}},
    [GO_P2TIME] = {"p2time", {0, UINT32_MAX}},     [GO_P1INC] = {"p1inc", {0, UINT32_MAX}},
    [GO_P2INC] = {"p2inc", {0, UINT32_MAX}},       [GO_INFINITE] = {"infinite", {0, 0}},
};

typedef struct go_line {
    bool has[GO_KEY_COUNT];
    uint64_t value[GO_KEY_COUNT];
} go_line;

/* A side has about 25 moves, but the last ten or so are proved at once. */
enum { MOVES_TO_PLAN_FOR = 15, CLOCK_RESERVE_MS = 20 };

static uint64_t least(uint64_t left, uint64_t right)
{
    return left < right ? left : right;
}

static uint64_t share_of_clock(uint64_t left_ms, uint64_t increment_ms)
{
    const uint64_t usable = left_ms - least(left_ms, CLOCK_RESERVE_MS);
    return least(usable / MOVES_TO_PLAN_FOR + increment_ms * 3 / 4, usable / 2);
}

static bool read_keys(char *rest, go_line *line, sentence *problem)
{
    for (const char *word = parse_word(&rest); word != NULL; word = parse_word(&rest)) {
        go_key key = 0;
        while (key < GO_KEY_COUNT && strcasecmp(word, KEYS[key].name) != 0) {
            key++;
        }
        if (key == GO_KEY_COUNT) {
            *problem = describe("go has no limit '%s'", word);
            return false;
        }
        line->has[key] = true;
        if (key != GO_INFINITE && !parse_number(KEYS[key].name, parse_word(&rest), KEYS[key].range,
                                                &line->value[key], problem)) {
            return false;
        }
    }
    return true;
}

bool go_read(char *rest, nf_side mover, nf_limits *limits, sentence *problem)
{
    go_line line = {0};
    if (!read_keys(rest, &line, problem)) {
        return false;
    }
    const go_key clock = mover == NF_SECOND ? GO_P2TIME : GO_P1TIME;
    const go_key increment = mover == NF_SECOND ? GO_P2INC : GO_P1INC;
    if ((line.has[GO_P1TIME] || line.has[GO_P2TIME]) && !line.has[clock]) {
        *problem = describe("go needs %s, the clock of the side to move", KEYS[clock].name);
        return false;
    }
    uint64_t time_ms = line.has[GO_MOVETIME] ? line.value[GO_MOVETIME] : UINT32_MAX;
    if (line.has[clock]) {
        time_ms = least(time_ms, share_of_clock(line.value[clock], line.value[increment]));
    }
    *limits = (nf_limits){
        .depth = (uint32_t)least(line.value[GO_DEPTH], NF_MAX_MOVES),
        .nodes = line.value[GO_NODES],
    };
    if (line.has[GO_MOVETIME] || line.has[clock]) {
        limits->time_ms = time_ms > 0 ? (uint32_t)time_ms : 1; /* 0 would be the level's own time */
    }
    limits->infinite = line.has[GO_INFINITE];
    *problem = describe("go infinite takes no other limit");
    return !limits->infinite || (limits->time_ms == 0 && limits->depth == 0 && limits->nodes == 0);
}
