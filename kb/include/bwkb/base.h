/* Statuses, constants, and opening and closing a knowledge base. */
#ifndef BWKB_BASE_H
#define BWKB_BASE_H

#include <stdint.h>

#if defined(_WIN32) && defined(BWKB_BUILDING_DLL)
#define BWKB_API __declspec(dllexport)
#elif defined(_WIN32) && defined(BWKB_DLL)
#define BWKB_API __declspec(dllimport)
#elif defined(__GNUC__) && !defined(_WIN32)
#define BWKB_API __attribute__((visibility("default")))
#else
#define BWKB_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

#define BWKB_VERSION "0.1.0"
/** In Brood War. For any game, see bwkb_frames_per_minute(). */
#define BWKB_FRAMES_PER_SECOND 24

/** A number that was not given or is not known. */
#define BWKB_UNSET (-1)
/** A frame that never comes. */
#define BWKB_NEVER INT32_MAX
/** The last frame that is accepted, about 115 hours into a game. */
#define BWKB_MAX_FRAME 10000000

/** Statuses. */
enum {
    BWKB_OK = 0,
    BWKB_EINVAL = -1,    /**< A bad argument, or a bad file that was given to read. */
    BWKB_ENOMEM = -2,    /**< Out of memory. */
    BWKB_EIO = -3,       /**< The disk or the database failed. */
    BWKB_ENOTFOUND = -4, /**< No such name, unit or index; or no such answer for this game. */
    BWKB_EFORMAT = -5,   /**< A damaged, foreign or newer database, or one of another game. */
    BWKB_ELIMIT = -6,    /**< Input past a stated limit. */
    BWKB_ESTATE = -7     /**< The call is not allowed now, such as a sighting after the end. */
};

/** Kinds of id. The values are bits, so that a search can name several. */
enum {
    BWKB_UNIT = 1,
    BWKB_TECH = 2,
    BWKB_UPGRADE = 4,
    BWKB_BULLET = 8,
    BWKB_WEAPON = 16,
    BWKB_ANY_KIND = 31
};

/** BWAPI's race ids. */
enum {
    BWKB_ZERG = 0,
    BWKB_TERRAN = 1,
    BWKB_PROTOSS = 2,
    BWKB_RANDOM = 6,
    BWKB_NO_RACE = 7,
    BWKB_UNKNOWN_RACE = 8
};

/** A three-valued answer. It appears only in struct fields, and no value is 0: compare it. */
enum { BWKB_YES = 1, BWKB_NO = 2, BWKB_UNKNOWN = 3 };

/** The two players of a game. */
enum { BWKB_SELF = 0, BWKB_ENEMY = 1 };

/** Facts, rules and a database. */
typedef struct bwkb bwkb;
/** One game, live or played back. */
typedef struct bwkb_game bwkb_game;

/** Flags of bwkb_config. */
enum {
    BWKB_OPEN_READ_ONLY = 1,  /**< The database must exist, and is never written. It may also be a
                                   `bwapi-data` folder, whose files are then read as one. */
    BWKB_OPEN_NO_RULES = 2,   /**< Leave out the shipped plans and tactics. */
    BWKB_OPEN_TOURNAMENT = 4, /**< `path` is a `bwapi-data` folder. */
    BWKB_OPEN_EXISTING = 8,   /**< Do not create the database. */
    BWKB_OPEN_ANY_GAME = 16   /**< Without `facts_path`, take the shipped facts of whichever game
                                   the database holds. */
};

typedef struct bwkb_config {
    uint32_t size;
    uint32_t flags;   /**< BWKB_OPEN_ flags; default 0. */
    const char *path; /**< The database; default NULL, for one that lives in memory. */
    const char
        *facts_path; /**< "sc2" for StarCraft II's facts and rules, or the path of a facts file,
                        which comes without rules. Default NULL, or "bw", for Brood War. */
} bwkb_config;

/** Fills the first `size` bytes with defaults. Pass `sizeof *out`. */
BWKB_API void bwkb_config_init(bwkb_config *out, uint32_t size);

/** Opens or creates the database at `path`, or one in memory if `path` is NULL. Reads the disk.
 *  `*out` is set even on failure, to carry the message: always close it. */
BWKB_API int32_t bwkb_open(bwkb **out, const char *path);

/** Like bwkb_open(), for a tournament's folder, by default "bwapi-data". Each game's start reads
 *  what it needs from `AI/`, `read/` and `write/`, and games are saved to `write/` alone. Only
 *  games can be stored through this handle. BWKB_EIO if the folder cannot be made, and BWKB_EINVAL
 *  if it is itself one of those three. */
BWKB_API int32_t bwkb_open_tournament(bwkb **out, const char *folder);

/** Like bwkb_open(), with every option. */
BWKB_API int32_t bwkb_open_with(bwkb **out, const bwkb_config *config);

/** Frees the handle, at once or with its last game. Those games stay usable. Accepts NULL. */
BWKB_API void bwkb_close(bwkb *kb);

/** The message of the last failed call on this handle or one of its games. Never NULL; accepts
 *  the NULL that an open leaves when it cannot even allocate a handle. */
BWKB_API const char *bwkb_error(const bwkb *kb);

/** How many troubles the handle has worked around, such as a damaged file that a game's start
 *  has left out. Each is listed once, and at most 100 are. */
BWKB_API int32_t bwkb_warning_count(const bwkb *kb);

/** One of them, oldest first, or NULL. It lives as long as the handle. */
BWKB_API const char *bwkb_warning_at(const bwkb *kb, int32_t index);

/** The version of the library that is linked, such as "0.1.0". Lives for ever. */
BWKB_API const char *bwkb_version(void);

#ifdef __cplusplus
}
#endif
#endif
