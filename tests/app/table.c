#include "app/table.h"

#include "store/save/save.h"
#include "ui/kit/names.h"

#include <stdlib.h>

enum { PAUSE_MS = 600 };

/* Close to Cabin's average letter. */
static int32_t measure(void *context, font type, const char *text, size_t length)
{
    (void)context, (void)text;
    return (int32_t)length * type.size * 45 / 100;
}

static void start_thinking(void *context, const job *request)
{
    table *desk = context;
    desk->request = *request;
    desk->asked = true;
}

static void stop_thinking(void *context)
{
    ((table *)context)->asked = false;
}

static void save(void *context, const profile *player)
{
    table *desk = context;
    desk->saved = *player;
    desk->saves++;
}

static void save_import(void *context, const profile *before, const profile *after)
{
    ((table *)context)->before_import = *before;
    save(context, after);
}

static void export_code(void *context, const profile *player)
{
    (void)context, (void)player;
}

static void save_game(void *context, const char *text)
{
    table *desk = context;
    snprintf(desk->game_file, sizeof desk->game_file, "%s", text);
}

static void keep_game(void *context, const past_game *ended)
{
    table *desk = context;
    desk->kept[desk->kept_count++ % COUNT_OF(desk->kept)] = *ended;
}

static void list_games(void *context)
{
    ((table *)context)->list_wanted = true;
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
        .start_job = start_thinking,
        .cancel_job = stop_thinking,
        .save = save,
        .save_import = save_import,
        .export_code = export_code,
        .save_game = save_game,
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
    desk->asked = false;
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
    free(desk);
}

void table_restart_with(table *desk, load_report loaded)
{
    app_destroy(desk->app);
    char *text = save_write(&desk->saved);
    profile_init(&desk->saved, &desk->entropy);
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
    job_run(desk->engine, &desk->request, (nf_limits){.nodes = desk->nodes}, &answer);
    return answer;
}

