/* Windows has no FILE in memory, so a temporary file holds the text until the stream is closed. */
#include "wide.h"

#undef fclose

struct memory_stream {
    struct memory_stream *next;
    FILE *file;
    char **text;
    size_t *size;
};

static struct memory_stream *open_streams;

FILE *open_memstream(char **text, size_t *size)
{
    wchar_t folder[MAX_PATH + 1], path[MAX_PATH];
    struct memory_stream *stream = malloc(sizeof *stream);
    bool is_named =
        stream && GetTempPathW(MAX_PATH + 1, folder) && GetTempFileNameW(folder, L"bwk", 0, path);
    /* T keeps it in the cache, and D deletes it when it is closed, however the tool ends. */
    FILE *file = is_named ? _wfopen(path, L"w+bTD") : NULL;
    if (!file) {
        free(stream);
        return NULL;
    }
    *stream = (struct memory_stream){open_streams, file, text, size};
    open_streams = stream;
    return file;
}

static bool read_back(const struct memory_stream *stream)
{
    long size = fflush(stream->file) == 0 ? ftell(stream->file) : -1;
    char *text = size < 0 ? NULL : calloc((size_t)size + 1, 1);
    rewind(stream->file);
    *stream->text = text;
    *stream->size = text ? fread(text, 1, (size_t)size, stream->file) : 0;
    return text && *stream->size == (size_t)size;
}

int posix_fclose(FILE *stream)
{
    bool is_whole = true;
    for (struct memory_stream **link = &open_streams; *link; link = &(*link)->next) {
        struct memory_stream *memory = *link;
        if (memory->file == stream) {
            is_whole = read_back(memory);
            *link = memory->next;
            free(memory);
            break;
        }
    }
    return fclose(stream) == 0 && is_whole ? 0 : EOF;
}
