#include "ui/kit/names.h"

#include "ui/frame/geometry.h"

typedef struct setting_names {
    phrase_id label;
    phrase_id section;
    phrase_id values[SETTING_MAX_VALUES];
} setting_names;

#define VALUE(key, label) SAY_##label
#define SETTING(name, key, label, section, initial, may_grow, ...)                                 \
    {SAY_##label, SAY_##section, {__VA_ARGS__}},

static const setting_names settings[SETTING_COUNT] = {
#include "play/settings.def"
};

const char *name_of_game(nf_game kind)
{
    static const phrase_id names[GAME_COUNT] = {SAY_CLASSIC, SAY_ULTIMATE};
    return words(names[kind]);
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

phrase_id section_of_setting(setting_id setting)
{
    return settings[setting].section;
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

const char *name_of_result(colour starter, nf_result result)
{
    if (result == NF_DRAW) {
        return words(SAY_DRAW);
    }
    const nf_side winner = result == NF_FIRST_WINS ? NF_FIRST : NF_SECOND;
    return words(colour_of_side(starter, winner) == RED ? SAY_RED_WINS : SAY_WHITE_WINS);
}
