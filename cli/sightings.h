/* Sightings as they are typed on a command line: "dragoon", "cloaked wraith@7:30". */
#ifndef CLI_SIGHTINGS_H
#define CLI_SIGHTINGS_H

#include "cli/command.h"

/* The options of the commands that take sightings. Text that was not given is NULL. */
struct sighting_options {
    char *at, *self_race, *enemy_race;
};

struct typed_sighting {
    bwkb_item item;
    uint32_t flags;
    bool captured;
    int32_t frame;
};

struct sightings {
    struct typed_sighting *at; /* in order of frames; free it */
    int count;
    int32_t frame; /* the present */
    bool timed;    /* false if no time was given, and the frames mean nothing */
    int32_t self_race, enemy_race;
};

/* Reads the arguments from `first` on. Each gives the exit status, after printing any failure. */
int sightings_read(struct sightings *out, bwkb *kb, const struct invocation *invocation, int first,
                   const struct sighting_options *options);

/* Starts a game in which `player` has them. `*out` may be set even on failure: free it. */
int sightings_play(bwkb_game **out, bwkb *kb, const struct sightings *sightings, int32_t player);

#endif
