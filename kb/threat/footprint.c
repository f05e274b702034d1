#include "threat/footprint.h"

static void add_zone(struct footprint *footprint, int32_t range, int32_t amount)
{
    if (range >= 0 && amount != 0)
        footprint->zones[footprint->count++] = (struct zone){(int16_t)range, (int16_t)amount};
}

static void add_band(struct footprint *footprint, const struct attack *attack, int32_t beyond,
                     int32_t amount)
{
    add_zone(footprint, attack->range + beyond, amount);
    add_zone(footprint, attack->min_range - 1 - beyond, -amount);
}

void footprint_of(struct footprint *footprint, const struct foe *foe, int32_t layer)
{
    *footprint = (struct footprint){0};
    if (!foe->counts)
        return;
    if (layer == BWKB_LAYER_DETECTION) {
        add_zone(footprint, foe->detection, 1);
        return;
    }
    bool in_air =
        layer == BWKB_LAYER_AIR || layer == BWKB_LAYER_AIR_SPLASH || layer == BWKB_LAYER_STATIC_AIR;
    bool only_static = layer == BWKB_LAYER_STATIC_GROUND || layer == BWKB_LAYER_STATIC_AIR;
    const struct attack *attack = &foe->attacks[in_air ? ALTITUDE_AIR : ALTITUDE_GROUND];
    if (!foe->in_stance || (only_static && !foe->is_static))
        return;
    int32_t full = min32(attack->damage * attack->hits, FOOTPRINT_MAX_AMOUNT);
    full = min32(full * foe->crew, FOOTPRINT_MAX_AMOUNT);
    if (layer <= BWKB_LAYER_AIR || only_static || !attack_splashes(attack)) {
        add_band(footprint, attack, 0, full);
        return;
    }
    add_band(footprint, attack, attack->splash[2], full / 4);
    add_band(footprint, attack, attack->splash[1], full / 2 - full / 4);
    add_band(footprint, attack, max32(attack->splash[0], 0), full - full / 2);
}
