/* What the tool uses of POSIX and glibc, for Windows. The compiler puts it before every file.
 * Paths and text are UTF-8, and every file is binary. */
#ifndef WINDOWS_POSIX_H
#define WINDOWS_POSIX_H

/* These come first, so that the macros below leave their declarations alone. */
#include <fcntl.h>
#include <io.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>
#include <wchar.h>

/* console.c. A character's bytes have to reach a console together, and not one by one. */
#define fprintf posix_fprintf
#define vfprintf posix_vfprintf
__attribute__((format(gnu_printf, 2, 3))) int fprintf(FILE *stream, const char *format, ...);
__attribute__((format(gnu_printf, 2, 0))) int vfprintf(FILE *stream, const char *format, va_list);

/* A file may give this name to a function of its own, as it may without <unistd.h>. */
#define read own_read

/* In __attribute__((format(printf, ...))), GCC would check for Microsoft's formats, which lack %zu.
 */
#define printf gnu_printf
__attribute__((format(printf, 1, 2))) static inline int printf(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    int length = vfprintf(stdout, format, arguments);
    va_end(arguments);
    return length;
}

/* files.c */
#define ACCESSPERMS 0777
#define O_CLOEXEC O_NOINHERIT
#undef stat
#undef fstat
#define stat posix_stat
#define lstat posix_stat
#define fstat posix_fstat
#define open posix_open
#define fopen posix_fopen
#define access posix_access
#define mkdir posix_mkdir
#define rename posix_rename
#define remove posix_remove
#define unlink posix_remove
#define fsync _commit
#define chmod posix_chmod

/* Unlike the C library's, it has the numbers that tell whether two paths name one file. */
struct stat {
    uint64_t st_dev, st_ino;
    unsigned st_mode;
    int64_t st_size;
};

int stat(const char *path, struct stat *out);
int fstat(int descriptor, struct stat *out);
int open(const char *path, int flags, ...);
FILE *fopen(const char *path, const char *mode);
int access(const char *path, int mode);
int mkdir(const char *path, int mode);
int rename(const char *from, const char *to);
int remove(const char *path);
int chmod(const char *path, unsigned mode);
char *realpath(const char *path, char *unused);
ssize_t pread(int descriptor, void *bytes, size_t size, int64_t offset);

/* memory_stream.c. The text is there once the stream is closed. */
#define fclose posix_fclose
FILE *open_memstream(char **text, size_t *size);
int fclose(FILE *stream);

/* console.c. A terminal is a console that understands escape sequences. */
#define isatty posix_isatty
#define mbrtowc posix_mbrtowc
#undef MB_CUR_MAX
#define MB_CUR_MAX 4
int isatty(int descriptor);
size_t mbrtowc(wchar_t *out, const char *text, size_t size, mbstate_t *state);
int wcwidth(wchar_t character);

/* strings.c */
char *strcasestr(const char *text, const char *word);
char *strchrnul(const char *text, int character);
char *strndup(const char *text, size_t most);
char *strsep(char **rest, const char *separators);
void *memmem(const void *bytes, size_t size, const void *wanted, size_t wanted_size);
void *reallocarray(void *items, size_t count, size_t size);

/* dates.c */
#define clock_gettime posix_clock_gettime
#define gmtime_r posix_gmtime_r
int clock_gettime(int clock, struct timespec *out);
struct tm *gmtime_r(const time_t *time, struct tm *out);
time_t timegm(struct tm *fields);
char *strptime(const char *text, const char *pattern, struct tm *out);

#endif
