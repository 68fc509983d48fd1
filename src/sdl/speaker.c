#include "sdl/speaker.h"

#include "art/sounds.h"

#include <SDL.h>

enum { VOICES = 8, CLOSE_AFTER_MS = 4000, BUFFER_SAMPLES = 512 };

typedef struct voice {
    bool sounding;
    sound_id sound;
    int32_t place; /* in samples; negative while it waits */
} voice;

struct speaker {
    SDL_Thread *thread;
    sound_clip clips[SOUND_COUNT];

    SDL_mutex *lock; /* guards the rest */
    SDL_cond *changed;
    voice voices[VOICES];
    bool wanted;
    bool quitting;
};

static void mix(void *context, Uint8 *bytes, int length)
{
    speaker *self = context;
    float *samples = (float *)(void *)bytes;
    SDL_memset(bytes, 0, (size_t)length);
    SDL_LockMutex(self->lock);
    for (voice *one = self->voices; one < self->voices + VOICES; one++) {
        for (size_t index = 0; one->sounding && index < (size_t)length / sizeof(float); index++) {
            samples[index] += one->place < 0 ? 0 : self->clips[one->sound].samples[one->place];
            one->sounding = ++one->place < SOUND_LENGTH;
        }
    }
    SDL_UnlockMutex(self->lock);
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

/* Whether a sound was asked for before the time ran out. */
static bool await_sound(speaker *self, Uint32 timeout_ms)
{
    SDL_LockMutex(self->lock);
    while (!self->wanted && !self->quitting &&
           SDL_CondWaitTimeout(self->changed, self->lock, timeout_ms) == 0) {
    }
    const bool wanted = self->wanted && !self->quitting;
    self->wanted = false;
    SDL_UnlockMutex(self->lock);
    return wanted;
}

static void play_until_quiet(speaker *self)
{
    const SDL_AudioSpec format = {.freq = SOUND_RATE,
                                  .format = AUDIO_F32SYS,
                                  .channels = 1,
                                  .samples = BUFFER_SAMPLES,
                                  .callback = mix,
                                  .userdata = self};
    const SDL_AudioDeviceID device = SDL_OpenAudioDevice(NULL, 0, &format, NULL, 0);
    if (device == 0) {
        SDL_LockMutex(self->lock);
        SDL_zeroa(self->voices);
        SDL_UnlockMutex(self->lock);
        return;
    }
    SDL_PauseAudioDevice(device, 0);
    while (await_sound(self, CLOSE_AFTER_MS)) {
    }
    SDL_CloseAudioDevice(device);
}

static int run(void *context)
{
    speaker *self = context;
    sounds_make_click(&self->clips[SOUND_PIECE], 980);
    sounds_make_click(&self->clips[SOUND_LARGE_PIECE], 610);
    sounds_make_chalk(&self->clips[SOUND_CHALK]);
    void *alsa = hush_alsa();
    if (SDL_AudioInit(NULL) == 0) {
        while (await_sound(self, SDL_MUTEX_MAXWAIT)) {
            play_until_quiet(self);
        }
        SDL_AudioQuit();
    }
    SDL_UnloadObject(alsa);
    return 0;
}

speaker *speaker_create(void)
{
    speaker *self = SDL_calloc(1, sizeof *self);
    if (self == NULL) {
        return NULL;
    }
    self->lock = SDL_CreateMutex();
    self->changed = SDL_CreateCond();
    if (self->lock == NULL || self->changed == NULL) {
        speaker_destroy(self);
        return NULL;
    }
    return self;
}

void speaker_destroy(speaker *self)
{
    if (self == NULL) {
        return;
    }
    if (self->thread != NULL) {
        SDL_LockMutex(self->lock);
        self->quitting = true;
        SDL_CondSignal(self->changed);
        SDL_UnlockMutex(self->lock);
        SDL_WaitThread(self->thread, NULL);
    }
    SDL_DestroyCond(self->changed);
    SDL_DestroyMutex(self->lock);
    SDL_free(self);
}

void speaker_play(speaker *self, sound_id sound, int32_t delay_ms)
{
    if (self == NULL) {
        return;
    }
    SDL_LockMutex(self->lock);
    for (voice *one = self->voices; one < self->voices + VOICES; one++) {
        if (!one->sounding) {
            *one = (voice){true, sound, -delay_ms * (SOUND_RATE / 1000)};
            break;
        }
    }
    self->wanted = true;
    SDL_CondSignal(self->changed);
    SDL_UnlockMutex(self->lock);
    if (self->thread == NULL) {
        self->thread = SDL_CreateThread(run, "speaker", self);
    }
}
