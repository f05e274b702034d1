#include "forecast/expansions.h"

#include "bwkb/map.h"
#include "facts/distance.h"

/* Bots number their bases differently from game to game, so bases are matched by place. */
static int32_t site_of_past_base(const struct past_base *base, const struct expansion_site *sites,
                                 int32_t count)
{
    for (int32_t i = 0; i < count; i++) {
        if (sites[i].x >= 0 &&
            distance_of(sites[i].x - base->x, sites[i].y - base->y) <= 6 * TILE_PIXELS)
            return i;
    }
    return NONE;
}

static int32_t next_site_taken(const struct history *history, const struct past_game *game,
                               const struct expansion_site *sites, int32_t count, int32_t home)
{
    int32_t next = NONE;
    bool same_home = home == NONE;
    for (int32_t i = 0; i < game->bases.count; i++) {
        const struct past_base *base = &history->bases.at[game->bases.first + i];
        int32_t site = site_of_past_base(base, sites, count);
        if (base->roles & BWKB_BASE_ENEMY_MAIN)
            same_home |= site == home;
        else if (next == NONE && site != NONE && sites[site].is_free)
            next = site;
    }
    return same_home ? next : NONE;
}

void expansion_votes(double *votes, const struct history *history,
                     const struct expansion_site *sites, int32_t count)
{
    const double fading = 0.85;
    double weights[2] = {0.15, 1}; /* of other opponents' next game, and of this one's */
    int32_t home = NONE;
    for (int32_t i = 0; i < count; i++)
        home = sites[i].is_enemy_main ? i : home;
    for (int32_t i = history->games.count - 1; i >= 0 && history->map != NONE; i--) {
        const struct past_game *game = &history->games.at[i];
        double *weight = &weights[game->same_opponent];
        if (game->map != history->map || *weight < 0.001)
            continue;
        int32_t site = next_site_taken(history, game, sites, count, home);
        if (site != NONE) {
            votes[site] += *weight;
            *weight *= fading;
        }
    }
}
