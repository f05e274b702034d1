#include "cli/progress.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <time.h>
#include <unistd.h>

enum { BAR_COLUMNS = 24, LABEL_COLUMN = BAR_COLUMNS + 8, USUAL_COLUMNS = 80, MOST_COLUMNS = 200 };

static const double seconds_between_draws = 0.1;

bool progress_is_wanted(void)
{
    const char *terminal = getenv("TERM");
    return isatty(STDERR_FILENO) && !(terminal && strcmp(terminal, "dumb") == 0);
}

/* The last column stays free, as writing to it can wrap the line. */
static size_t usable_columns(void)
{
    struct winsize window;
    bool is_known = ioctl(STDERR_FILENO, TIOCGWINSZ, &window) == 0 && window.ws_col > 0;
    size_t columns = is_known ? window.ws_col : USUAL_COLUMNS;
    return (columns < MOST_COLUMNS ? columns : MOST_COLUMNS) - 1;
}

void progress_show(struct progress *progress, double share, const char *label)
{
    struct timespec clock;
    clock_gettime(CLOCK_MONOTONIC, &clock);
    double now = (double)clock.tv_sec + (double)clock.tv_nsec / 1e9;
    if (progress->is_shown && now - progress->drawn_at < seconds_between_draws)
        return;
    *progress = (struct progress){.drawn_at = now, .is_shown = true};

    char bar[BAR_COLUMNS + 1] = "", line[MOST_COLUMNS];
    for (int i = 0; i < BAR_COLUMNS; i++)
        bar[i] = i < (int)(share * BAR_COLUMNS) ? '#' : '-';
    size_t columns = usable_columns(), length = strlen(label);
    size_t room = columns > LABEL_COLUMN ? columns - LABEL_COLUMN : 0;
    snprintf(line, columns + 1, "[%s] %3d%% %s", bar, (int)(share * 100),
             label + (length > room ? length - room : 0));
    for (char *c = line; *c; c++)
        *c = isprint((unsigned char)*c) ? *c : '?';
    fprintf(stderr, "\r%s\x1B[K", line);
}

void progress_clear(struct progress *progress)
{
    if (progress->is_shown)
        fputs("\r\x1B[K", stderr);
    progress->is_shown = false;
}
