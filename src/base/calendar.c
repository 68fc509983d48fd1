#include "base/calendar.h"

#include "base/common.h"

#include <string.h>

enum { FIRST_YEAR = 1970, LAST_YEAR = 9999, MONTHS = 12 };

static const char DATE_SHAPE[] = "0000-00-00";

static int32_t leap_years_up_to(int32_t year)
{
    return year / 4 - year / 100 + year / 400;
}

static int32_t first_day_of(int32_t year, int32_t month)
{
    static const int16_t days_before[MONTHS] = {0,   31,  59,  90,  120, 151,
                                                181, 212, 243, 273, 304, 334};
    const int32_t leap_days =
        leap_years_up_to(month > 2 ? year : year - 1) - leap_years_up_to(FIRST_YEAR - 1);
    return (year - FIRST_YEAR) * 365 + leap_days + days_before[month - 1];
}

uint32_t nf_calendar_day(int32_t year, int32_t month, int32_t day_of_month)
{
    if (year < FIRST_YEAR || year > LAST_YEAR) {
        return year < FIRST_YEAR ? 0 : CALENDAR_LAST_DAY;
    }
    return (uint32_t)(first_day_of(year, clamp(month, 1, MONTHS)) + clamp(day_of_month, 1, 31) - 1);
}

static void write_digits(char *last, int32_t number)
{
    for (; number > 0; number /= 10) {
        *last-- = (char)('0' + number % 10);
    }
}

calendar_date nf_calendar_write(uint32_t day)
{
    const int32_t wanted = day < CALENDAR_LAST_DAY ? (int32_t)day : CALENDAR_LAST_DAY;
    int32_t year = FIRST_YEAR + wanted / 365;
    while (first_day_of(year, 1) > wanted) {
        year--;
    }
    int32_t month = MONTHS;
    while (month > 1 && first_day_of(year, month) > wanted) {
        month--;
    }
    calendar_date date;
    memcpy(date.text, DATE_SHAPE, sizeof date.text);
    write_digits(date.text + 3, year);
    write_digits(date.text + 6, month);
    write_digits(date.text + 9, wanted - first_day_of(year, month) + 1);
    return date;
}

static int32_t read_digits(const char *text, int32_t count)
{
    int32_t number = 0;
    for (int32_t index = 0; index < count; index++) {
        number = number * 10 + (text[index] - '0');
    }
    return number;
}

/* Whatever is not a real date, such as 30 February, is written back differently. */
bool nf_calendar_read(const char *text, uint32_t *day)
{
    if (strlen(text) != strlen(DATE_SHAPE)) {
        return false;
    }
    const uint32_t found =
        nf_calendar_day(read_digits(text, 4), read_digits(text + 5, 2), read_digits(text + 8, 2));
    const calendar_date written = nf_calendar_write(found);
    if (strcmp(written.text, text) != 0) {
        return false;
    }
    *day = found;
    return true;
}
