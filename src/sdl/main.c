#include "app/commands.h"
#include "app/transfer/arrival.h"
#include "app/transfer/problems.h"
#include "base/clock.h"
#include "platform/terminal.h"
#include "screens/dialog/dialog.h"
#include "sdl/desktop.h"
#include "sdl/window.h"
#include "words/language.h"

#include <stdlib.h>
#include <unistd.h>

static desktop running; /* too large for some platforms' stacks */

/* Game ids only have to differ between runs and between machines. */
static uint64_t gather_entropy(void)
{
    struct timespec today;
    clock_gettime(CLOCK_REALTIME, &today);
    const uint64_t nanoseconds = (uint64_t)today.tv_sec * 1000000000 + (uint64_t)today.tv_nsec;
    return random_mix(nanoseconds ^
                      random_mix(clock_microseconds() ^ random_mix((uint64_t)getpid())));
}

/* `file`, if not NULL, is opened at once. With a `farewell`, the window only shows it and goes. */
static exit_status run_window(const flags *given, const app_start *start, data_folder *folder,
                              const incoming_text *file, const char *farewell)
{
    sentence problem = words_plain("");
    if (desktop_open(&running, given, start, folder)) {
        if (farewell != NULL) {
            dialog_say_farewell(running.app, farewell);
        } else if (file != NULL) {
            app_handle(running.app, &(event){.kind = EVENT_INCOMING, .incoming = *file},
                       desktop_now());
        }
        while (desktop_step(&running, NEVER)) {
        }
    }
    if (!running.granted.quit) {
        problem = WORDS(SAY_NO_WINDOW, SDL_GetError());
    }
    const store_error last_save = desktop_close(&running);
    if (last_save.status != STORE_OK) {
        const sentence cause = problem_of_store(&last_save);
        problem = WORDS(SAY_LAST_SAVE_FAILED, cause.text);
    }
    return problem.text[0] == '\0' ? EXIT_DONE : commands_complain(problem.text, EXIT_FAILED);
}

/* Someone who started the game from a menu has no terminal in which to read why it left. */
static exit_status refuse(const char *reason)
{
    commands_complain(reason, EXIT_FAILED);
    if (SDL_WasInit(SDL_INIT_VIDEO) != 0 && !terminal_shows_errors()) {
        const flags small = {.width = 640, .height = SMALLEST_SIDE};
        profile blank;
        profile_init(&blank, &(random_stream){0});
        run_window(&small, &(app_start){.player = &blank, .now = desktop_now()}, NULL, NULL,
                   reason);
    }
    return EXIT_FAILED;
}

static exit_status play_from_folder(const flags *given, const incoming_text *file)
{
    random_stream entropy = {gather_entropy()};
    profile player;
    profile_init(&player, &entropy);
    app_start start = {.player = &player, .entropy = random_next(&entropy)};
    start.invites = given->has_opponent && given->opponent == OPPONENT_GUEST;
    start.listen = given->has_listen ? &given->listen : NULL;
    start.seed = given->has_seed ? given->seed : random_next(&entropy);

    file_path path;
    data_folder *folder = NULL;
    start.loaded =
        (load_report){.outcome = LOAD_HANDS_OFF, .cause = folder_locate(given->data_dir, &path)};
    if (start.loaded.cause.status == STORE_OK) {
        folder = folder_open(path.text, &player, &start.loaded);
    }
    if (start.loaded.outcome == LOAD_FOLDER_BUSY && file == NULL) {
        profile_free(&player);
        return refuse(words(SAY_ALREADY_OPEN));
    }
    sentence reason = problem_of_load(&start.loaded);
    if (reason.text[0] != '\0') {
        commands_complain(reason.text, EXIT_FAILED);
    }
    player.window.full_screen &= given->width == 0;
    start.now = desktop_now();
    const exit_status status = flags_apply(given, file, &player, &reason)
                                   ? run_window(given, &start, folder, file, NULL)
                                   : commands_complain(reason.text, EXIT_WRONG_CALL);
    folder_close(folder);
    profile_free(&player);
    return status;
}

static exit_status play(const flags *given)
{
    const bool has_display = window_start_video();
    const sentence no_display = WORDS(SAY_NO_DISPLAY, SDL_GetError());
    file_content content = {0};
    incoming_text file = {.file_name = given->file};
    arrival came = {.kind = ARRIVAL_GAME};
    if (given->file != NULL) {
        file.error = file_read(given->file, &content);
        file.bytes = content.bytes;
        file.length = content.length;

        came = arrival_read(&file, NF_ULTIMATE, NULL);
    }
    exit_status status;
    if (came.kind == ARRIVAL_REFUSED || !has_display) {
        status = refuse(came.kind == ARRIVAL_REFUSED ? came.reason.text : no_display.text);
    } else {
        status = play_from_folder(given, given->file != NULL ? &file : NULL);
    }
    free(content.bytes);
    if (running.world.left_a_thread) {
        (void)fflush(stderr);
        _Exit((int)status);
    }
    window_stop_video();
    return status;
}

/* The language of the system, or English if we do not have it. It needs no display. */
static const translation *system_language(void)
{
    /* SDL reads the environment in the wrong order, so it is asked only if the environment names
     * no language, as on Windows. */
    const translation *found = language_of_environment();
    SDL_Locale *preferred = found == NULL ? SDL_GetPreferredLocales() : NULL;
    for (const SDL_Locale *one = preferred; found == NULL && one != NULL && one->language != NULL;
         one++) {
        found = language_among(one->language);
    }
    SDL_free(preferred);
    return found != NULL ? found : &translation_en;
}

/* On Windows SDL would rename this and call it from its own, which terminal_open makes needless. */
#undef main

int main(int argc, char *argv[])
{
    char **arguments = terminal_open(argc, argv);
    terminal_survive_failed_writes();
    SDL_SetMainReady();

    language_use(system_language());
    flags given;
    sentence reason;
    if (!flags_read(arguments, &given, &reason)) {
        return (int)commands_complain(reason.text, EXIT_WRONG_CALL);
    }
    return (int)(given.command == COMMAND_PLAY ? play(&given)
                                               : commands_run(&given, gather_entropy()));
}
