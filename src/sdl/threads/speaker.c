#include "sdl/threads/speaker.h"

#include "art/sounds.h"

#include <SDL.h>

enum { MOST_PLAYBACKS = 8, CLOSE_AFTER_MS = 4000, BUFFER_SAMPLES = 512 };

typedef struct playback {
    bool is_playing;
    sound_id sound;
    int32_t next_sample; /* negative during the delay before it starts */
} playback;

typedef struct mixer {
    sound_clip clips[SOUND_COUNT];      /* each is made when it is first asked for */
    playback playbacks[MOST_PLAYBACKS]; /* guarded by the device's lock */
} mixer;

static void mix(void *context, Uint8 *bytes, int length)
{
    mixer *self = context;
    float *samples = (float *)(void *)bytes;
    for (size_t index = 0; index < (size_t)length / sizeof *samples; index++) {
        float sum = 0;
        for (playback *one = self->playbacks; one < self->playbacks + MOST_PLAYBACKS; one++) {
            if (one->is_playing) {
                const sound_clip *clip = &self->clips[one->sound];
                sum += one->next_sample < 0 ? 0 : clip->samples[one->next_sample];
                one->is_playing = ++one->next_sample < clip->length;
            }
        }
        samples[index] = sounds_limit(sum);
    }
}

static void ignore_alsa_error(const char *file, int line, const char *function, int error,
                              const char *format, ...)
{
    (void)file, (void)line, (void)function, (void)error, (void)format;
}

/* With no sound card, ALSA fills the terminal with its search for one. */
static void *silence_alsa(void)
{
    void *alsa = SDL_LoadObject("libasound.so.2");
    void *symbol = alsa == NULL ? NULL : SDL_LoadFunction(alsa, "snd_lib_error_set_handler");
    if (symbol != NULL) {
        int (*set_handler)(void (*)(const char *, int, const char *, int, const char *, ...));
        SDL_memcpy((void *)&set_handler, (const void *)&symbol, sizeof symbol);
        set_handler(ignore_alsa_error);
    }
    return alsa;
}

static void play_until_quiet(mailbox *box, mixer *self, const playback *asked)
{
    const SDL_AudioSpec format = {.freq = SOUND_RATE,
                                  .format = AUDIO_F32SYS,
                                  .channels = 1,
                                  .samples = BUFFER_SAMPLES,
                                  .callback = mix,
                                  .userdata = self};
    const SDL_AudioDeviceID device = SDL_OpenAudioDevice(NULL, 0, &format, NULL, 0);
    if (device == 0) {
        return;
    }
    SDL_PauseAudioDevice(device, 0);
    for (; asked != NULL; asked = mailbox_receive(box, CLOSE_AFTER_MS)) {
        if (self->clips[asked->sound].length == 0) {
            sounds_make(asked->sound, &self->clips[asked->sound]);
        }
        SDL_LockAudioDevice(device);
        for (playback *one = self->playbacks; one < self->playbacks + MOST_PLAYBACKS; one++) {
            if (!one->is_playing) {
                *one = *asked;
                break;
            }
        }
        SDL_UnlockAudioDevice(device);
    }
    SDL_CloseAudioDevice(device);
}

static void serve(mailbox *box, void *context)
{
    (void)context;
    const playback *asked = mailbox_receive(box, MAILBOX_FOREVER);
    mixer *self = asked != NULL ? SDL_calloc(1, sizeof *self) : NULL;
    if (self == NULL) {
        return;
    }
    void *alsa = silence_alsa();
    const bool has_driver = SDL_AudioInit(NULL) == 0;
    for (; asked != NULL; asked = mailbox_receive(box, MAILBOX_FOREVER)) {
        if (has_driver) {
            play_until_quiet(box, self, asked);
        }
    }
    SDL_AudioQuit();
    SDL_UnloadObject(alsa);
    SDL_free(self);
    SDL_TLSCleanup(); /* SDL frees its last error only for threads of its own making */
}

mailbox *speaker_start(void)
{
    return mailbox_open(serve, NULL);
}

void speaker_play(mailbox *speaker, sound_id sound, int32_t delay_ms)
{
    /* A device that is stuck must not gather sounds without end. */
    if (speaker != NULL && mailbox_backlog(speaker) < MOST_PLAYBACKS) {
        const playback asked = {
            .is_playing = true, .sound = sound, .next_sample = -delay_ms * (SOUND_RATE / 1000)};
        mailbox_post(speaker, &asked, sizeof asked);
    }
}
