#include "base/calendar.h"
#include "base/common.h"
#include "support/test.h"

#include <stdlib.h>

static const struct {
    uint32_t day;
    const char *text;
} DATES[] = {
    {0, "1970-01-01"},      {11016, "2000-02-29"},  {19787, "2024-03-05"},   {47541, "2100-03-01"},
    {146096, "2369-12-31"}, {146097, "2370-01-01"}, {2932896, "9999-12-31"},
};

TEST_EACH(a_day_and_its_date_give_each_other, COUNT_OF(DATES))
{
    const calendar_date written = nf_calendar_write(DATES[_i].day);
    ck_assert_str_eq(written.text, DATES[_i].text);
    uint32_t day = 1;
    ck_assert(nf_calendar_read(DATES[_i].text, &day));
    ck_assert_uint_eq(day, DATES[_i].day);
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

static uint32_t today_in(const char *zone)
{
    ck_assert_int_eq(setenv("TZ", zone, 1), 0);
    return nf_calendar_today();
}

/* The two zones are a whole day apart. The first is asked twice in case its midnight passes. */
TEST(today_follows_a_change_of_time_zone)
{
    const uint32_t before = today_in("WEST12");
    const uint32_t eastern = today_in("EAST-12");
    const uint32_t after = today_in("WEST12");
    ck_assert(eastern == before + 1 || eastern == after + 1);
}
