/* The part of input.h that gets the bytes, through libarchive, and keeps the error. */
#include "importers/input_state.h"

#include <archive.h>
#include <archive_entry.h>
#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

#include "importers/alloc.h"
#include "importers/stop.h"

enum { BLOCK_BYTES = 1 << 16, MEMBER_COST = 512, MAX_INNER_7Z = 1 << 27 };
enum { TAR_END_BYTES = 512, ZIP_END_BYTES = 22 };

struct unpacker {
    struct archive *reader;
    struct archive_entry *first; /* read while opening, and not yet handed out */
    bool is_archive, is_empty;
    int64_t paid; /* bytes of the current member that were counted before it was read */

    /* A member draws its bytes from the archive around it. */
    struct input *outer;
    char *block;
    size_t block_length; /* read ahead, and not yet given to `reader` */

    int descriptor;
    int64_t size, expanded; /* of the outermost file */
};

static struct input *outermost(const struct input *input)
{
    while (input->unpacker->outer)
        input = input->unpacker->outer;
    return (struct input *)input;
}

static bool fail_to_unpack(struct input *input)
{
    const char *cause = archive_error_string(input->unpacker->reader);
    return input_fail_at(input, 0, "cannot be unpacked, so it is damaged or cut short%s%s",
                         cause ? ": " : "", cause ? cause : "");
}

int64_t input_position(const struct input *input)
{
    return archive_filter_bytes(outermost(input)->unpacker->reader, -1);
}

static bool count_expansion(struct input *input, int64_t bytes)
{
    struct input *file = outermost(input);
    struct unpacker *unpacker = file->unpacker;
    int64_t size = unpacker->size ? unpacker->size : input_position(file);
    int64_t limit = INPUT_FREE_EXPANSION + size * INPUT_MAX_EXPANSION;
    if (bytes <= limit - unpacker->expanded) {
        unpacker->expanded += bytes;
        return true;
    }
    return input_fail_at(file, 0,
                         "expands past the limit of %d MB plus %d times its own size; unpack it "
                         "first if you trust it",
                         INPUT_FREE_EXPANSION >> 20, INPUT_MAX_EXPANSION);
}

size_t input_read(struct input *input, void *bytes, size_t size)
{
    struct unpacker *unpacker = input->unpacker;
    if (input->error || unpacker->is_empty)
        return 0;
    if (stop_is_asked())
        return input_fail_at(input, 0, "stopped");
    la_ssize_t length = archive_read_data(unpacker->reader, bytes, size);
    if (length < 0)
        return fail_to_unpack(input);
    /* A member that is not compressed again was counted as it left its archive. */
    bool is_counted = !input_is_packed(input);
    int64_t paid = length < unpacker->paid ? length : unpacker->paid;
    unpacker->paid -= paid;
    if (!is_counted && !count_expansion(input, length - paid))
        return input_fail_at(input, 0, "expands past the limit");
    return (size_t)length;
}

static la_ssize_t read_from_outer(struct archive *reader, void *data, const void **block)
{
    (void)reader;
    struct unpacker *unpacker = data;
    size_t length = unpacker->block_length;
    unpacker->block_length = 0;
    if (length == 0)
        length = input_read(unpacker->outer, unpacker->block, BLOCK_BYTES);
    *block = unpacker->block;
    return unpacker->outer->error ? ARCHIVE_FATAL : (la_ssize_t)length;
}

static char *name_in(const char *path)
{
    static const char *const suffixes[] = {".gz", ".bz2", ".xz", ".zst"};
    const char *slash = strrchr(path, '/');
    char *name = need(strdup(slash ? slash + 1 : path));
    char *dot = strrchr(name, '.');
    for (size_t i = 0; dot && i < sizeof suffixes / sizeof *suffixes; i++) {
        if (strcasecmp(dot, suffixes[i]) == 0)
            *dot = '\0';
    }
    return name;
}

