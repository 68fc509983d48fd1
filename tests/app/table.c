/* The pretend host, its clock and its worker. */
#include "app/table.h"

#include "store/save/save.h"

#include <stdlib.h>

/* Close to Cabin's average letter. */
static int32_t measure(void *context, font type, const char *text, size_t length)
{
    (void)context, (void)text;
    return (int32_t)length * type.size * 45 / 100;
}

static void choose_lane(table *desk)
{
    const bool coach_first =
        desk->lanes[COACH_LANE].asked && desk->lanes[COACH_LANE].request.kind != JOB_REVIEW;
    desk->lane = desk->lanes[MOVE_LANE].asked && !coach_first ? MOVE_LANE : COACH_LANE;
    desk->asked = desk->lanes[desk->lane].asked;
    if (desk->asked) {
        desk->request = desk->lanes[desk->lane].request;
    }
}

static void start_thinking(void *context, lane which, const job *request)
{
    table *desk = context;
    desk->lanes[which].request = *request;
    desk->lanes[which].asked = true;
    choose_lane(desk);
}

static void stop_thinking(void *context, lane which)
{
    table *desk = context;
    desk->lanes[which].asked = false;
    choose_lane(desk);
}

/* The table stands in for the writer. */
static table *table_of(writer *thread)
{
    return (table *)thread;
}

static void save(writer *thread, const profile *player)
{
    table *desk = table_of(thread);
    assign(&desk->saved, player);
    desk->saves++;
}

static void save_import(writer *thread, const profile *before, const profile *after)
{
    assign(&table_of(thread)->before_import, before);
    save(thread, after);
}

static void export_code(writer *thread, const profile *player)
{
    (void)player;
    table_of(thread)->codes_saved++;
}

static void export_game(writer *thread, const char *text, uint32_t day)
{
    table *desk = table_of(thread);
    ck_assert_uint_eq(day, desk->today);
    snprintf(desk->game_file, sizeof desk->game_file, "%s", text);
}

static void keep_game(writer *thread, const past_game *ended)
{
    table *desk = table_of(thread);
    desk->kept[desk->kept_count++ % COUNT_OF(desk->kept)] = *ended;
}

static void list_games(writer *thread)
{
    table_of(thread)->list_wanted = true;
}

static uint32_t today(void *context)
{
    return ((table *)context)->today;
}

static bool speak(void *context, const char *text)
{
    table *desk = context;
    desk->spoken += *text != '\0';
    return !desk->voiceless;
}

static void hush(void *context)
{
    (void)context;
}

static bool copy(void *context, const char *text)
{
    table *desk = context;
    snprintf(desk->clipboard, sizeof desk->clipboard, "%s", text);
    return true;
}

static void ask_to_paste(void *context)
{
    ((table *)context)->paste_wanted = true;
}

static void announce(void *context, const char *text)
{
    table *desk = context;
    size_t used = strlen(desk->heard);
    used = used + strlen(text) + 2 > sizeof desk->heard ? 0 : used;
    snprintf(desk->heard + used, sizeof desk->heard - used, "%s\n", text);
}

static void play_sound(void *context, sound_id sound, int32_t delay_ms)
{
    (void)delay_ms;
    ((table *)context)->last_sound = sound;
    ((table *)context)->sounds++;
}

static void start(table *desk, load_report loaded)
{
    const app_host host = {
        .context = desk,
        .ruler = desk->ruler,
        .transport = loopback_transport(&desk->network),
        .start_job = start_thinking,
        .cancel_job = stop_thinking,
        .writer = (writer *)desk,
        .save = save,
        .save_import = save_import,
        .export_code = export_code,
        .export_game = export_game,
        .keep_game = keep_game,
        .list_games = list_games,
        .today = today,
        .speak = speak,
        .hush = hush,
        .copy = copy,
        .ask_to_paste = ask_to_paste,
        .announce = announce,
        .play_sound = play_sound,
    };
    stop_thinking(desk, MOVE_LANE);
    stop_thinking(desk, COACH_LANE);
    desk->app = app_create(&host, &ninefold_shell,
                           &(app_start){.player = &desk->saved,
                                        .loaded = loaded,
                                        .seed = random_next(&desk->entropy),
                                        .entropy = random_next(&desk->entropy),
                                        .now = desk->now});
    ck_assert_ptr_nonnull(desk->app);
    table_resize(desk, desk->width, desk->height, 1);
}

table *table_open(uint64_t seed)
{
    table *desk = calloc(1, sizeof *desk);
    ck_assert_ptr_nonnull(desk);
    desk->now = 1000000;
    desk->width = DEFAULT_WIDTH;
    desk->height = DEFAULT_HEIGHT;
    desk->ruler.measure = measure;
    desk->entropy.state = seed;
    desk->network = loopback_new();
    desk->engine = nf_engine_create();
    desk->nodes = 300;
    desk->today = 20000;
    profile_init(&desk->saved, &desk->entropy);
    start(desk, (load_report){.outcome = LOADED_NOTHING});
    return desk;
}

