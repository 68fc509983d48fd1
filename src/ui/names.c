#include "ui/names.h"

#include "ui/geometry.h"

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
    [SETTING_LANGUAGE] = {SAY_LANGUAGE, {SAY_SYSTEM_LANGUAGE, SAY_IN_ENGLISH, SAY_IN_SPANISH}},
    [SETTING_SPEECH] = {SAY_SPEECH, {SAY_OFF, SAY_ON}},
    [SETTING_HIGH_CONTRAST] = {SAY_HIGH_CONTRAST, {SAY_OFF, SAY_ON}},
    [SETTING_TEXT_SIZE] = {SAY_TEXT_SIZE, {SAY_SIZE_100, SAY_SIZE_150, SAY_SIZE_200}},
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

const char *name_of_verdict(nf_verdict verdict)
{
    static const phrase_id names[] = {[NF_UNPROVED] = SAY_NOTHING,
                                      [NF_PROVED_LOSS] = SAY_VERDICT_LOSS,
                                      [NF_PROVED_DRAW] = SAY_VERDICT_DRAW,
                                      [NF_PROVED_WIN] = SAY_VERDICT_WIN};
    return words(names[verdict]);
}

uint32_t name_percent(const move_outlook *outlook)
{
    const int32_t percent = scaled(100, outlook->chance);
    return (uint32_t)(outlook->verdict == NF_UNPROVED ? clamp(percent, 1, 99) : percent);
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

const char *name_of_result(const view *shown, nf_result result)
{
    if (result == NF_DRAW) {
        return words(SAY_DRAW);
    }
    const nf_side winner = result == NF_FIRST_WINS ? NF_FIRST : NF_SECOND;
    return words(view_colour_of(shown, winner) == RED ? SAY_RED_WINS : SAY_WHITE_WINS);
}
