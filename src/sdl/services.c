#include "sdl/services.h"

#include "base/calendar.h"
#include "base/clock.h"
#include "words/language.h"

enum { MOST_SEARCH_THREADS = 4, QUIT_PATIENCE_MS = 150 };

bool services_start(services *world, data_folder *folder, bool announcing)
{
    /* One core is left for drawing. */
    const int32_t threads = clamp(SDL_GetCPUCount() - 1, 1, MOST_SEARCH_THREADS);
    *world = (services){
        .fonts = fonts_open(),
        .writer = writer_start(folder),
        .speaker = speaker_start(),
        .server.idle_ms = SERVER_IDLE_MS,
        .announcer = announcing ? announcer_start() : NULL,
    };
    if (!workers_start(&world->workers, job_run, (uint32_t)threads) || world->writer == NULL) {
        SDL_OutOfMemory();
        return false;
    }
    return world->fonts != NULL;
}

store_error services_stop(services *world)
{
    speech_hush(&world->speech);
    bool ended = workers_stop(&world->workers, QUIT_PATIENCE_MS);
    const store_error last_save =
        world->writer != NULL ? writer_stop(world->writer) : (store_error){.status = STORE_OK};
    ended &= mailbox_close(world->speech.box, QUIT_PATIENCE_MS);
    ended &= mailbox_close(world->speaker, QUIT_PATIENCE_MS);
    ended &= mailbox_close(world->announcer, QUIT_PATIENCE_MS);
    world->left_a_thread = !ended;
    fonts_close(world->fonts);
    return last_save;
}

static void start_thinking(void *context, lane which, const job *request)
{
    workers_ask(&((services *)context)->workers, which, request);
}

static void stop_thinking(void *context, lane which)
{
    mailbox_cancel(((services *)context)->workers.lanes[which].box);
}

static uint32_t today(void *context)
{
    (void)context;
    return nf_calendar_today();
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

static void announce(void *context, const char *text)
{
    announcer_say(((services *)context)->announcer, text);
}

static bool speak(void *context, const char *text)
{
    speech *server = &((services *)context)->speech;
    if ((server->box == NULL || *text == '\0') && !speech_start(server)) {
        return false;
    }
    if (*text != '\0') {
        speech_say(server, text, language_in_use()->code, (int64_t)clock_milliseconds());
    }
    return true;
}

static void hush(void *context)
{
    speech_hush(&((services *)context)->speech);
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
        .transport = server_transport(&world->server),
        .start_job = start_thinking,
        .cancel_job = stop_thinking,
        .writer = world->writer,
        .save = writer_save,
        .save_import = writer_save_import,
        .export_code = writer_export_code,
        .export_game = writer_export_game,
        .keep_game = writer_keep_game,
        .list_games = writer_list_games,
        .today = today,
        .copy = copy,
        .ask_to_paste = ask_to_paste,
        .announce = announce,
        .speak = speak,
        .hush = hush,
        .play_sound = play_sound,
    };
}
