/* Tournament folders for tests, and short games in them. Folders are named within the scratch one.
 */
#ifndef TESTS_TOURNAMENT_GROUND_H
#define TESTS_TOURNAMENT_GROUND_H

#include "base/file.h"
#include "store/databases.h"

/* The text lives until the program ends. */
const char *text_of(const char *format, ...) PRINTF_LIKE(1, 2);

/* Makes the folder with AI/, read/ and write/, or empties those. */
void clear_ground(const char *ground);
void clear_folder(const char *folder);
/* Copies file by file, overwriting and never deleting, as every tournament does. */
void copy_folder(const char *from, const char *to);
/* Copies write/ to read/, and empties it. */
void hand_in(const char *ground);
/* These three take whole paths. Free the bytes. */
void copy_file(const char *from, const char *to);
char *read_path(size_t *length, const char *path);
void write_path(const char *path, const char *bytes, size_t length);
/* The files whose names start with `prefix` and that have at least `least` bytes. */
int32_t list_files(struct folder_entry **out, const char *folder, const char *prefix,
                   int64_t least);
int64_t folder_bytes(const char *folder);
/* Changes if any file in the folder does. */
uint64_t folder_hash(const char *folder);

/* Without the shipped rules. */
bwkb *open_ground(const char *ground);
/* With lower limits, so that few games reach them. */
bwkb *open_small_ground(const char *ground, int64_t archive_bytes, int64_t folder_bytes);
bwkb_game *start_at(bwkb *kb, const char *enemy, int64_t time, uint32_t flags);
/* One game by a handle of its own. Its time names it. */
void play_at(const char *ground, const char *enemy, int64_t time);
/* The bot's games against `enemy`, or against others, that a game's start finds. */
int32_t count_remembered(bwkb *kb, const char *enemy, bool against_others);
int32_t games_remembered(bwkb_game *game, bool against_others);
/* Fails unless the games with a result are those with these times, each once. */
void assert_games(bwkb *kb, const int64_t *times, int32_t count);

#endif
