#include "sdl/threads/speaker.h"
#include "support/test.h"

#include <SDL.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static bool file_has_sound(const char *path)
{
    FILE *file = fopen(path, "rb");
    int byte = 0;
    while (file != NULL && (byte = fgetc(file)) == 0) {
    }
    if (file != NULL) {
        fclose(file);
    }
    return byte > 0;
}

TEST(a_sound_reaches_the_device)
{
    char path[] = "/tmp/ninefold-sound-XXXXXX";
    close(mkstemp(path));
    setenv("SDL_AUDIODRIVER", "disk", 1);
    setenv("SDL_DISKAUDIOFILE", path, 1);
    mailbox *loud = speaker_start();
    speaker_play(loud, SOUND_PIECE, 0);
    for (int wait = 0; wait < 3000 && !file_has_sound(path); wait++) {
        SDL_Delay(10);
    }
    mailbox_close(loud, MAILBOX_FOREVER);
    ck_assert(file_has_sound(path));
    unlink(path);
    SDL_Quit();
}
