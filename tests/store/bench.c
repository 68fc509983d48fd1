/* The figures of docs/formats.md: what a long history costs, and what the worst input does. */
#include "base/clock.h"
#include "base/common.h"
#include "play/at.h"
#include "store/code/code.h"
#include "store/disk/folder.h"
#include "store/disk/history.h"
#include "store/save/history_line.h"
#include "store/save/save.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

enum { GAMES = 10000, ROUNDS = 51 };

static random_stream dice = {1};
static profile player;

static void require(bool condition)
{
    if (!condition) {
        fputs("The benchmark did not get the answer that it expected.\n", stderr);
        exit(EXIT_FAILURE);
    }
}

static double milliseconds_since(uint64_t start)
{
    return (double)(clock_microseconds() - start) / 1000;
}

static double processor_ms_since(clock_t start)
{
    return 1000.0 * (double)(clock() - start) / CLOCKS_PER_SEC;
}

static int by_size(const void *left, const void *right)
{
    const double difference = *(const double *)left - *(const double *)right;
    return (difference > 0) - (difference < 0);
}

static void report(const char *what, double times[ROUNDS])
{
    qsort(times, ROUNDS, sizeof times[0], by_size);
    printf("%s: median %.2f ms, slowest %.2f ms\n", what, times[ROUNDS / 2], times[ROUNDS - 1]);
}

static void write_history(const char *folder)
{
    file_path path;
    file_join(folder, "history.jsonl", &path);
    FILE *file = fopen(path.text, "w");
    require(file != NULL);
    player.kind = NF_ULTIMATE;
    for (uint32_t played = 0; played < GAMES; played++) {
        session_start_anew(at(&player));
        nf_position position = game_position(profile_game(&player));
        nf_move moves[NF_MAX_MOVES];
        for (size_t count; (count = nf_position_moves(&position, moves)) > 0;) {
            const nf_move move = moves[random_below(&dice, (uint32_t)count)];
            nf_position_play(&position, move);
            session_play(at(&player), move);
        }
        char *line = history_line_write(&last_finished);
        fputs(line, file);
        free(line);
    }
    require(fclose(file) == 0);
}

static void remove_folder(const char *folder)
{
    static const char *const names[] = {"save.json",   "backup.json",        "history.jsonl",
                                        "results.bin", "results-backup.bin", ""};
    for (size_t index = 0; index < COUNT_OF(names); index++) {
        file_path path;
        file_join(folder, names[index], &path);
        remove(path.text);
    }
}

/* The two folders take turns, so that both meet the same disk and the same load. */
static void measure_history(void)
{
    char folders[2][32] = {"/tmp/ninefold-bench-XXXXXX", "/tmp/ninefold-bench-XXXXXX"};
    require(mkdtemp(folders[0]) != NULL && mkdtemp(folders[1]) != NULL);
    write_history(folders[1]);
    double starts[2][ROUNDS];
    double saves[2][ROUNDS];
    double lists[2][ROUNDS];
    for (uint32_t turn = 0; turn < 2 * ROUNDS; turn++) {
        load_report loaded;
        uint64_t start = clock_microseconds();
        data_folder *folder = folder_open(folders[turn % 2], &player, &loaded);
        starts[turn % 2][turn / 2] = milliseconds_since(start);
        start = clock_microseconds();
        require(folder != NULL && folder_save(folder, &player).status == STORE_OK);
        saves[turn % 2][turn / 2] = milliseconds_since(start);
        folder_close(folder);
    }
    for (uint32_t round = 0; round < ROUNDS; round++) {
        past_games list;
        const uint64_t start = clock_microseconds();
        const clock_t used = clock();
        history_read(folders[1], &list);
        lists[0][round] = milliseconds_since(start);
        lists[1][round] = processor_ms_since(used);
        require(list.counts[NF_ULTIMATE] == GAMES);
        past_games_free(&list);
    }
    report("Start, no past games", starts[0]);
    report("Start, 10,000 past games", starts[1]);
    report("Save, no past games", saves[0]);
    report("Save, 10,000 past games", saves[1]);
    report("List, 10,000 past games", lists[0]);
    report("  of that, on the processor", lists[1]);
    remove_folder(folders[0]);
    remove_folder(folders[1]);
}

/* Each is repeated to fill a mebibyte, after an opening that draws a JSON reader in. */
static const char *const FILLERS[] = {"0,",           "[",   "[],",  "N", "NF1-",
                                      "NF1-07ZZY000", "e5 ", "[A \""};

static void measure_refusals(void)
{
    static char text[STORE_LIMIT] = "{\"a\":[";
    const size_t opening = strlen(text);
    double slowest[3] = {0, 0, 0};
    for (size_t trial = 0; trial < 3 * COUNT_OF(FILLERS); trial++) {
        const char *filler = FILLERS[trial / 3];
        for (size_t place = opening; place < sizeof text; place++) {
            text[place] = filler[(place - opening) % strlen(filler)];
        }
        const clock_t start = clock();
        nf_transcript game;
        if (trial % 3 == 2) {
            const size_t length = sizeof text - opening;
            require(nf_transcript_read(text + opening, length, NF_ULTIMATE, &game).status != NF_OK);
        } else {
            require((trial % 3 == 0 ? save_read : code_read)(text, sizeof text, &player).status !=
                    STORE_OK);
        }
        const double time = processor_ms_since(start);
        slowest[trial % 3] = time > slowest[trial % 3] ? time : slowest[trial % 3];
    }
    printf("Slowest refusal of 1 MiB, on the processor: save %.0f ms, code %.0f ms, game text %.0f "
           "ms\n",
           slowest[0], slowest[1], slowest[2]);
}

int main(void)
{
    profile_init(&player, &dice);
    measure_history();
    measure_refusals();
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
#ifdef __APPLE__
    usage.ru_maxrss /= 1024; /* which counts bytes there, and KiB elsewhere */
#endif
    printf("Peak memory: %ld MiB\n", usage.ru_maxrss / 1024);
    return EXIT_SUCCESS;
}
