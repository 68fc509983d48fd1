/* The figures of docs/formats.md: what a long history and many results cost, and what the worst
 * input does. */
#include "base/clock.h"
#include "base/common.h"
#include "store/careers.h"
#include "store/code/code.h"
#include "store/disk/folder.h"
#include "store/disk/history.h"
#include "store/disk/writer.h"
#include "store/save/history_line.h"
#include "store/save/save.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <time.h>
#include <unistd.h>

enum { GAMES = 10000, ROUNDS = 301 };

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
    profile_free(&player); /* the results are measured apart */
    profile_init(&player, &dice);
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

static void report_ratio(const char *what, double times[2][ROUNDS])
{
    qsort(times[0], ROUNDS, sizeof times[0][0], by_size);
    qsort(times[1], ROUNDS, sizeof times[1][0], by_size);
    const double none = times[0][ROUNDS / 2];
    const double many = times[1][ROUNDS / 2];
    printf("%s: median %.2f ms with no results, %.2f ms with 10,000, ratio %.2f\n", what, none,
           many, many / none);
}

/* As in the window, from handing the profile over until the answer is there. */
static void save_through(writer *thread, const profile *saved)
{
    writer_save(thread, saved);
    write_result result;
    while (!writer_collect(thread, &result)) {
        nanosleep(&(struct timespec){.tv_nsec = 50000}, NULL);
    }
    require(result.error.status == STORE_OK);
}

/* The save holds 30 of the results itself, which is halfway from one archive to the next. */
static void write_results(const char *path, size_t games)
{
    enum { LATER_GAMES = 20 };
    OWNED profile career = veteran(games > LATER_GAMES ? games - LATER_GAMES : 0);
    load_report loaded;
    data_folder *folder = folder_open(path, &career, &loaded);
    require(folder != NULL && folder_save(folder, &career).status == STORE_OK);
    add_career(&career, games - career.results.count);
    require(folder_save(folder, &career).status == STORE_OK);
    folder_close(folder);
}

static void measure_results(void)
{
    char folders[2][32] = {"/tmp/ninefold-bench-XXXXXX", "/tmp/ninefold-bench-XXXXXX"};
    require(mkdtemp(folders[0]) != NULL && mkdtemp(folders[1]) != NULL);
    write_results(folders[0], 0);
    write_results(folders[1], GAMES);
    double starts[2][ROUNDS];
    double first_saves[2][ROUNDS];
    double saves[2][ROUNDS];
    double work[2][ROUNDS];
    double endings[2][ROUNDS];
    for (uint32_t turn = 0; turn < 2 * ROUNDS; turn++) {
        OWNED profile opened = {0};
        load_report loaded;
        uint64_t start = clock_microseconds();
        data_folder *folder = folder_open(folders[turn % 2], &opened, &loaded);
        starts[turn % 2][turn / 2] = milliseconds_since(start);
        OWNED profile later = copy_of(&opened);
        add_career(&later, 1);
        writer *thread = writer_start(folder);
        require(thread != NULL && opened.results.count == (size_t)turn % 2 * GAMES);
        /* A player's first move comes long after the start, however long that took. */
        nanosleep(&(struct timespec){.tv_nsec = 10000000}, NULL);
        start = clock_microseconds();
        save_through(thread, &opened);
        first_saves[turn % 2][turn / 2] = milliseconds_since(start);
        start = clock_microseconds();
        const clock_t used = clock();
        save_through(thread, &opened);
        saves[turn % 2][turn / 2] = milliseconds_since(start);
        work[turn % 2][turn / 2] = processor_ms_since(used);
        start = clock_microseconds();
        save_through(thread, &later);
        endings[turn % 2][turn / 2] = milliseconds_since(start);
        save_through(thread, &opened); /* so that every round starts alike */
        require(writer_stop(thread).status == STORE_OK);
        folder_close(folder);
    }
    report_ratio("Opening the folder", starts);
    report_ratio("The first save of a run", first_saves);
    report_ratio("A later save", saves);
    report_ratio("  of that, on the processor", work);
    report_ratio("A save with a new result", endings);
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

/* Given a folder and a number, it only puts so many results there, for the window's benchmark. */
int main(int count, char *arguments[])
{
    if (count == 3) {
        write_results(arguments[1], strtoul(arguments[2], NULL, 10));
        return EXIT_SUCCESS;
    }
    profile_init(&player, &dice);
    measure_results();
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
