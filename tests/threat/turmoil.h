/* Seeded random scenes, in which anything can happen to the enemy's units. */
#ifndef TESTS_THREAT_TURMOIL_H
#define TESTS_THREAT_TURMOIL_H

#include "base/random.h"
#include "threat/reference.h"

enum { TURMOIL_MAX_UNITS = 400 };

struct turmoil {
    struct model model;
    struct random random;
    int unit_count;
    bwkb_sighting units[TURMOIL_MAX_UNITS];
    struct {
        int x, y;
    } spots[3];     /* where most units and questions gather */
    bool by_events; /* Sightings go through bwkb_feed(), not bwkb_see(). */
};

/* The seed also picks the map's size. */
struct turmoil *turmoil_new(bwkb *kb, uint64_t seed, int unit_count);
/* Gives the map patches of every height, and walls that nothing can walk on. */
void turmoil_add_terrain(struct turmoil *turmoil);
void turmoil_free(struct turmoil *turmoil);

/* Plays a frame's events, after a step or a leap in time. */
void turmoil_step(struct turmoil *turmoil);

int turmoil_below(struct turmoil *turmoil, int bound);
/* A pixel of the map. */
void turmoil_place(struct turmoil *turmoil, int32_t *x, int32_t *y);
int turmoil_margin(struct turmoil *turmoil);

#endif
