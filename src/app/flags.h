/* The command line of `ninefold`. */
#ifndef APP_FLAGS_H
#define APP_FLAGS_H

#include "app/transfer/arrival.h"
#include "play/profile/profile.h"
#include "words/words.h"

typedef enum command {
    COMMAND_PLAY,
    COMMAND_HELP,
    COMMAND_VERSION,
    COMMAND_STATUS,
    COMMAND_EXPORT,
    COMMAND_IMPORT,
} command;

typedef struct flags {
    command command;
    const char *code; /* to import */
    const char *data_dir;
    const char *file;
    bool has_game;
    nf_game kind;
    bool has_opponent;
    opponent opponent;
    bool has_level;
    nf_level level;
    bool has_clock;
    time_control clock;
    bool has_listen;
    endpoint listen;
    bool has_seed;
    uint64_t seed;
    int32_t width; /* 0 unless given */
    int32_t height;
    bool announce;
    bool frame_times;
} flags;

/* Both return false, and the reason, for a wrong call. `arguments` ends with NULL, and does not
 * hold the program's name. `file` is what FILE holds, or NULL. */
bool flags_read(char *const arguments[], flags *given, sentence *reason);
bool flags_apply(const flags *given, const incoming_text *file, profile *player, sentence *reason);

#endif
