#include "wide.h"

#include <errno.h>

int fail_as_windows_did(void)
{
    switch (GetLastError()) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
    case ERROR_INVALID_NAME:
    case ERROR_INVALID_DRIVE:
    case ERROR_BAD_NETPATH:
        errno = ENOENT;
        break;
    case ERROR_ALREADY_EXISTS:
        errno = EEXIST;
        break;
    case ERROR_DISK_FULL:
        errno = ENOSPC;
        break;
    case ERROR_INSUFFICIENT_BUFFER:
    case ERROR_FILENAME_EXCED_RANGE:
        errno = ENAMETOOLONG;
        break;
    case ERROR_NO_UNICODE_TRANSLATION:
        errno = EILSEQ;
        break;
    default:
        errno = EACCES;
    }
    return -1;
}

/* Windows takes a long path only as \\?\C:\folder or \\?\UNC\server\folder. */
static void allow_long_path(struct wide_path *path)
{
    const DWORD longest_plain = MAX_PATH - 12, longest_mark = 8;
    struct wide_path full;
    DWORD length = GetFullPathNameW(path->text, LONGEST_PATH, full.text, NULL);
    if (length < longest_plain || length >= LONGEST_PATH - longest_mark || full.text[2] == L'?')
        return;
    bool is_remote = full.text[0] == L'\\';
    const wchar_t *mark = is_remote ? L"\\\\?\\UNC" : L"\\\\?\\";
    wmemcpy(path->text, mark, wcslen(mark));
    wmemcpy(path->text + wcslen(mark), full.text + is_remote, length - is_remote + 1);
}

bool widen(struct wide_path *out, const char *path)
{
    if (!MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, path, -1, out->text, LONGEST_PATH)) {
        fail_as_windows_did();
        return false;
    }
    allow_long_path(out);
    return true;
}

char *narrow(const wchar_t *text)
{
    int size = WideCharToMultiByte(CP_UTF8, 0, text, -1, NULL, 0, NULL, NULL);
    char *bytes = malloc((size_t)size);
    if (bytes)
        WideCharToMultiByte(CP_UTF8, 0, text, -1, bytes, size, NULL, NULL);
    return bytes;
}
