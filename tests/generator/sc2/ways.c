#include "generator/sc2/ways.h"

#include <bwkb/game.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { WARP_IN_FRAMES = 80 };

struct oddity {
    const char *product, *maker, *need;
};

/* The maker turns into the product, and can turn back. */
static const struct oddity modes[] = {
    {"CommandCenterFlying", "CommandCenter", NULL},
    {"OrbitalCommandFlying", "OrbitalCommand", NULL},
    {"BarracksFlying", "Barracks", NULL},
    {"FactoryFlying", "Factory", NULL},
    {"StarportFlying", "Starport", NULL},
    {"SupplyDepotLowered", "SupplyDepot", NULL},
    {"SiegeTankSieged", "SiegeTank", NULL},
    {"HellionTank", "Hellion", "Armory"},
    {"ThorAP", "Thor", NULL},
    {"VikingAssault", "VikingFighter", NULL},
    {"LiberatorAG", "Liberator", NULL},
    {"WidowMineBurrowed", "WidowMine", NULL},
    {"WarpGate", "Gateway", "WarpGateResearch"},
    {"WarpPrismPhasing", "WarpPrism", NULL},
    {"ObserverSiegeMode", "Observer", NULL},
    {"SpineCrawlerUprooted", "SpineCrawler", NULL},
    {"SporeCrawlerUprooted", "SporeCrawler", NULL},
    {"OverseerSiegeMode", "Overseer", NULL},
    {"LurkerMPBurrowed", "LurkerMP", NULL},
    {"LocustMPFlying", "LocustMP", NULL},
    {"CreepTumorBurrowed", "CreepTumor", NULL},
    {"DroneBurrowed", "Drone", "Burrow"},
    {"QueenBurrowed", "Queen", "Burrow"},
    {"ZerglingBurrowed", "Zergling", "Burrow"},
    {"BanelingBurrowed", "Baneling", "Burrow"},
    {"RoachBurrowed", "Roach", "Burrow"},
    {"RavagerBurrowed", "Ravager", "Burrow"},
    {"HydraliskBurrowed", "Hydralisk", "Burrow"},
    {"InfestorBurrowed", "Infestor", "Burrow"},
    {"SwarmHostBurrowedMP", "SwarmHostMP", "Burrow"},
    {"UltraliskBurrowed", "Ultralisk", "Burrow"},
    {"ChangelingMarine", "Changeling", NULL},
    {"ChangelingMarineShield", "Changeling", NULL},
    {"ChangelingZealot", "Changeling", NULL},
    {"ChangelingZergling", "Changeling", NULL},
    {"ChangelingZerglingWings", "Changeling", NULL},
};

/* A building has no cocoon. It looks like its old type until the morph is finished. */
static const struct {
    const char *product, *maker, *cocoon;
} morphs[] = {
    {"OrbitalCommand", "CommandCenter", NULL},
    {"PlanetaryFortress", "CommandCenter", NULL},
    {"Lair", "Hatchery", NULL},
    {"Hive", "Lair", NULL},
    {"GreaterSpire", "Spire", NULL},
    {"Baneling", "Zergling", "BanelingCocoon"},
    {"Ravager", "Roach", "RavagerCocoon"},
    {"LurkerMP", "Hydralisk", "LurkerMPEgg"},
    {"BroodLord", "Corruptor", "BroodLordCocoon"},
    {"OverlordTransport", "Overlord", "TransportOverlordCocoon"},
    {"Overseer", "Overlord", "OverlordCocoon"},
    {"Overseer", "OverlordTransport", "OverlordCocoon"},
};

static const struct {
    const char *product, *maker;
    int32_t lifetime;
} summons[] = {
    {"MULE", "OrbitalCommand", 1540}, /* with its fall from orbit */
    {"AutoTurret", "Raven", 224},
    {"AdeptPhaseShift", "Adept", 160},
    {"DisruptorPhased", "Disruptor", 48},
    {"OracleStasisTrap", "Oracle", 3800},
    {"Interceptor", "Carrier", 0},
    {"Larva", "Hatchery", 0},
    {"Changeling", "Overseer", 2400},
    {"LocustMP", "SwarmHostMP", 400},
    {"Broodling", "BroodLord", 128},
    {"Broodling", "Hatchery", 128}, /* as any building that dies */
};

