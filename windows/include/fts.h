/* Walks a tree of files from one root, following links. Paths come with forward slashes. */
#ifndef WINDOWS_FTS_H
#define WINDOWS_FTS_H

enum { FTS_LOGICAL = 1, FTS_NOCHDIR = 2 };
enum { FTS_ROOTLEVEL };
enum { FTS_D = 1, FTS_DC, FTS_DEFAULT, FTS_DNR, FTS_DP, FTS_ERR, FTS_F, FTS_NS };
enum { FTS_SKIP = 1 };

typedef struct fts FTS;

typedef struct ftsent {
    struct ftsent *fts_parent;
    char *fts_path;
    const char *fts_name;
    struct stat *fts_statp;
    int fts_info, fts_level, fts_errno;
    int64_t fts_number;

    struct stat status;
    struct ftsent **children;
    size_t child_count, next_child;
    int instruction;
} FTSENT;

FTS *fts_open(char *const *roots, int options, int (*compare)(const FTSENT **, const FTSENT **));
FTSENT *fts_read(FTS *tree);
int fts_set(FTS *tree, FTSENT *entry, int instruction);
int fts_close(FTS *tree);

#endif