static struct input *prepare(const char *path)
{
    struct input *input = need(malloc(sizeof *input));
    *input = (struct input){.path = need(strdup(path)), .name = name_in(path), .line_ending = ""};
    struct archive *reader = need(archive_read_new());
    input->unpacker = need(malloc(sizeof *input->unpacker));
    *input->unpacker = (struct unpacker){.reader = reader, .descriptor = -1};
    /* Not archive_read_support_filter_all(), as some of those start other programs. */
    archive_read_support_filter_gzip(reader);
    archive_read_support_filter_bzip2(reader);
    archive_read_support_filter_xz(reader);
    archive_read_support_filter_zstd(reader);
    archive_read_support_format_zip(reader);
    archive_read_support_format_7zip(reader);
    archive_read_support_format_tar(reader);
    archive_read_support_format_empty(reader);
    archive_read_support_format_raw(reader);
    return input;
}

/* Finds out what the bytes are, given the status of opening them. */
static struct input *identify(struct input *input, int status)
{
    struct unpacker *unpacker = input->unpacker;
    if (status >= ARCHIVE_WARN)
        status = archive_read_next_header(unpacker->reader, &unpacker->first);
    if (status < ARCHIVE_WARN || status == ARCHIVE_RETRY)
        fail_to_unpack(input);
    unpacker->is_empty = status == ARCHIVE_EOF;
    unpacker->is_archive = !input->error && !unpacker->is_empty &&
                           archive_format(unpacker->reader) != ARCHIVE_FORMAT_RAW;
    return input;
}

struct input *input_open(const char *path)
{
    bool is_standard = strcmp(path, "-") == 0;
    struct input *input = prepare(is_standard ? "standard input" : path);
    struct unpacker *unpacker = input->unpacker;
    struct stat file;
    unpacker->descriptor = is_standard ? STDIN_FILENO : open(path, O_RDONLY | O_CLOEXEC);
    if (unpacker->descriptor < 0 || fstat(unpacker->descriptor, &file) != 0) {
        input_fail_at(input, 0, "%s", strerror(errno));
        return input;
    }
    if (S_ISDIR(file.st_mode)) {
        input_fail_at(input, 0, "%s", strerror(EISDIR));
        return input;
    }
    unpacker->size = file.st_size;
    return identify(input,
                    archive_read_open_fd(unpacker->reader, unpacker->descriptor, BLOCK_BYTES));
}

struct input *input_from_bytes(const char *path, const void *bytes, size_t length)
{
    struct input *input = prepare(path);
    input->unpacker->size = (int64_t)length;
    return identify(input, archive_read_open_memory(input->unpacker->reader, bytes, length));
}

/* A 7z archive cannot be read as a stream, so one within another archive is held in memory. */
static int open_inner_7z(struct input *input)
{
    struct unpacker *unpacker = input->unpacker;
    size_t length = unpacker->block_length;
    for (size_t more = length; more > 0; length += more) {
        if (length > MAX_INNER_7Z) {
            input_fail_at(input, 0, "a 7z archive within an archive can have at most %d MB",
                          MAX_INNER_7Z >> 20);
            return ARCHIVE_FATAL;
        }
        unpacker->block = need(realloc(unpacker->block, length + BLOCK_BYTES));
        more = input_read(unpacker->outer, unpacker->block + length, BLOCK_BYTES);
    }
    return archive_read_open_memory(unpacker->reader, unpacker->block, length);
}

static struct input *open_member(struct input *archive, struct archive_entry *entry)
{
    const char *name = archive_entry_pathname(entry);
    char *path = need_text("%s/%s", archive->path, name ? name : "?");
    struct input *input = prepare(path);
    free(path);
    struct unpacker *unpacker = input->unpacker;
    unpacker->outer = archive;
    unpacker->block = need(malloc(BLOCK_BYTES));
    unpacker->block_length = input_read(archive, unpacker->block, BLOCK_BYTES);
    if (unpacker->block_length >= 4 && memcmp(unpacker->block, "7z\xBC\xAF", 4) == 0)
        return identify(input, open_inner_7z(input));
    return identify(input,
                    archive_read_open(unpacker->reader, unpacker, NULL, read_from_outer, NULL));
}

static bool lacks_zip_end(const struct unpacker *unpacker)
{
    char tail[BLOCK_BYTES + ZIP_END_BYTES];
    int64_t start = unpacker->size - (int64_t)sizeof tail;
    ssize_t length = pread(unpacker->descriptor, tail, sizeof tail, start > 0 ? start : 0);
    return length >= ZIP_END_BYTES && archive_filter_count(unpacker->reader) == 1 &&
           !memmem(tail, (size_t)length - ZIP_END_BYTES + 4, "PK\5\6", 4);
}

