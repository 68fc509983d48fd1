#include "app/flags.h"

#include "base/common.h"
#include "base/number.h"
#include "ui/names.h"
#include "ui/theme.h"

#include <string.h>
#include <strings.h>

enum { LARGEST_SIDE = 8192 };

static bool read_game(flags *given, const char *value)
{
    given->has_game = true;
    return nf_game_read(value, &given->kind);
}

static bool read_opponent(flags *given, const char *value)
{
    for (opponent one = OPPONENT_COMPUTER; one < OPPONENT_COUNT; one++) {
        if (strcasecmp(value, opponent_name(one)) == 0) {
            given->has_opponent = true;
            given->opponent = one;
            return true;
        }
    }
    return false;
}

static bool read_level(flags *given, const char *value)
{
    given->has_level = true;
    return nf_level_read(value, &given->level);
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

static bool read_data_dir(flags *given, const char *value)
{
    given->data_dir = value;
    return *value != '\0';
}

static bool read_seed(flags *given, const char *value)
{
    given->has_seed = true;
    return number_read(value, 0, UINT64_MAX, &given->seed);
}

static bool read_code(flags *given, const char *value)
{
    given->code = value;
    return true;
}

static bool read_announce(flags *given, const char *value)
{
    (void)value;
    return given->announce = true;
}

static bool read_frame_times(flags *given, const char *value)
{
    (void)value;
    return given->frame_times = true;
}

typedef struct flag {
    const char *name;
    bool (*read)(flags *given, const char *value);
    phrase_id expects; /* SAY_NOTHING if it takes no value */
    command command;
} flag;

static const flag known_flags[] = {
    {"--game", read_game, SAY_EXPECTS_GAME, COMMAND_PLAY},
    {"--opponent", read_opponent, SAY_EXPECTS_OPPONENT, COMMAND_PLAY},
    {"--level", read_level, SAY_EXPECTS_LEVEL, COMMAND_PLAY},
    {"--size", read_size, SAY_EXPECTS_SIZE, COMMAND_PLAY},
    {"--data-dir", read_data_dir, SAY_EXPECTS_FOLDER, COMMAND_PLAY},
    {"--seed", read_seed, SAY_EXPECTS_NUMBER, COMMAND_PLAY},
    {"--announce", read_announce, SAY_NOTHING, COMMAND_PLAY},
    {"--frame-times", read_frame_times, SAY_NOTHING, COMMAND_PLAY},
    {"--status", NULL, SAY_NOTHING, COMMAND_STATUS},
    {"--export", NULL, SAY_NOTHING, COMMAND_EXPORT},
    {"--import", read_code, SAY_EXPECTS_CODE, COMMAND_IMPORT},
    {"--help", NULL, SAY_NOTHING, COMMAND_HELP},
    {"-h", NULL, SAY_NOTHING, COMMAND_HELP},
    {"--version", NULL, SAY_NOTHING, COMMAND_VERSION},
};

static const flag *find_flag(const char *argument)
{
    const size_t length = strcspn(argument, "=");
    for (size_t index = 0; index < COUNT_OF(known_flags); index++) {
        const char *name = known_flags[index].name;
        if (strlen(name) == length && strncmp(name, argument, length) == 0) {
            return &known_flags[index];
        }
    }
    return NULL;
}

static bool refuse(sentence *reason, sentence why)
{
    *reason = why;
    return false;
}

/* Takes one flag, and its value, from the front of a list that ends with NULL. */
static bool read_flag(char *const **rest, flags *given, sentence *reason)
{
    const char *argument = *(*rest)++;
    const flag *found = find_flag(argument);
    if (found == NULL) {
        return refuse(reason, WORDS(SAY_UNKNOWN_FLAG, argument));
    }
    const char *value = strchr(argument, '=');
    if (value != NULL && found->expects == SAY_NOTHING) {
        return refuse(reason, WORDS(SAY_TAKES_NO_VALUE, found->name));
    }
    if (value != NULL) {
        value++;
    } else if (found->expects != SAY_NOTHING) {
        if (**rest == NULL || find_flag(**rest) != NULL) {
            return refuse(reason, WORDS(SAY_NEEDS_VALUE, found->name, words(found->expects)));
        }
        value = *(*rest)++;
    }
    if (found->read != NULL && !found->read(given, value)) {
        return refuse(reason, WORDS(SAY_BAD_VALUE, found->name, words(found->expects), value));
    }
    if (found->command != COMMAND_PLAY) {
        if (given->command != COMMAND_PLAY && found->command != COMMAND_HELP) {
            return refuse(reason, WORDS(SAY_ONE_COMMAND, found->name));
        }
        given->command = found->command;
    }
    return true;
}

static bool level_exists(nf_game kind, nf_level level, sentence *reason)
{
    const nf_level strongest = nf_level_strongest(kind);
    return level <= strongest ||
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

bool flags_apply(const flags *given, profile *player, sentence *reason)
{
    const nf_game kind = given->has_game ? given->kind : player->kind;
    if (given->has_level && !level_exists(kind, given->level, reason)) {
        return false;
    }
    player->kind = kind;
    if (given->has_opponent) {
        profile_set_opponent(player, given->opponent);
        player->watch_paused &= given->opponent != OPPONENT_WATCH;
    }
    if (given->has_level && player->opponent == OPPONENT_WATCH) {
        profile_set_level(player, kind, LEVEL_OF_RED, given->level);
        profile_set_level(player, kind, LEVEL_OF_WHITE, given->level);
    } else if (given->has_level) {
        const bool practising = player->opponent == OPPONENT_PRACTICE || given->file != NULL;
        profile_set_level(player, kind, practising ? LEVEL_OF_PRACTICE : LEVEL_OF_COMPUTER,
                          given->level);
    }
    return true;
}