void table_close(table *desk)
{
    app_destroy(desk->app);
    nf_engine_destroy(desk->engine);
    profile_free(&desk->saved);
    profile_free(&desk->before_import);
    free(desk);
}

void table_restart_with(table *desk, load_report loaded)
{
    app_destroy(desk->app);
    char *text = save_write(&desk->saved);
    const store_error error = save_read(text, strlen(text), &desk->saved);
    ck_assert_msg(error.status == STORE_OK, "the save is refused: %s", error.detail);
    free(text);
    start(desk, loaded);
}

void table_restart(table *desk)
{
    table_restart_with(desk, (load_report){.outcome = LOADED_SAVE});
}

const view *table_view(const table *desk)
{
    return app_view(desk->app);
}

const profile *table_player(const table *desk)
{
    return table_view(desk)->player;
}

const game *table_game(const table *desk)
{
    static game line;
    line = app_board(desk->app).line;
    return &line;
}

const frame *table_frame(table *desk)
{
    return app_draw(desk->app, desk->now);
}

static void send_list(table *desk)
{
    write_result result = {.job = LIST_PAST_GAMES};
    past_games *list = &result.list;
    for (size_t kind = 0; kind < GAME_COUNT; kind++) {
        list->rows[kind] = malloc(sizeof desk->kept);
    }
    for (size_t age = 1; age <= desk->kept_count && age <= COUNT_OF(desk->kept); age++) {
        const past_game *ended = &desk->kept[(desk->kept_count - age) % COUNT_OF(desk->kept)];
        const nf_game kind = nf_position_game(&ended->start);
        list->rows[kind][list->counts[kind]++] = *ended;
    }
    app_handle(desk->app, &(event){.kind = EVENT_WRITTEN, .written = &result}, desk->now);
} /* NOLINT(clang-analyzer-unix.Malloc): the app has taken the list over */

void table_send(table *desk, event happened)
{
    app_handle(desk->app, &happened, desk->now);
    if (desk->after_event != NULL) {
        desk->after_event(desk->context);
    }
    if (desk->list_wanted) {
        desk->list_wanted = false;
        send_list(desk);
    }
    if (desk->paste_wanted) {
        desk->paste_wanted = false;
        table_paste(desk, desk->clipboard);
    }
}

void table_resize(table *desk, int32_t width, int32_t height, float density)
{
    desk->width = width;
    desk->height = height;
    table_send(desk, (event){.kind = EVENT_RESIZE, .size = {width, height, density}});
}

void table_wait(table *desk, int32_t milliseconds)
{
    const instant end = desk->now + milliseconds;
    for (instant wake = app_next_wake(desk->app); wake <= end; wake = app_next_wake(desk->app)) {
        desk->now = wake > desk->now ? wake : desk->now;
        table_send(desk, (event){.kind = EVENT_TIME});
        if (app_needs_drawing(desk->app, desk->now)) {
            table_frame(desk);
            desk->frames++;
        }
    }
    desk->now = end;
}

job_answer table_think(table *desk)
{
    job_answer answer;
    ck_assert(desk->asked);
    job_run(desk->engine, &desk->request, (nf_limits){.nodes = desk->nodes}, 1, &answer);
    return answer;
}

static void deliver(table *desk, const job_answer *answer)
{
    const lane which = desk->lane;
    stop_thinking(desk, which);
    table_send(desk, (event){.kind = EVENT_ANSWER, .lane = which, .answer = answer});
}

void table_answer(table *desk)
{
    const job_answer answer = table_think(desk);
    deliver(desk, &answer);
}

void table_fail(table *desk, nf_status status)
{
    ck_assert(desk->asked);
    deliver(desk, &(job_answer){.number = desk->request.number, .status = status});
}

void table_reply(table *desk, const char *square)
{
    ck_assert(desk->asked);
    job_answer answer = {.number = desk->request.number};
    const nf_move move = table_square(desk, square);
    if (desk->request.kind == JOB_HINT) {
        answer.hint =
            reason_open(&(position_analysis){desk->request.position, .best = {1, {move}}}, move);
    } else {
        answer.move = move;
    }
    deliver(desk, &answer);
}

void table_settle(table *desk)
{
    for (int round = 0; desk->asked || app_next_wake(desk->app) != NEVER; round++) {
        ck_assert_msg(round < 1000, "the app never comes to rest");
        if (desk->asked) {
            table_answer(desk);
        } else {
            table_wait(desk, 200);
        }
    }
}
