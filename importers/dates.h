/* Dates and times, as programs and people spell them. */
#ifndef IMPORTERS_DATES_H
#define IMPORTERS_DATES_H

#include <stdbool.h>
#include <stdint.h>

/* No time zone is further from UTC than this, in seconds. */
enum { ANY_ZONE_ERROR = 14 * 3600 };

enum date_order { ORDER_UNSTATED, DAY_FIRST, MONTH_FIRST };

/* What the user has said about dates that leave something open. Zeroes say nothing. */
struct date_style {
    enum date_order order;
    bool has_zone;
    int32_t zone; /* seconds east of UTC */
};

struct moment {
    int64_t time;    /* Unix seconds */
    int32_t error;   /* by how many seconds it may be off, for want of a zone, seconds or a clock */
    int64_t written; /* `time` without the style's zone: the same whatever the user says of that */
};

/* Reads ISO 8601, 20160622_125846, 2025.03.31 08:43 pm, 31/03/2025, 31 March 2025, a spreadsheet's
 * 45747.86, Unix seconds and the like. Gives NULL, or what is wrong in words that can follow the
 * quoted text. */
const char *parse_date(struct moment *out, const char *text, const struct date_style *style);

/* Reads "Z", "UTC", "+2", "-03:30" or "UTC+0200" as seconds east of UTC. */
bool parse_zone(int32_t *out, const char *text);

#endif
