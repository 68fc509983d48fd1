/* timegm is standard only from C23. */
#define _DEFAULT_SOURCE
#define _DARWIN_C_SOURCE

#include "base/calendar.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

/* The calendar repeats every 400 years. Windows knows no year after 3000, so the C library is
 * only given dates in the first cycle. */
enum { CYCLE_YEARS = 400, CYCLE_DAYS = 146097 };
enum { FIRST_YEAR = 1970, LAST_YEAR = 9999, DAY_SECONDS = 24 * 60 * 60 };

uint32_t nf_calendar_day(int32_t year, int32_t month, int32_t day_of_month)
{
    if (year < FIRST_YEAR || year > LAST_YEAR) {
        return year < FIRST_YEAR ? 0 : CALENDAR_LAST_DAY;
    }
    const int32_t cycles = (year - FIRST_YEAR) / CYCLE_YEARS;
    struct tm date = {
        .tm_year = year - cycles * CYCLE_YEARS - 1900,
        .tm_mon = month - 1,
        .tm_mday = day_of_month,
    };
    return (uint32_t)(timegm(&date) / DAY_SECONDS) + (uint32_t)cycles * CYCLE_DAYS;
}

static struct tm local_time(void)
{
    struct tm now = {0};
    tzset(); /* localtime_r need not notice that the time zone has changed */
    localtime_r(&(time_t){time(NULL)}, &now);
    return now;
}

uint32_t nf_calendar_today(void)
{
    const struct tm now = local_time();
    return nf_calendar_day(now.tm_year + 1900, now.tm_mon + 1, now.tm_mday);
}

int32_t nf_calendar_seconds_to_midnight(void)
{
    const struct tm now = local_time();
    return DAY_SECONDS - (now.tm_hour * 60 + now.tm_min) * 60 - now.tm_sec;
}

calendar_date nf_calendar_write(uint32_t day)
{
    const int32_t wanted = day < CALENDAR_LAST_DAY ? (int32_t)day : CALENDAR_LAST_DAY;
    struct tm date = {0};
    gmtime_r(&(time_t){(time_t)(wanted % CYCLE_DAYS) * DAY_SECONDS}, &date);
    date.tm_year += wanted / CYCLE_DAYS * CYCLE_YEARS;
    calendar_date written;
    (void)strftime(written.text, sizeof written.text, "%Y-%m-%d", &date);
    return written;
}

/* Whatever is not a real date, such as 30 February, is written back differently. */
bool nf_calendar_read(const char *text, uint32_t *day)
{
    if (strlen(text) != strlen("YYYY-MM-DD") || text[4] != '-' || text[7] != '-') {
        return false;
    }
    *day = nf_calendar_day(atoi(text), atoi(text + 5), atoi(text + 8));
    const calendar_date written = nf_calendar_write(*day);
    return strcmp(written.text, text) == 0;
}
