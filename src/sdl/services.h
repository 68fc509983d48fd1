/* The real world behind app_host: threads, fonts, clipboard, sound and standard output. */
#ifndef SDL_SERVICES_H
#define SDL_SERVICES_H

#include "app/host.h"
#include "sdl/draw/fonts.h"
#include "sdl/speaker.h"
#include "sdl/speech.h"
#include "sdl/worker.h"
#include "store/disk/writer.h"

typedef struct services {
    fonts *fonts;
    worker worker;
    writer *writer;
    mailbox *speaker;
    mailbox *speech;
    bool speech_sought;
    bool announcing;
    bool paste_wanted;
} services;

/* With a NULL folder nothing is saved. False on failure, with the cause in SDL_GetError. */
bool services_start(services *world, data_folder *folder, bool announcing);

/* Waits for the last save, and returns how it ended. */
store_error services_stop(services *world);

app_host services_host(services *world);
void services_announce(services *world, const char *text);

#endif