static const char *const addons[][3] = {
    {"BarracksTechLab", "TechLab", "Barracks"}, {"BarracksReactor", "Reactor", "Barracks"},
    {"FactoryTechLab", "TechLab", "Factory"},   {"FactoryReactor", "Reactor", "Factory"},
    {"StarportTechLab", "TechLab", "Starport"}, {"StarportReactor", "Reactor", "Starport"}};

static const char *const variants[][2] = {{"RefineryRich", "Refinery"},
                                          {"AssimilatorRich", "Assimilator"},
                                          {"ExtractorRich", "Extractor"},
                                          {"CreepTumorQueen", "CreepTumor"}};

static const char *const copyable[] = {
    "Probe",    "Zealot",    "Adept",   "Stalker", "HighTemplar", "Archon",   "Immortal",
    "Colossus", "Disruptor", "Phoenix", "VoidRay", "Oracle",      "WarpPrism"};

/* The tables name no user for what a hallucination can do too. */
static const struct oddity moves[] = {{"EFFECT_BLINK_STALKER", "Stalker", NULL},
                                      {"EFFECT_CHARGE", "Zealot", NULL}};

static int32_t named(const struct sc2_ways *ways, const char *name)
{
    struct error error;
    int32_t item = NONE;
    if (name && facts_find(&item, ways->facts, BWKB_UNIT | BWKB_TECH | BWKB_UPGRADE, name,
                           &error) != BWKB_OK) {
        fprintf(stderr, "%s\n", error.message);
        abort();
    }
    return item;
}

static void add_need(struct way *way, int32_t item)
{
    if (item != NONE)
        way->needs[way->need_count++] = item;
}

static struct way *add_free_way(struct sc2_ways *ways, enum how how, int32_t product, int32_t maker)
{
    if (ways->count == MOST_WAYS)
        abort();
    ways->at[ways->count] =
        (struct way){.how = how, .product = product, .maker = maker, .shell = NONE};
    return &ways->at[ways->count++];
}

static struct way *add_paid_way(struct sc2_ways *ways, enum how how, int32_t product, int32_t maker)
{
    const struct item *item = &ways->facts->items[product];
    struct way *way = add_free_way(ways, how, product, maker);
    way->minerals = item->minerals;
    way->gas = item->gas;
    way->frames = item->frames;
    way->boostable = item->race == BWKB_PROTOSS && (how == BY_TRAINING || how == BY_RESEARCH);
    for (int32_t i = 0; i < item->needs.count; i++)
        add_need(way, item->needs.at[i]);
    if (item_is(item, TRAIT_REQUIRES_PSI))
        add_need(way, ways->pylon);
    return way;
}

static void add_changes_of_type(struct sc2_ways *ways)
{
    for (const struct oddity *mode = modes; mode < modes + COUNT_OF(modes); mode++) {
        int32_t product = named(ways, mode->product);
        int32_t maker = ways->base[product] = named(ways, mode->maker);
        add_need(add_free_way(ways, BY_SWITCHING, product, maker), named(ways, mode->need));
        add_free_way(ways, BY_SWITCHING, maker, product);
    }
    for (int32_t i = 0; i < COUNT_OF(morphs); i++) {
        struct way *way = add_paid_way(ways, BY_MORPHING, named(ways, morphs[i].product),
                                       named(ways, morphs[i].maker));
        way->shell = named(ways, morphs[i].cocoon);
        ways->base[way->product] = way->shell == NONE ? way->maker : NONE;
    }
    for (int32_t i = 0; i < COUNT_OF(addons); i++) {
        int32_t attached = named(ways, addons[i][0]);
        int32_t host = named(ways, addons[i][2]);
        ways->base[attached] = named(ways, addons[i][1]);
        add_paid_way(ways, BY_BUILDING, attached, host);
        add_need(add_free_way(ways, BY_ATTACHING, attached, ways->base[attached]), host);
    }
}

