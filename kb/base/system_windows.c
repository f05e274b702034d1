#include "base/system.h"

#ifdef _WIN32
#ifndef WIN32_LEAN_AND_MEAN
#define WIN32_LEAN_AND_MEAN
#endif
#include <errno.h>
#include <io.h>
#include <wchar.h>
#include <windows.h>

/* The narrow calls would read a path in the machine's code page. */
struct wide_path {
    wchar_t text[1024];
};

static bool widen_path(struct wide_path *wide, const char *path)
{
    const int room = COUNT_OF(wide->text) - 2; /* for a pattern's ending */
    if (MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, path, -1, wide->text, room))
        return true;
    errno = GetLastError() == ERROR_INSUFFICIENT_BUFFER ? ENAMETOOLONG : EILSEQ;
    return false;
}

static bool windows_succeeded(BOOL result)
{
    DWORD cause = result ? ERROR_SUCCESS : GetLastError();
    if (cause == ERROR_FILE_NOT_FOUND || cause == ERROR_PATH_NOT_FOUND)
        errno = ENOENT;
    else if (!result)
        errno = cause == ERROR_DISK_FULL ? ENOSPC : EACCES;
    return result != 0;
}

FILE *system_open(const char *path, bool for_writing)
{
    struct wide_path wide;
    return widen_path(&wide, path) ? _wfopen(wide.text, for_writing ? L"wb" : L"rb") : NULL;
}

bool system_utc(struct tm *out, int64_t seconds)
{
    __time64_t time = seconds;
    return _gmtime64_s(out, &time) == 0;
}

bool system_flush(FILE *file)
{
    return fflush(file) == 0 && _commit(_fileno(file)) == 0;
}

bool system_rename(const char *from, const char *to)
{
    struct wide_path wide_from;
    struct wide_path wide_to;
    return widen_path(&wide_from, from) && widen_path(&wide_to, to) &&
           windows_succeeded(MoveFileExW(wide_from.text, wide_to.text,
                                         MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH));
}

bool system_remove(const char *path)
{
    struct wide_path wide;
    return widen_path(&wide, path) && windows_succeeded(DeleteFileW(wide.text));
}

bool system_make_folder(const char *path)
{
    struct wide_path wide;
    return widen_path(&wide, path) && windows_succeeded(CreateDirectoryW(wide.text, NULL));
}

bool system_remove_folder(const char *path)
{
    struct wide_path wide;
    return widen_path(&wide, path) && windows_succeeded(RemoveDirectoryW(wide.text));
}

bool system_stat(int64_t *bytes, bool *is_folder, const char *path)
{
    struct wide_path wide;
    WIN32_FILE_ATTRIBUTE_DATA data;
    if (!widen_path(&wide, path) ||
        !windows_succeeded(GetFileAttributesExW(wide.text, GetFileExInfoStandard, &data)))
        return false;
    *bytes = (int64_t)data.nFileSizeHigh << 32 | data.nFileSizeLow;
    *is_folder = (data.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0;
    return true;
}

bool system_list(const char *folder, system_visitor *visit, void *context)
{
    struct wide_path pattern;
    WIN32_FIND_DATAW entry;
    if (!widen_path(&pattern, folder))
        return false;
    wmemcpy(pattern.text + wcslen(pattern.text), L"/*", 3);
    HANDLE search = FindFirstFileW(pattern.text, &entry);
    if (!windows_succeeded(search != INVALID_HANDLE_VALUE))
        return false;
    do {
        char name[3 * MAX_PATH + 1];
        if (wcscmp(entry.cFileName, L".") != 0 && wcscmp(entry.cFileName, L"..") != 0 &&
            WideCharToMultiByte(CP_UTF8, 0, entry.cFileName, -1, name, sizeof name, NULL, NULL))
            visit(context, name, (int64_t)entry.nFileSizeHigh << 32 | entry.nFileSizeLow,
                  (entry.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0);
    } while (FindNextFileW(search, &entry));
    FindClose(search);
    return true;
}
#endif
