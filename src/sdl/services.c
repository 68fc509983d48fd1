#include "sdl/services.h"

#include "base/calendar.h"
#include "words/language.h"

#include <stdio.h>
#include <time.h>

enum { MOST_SEARCH_THREADS = 4 };

bool services_start(services *world, data_folder *folder, bool announcing)
{
    /* One core is left for drawing. */
    const int32_t threads = clamp(SDL_GetCPUCount() - 1, 1, MOST_SEARCH_THREADS);
    *world = (services){
        .fonts = fonts_open(),
        .writer = writer_start(folder),
        .speaker = speaker_start(),
        .announcing = announcing,
    };
    if (!worker_start(&world->worker, job_run, (uint32_t)threads) || world->writer == NULL) {
        SDL_OutOfMemory();
        return false;
    }
    return world->fonts != NULL;
}

store_error services_stop(services *world)
{
    worker_stop(&world->worker);
    const store_error last_save =
        world->writer != NULL ? writer_stop(world->writer) : (store_error){.status = STORE_OK};
    speech_stop(world->speech);
    mailbox_close(world->speaker, MAILBOX_FOREVER);
    fonts_close(world->fonts);
    return last_save;
}

static void start_thinking(void *context, const job *request)
{
    worker_ask(&((services *)context)->worker, request);
}

static void stop_thinking(void *context)
{
    mailbox_cancel(((services *)context)->worker.box);
}

static void save(void *context, const profile *player)
{
    writer_save(((services *)context)->writer, player);
}

static void save_import(void *context, const profile *before, const profile *after)
{
    writer_save_import(((services *)context)->writer, before, after);
}

static void export_code(void *context, const profile *player)
{
    writer_export_code(((services *)context)->writer, player);
}

static void keep_game(void *context, const past_game *ended)
{
    writer_keep_game(((services *)context)->writer, ended);
}

static void list_games(void *context)
{
    writer_list_games(((services *)context)->writer);
}

static uint32_t today(void *context)
{
    (void)context;
    const time_t now = time(NULL);
    struct tm local;
    return localtime_r(&now, &local) == NULL
               ? 0
               : nf_calendar_day(local.tm_year + 1900, local.tm_mon + 1, local.tm_mday);
}

static bool copy(void *context, const char *text)
{
    (void)context;
    return SDL_SetClipboardText(text) == 0;
}

static void ask_to_paste(void *context)
{
    ((services *)context)->paste_wanted = true;
}

void services_announce(services *world, const char *text)
{
    /* Once the listener has gone, the game goes on without it. */
    world->announcing = world->announcing && puts(text) != EOF && fflush(stdout) != EOF;
}

static void announce(void *context, const char *text)
{
    services_announce(context, text);
}

static bool speak(void *context, const char *text)
{
    services *world = context;
    if (!world->speech_sought) {
        world->speech_sought = true;
        world->speech = speech_start();
    }
    if (*text != '\0') {
        speech_say(world->speech, text, language_in_use()->code);
    }
    return world->speech != NULL;
}

static void hush(void *context)
{
    speech_hush(((services *)context)->speech);
}

static void play_sound(void *context, sound_id sound, int32_t delay_ms)
{
    speaker_play(((services *)context)->speaker, sound, delay_ms);
}

app_host services_host(services *world)
{
    return (app_host){
        .context = world,
        .ruler = fonts_ruler(world->fonts),
        .start_job = start_thinking,
        .cancel_job = stop_thinking,
        .save = save,
        .save_import = save_import,
        .export_code = export_code,
        .keep_game = keep_game,
        .list_games = list_games,
        .today = today,
        .copy = copy,
        .ask_to_paste = ask_to_paste,
        .announce = announce,
        .speak = speak,
        .hush = hush,
        .play_sound = play_sound,
    };
}
