#include "base/calendar.h"
#include "support/positions.h"

#include <string.h>
#include <time.h>

TEST(days_agree_with_the_c_library)
{
    for (uint32_t day = 0; day <= CALENDAR_LAST_DAY; day += day < 50000 ? 1 : 97) {
        const time_t seconds = (time_t)day * 24 * 60 * 60;
        struct tm parts;
        char expected[sizeof(calendar_date)];
        EXPECT(strftime(expected, sizeof expected, "%Y-%m-%d", gmtime_r(&seconds, &parts)) > 0);
        const calendar_date written = nf_calendar_write(day);
        uint32_t read = 0;
        EXPECT(strcmp(written.text, expected) == 0);
        EXPECT(nf_calendar_read(expected, &read) && read == day);
        EXPECT(nf_calendar_day(parts.tm_year + 1900, parts.tm_mon + 1, parts.tm_mday) == day);
    }
}

TEST(a_wild_clock_gives_the_nearest_day)
{
    const calendar_date last = nf_calendar_write(UINT32_MAX);
    ck_assert_str_eq(last.text, "9999-12-31");
    ck_assert_uint_eq(nf_calendar_day(INT32_MAX, 1, 1), CALENDAR_LAST_DAY);
    ck_assert_uint_eq(nf_calendar_day(1969, 12, 31), 0);
}

static const char *const NOT_DATES[] = {"",           "2023-02-29", "2100-02-29", "2024-13-01",
                                        "2024-00-10", "2024/03/05", "2024-3-5",   "1969-12-31",
                                        "05-03-2024", "2024-03-05 "};

TEST_EACH(what_is_not_a_date_is_refused, COUNT_OF(NOT_DATES))
{
    uint32_t day = 0;
    ck_assert(!nf_calendar_read(NOT_DATES[_i], &day));
}
