/* Files by their UTF-8 paths. */
#include <errno.h>

#include "wide.h"

static int stat_of_handle(HANDLE file, struct stat *out)
{
    BY_HANDLE_FILE_INFORMATION facts;
    *out = (struct stat){.st_mode = S_IFIFO, .st_ino = UINT64_MAX};
    if (GetFileType(file) != FILE_TYPE_DISK)
        return 0;
    if (!GetFileInformationByHandle(file, &facts))
        return fail_as_windows_did();
    out->st_dev = facts.dwVolumeSerialNumber;
    out->st_ino = (uint64_t)facts.nFileIndexHigh << 32 | facts.nFileIndexLow;
    out->st_mode = facts.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY ? S_IFDIR : S_IFREG;
    out->st_size = (int64_t)facts.nFileSizeHigh << 32 | facts.nFileSizeLow;
    return 0;
}

int fstat(int descriptor, struct stat *out)
{
    return stat_of_handle((HANDLE)_get_osfhandle(descriptor), out);
}

int stat(const char *path, struct stat *out)
{
    const DWORD shared = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;
    struct wide_path wide;
    if (!widen(&wide, path))
        return -1;
    HANDLE file =
        CreateFileW(wide.text, 0, shared, NULL, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, NULL);
    if (file == INVALID_HANDLE_VALUE)
        return fail_as_windows_did();
    int status = stat_of_handle(file, out);
    CloseHandle(file);
    return status;
}

/* Windows says only "permission denied" when a folder is opened as a file. */
static void explain_refusal(const char *path)
{
    int cause = errno;
    struct stat file;
    errno = stat(path, &file) == 0 && S_ISDIR(file.st_mode) ? EISDIR : cause;
}

int open(const char *path, int flags, ...)
{
    struct wide_path wide;
    int descriptor =
        widen(&wide, path) ? _wopen(wide.text, flags | O_BINARY, S_IREAD | S_IWRITE) : -1;
    if (descriptor < 0)
        explain_refusal(path);
    return descriptor;
}

FILE *fopen(const char *path, const char *mode)
{
    const wchar_t binary[] = {(wchar_t)mode[0], L'b', strchr(mode, '+') ? L'+' : L'\0', L'\0'};
    struct wide_path wide;
    FILE *file = widen(&wide, path) ? _wfopen(wide.text, binary) : NULL;
    if (!file)
        explain_refusal(path);
    return file;
}

int access(const char *path, int mode)
{
    struct wide_path wide;
    if (!widen(&wide, path))
        return -1;
    DWORD kind = GetFileAttributesW(wide.text);
    if (kind == INVALID_FILE_ATTRIBUTES)
        return fail_as_windows_did();
    /* On a folder, the read-only mark forbids nothing. */
    if (mode & W_OK && kind & FILE_ATTRIBUTE_READONLY && !(kind & FILE_ATTRIBUTE_DIRECTORY)) {
        errno = EACCES;
        return -1;
    }
    return 0;
}

int mkdir(const char *path, int mode)
{
    (void)mode;
    struct wide_path wide;
    if (!widen(&wide, path))
        return -1;
    return CreateDirectoryW(wide.text, NULL) ? 0 : fail_as_windows_did();
}

int rename(const char *from, const char *to)
{
    const DWORD manner = MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH;
    struct wide_path wide_from, wide_to;
    if (!widen(&wide_from, from) || !widen(&wide_to, to))
        return -1;
    return MoveFileExW(wide_from.text, wide_to.text, manner) ? 0 : fail_as_windows_did();
}

int remove(const char *path)
{
    struct wide_path wide;
    if (!widen(&wide, path))
        return -1;
    return DeleteFileW(wide.text) ? 0 : fail_as_windows_did();
}

/* On Windows a new file has its folder's rights, and no mode. */
int chmod(const char *path, unsigned mode)
{
    (void)mode;
    return access(path, F_OK);
}

/* Links are not followed. */
char *realpath(const char *path, char *unused)
{
    (void)unused;
    return access(path, F_OK) == 0 ? strdup(path) : NULL;
}

ssize_t pread(int descriptor, void *bytes, size_t size, int64_t offset)
{
    if (GetFileType((HANDLE)_get_osfhandle(descriptor)) != FILE_TYPE_DISK) {
        errno = ESPIPE;
        return -1;
    }
    int64_t position = _telli64(descriptor);
    if (_lseeki64(descriptor, offset, SEEK_SET) < 0)
        return -1;
    ssize_t length = _read(descriptor, bytes, (unsigned)size);
    _lseeki64(descriptor, position, SEEK_SET);
    return length;
}
