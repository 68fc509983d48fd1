/* The real world behind app_host: threads, fonts, clipboard, sound and standard output. */
#ifndef SDL_SERVICES_H
#define SDL_SERVICES_H

#include "app/host.h"
#include "guest/http/server.h"
#include "sdl/draw/fonts.h"
#include "sdl/threads/announcer.h"
#include "sdl/threads/speaker.h"
#include "sdl/threads/speech.h"
#include "sdl/threads/worker.h"

typedef struct services {
    fonts *fonts;
    workers workers;
    writer *writer;
    mailbox *speaker;
    mailbox *announcer;
    speech speech;
    guest_server server;
    bool paste_wanted;
    bool left_a_thread; /* it would not stop, so no library may be shut down under it */
} services;

/* With a NULL folder nothing is saved. False on failure, with the cause in SDL_GetError. */
bool services_start(services *world, data_folder *folder, bool announcing);

/* Waits for the last save, and returns how it ended. Any other thread gets only a moment. */
store_error services_stop(services *world);

app_host services_host(services *world);

#endif
