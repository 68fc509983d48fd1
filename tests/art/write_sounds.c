/* Writes each sound as a WAV file in the current folder, to be heard or plotted. */
#define SDL_MAIN_HANDLED

#include "art/sounds.h"
#include "base/common.h"

#include <SDL.h>
#include <stdbool.h>

static const char *const names[] = {"piece.wav", "large-piece.wav", "chalk.wav", "win.wav",
                                    "loss.wav",  "draw.wav",        "tick.wav"};
_Static_assert(COUNT_OF(names) == SOUND_COUNT, "each sound has a name");

static bool write_wav(SDL_RWops *file, const sound_clip *clip)
{
    enum { FORMAT_SIZE = 16, PCM = 1, CHANNELS = 1, SAMPLE_SIZE = 2, REST_OF_HEADER = 36 };
    const Uint32 size = SAMPLE_SIZE * (Uint32)clip->length;
    bool written = SDL_RWwrite(file, "RIFF", 4, 1) && SDL_WriteLE32(file, REST_OF_HEADER + size) &&
                   SDL_RWwrite(file, "WAVEfmt ", 8, 1) && SDL_WriteLE32(file, FORMAT_SIZE) &&
                   SDL_WriteLE16(file, PCM) && SDL_WriteLE16(file, CHANNELS) &&
                   SDL_WriteLE32(file, SOUND_RATE) &&
                   SDL_WriteLE32(file, SOUND_RATE * SAMPLE_SIZE) &&
                   SDL_WriteLE16(file, SAMPLE_SIZE) && SDL_WriteLE16(file, 8 * SAMPLE_SIZE) &&
                   SDL_RWwrite(file, "data", 4, 1) && SDL_WriteLE32(file, size);
    for (int32_t index = 0; written && index < clip->length; index++) {
        written = SDL_WriteLE16(file, (Uint16)SDL_lroundf(clip->samples[index] * INT16_MAX));
    }
    return SDL_RWclose(file) == 0 && written;
}

int main(void)
{
    static sound_clip clip;
    for (sound_id sound = 0; sound < SOUND_COUNT; sound++) {
        sounds_make(sound, &clip);
        SDL_RWops *file = SDL_RWFromFile(names[sound], "wb");
        if (file == NULL || !write_wav(file, &clip)) {
            SDL_Log("%s: %s", names[sound], SDL_GetError());
            return EXIT_FAILED;
        }
    }
    return EXIT_DONE;
}