static void deliver(table *desk, const job_answer *answer)
{
    desk->asked = false;
    table_send(desk, (event){.kind = EVENT_ANSWER, .answer = answer});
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
    *(desk->request.kind == JOB_HINT ? &answer.hint.move : &answer.move) =
        table_square(desk, square);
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

nf_move table_square(const table *desk, const char *name)
{
    nf_move move = NF_NO_MOVE;
    const char first[] = {name[0], name[1], '\0'};
    ck_assert_int_eq(nf_move_read(game_kind(table_game(desk)), first, &move), NF_OK);
    return move;
}

point table_centre_of(table *desk, nf_move square)
{
    const frame *picture = table_frame(desk);
    ck_assert(picture->has_board);
    return rect_centre(board_layout_square(&picture->board, square));
}

void table_point(table *desk, event_kind kind, point spot, bool by_finger)
{
    table_send(desk, (event){.kind = kind, .pointer = {spot, by_finger}});
}

void table_click_at(table *desk, point spot, bool by_finger)
{
    table_point(desk, EVENT_POINTER_DOWN, spot, by_finger);
    table_point(desk, EVENT_POINTER_UP, spot, by_finger);
}

void table_click_square(table *desk, nf_move square)
{
    desk->now += PAUSE_MS;
    table_click_at(desk, table_centre_of(desk, square), false);
}

void table_click(table *desk, const char *square)
{
    table_click_square(desk, table_square(desk, square));
}

void table_press(table *desk, action wanted)
{
    desk->now += PAUSE_MS;
    for (int turn = 0; turn < 400; turn++) {
        const control *item = frame_control_for(table_frame(desk), wanted);
        ck_assert_msg(item != NULL, "no control for action %d, %d", wanted.kind, wanted.value);
        if (!rect_is_empty(item->visible)) {
            table_click_at(desk, rect_centre(item->visible), false);
            return;
        }
        table_point(desk, EVENT_POINTER_MOVE, (point){0, 0}, false);
        table_send(desk, (event){.kind = EVENT_WHEEL,
                                 .wheel = item->area.y > desk->height / 2 ? 1.0f : -1.0f});
    }
    ck_abort_msg("action %d cannot be scrolled into sight", wanted.kind);
}

void table_play(table *desk, const char *moves)
{
    for (size_t index = 0; index < strlen(moves); index += 3) {
        const uint8_t before = table_game(desk)->shown;
        while (desk->asked && desk->request.kind == JOB_SURVEY) {
            table_answer(desk);
        }
        if (desk->asked && desk->request.kind == JOB_MOVE) {
            table_reply(desk, moves + index);
            for (int step = 0; step < 100 && table_game(desk)->shown == before; step++) {
                table_wait(desk, 50);
            }
        } else {
            table_click(desk, moves + index);
        }
        ck_assert_msg(table_game(desk)->shown == before + 1, "not played: %s", moves + index);
    }
}

void table_key(table *desk, int32_t code)
{
    table_send(desk, (event){.kind = EVENT_KEY, .key = {.code = code}});
}

void table_shortcut(table *desk, int32_t code)
{
    table_send(desk, (event){.kind = EVENT_KEY, .key = {.code = code, .control = true}});
}

void table_paste(table *desk, const char *text)
{
    table_send(
        desk, (event){.kind = EVENT_INCOMING, .incoming = {.bytes = text, .length = strlen(text)}});
}

void table_go(table *desk, place wanted)
{
    table_press(desk, action_with(ACTION_OPEN, wanted));
}

void table_more(table *desk, action wanted)
{
    table_press(desk, action_of(ACTION_MORE));
    table_press(desk, wanted);
}

static void open_the_sheet(table *desk)
{
    const action by_white = action_with(PLAY_OPPONENT, WHITE);
    table_press(desk, table_offers(desk, by_white) ? by_white : action_with(PLAY_OPPONENT, RED));
}

void table_choose(table *desk, nf_game kind, opponent against)
{
    table_press(desk, action_with(ACTION_CHOOSE_GAME, kind));
    table_go(desk, against == OPPONENT_WATCH ? PLACE_WATCH : PLACE_PLAY);
    if (table_player(desk)->opponent != against) {
        open_the_sheet(desk);
        table_press(
            desk, against == OPPONENT_FRIEND
                      ? action_of(OPPONENTS_FRIEND)
                      : action_with(OPPONENTS_LEVEL,
                                    profile_shelf(table_player(desk))->levels[LEVEL_OF_COMPUTER]));
    }
    ck_assert_int_eq(table_player(desk)->opponent, against);
}

void table_set_level(table *desk, level_role role, nf_level level)
{
    if (role == LEVEL_OF_RED || role == LEVEL_OF_WHITE) {
        table_press(desk, action_with(WATCH_LEVEL, role == LEVEL_OF_RED ? RED : WHITE));
    } else {
        open_the_sheet(desk);
    }
    table_press(desk, action_with(OPPONENTS_LEVEL, level));
    ck_assert_int_eq(profile_shelf(table_player(desk))->levels[role], level);
}

void table_set(table *desk, setting_id setting, uint8_t value)
{
    const action change = setting_is_a_switch(setting) ? (action){ACTION_SWITCH, 0, setting}
                                                       : (action){ACTION_SET, value, setting};
    const bool on_panel = frame_control_for(table_frame(desk), change) != NULL;
    if (!on_panel) {
        section_of_setting(setting) == SAY_NOTHING ? open_the_sheet(desk)
                                                   : table_shortcut(desk, ',');
    }
    table_press(desk, change);
    ck_assert_int_eq(table_player(desk)->settings[setting], value);
    if (!on_panel) {
        table_key(desk, KEY_ESCAPE);
    }
}

const char *table_moves(const table *desk)
{
    static char text[3 * NF_MAX_MOVES + 1];
    const game *current = table_game(desk);
    size_t used = 0;
    text[0] = '\0';
    for (size_t index = 0; index < current->shown; index++) {
        const nf_move_name name = nf_move_write(current->moves[index]);
        used += snprintf(text + used, sizeof text - used, "%s%s", index ? " " : "", name.text);
    }
    return text;
}

bool table_shows(table *desk, const char *text)
{
    static char all[TEXT_STORE_SIZE];
    const frame *picture = table_frame(desk);
    size_t used = 0;
    all[0] = '\0';
    for (size_t index = 0; index < picture->command_count; index++) {
        const draw_command *word = &picture->commands[index];
        if (word->kind == DRAW_TEXT) {
            /* Words in another ink are a run of their own, in the same line. */
            const bool runs_on = index > 0 && word[-1].kind == DRAW_TEXT &&
                                 word[-1].baseline == word->baseline &&
                                 abs(rect_right(word[-1].area) - word->area.x) <= 2;
            used += snprintf(all + used, sizeof all - used, "%s%s", runs_on ? "" : " ", word->text);
        }
    }
    return strstr(all, text) != NULL;
}

bool table_offers(table *desk, action wanted)
{
    const control *item = frame_control_for(table_frame(desk), wanted);
    return item != NULL && item->enabled;
}

size_t table_count_sprites(table *desk, sprite_kind kind)
{
    const frame *picture = table_frame(desk);
    size_t count = 0;
    for (size_t index = 0; index < picture->command_count; index++) {
        const draw_command *command = &picture->commands[index];
        count += command->kind == DRAW_SPRITE && command->sprite.kind == kind;
    }
    return count;
}

size_t table_count_frames(table *desk)
{
    return table_count_sprites(desk, SPRITE_CHALK_STROKE) / 4;
}

bool table_still_has(const table *desk, const profile *before)
{
    profile now = *table_player(desk);
    now.progress = before->progress;
    for (size_t kind = 0; kind < GAME_COUNT; kind++) { /* what a review does leave behind */
        const shelf *had = &before->shelves[kind];
        unrated_set *unrated = &now.shelves[kind].slots[OPPONENT_COMPUTER].current.stake.unrated;
        *unrated &=
            had->slots[OPPONENT_COMPUTER].current.stake.unrated | ~(unrated_set)UNRATED_REVIEW;
        now.shelves[kind].recent = had->recent;
    }
    char *texts[] = {save_write(before), save_write(&now)};
    const bool same = strcmp(texts[0], texts[1]) == 0;
    free(texts[0]);
    free(texts[1]);
    return same;
}

size_t table_count_ink(table *desk, ink shade)
{
    const frame *picture = table_frame(desk);
    size_t count = 0;
    for (size_t index = 0; index < picture->command_count; index++) {
        count += memcmp(&picture->commands[index].ink, &shade, sizeof shade) == 0;
    }
    return count;
}
