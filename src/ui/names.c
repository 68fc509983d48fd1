#include "ui/names.h"

typedef struct setting_names {
    phrase_id label;
    phrase_id values[SETTING_MAX_VALUES];
} setting_names;

static const setting_names settings[SETTING_COUNT] = {
    [SETTING_COLOUR] = {SAY_YOUR_COLOUR, {SAY_RED, SAY_WHITE}},
    [SETTING_FIRST_MOVE] = {SAY_FIRST_MOVE, {SAY_YOU, SAY_COMPUTER, SAY_TAKE_TURNS}},
    [SETTING_FRIEND_STARTER] = {SAY_WHO_STARTS, {SAY_RED, SAY_WHITE, SAY_TAKE_TURNS}},
    [SETTING_WATCH_SPEED] = {SAY_SPEED, {SAY_SLOW, SAY_NORMAL, SAY_FAST}},
    [SETTING_MARKS] = {SAY_MARKS, {SAY_OFF, SAY_ON}},
    [SETTING_COORDINATES] = {SAY_COORDINATES, {SAY_OFF, SAY_ON}},
    [SETTING_HOVER_PREVIEW] = {SAY_HOVER_PREVIEW, {SAY_OFF, SAY_ON}},
    [SETTING_SOUND] = {SAY_SOUND, {SAY_OFF, SAY_ON}},
    [SETTING_REDUCED_MOTION] = {SAY_REDUCED_MOTION, {SAY_OFF, SAY_ON}},
};

const char *name_of_game(nf_game kind)
{
    return words(kind == NF_CLASSIC ? SAY_CLASSIC : SAY_ULTIMATE);
}

const char *name_of_level(nf_level level)
{
    static const phrase_id names[LEVEL_COUNT] = {SAY_BEGINNER, SAY_EASY,   SAY_MEDIUM,
                                                 SAY_HARD,     SAY_EXPERT, SAY_MASTER};
    return words(names[level]);
}

const char *name_of_opponent(opponent one)
{
    static const phrase_id names[OPPONENT_COUNT] = {SAY_COMPUTER, SAY_FRIEND, SAY_WATCH,
                                                    SAY_PRACTICE};
    return words(names[one]);
}

const char *name_of_colour(colour one)
{
    return words(one == RED ? SAY_RED : SAY_WHITE);
}

const char *name_of_setting(setting_id setting)
{
    return words(settings[setting].label);
}

const char *name_of_value(setting_id setting, uint8_t value)
{
    return words(settings[setting].values[value]);
}

const char *name_of_board(uint32_t board)
{
    static const phrase_id names[] = {
        SAY_TOP_LEFT_BOARD,    SAY_TOP_BOARD,    SAY_TOP_RIGHT_BOARD,
        SAY_LEFT_BOARD,        SAY_CENTRE_BOARD, SAY_RIGHT_BOARD,
        SAY_BOTTOM_LEFT_BOARD, SAY_BOTTOM_BOARD, SAY_BOTTOM_RIGHT_BOARD,
    };
    return words(names[board]);
}

static sentence with_figures(phrase_id phrase, const score *figures)
{
    const sentence won = words_number(figures->won);
    const sentence drawn = words_number(figures->drawn);
    const sentence lost = words_number(figures->lost);
    return WORDS(phrase, won.text, drawn.text, lost.text);
}

sentence name_of_score(const score *figures)
{
    return with_figures(SAY_SCORE, figures);
}

sentence name_of_tally(const score *figures)
{
    return with_figures(SAY_TALLY, figures);
}

const char *name_of_result(const profile *player, nf_result result)
{
    if (result == NF_DRAW) {
        return words(SAY_DRAW);
    }
    const nf_side winner = result == NF_FIRST_WINS ? NF_FIRST : NF_SECOND;
    return words(profile_colour_of(player, winner) == RED ? SAY_RED_WINS : SAY_WHITE_WINS);
}
