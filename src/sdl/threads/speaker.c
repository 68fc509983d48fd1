#include "sdl/threads/speaker.h"

#include "art/sounds.h"

#include <SDL.h>

enum { VOICES = 8, CLOSE_AFTER_MS = 4000, BUFFER_SAMPLES = 512 };

typedef struct voice {
    bool sounding;
    sound_id sound;
    int32_t place; /* in samples; negative while it waits */
} voice;

typedef struct mixer {
    sound_clip clips[SOUND_COUNT]; /* each is made when it is first asked for */
    voice voices[VOICES];          /* guarded by the device's lock */
} mixer;

static void mix(void *context, Uint8 *bytes, int length)
{
    mixer *self = context;
    float *samples = (float *)(void *)bytes;
    for (size_t index = 0; index < (size_t)length / sizeof *samples; index++) {
        float sum = 0;
        for (voice *one = self->voices; one < self->voices + VOICES; one++) {
            if (one->sounding) {
                const sound_clip *clip = &self->clips[one->sound];
                sum += one->place < 0 ? 0 : clip->samples[one->place];
                one->sounding = ++one->place < clip->length;
            }
        }
        samples[index] = sounds_limit(sum);
    }
}

static void say_nothing(const char *file, int line, const char *function, int error,
                        const char *format, ...)
{
    (void)file, (void)line, (void)function, (void)error, (void)format;
}

/* With no sound card, ALSA fills the terminal with its search for one. */
static void *hush_alsa(void)
{
    void *alsa = SDL_LoadObject("libasound.so.2");
    void *symbol = alsa == NULL ? NULL : SDL_LoadFunction(alsa, "snd_lib_error_set_handler");
    if (symbol != NULL) {
        int (*set_handler)(void (*)(const char *, int, const char *, int, const char *, ...));
        SDL_memcpy((void *)&set_handler, (const void *)&symbol, sizeof symbol);
        set_handler(say_nothing);
    }
    return alsa;
}

static void play_until_quiet(mailbox *box, mixer *self, const voice *asked)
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
        for (voice *one = self->voices; one < self->voices + VOICES; one++) {
            if (!one->sounding) {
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
    const voice *asked = mailbox_receive(box, MAILBOX_FOREVER);
    mixer *self = asked != NULL ? SDL_calloc(1, sizeof *self) : NULL;
    if (self == NULL) {
        return;
    }
    void *alsa = hush_alsa();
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
    if (speaker != NULL && mailbox_backlog(speaker) < VOICES) {
        const voice asked = {true, sound, -delay_ms * (SOUND_RATE / 1000)};
        mailbox_post(speaker, &asked, sizeof asked);
    }
}
