/* The size of a console. */
#ifndef WINDOWS_SYS_IOCTL_H
#define WINDOWS_SYS_IOCTL_H

enum { TIOCGWINSZ };

struct winsize {
    unsigned short ws_row, ws_col;
};

int ioctl(int descriptor, int request, struct winsize *out);

#endif