/* libarchive lets a tar or zip archive stop after a member, without the blocks that end it. */
static void check_end(struct input *archive)
{
    struct archive *reader = archive->unpacker->reader;
    int format = archive_format(reader) & ARCHIVE_FORMAT_BASE_MASK;
    int64_t left = archive_filter_bytes(reader, 0) - archive_read_header_position(reader);
    if ((format == ARCHIVE_FORMAT_TAR && left < TAR_END_BYTES) ||
        (format == ARCHIVE_FORMAT_ZIP && lacks_zip_end(archive->unpacker)))
        input_fail_at(archive, 0, "the archive is cut short");
}

static struct archive_entry *next_entry(struct input *archive)
{
    struct unpacker *unpacker = archive->unpacker;
    struct archive_entry *entry = unpacker->first;
    unpacker->first = NULL;
    if (entry)
        return entry;
    /* What is skipped may have to be decompressed, so it counts unless its size was declared. */
    char rest[BLOCK_BYTES];
    while (unpacker->paid == 0 && input_read(archive, rest, sizeof rest) > 0)
        continue;
    int status = archive_read_next_header(unpacker->reader, &entry);
    if (status == ARCHIVE_OK || status == ARCHIVE_WARN)
        return entry;
    if (status == ARCHIVE_EOF)
        check_end(archive);
    else
        fail_to_unpack(archive);
    return NULL;
}

bool input_is_packed(const struct input *input)
{
    return input->unpacker->is_archive || archive_filter_count(input->unpacker->reader) > 1;
}

bool input_is_archive(const struct input *input)
{
    return input->unpacker->is_archive;
}

struct input *input_next_member(struct input *archive)
{
    int depth = 1;
    for (const struct input *layer = archive->unpacker->outer; layer;
         layer = layer->unpacker->outer)
        depth++;
    if (depth > INPUT_MAX_NESTING)
        input_fail_at(outermost(archive), 0, "archives are nested more than %d deep",
                      INPUT_MAX_NESTING);
    while (!archive->error && !outermost(archive)->error) {
        struct archive_entry *entry = next_entry(archive);
        if (!entry || archive->error)
            break;
        int64_t size = archive_entry_size(entry) > 0 ? archive_entry_size(entry) : 0;
        if (!count_expansion(archive, size) || !count_expansion(archive, MEMBER_COST))
            break;
        archive->unpacker->paid = size;
        if (archive_entry_is_encrypted(entry))
            input_fail_at(archive, 0, "the archive is encrypted; unpack it first");
        else if (archive_entry_filetype(entry) == AE_IFREG && !archive_entry_hardlink(entry))
            return open_member(archive, entry);
    }
    return NULL;
}

void input_close(struct input *input)
{
    if (!input)
        return;
    archive_read_free(input->unpacker->reader);
    if (input->unpacker->descriptor > STDIN_FILENO)
        close(input->unpacker->descriptor);
    free(input->unpacker->block);
    free(input->unpacker);
    if (input->wide)
        iconv_close(input->wide->converter);
    free(input->wide);
    free(input->path);
    free(input->name);
    free(input->error);
    free(input->head);
    free(input->buffer);
    free(input);
}

const char *input_path(const struct input *input)
{
    return input->path;
}

const char *input_name(const struct input *input)
{
    return input->name;
}

bool input_has_extension(const struct input *input, const char *extension)
{
    const char *dot = strrchr(input->name, '.');
    return dot && strcasecmp(dot, extension) == 0;
}

bool input_fail_at(struct input *input, int64_t line, const char *format, ...)
{
    if (input->error)
        return false;
    va_list arguments;
    va_start(arguments, format);
    char *cause = need_text_of(format, arguments);
    va_end(arguments);
    input->error = line > 0 ? need_text("%s:%" PRId64 ": %s", input->path, line, cause)
                            : need_text("%s: %s", input->path, cause);
    free(cause);
    /* The message quotes the file, which must not get to steer a terminal. */
    for (char *c = input->error; *c; c++) {
        if ((unsigned char)*c < ' ' || *c == '\x7F')
            *c = '?';
    }
    return false;
}

const char *input_error(const struct input *input)
{
    return input->error;
}
