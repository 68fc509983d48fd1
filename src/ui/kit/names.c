#include "ui/kit/names.h"

#include "base/calendar.h"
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
    static const phrase_id names[LEVEL_COUNT] = {SAY_BEGINNER, SAY_EASY,   SAY_MEDIUM,    SAY_HARD,
                                                 SAY_EXPERT,   SAY_MASTER, SAY_EVEN_MATCH};
    return words(names[level]);
}

const char *manner_of_level(nf_game kind, nf_level level)
{
    static const phrase_id manners[GAME_COUNT][LEVEL_COUNT] = {
        {SAY_CLASSIC_BEGINNER, SAY_CLASSIC_EASY, SAY_CLASSIC_MEDIUM, SAY_CLASSIC_HARD,
         SAY_CLASSIC_EXPERT},
        {SAY_ULTIMATE_BEGINNER, SAY_ULTIMATE_EASY, SAY_ULTIMATE_MEDIUM, SAY_ULTIMATE_HARD,
         SAY_ULTIMATE_EXPERT, SAY_ULTIMATE_MASTER, SAY_ULTIMATE_EVEN},
    };
    return words(manners[kind][level]);
}

const char *name_of_seat(const game *line, nf_side side)
{
    if (line->seats[side].kind == SEAT_ENGINE) {
        return name_of_level(line->seats[side].level);
    }
    if (line->seats[side].name.text[0] != '\0') {
        return line->seats[side].name.text;
    }
    if (line->seats[side].kind == SEAT_GUEST) {
        return words(SAY_YOUR_FRIEND);
    }
    return side == game_lone_person(line) ? words(SAY_YOU)
                                          : name_of_colour(game_colour(line, side));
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

bool setting_is_a_switch(setting_id setting)
{
    return settings[setting].values[SWITCHED_OFF] == SAY_OFF;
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

void list_add(sentence *list, const char *item)
{
    *list = list->text[0] == '\0' ? words_plain(item) : WORDS(SAY_LISTED, list->text, item);
}

void list_add_count(sentence *list, phrase_id plural, uint64_t count)
{
    const sentence item = words_count(plural, count);
    if (count > 0) {
        list_add(list, item.text);
    }
}

sentence name_of_percent(uint32_t percent)
{
    const sentence number = words_number(percent);
    return WORDS(SAY_PERCENT, number.text);
}

sentence name_of_score(const scoreline *figures)
{
    sentence list = {""};
    list_add_count(&list, SAY_COUNT_WON, figures->won);
    list_add_count(&list, SAY_COUNT_DRAWN, figures->drawn);
    list_add_count(&list, SAY_COUNT_LOST, figures->lost);
    return list.text[0] == '\0' ? words_whole(SAY_NOT_PLAYED_YET) : list;
}

sentence name_of_tally(const scoreline *figures)
{
    const sentence wins[] = {words_number(figures->won), words_number(figures->lost)};
    sentence list = WORDS(SAY_TALLY, wins[RED].text, wins[WHITE].text);
    list_add_count(&list, SAY_COUNT_DRAWN, figures->drawn);
    return scoreline_games(figures) == 0 ? words_whole(SAY_NOT_PLAYED_YET) : list;
}

sentence name_of_pairs_score(const game *line, const scoreline *figures)
{
    sentence parts[COLOUR_COUNT];
    for (colour one = RED; one <= WHITE; one++) {
        const sentence wins = words_number(one == RED ? figures->won : figures->lost);
        parts[one] =
            WORDS(SAY_NAME_AND_COUNT, name_of_seat(line, game_side_of(line, one)), wins.text);
    }
    sentence list = WORDS(SAY_LISTED, parts[RED].text, parts[WHITE].text);
    list_add_count(&list, SAY_AND_DRAWS, figures->drawn);
    return list;
}

sentence name_of_day(uint32_t day)
{
    static const phrase_id weekdays[DAYS_IN_A_WEEK] = {
        SAY_MONDAY, SAY_TUESDAY, SAY_WEDNESDAY, SAY_THURSDAY, SAY_FRIDAY, SAY_SATURDAY, SAY_SUNDAY};
    return words_whole(weekdays[weekday_of(day)]);
}

sentence name_of_date(uint32_t day, uint32_t today)
{
    const calendar_date date = nf_calendar_write(day);
    if (day > today || today - day >= DAYS_IN_A_WEEK) {
        return words_plain(date.text);
    }
    return today - day > 1 ? name_of_day(day)
                           : words_whole(day == today ? SAY_TODAY : SAY_YESTERDAY);
}

uint32_t name_move_number(const game *line, uint32_t index)
{
    return (index + (nf_position_mover(&line->start) == NF_SECOND)) / 2 + 1;
}

const char *name_of_result(const game *ended)
{
    const nf_result result = game_result(ended);
    if (result == NF_DRAW) {
        return words(SAY_DRAW);
    }
    return words(result == defeat_of(game_side_of(ended, RED)) ? SAY_WHITE_WINS : SAY_RED_WINS);
}