static void add_other_oddities(struct sc2_ways *ways)
{
    for (int32_t i = 0; i < COUNT_OF(summons); i++)
        add_free_way(ways, BY_SUMMONING, named(ways, summons[i].product),
                     named(ways, summons[i].maker))
            ->lifetime = summons[i].lifetime;
    for (int32_t i = 0; i < COUNT_OF(variants); i++) {
        int32_t variant = named(ways, variants[i][0]);
        ways->base[variant] = named(ways, variants[i][1]);
        add_paid_way(ways, BY_BUILDING, variant, ways->facts->items[variant].maker);
    }
    for (int32_t i = 0; i < COUNT_OF(moves); i++)
        add_paid_way(ways, BY_USE, named(ways, moves[i].product), named(ways, moves[i].maker));
    add_paid_way(ways, BY_BUILDING, named(ways, "CreepTumor"), named(ways, "CreepTumorBurrowed"));
    add_need(add_paid_way(ways, BY_TRAINING, named(ways, "HellionTank"), named(ways, "Factory")),
             named(ways, "Armory"));
    add_free_way(ways, BY_MERGING, named(ways, "Archon"), named(ways, "HighTemplar"));
    add_free_way(ways, BY_MERGING, named(ways, "Archon"), named(ways, "DarkTemplar"));
}

static void add_usual_way(struct sc2_ways *ways, int32_t index)
{
    const struct item *item = &ways->facts->items[index];
    if (item->kind == BWKB_TECH) {
        add_paid_way(ways, BY_USE, index, item->users.at[0])->state =
            strstr(item->name, "STIM")    ? BWKB_STIMMED
            : strstr(item->name, "CLOAK") ? BWKB_CLOAKED
                                          : 0;
    } else if (item->kind == BWKB_UPGRADE) {
        add_paid_way(ways, BY_RESEARCH, index, item->maker);
    } else if (item->maker == named(ways, "Larva")) {
        add_paid_way(ways, BY_HATCHING, index, item->maker)->shell = named(ways, "Egg");
    } else if (item_is(item, TRAIT_BUILDING) || item->maker == named(ways, "Queen")) {
        add_paid_way(ways, BY_BUILDING, index, item->maker);
    } else {
        add_paid_way(ways, BY_TRAINING, index, item->maker);
        if (item->maker == named(ways, "Gateway"))
            add_paid_way(ways, BY_WARPING, index, named(ways, "WarpGate"))->frames = WARP_IN_FRAMES;
    }
}

static bool has_usual_way(const struct sc2_ways *ways, int32_t index)
{
    const struct item *item = &ways->facts->items[index];
    for (const struct way *way = ways->at; way < ways->at + ways->count; way++) {
        if (way->product == index && way->how != BY_SWITCHING && way->how != BY_BUILDING)
            return false;
    }
    return item->kind != BWKB_UNIT ||
           (item->maker != NONE && ways->base[index] == NONE && !item_is(item, TRAIT_ADDON));
}

static void name_the_notable(struct sc2_ways *ways)
{
    ways->refinery[BWKB_ZERG] = named(ways, "Extractor");
    ways->refinery[BWKB_TERRAN] = named(ways, "Refinery");
    ways->refinery[BWKB_PROTOSS] = named(ways, "Assimilator");
    ways->pylon = named(ways, "Pylon");
    ways->phasing_prism = named(ways, "WarpPrismPhasing");
    ways->reactor = named(ways, "Reactor");
    ways->bunker = named(ways, "Bunker");
    ways->nydus_worm = named(ways, "NydusCanal");
    ways->broodling = named(ways, "Broodling");
    ways->sentry = named(ways, "Sentry");
    ways->infestor = named(ways, "Infestor");
    ways->neural_parasite = named(ways, "NEURALPARASITE_NEURALPARASITE");
    ways->neural_research = named(ways, "NeuralParasite");
}

struct sc2_ways *sc2_ways_new(const struct facts *facts)
{
    static const struct {
        const char *name;
        int32_t count;
    } start[] = {{"CommandCenter", 1}, {"SCV", 12},   {"Nexus", 1},    {"Probe", 12},
                 {"Hatchery", 1},      {"Drone", 12}, {"Overlord", 1}, {"Larva", 3}};
    struct sc2_ways *ways = calloc(1, sizeof *ways);
    if (!ways)
        abort();
    ways->facts = facts;
    for (int32_t i = 0; i < facts->count; i++)
        ways->base[i] = NONE;
    for (int32_t i = 0; i < COUNT_OF(start); i++)
        ways->at_start[named(ways, start[i].name)] = start[i].count;
    for (int32_t i = 0; i < COUNT_OF(copyable); i++)
        ways->copyable[named(ways, copyable[i])] = true;
    name_the_notable(ways);
    add_changes_of_type(ways);
    add_other_oddities(ways);
    for (int32_t i = 0; i < facts->tree_count; i++) {
        if (has_usual_way(ways, i))
            add_usual_way(ways, i);
    }
    return ways;
}
