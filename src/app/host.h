/* All that the app needs from the world. The window provides it, and so do the tests. */
#ifndef APP_HOST_H
#define APP_HOST_H

#include "app/job.h"
#include "guest/visit.h"
#include "store/disk/writer.h"
#include "ui/frame/frame.h"
#include "ui/sound.h"

/* Each lane has a thread, so neither cancels the other or waits for it. */
typedef enum lane {
    MOVE_LANE,  /* the move that the game waits for */
    COACH_LANE, /* hints, reviews, commentary and puzzles */
    LANE_COUNT
} lane;

/* None of these may wait. What they lead to comes back as an event. */
typedef struct app_host {
    void *context;
    text_ruler ruler;
    guest_transport transport;
    void (*start_job)(void *context, lane which, const job *wanted); /* replaces any other */
    void (*cancel_job)(void *context, lane which);
    uint32_t (*today)(void *context); /* as in base/calendar.h */
    bool (*copy)(void *context, const char *text);
    void (*ask_to_paste)(void *context);
    void (*announce)(void *context, const char *text);
    bool (*speak)(void *context, const char *text); /* false if there is no voice */
    void (*hush)(void *context);
    void (*play_sound)(void *context, sound_id sound, int32_t delay_ms);

    /* These are as in store/disk/writer.h. */
    writer *writer;
    void (*save)(writer *thread, const profile *player);
    void (*save_import)(writer *thread, const profile *before, const profile *after);
    void (*export_code)(writer *thread, const profile *player);
    void (*export_game)(writer *thread, const char *text, uint32_t day);
    void (*keep_game)(writer *thread, const past_game *ended);
    void (*list_games)(writer *thread);
} app_host;

#endif
