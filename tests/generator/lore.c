/* The rules of Brood War that its tables leave out, as far as generated games need them. */
#include <stdio.h>
#include <stdlib.h>

#include "generator/world.h"
#include "support/engine.h"

static const char *const bullets[][2] = {
    {"SCV", "Fusion_Cutter_Hit"},
    {"Marine", "Gauss_Rifle_Hit"},
    {"Ghost", "C_10_Canister_Rifle_Hit"},
    {"Vulture", "Fragmentation_Grenade"},
    {"Terran_Siege_Tank_Siege_Mode", "Arclite_Shock_Cannon_Hit"},
    {"Terran_Siege_Tank_Tank_Mode", "C_10_Canister_Rifle_Hit"},
    {"Goliath", "Gauss_Rifle_Hit"},
    {"Lockdown", "Longbolt_Missile"},
    {"Missile Turret", "Longbolt_Missile"},
    {"Wraith", "Gemini_Missiles"},
    {"Drone", "Needle_Spine_Hit"},
    {"Valkyrie", "Halo_Rockets"},
    {"Battlecruiser", "ATS_ATA_Laser_Battery"},
    {"EMP_Shockwave", "EMP_Missile"},
    {"Yamato_Gun", "Yamato_Gun"},
    {"Optical_Flare", "Optical_Flare_Grenade"},
    {"Probe", "Particle_Beam_Hit"},
    {"Dragoon", "Phase_Disruptor"},
    {"Arbiter", "Phase_Disruptor"},
    {"Protoss_Scout", "Anti_Matter_Missile"},
    {"Interceptor", "Pulse_Cannon"},
    {"Archon", "Psionic_Shockwave_Hit"},
    {"Corsair", "Neutron_Flare"},
    {"Photon Cannon", "STA_STS_Cannon_Overlay"},
    {"Psionic_Storm", "Psionic_Storm"},
    {"Hydralisk", "Needle_Spine_Hit"},
    {"Lurker", "Subterranean_Spines"},
    {"Mutalisk", "Glave_Wurm"},
    {"Guardian", "Acid_Spore"},
    {"Devourer", "Corrosive_Acid_Shot"},
    {"Sunken Colony", "Sunken_Colony_Tentacle"},
    {"Spore Colony", "Seeker_Spores"},
    {"Plague", "Plague_Cloud"},
    {"Consume", "Consume"},
    {"Ensnare", "Queen_Spell_Carrier"},
    {"Parasite", "Queen_Spell_Carrier"},
};

static const char *const spawns[][2] = {
    {"Spider_Mines", "Terran_Vulture_Spider_Mine"}, {"Scanner_Sweep", "Spell_Scanner_Sweep"},
    {"Spawn_Broodlings", "Zerg_Broodling"},         {"Dark_Swarm", "Spell_Dark_Swarm"},
    {"Disruption_Web", "Spell_Disruption_Web"},
};

static const char *const shells[][2] = {
    {"Lurker", "Zerg_Lurker_Egg"}, {"Guardian", "Zerg_Cocoon"}, {"Devourer", "Zerg_Cocoon"}};

static const char *const energy_upgrades[] = {
    "Titan_Reactor",    "Moebius_Reactor", "Apollo_Reactor",    "Colossus_Reactor",
    "Caduceus_Reactor", "Gamete_Meiosis",  "Metasynaptic_Node", "Khaydarin_Amulet",
    "Khaydarin_Core",   "Argus_Jewel",     "Argus_Talisman"};

static const char *const never_ordered[] = {"Zerg_Larva", "Zerg_Egg", "Zerg_Lurker_Egg",
                                            "Zerg_Cocoon", "Terran_Siege_Tank_Siege_Mode"};
static const char *const never_captured[] = {"Protoss_Scarab", "Protoss_Interceptor",
                                             "Terran_Nuclear_Missile"};
static const char *const never_cast[] = {"Archon_Warp", "Dark_Archon_Meld", "Infestation"};
static const char *const improved[] = {"Zerg_Lair", "Zerg_Hive", "Zerg_Greater_Spire"};

void *checked(void *allocated)
{
    if (!allocated) {
        fputs("generator: out of memory\n", stderr);
        abort();
    }
    return allocated;
}

static int32_t find_item(const struct generator *generator, int32_t kinds, const char *name)
{
    struct error error;
    int32_t item = NONE;
    if (facts_find(&item, generator->facts, kinds, name, &error) != BWKB_OK) {
        fprintf(stderr, "generator: %s\n", error.message);
        abort();
    }
    return item;
}

int32_t item_named(const struct generator *generator, const char *name)
{
    return find_item(generator, BWKB_UNIT | BWKB_TECH | BWKB_UPGRADE, name);
}

static int32_t tech_named(const struct generator *generator, const char *name)
{
    return find_item(generator, BWKB_TECH, name);
}

