#include "app/flags.h"

#include "base/flag_reader.h"
#include "base/number.h"
#include "guest/address.h"
#include "play/profile/people.h"
#include "ui/frame/theme.h"
#include "ui/kit/names.h"

#include <string.h>
#include <strings.h>

enum { LARGEST_SIDE = 8192 };

static bool read_game(flags *given, const char *value)
{
    return given->has_game = nf_game_read(value, &given->kind);
}

static bool read_level(flags *given, const char *value)
{
    return given->has_level = level_read(value, &given->level);
}

static bool read_clock(flags *given, const char *value)
{
    return given->has_clock = time_control_read(value, &given->clock);
}

static bool read_listen(flags *given, const char *value)
{
    return given->has_listen = endpoint_read(value, &given->listen);
}

static bool read_seed(flags *given, const char *value)
{
    return given->has_seed = number_read(value, 0, UINT64_MAX, &given->seed);
}

static bool read_folder(flags *given, const char *value)
{
    given->data_dir = value;
    return *value != '\0';
}

static bool read_code(flags *given, const char *value)
{
    given->code = value;
    return true;
}

static bool turn_on_announce(flags *given, const char *value)
{
    (void)value;
    return given->announce = true;
}

static bool turn_on_frame_times(flags *given, const char *value)
{
    (void)value;
    return given->frame_times = true;
}

static bool read_opponent(flags *given, const char *value)
{
    for (opponent one = OPPONENT_COMPUTER; one < OPPONENT_COUNT; one++) {
        if (strcasecmp(value, rules_against[one].name) == 0) {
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

typedef struct flag_row {
    flag_syntax syntax;
    bool (*read)(flags *given, const char *value); /* false for a value that it does not take */
    phrase_id expects;
    command command;
} flag_row;

static const flag_row FLAGS[] = {
    {{"--game", "GAME"}, read_game, .expects = SAY_EXPECTS_GAME},
    {{"--opponent", "OPPONENT"}, read_opponent, .expects = SAY_EXPECTS_OPPONENT},
    {{"--level", "LEVEL"}, read_level, .expects = SAY_EXPECTS_LEVEL},
    {{"--clock", "MINUTES+SECONDS"}, read_clock, .expects = SAY_EXPECTS_CLOCK},
    {{"--listen", "ADDRESS:PORT"}, read_listen, .expects = SAY_EXPECTS_ENDPOINT},
    {{"--size", "WxH"}, read_size, .expects = SAY_EXPECTS_SIZE},
    {{"--data-dir", "FOLDER"}, read_folder, .expects = SAY_EXPECTS_FOLDER},
    {{"--seed", "N"}, read_seed, .expects = SAY_EXPECTS_NUMBER},
    {{"--import", "CODE"}, read_code, .expects = SAY_EXPECTS_CODE, .command = COMMAND_IMPORT},
    {{"--announce", NULL}, .read = turn_on_announce},
    {{"--frame-times", NULL}, .read = turn_on_frame_times},
    {{"--status", NULL}, .command = COMMAND_STATUS},
    {{"--export", NULL}, .command = COMMAND_EXPORT},
    {{"--help", NULL}, .command = COMMAND_HELP},
    {{"--version", NULL}, .command = COMMAND_VERSION},
};

static bool refuse(sentence *reason, sentence why)
{
    *reason = why;
    return false;
}

/* Takes one flag, and its value, from the front of a list that ends with NULL. */
static bool read_flag(char *const **rest, flags *given, sentence *reason)
{
    const flag_found found = FLAG_FIND(*rest, FLAGS);
    if (found.fault == FLAG_UNKNOWN) {
        return refuse(reason, WORDS(SAY_UNKNOWN_FLAG, **rest));
    }
    const flag_row *row = &FLAGS[found.row];
    const char *name = row->syntax.name;
    if (found.fault == FLAG_TAKES_NO_VALUE) {
        return refuse(reason, WORDS(SAY_TAKES_NO_VALUE, name));
    }
    /* "--data-dir --status" has left out the folder, rather than naming one. */
    if (found.fault == FLAG_LACKS_VALUE ||
        (found.words_used == 2 && FLAG_FIND(*rest + 1, FLAGS).fault != FLAG_UNKNOWN)) {
        return refuse(reason, WORDS(SAY_NEEDS_VALUE, name, words(row->expects)));
    }
    *rest += found.words_used;
    if (row->read != NULL && !row->read(given, found.value)) {
        return refuse(reason, WORDS(SAY_BAD_VALUE, name, words(row->expects), found.value));
    }
    if (row->command != COMMAND_PLAY) {
        if (given->command != COMMAND_PLAY && row->command != COMMAND_HELP) {
            return refuse(reason, WORDS(SAY_ONE_COMMAND, name));
        }
        given->command = row->command;
    }
    return true;
}

/* False, and the reason, if the game has no such level. */
static bool level_exists(nf_game kind, nf_level level, sentence *reason)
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

bool flags_apply(const flags *given, const incoming_text *file, profile *player, sentence *reason)
{
    nf_game kind = given->has_game ? given->kind : player->kind;
    bool opens_a_game = false;
    if (file != NULL && given->has_level) { /* the level is for the file's game */
        const bool suits = given->level <= nf_level_strongest(kind);
        const arrival came = arrival_read(file, suits ? kind : NF_ULTIMATE, NULL);
        opens_a_game = came.kind == ARRIVAL_GAME;
        kind = opens_a_game ? nf_position_game(&came.game.start) : kind;
    }
    if (given->has_level && !level_exists(kind, given->level, reason)) {
        return false;
    }
    player->kind = kind;
    if (given->has_clock) {
        profile_set_time_control(player, given->clock);
    }
    if (given->has_opponent) {
        profile_set_opponent(player, given->opponent);
        player->watch_paused &= given->opponent != OPPONENT_WATCH;
    }
    if (given->has_level && player->opponent == OPPONENT_WATCH &&
        (given->has_opponent || !opens_a_game)) {
        profile_set_level(player, kind, LEVEL_OF_RED, given->level);
        profile_set_level(player, kind, LEVEL_OF_WHITE, given->level);
    } else if (given->has_level) {
        const bool practising = player->opponent == OPPONENT_PRACTICE || opens_a_game;
        profile_set_level(player, kind, practising ? LEVEL_OF_PRACTICE : LEVEL_OF_COMPUTER,
                          given->level);
    }
    return true;
}
