/* Between the tool's UTF-8 and the UTF-16 that Windows takes. */
#ifndef WINDOWS_WIDE_H
#define WINDOWS_WIDE_H

#define WIN32_LEAN_AND_MEAN
#include <stdbool.h>
#include <windows.h>

enum { LONGEST_PATH = 4096 };

struct wide_path {
    wchar_t text[LONGEST_PATH];
};

/* Each sets errno if it fails. The caller frees what narrow() gives. */
bool widen(struct wide_path *out, const char *path);
char *narrow(const wchar_t *text);

/* Sets errno from Windows' latest error, and gives -1. */
int fail_as_windows_did(void);

#endif