static enum making usual_making(const struct facts *facts, const struct item *item)
{
    if (item->maker == NONE || item_is(item, TRAIT_CAMPAIGN) || !facts_is_race(facts, item->race))
        return NOT_MADE;
    const struct item *maker = &facts->items[item->maker];
    if (item->kind != BWKB_UNIT)
        return RESEARCHED;
    if (item_is(item, TRAIT_ADDON))
        return ATTACHED;
    if (item->maker_count > 1)
        return MERGED;
    if (item_is(maker, TRAIT_WORKER))
        return item->race == BWKB_ZERG ? GROWN : PLACED;
    bool from_a_building = item_is(maker, TRAIT_BUILDING) && !item_is(item, TRAIT_BUILDING);
    return item->race == BWKB_ZERG && !from_a_building ? MORPHED : TRAINED;
}

static void name_special_items(struct generator *generator)
{
    generator->larva = item_named(generator, "Zerg_Larva");
    generator->egg = item_named(generator, "Zerg_Egg");
    generator->geyser = item_named(generator, "Resource_Vespene_Geyser");
    generator->pylon = item_named(generator, "Protoss_Pylon");
    generator->tank = item_named(generator, "Terran_Siege_Tank_Tank_Mode");
    generator->sieged_tank = item_named(generator, "Terran_Siege_Tank_Siege_Mode");
    generator->lurker = item_named(generator, "Zerg_Lurker");
    generator->arbiter = item_named(generator, "Protoss_Arbiter");
    generator->queen = item_named(generator, "Zerg_Queen");
    generator->dark_archon = item_named(generator, "Protoss_Dark_Archon");
    generator->infested_center = item_named(generator, "Zerg_Infested_Command_Center");
    generator->missile = item_named(generator, "Terran_Nuclear_Missile");
    generator->nydus = item_named(generator, "Zerg_Nydus_Canal");
    generator->stim = tech_named(generator, "Stim_Packs");
    generator->siege = tech_named(generator, "Tank_Siege_Mode");
    generator->burrowing = tech_named(generator, "Burrowing");
    generator->mind_control = tech_named(generator, "Mind_Control");
    generator->hallucination = tech_named(generator, "Hallucination");
    generator->nuclear_strike = tech_named(generator, "Nuclear_Strike");
}

static void learn_from_tables(struct generator *generator)
{
    const struct facts *facts = generator->facts;
    for (int32_t i = 0; i < facts->tree_count; i++) {
        const struct item *item = &facts->items[i];
        struct lore *lore = &generator->lore[i];
        lore->making = usual_making(facts, item);
        lore->shell = item->maker == generator->larva ? generator->egg : NONE;
        lore->bullet = lore->spawns = lore->energy_upgrade = NONE;
        lore->capturable =
            item->kind == BWKB_UNIT && lore->making != NOT_MADE && !item_is(item, TRAIT_BUILDING);
        for (int32_t u = 0; item->level == 1 && u < item->users.count; u++)
            *(int32_t *)checked(ARRAY_ADD(generator->lore[item->users.at[u]].abilities)) = i;
    }
}

static void learn_exceptions(struct generator *generator)
{
    struct lore *lore = generator->lore;
    for (int32_t i = 0; i < COUNT_OF(bullets); i++)
        lore[item_named(generator, bullets[i][0])].bullet =
            find_item(generator, BWKB_BULLET, bullets[i][1]);
    for (int32_t i = 0; i < COUNT_OF(spawns); i++)
        lore[tech_named(generator, spawns[i][0])].spawns = item_named(generator, spawns[i][1]);
    for (int32_t i = 0; i < COUNT_OF(shells); i++)
        lore[item_named(generator, shells[i][0])].shell = item_named(generator, shells[i][1]);
    for (int32_t i = 0; i < COUNT_OF(energy_upgrades); i++) {
        int32_t upgrade = item_named(generator, energy_upgrades[i]);
        lore[generator->facts->items[upgrade].users.at[0]].energy_upgrade = upgrade;
    }
    for (int32_t i = 0; i < COUNT_OF(never_ordered); i++) {
        struct lore *type = &lore[item_named(generator, never_ordered[i])];
        type->making = NOT_MADE;
        type->capturable = type == &lore[generator->sieged_tank];
    }
    for (int32_t i = 0; i < COUNT_OF(never_captured); i++)
        lore[item_named(generator, never_captured[i])].capturable = false;
    for (int32_t i = 0; i < COUNT_OF(never_cast); i++)
        lore[tech_named(generator, never_cast[i])].never_cast = true;
    for (int32_t i = 0; i < COUNT_OF(improved); i++)
        lore[item_named(generator, improved[i])].making = IMPROVED;
}

struct generator *generator_new(bwkb *kb)
{
    struct generator *generator = checked(calloc(1, sizeof *generator));
    generator->facts = kb->facts;
    generator->lore = checked(calloc((size_t)kb->facts->tree_count, sizeof *generator->lore));
    name_special_items(generator);
    learn_from_tables(generator);
    learn_exceptions(generator);
    return generator;
}

void generator_free(struct generator *generator)
{
    for (int32_t i = 0; i < generator->facts->tree_count; i++)
        free(generator->lore[i].abilities.at);
    free(generator->lore);
    free(generator);
}
