/* Dates as a count of days from 1970-01-01. They carry no time zone. */
#ifndef BASE_CALENDAR_H
#define BASE_CALENDAR_H

#include <stdbool.h>
#include <stdint.h>

enum { CALENDAR_LAST_DAY = 2932896 /* 9999-12-31 */ };

typedef struct calendar_date {
    char text[11];
} calendar_date;

/* The month and its day count from 1. A year that the calendar lacks gives the nearest day. */
uint32_t nf_calendar_day(int32_t year, int32_t month, int32_t day_of_month);

/* By the local clock. */
uint32_t nf_calendar_today(void);
int32_t nf_calendar_seconds_to_midnight(void);

/* YYYY-MM-DD. */
calendar_date nf_calendar_write(uint32_t day);
bool nf_calendar_read(const char *text, uint32_t *day);

#endif
