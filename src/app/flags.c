#include "app/flags.h"

#include "base/number.h"
#include "base/option.h"
#include "ui/frame/theme.h"
#include "ui/kit/names.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

enum { LARGEST_SIDE = 8192 };

/* Those that take a value come first. */
typedef enum flag {
    GAME,
    OPPONENT,
    LEVEL,
    SIZE,
    DATA_DIR,
    SEED,
    IMPORT,
    ANNOUNCE,
    FRAME_TIMES,
    STATUS,
    EXPORT,
    HELP,
    VERSION,
    FLAG_COUNT
} flag;

static const struct option OPTIONS[FLAG_COUNT + 1] = {
    {"game", required_argument, NULL, FIRST_OPTION + GAME},
    {"opponent", required_argument, NULL, FIRST_OPTION + OPPONENT},
    {"level", required_argument, NULL, FIRST_OPTION + LEVEL},
    {"size", required_argument, NULL, FIRST_OPTION + SIZE},
    {"data-dir", required_argument, NULL, FIRST_OPTION + DATA_DIR},
    {"seed", required_argument, NULL, FIRST_OPTION + SEED},
    {"import", required_argument, NULL, FIRST_OPTION + IMPORT},
    {"announce", no_argument, NULL, FIRST_OPTION + ANNOUNCE},
    {"frame-times", no_argument, NULL, FIRST_OPTION + FRAME_TIMES},
    {"status", no_argument, NULL, FIRST_OPTION + STATUS},
    {"export", no_argument, NULL, FIRST_OPTION + EXPORT},
    {"help", no_argument, NULL, FIRST_OPTION + HELP},
    {"version", no_argument, NULL, FIRST_OPTION + VERSION},
};

static const phrase_id EXPECTED[FLAG_COUNT] = {
    [GAME] = SAY_EXPECTS_GAME,   [OPPONENT] = SAY_EXPECTS_OPPONENT, [LEVEL] = SAY_EXPECTS_LEVEL,
    [SIZE] = SAY_EXPECTS_SIZE,   [DATA_DIR] = SAY_EXPECTS_FOLDER,   [SEED] = SAY_EXPECTS_NUMBER,
    [IMPORT] = SAY_EXPECTS_CODE,
};

static const command COMMANDS[FLAG_COUNT] = {
    [IMPORT] = COMMAND_IMPORT, [STATUS] = COMMAND_STATUS,   [EXPORT] = COMMAND_EXPORT,
    [HELP] = COMMAND_HELP,     [VERSION] = COMMAND_VERSION,
};

static bool read_opponent(flags *given, const char *value)
{
    for (opponent one = OPPONENT_COMPUTER; one < OPPONENT_COUNT; one++) {
        if (strcasecmp(value, seatings[one].name) == 0) {
            given->has_opponent = true;
            given->opponent = one;
            return true;
        }
    }
    return false;
}

static bool read_size(flags *given, const char *value)
{
    char first[8] = "";
    const size_t length = strcspn(value, "xX");
    if (length >= sizeof first || value[length] == '\0') {
        return false;
    }
    memcpy(first, value, length);
    uint64_t width;
    uint64_t height;
    if (!number_read(first, SMALLEST_SIDE, LARGEST_SIDE, &width) ||
        !number_read(value + length + 1, SMALLEST_SIDE, LARGEST_SIDE, &height)) {
        return false;
    }
    given->width = (int32_t)width;
    given->height = (int32_t)height;
    return true;
}

/* False if the value is not one that the flag takes. */
static bool take(flags *given, flag which, const char *value)
{
    given->announce |= which == ANNOUNCE;
    given->frame_times |= which == FRAME_TIMES;
    switch (which) {
    case GAME:
        return given->has_game = nf_game_read(value, &given->kind);
    case OPPONENT:
        return read_opponent(given, value);
    case LEVEL:
        return given->has_level = level_read(value, &given->level);
    case SIZE:
        return read_size(given, value);
    case SEED:
        return given->has_seed = number_read(value, 0, UINT64_MAX, &given->seed);
    case DATA_DIR:
        given->data_dir = value;
        return *value != '\0';
    case IMPORT:
        given->code = value;
        return true;
    default:
        return true;
    }
}

static bool refuse(sentence *reason, sentence why)
{
    *reason = why;
    return false;
}

/* Takes one flag, and its value, from the front of a list that ends with NULL. */
static bool read_flag(char *const **rest, flags *given, sentence *reason)
{
    int which;
    const option_status status = option_read(*rest, OPTIONS, &which);
    if (status == OPTION_UNKNOWN) {
        return refuse(reason, WORDS(SAY_UNKNOWN_FLAG, **rest));
    }
    char name[sizeof "--frame-times"];
    (void)snprintf(name, sizeof name, "--%s", OPTIONS[which].name);
    if (status == OPTION_TAKES_NO_VALUE) {
        return refuse(reason, WORDS(SAY_TAKES_NO_VALUE, name));
    }
    const char *value = optarg;
    const int used = optind - 1;
    int next; /* "--data-dir --status" has left out a folder, and does not name one */
    if (status == OPTION_LACKS_VALUE ||
        (used == 2 && option_read(*rest + 1, OPTIONS, &next) != OPTION_UNKNOWN)) {
        return refuse(reason, WORDS(SAY_NEEDS_VALUE, name, words(EXPECTED[which])));
    }
    *rest += used;
    if (!take(given, (flag)which, value)) {
        return refuse(reason, WORDS(SAY_BAD_VALUE, name, words(EXPECTED[which]), value));
    }
    if (COMMANDS[which] != COMMAND_PLAY) {
        if (given->command != COMMAND_PLAY && which != HELP) {
            return refuse(reason, WORDS(SAY_ONE_COMMAND, name));
        }
        given->command = COMMANDS[which];
    }
    return true;
}

bool level_exists(nf_game kind, nf_level level, sentence *reason)
{
    const nf_level strongest = nf_level_strongest(kind);
    return level <= level_last(kind) ||
           refuse(reason, WORDS(SAY_NO_SUCH_LEVEL_HERE, name_of_game(kind), name_of_level(level),
                                name_of_level(strongest)));
}

bool flags_read(char *const arguments[], flags *given, sentence *reason)
{
    *given = (flags){.command = COMMAND_PLAY};
    bool flags_ended = false;
    for (char *const *rest = arguments; *rest != NULL && given->command != COMMAND_HELP;) {
        if (!flags_ended && strcmp(*rest, "--") == 0) {
            flags_ended = true;
            rest++;
        } else if (!flags_ended && **rest == '-') {
            if (!read_flag(&rest, given, reason)) {
                return false;
            }
        } else if (given->file != NULL) {
            return refuse(reason, WORDS(SAY_ONE_FILE, *rest));
        } else {
            given->file = *rest++;
        }
    }
    if (given->file != NULL && given->command > COMMAND_VERSION) {
        return refuse(reason, WORDS(SAY_NO_FILE_WANTED, given->file));
    }
    return !(given->has_game && given->has_level) ||
           level_exists(given->kind, given->level, reason);
}
