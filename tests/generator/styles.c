/* The named build orders. Supply that a list leaves out is added when it runs short. */
#include "generator/generator.h"

const struct style generator_styles[] = {
    {"dark_templar_rush", BWKB_PROTOSS, 22,
     "8 Pylon, 10 Gateway, 11 Assimilator, 13 Cybernetics Core, Dragoon, Citadel of Adun,"
     "Gateway, Templar Archives, Dark Templar, Dark Templar, Dark Templar, Nexus, Forge",
     "Zealot, Dark Templar, Dragoon, Photon Cannon@natural, High Templar, Psionic_Storm, Archon"},
    {"fast_expand", BWKB_PROTOSS, 40,
     "8 Pylon@natural, 10 Forge@natural, 13 Nexus, 14 Photon Cannon@natural, 15 Gateway,"
     "Assimilator, Cybernetics Core, Zealot, Gateway, Assimilator, Stargate, Corsair,"
     "Protoss_Ground_Weapons, Citadel of Adun, Gateway, Leg_Enhancements, Gateway, Nexus",
     "Zealot, Dragoon, Corsair, Zealot, High Templar, Psionic_Storm, Dragoon, Observer"},
    {"one_base_observer", BWKB_PROTOSS, 24,
     "8 Pylon, 10 Gateway, 11 Assimilator, 13 Cybernetics Core, Dragoon, Robotics Facility,"
     "Singularity_Charge, Dragoon, Observatory, Observer, Gateway, Dragoon,"
     "Robotics Support Bay, Shuttle, Reaver, Dragoon, Dragoon, Nexus",
     "Dragoon, Dragoon, Zealot, Reaver, Scarab, Dragoon, Observer"},
    {"two_gate_zealots", BWKB_PROTOSS, 18,
     "8 Pylon, 9 Gateway, 10 Gateway, Zealot, Zealot, Zealot, Zealot, Zealot, Zealot, Zealot,"
     "Assimilator, Zealot, Cybernetics Core, Zealot, Zealot, Nexus",
     "Zealot, Dragoon, Zealot, Singularity_Charge"},
    {"proxy_gates", BWKB_PROTOSS, 11,
     "7 Pylon@proxy, 9 Gateway@proxy, 9 Gateway@proxy, Zealot, Zealot", "Zealot"},
    {"carriers", BWKB_PROTOSS, 40,
     "8 Pylon, 10 Gateway, 12 Assimilator, 13 Cybernetics Core, Dragoon, Nexus, Dragoon, Stargate,"
     "Assimilator, Fleet Beacon, Stargate, Carrier, Carrier, Carrier_Capacity",
     "Zealot, Interceptor, Carrier, Interceptor, Protoss_Air_Weapons, Interceptor"},

    {"early_pool", BWKB_ZERG, 5, "4 Spawning Pool, Zergling, Zergling, Zergling", "Zergling"},
    {"nine_pool", BWKB_ZERG, 14,
     "9 Spawning Pool, 9 Extractor, 9 Overlord, Zergling, Zergling, Zergling, Metabolic_Boost,"
     "Zergling, Hatchery, Zergling, Creep Colony, Sunken Colony, Lair",
     "Zergling, Drone, Zergling, Mutalisk"},
    {"mutalisks", BWKB_ZERG, 24,
     "9 Overlord, 12 Hatchery, 11 Spawning Pool, 11 Extractor, Lair, Zergling, Metabolic_Boost,"
     "Spire, Extractor, Creep Colony@natural, Sunken Colony, Mutalisk, Mutalisk, Mutalisk,"
     "Mutalisk, Mutalisk, Mutalisk, Hatchery, Zerg_Flyer_Attacks, Queens Nest, Hive, Greater Spire",
     "Zergling, Mutalisk, Scourge, Mutalisk, Guardian"},
    {"hydralisks", BWKB_ZERG, 26,
     "9 Overlord, 12 Hatchery, 11 Spawning Pool, 13 Hatchery, Extractor, Zergling, Hydralisk Den,"
     "Muscular_Augments, Hydralisk, Hydralisk, Hydralisk, Hydralisk, Grooved_Spines",
     "Hydralisk, Hydralisk, Hydralisk, Zergling, Zerg_Missile_Attacks"},
    {"lurkers", BWKB_ZERG, 22,
     "9 Overlord, 12 Hatchery, 11 Spawning Pool, 11 Extractor, Lair, Zergling, Hydralisk Den,"
     "Lurker_Aspect, Extractor, Hydralisk, Hydralisk, Hydralisk, Lurker, Lurker, Lurker, Hatchery,"
     "Burrowing, Queens Nest, Hive, Defiler Mound, Consume",
     "Zergling, Hydralisk, Lurker, Zergling, Defiler"},

    {"bio", BWKB_TERRAN, 30,
     "9 Supply Depot, 11 Barracks, 13 Barracks, Marine, Marine, Refinery, Marine, Academy, Marine,"
     "Marine, Stim_Packs, Medic, Marine, Engineering Bay, Comsat Station, Command Center,"
     "Terran_Infantry_Weapons, U_238_Shells, Barracks, Missile Turret, Science Vessel, Irradiate",
     "Marine, Marine, Medic, Marine, Firebat"},
    {"mech", BWKB_TERRAN, 36,
     "9 Supply Depot, 11 Barracks, 12 Refinery, Marine, Factory, Marine, Machine Shop,"
     "Terran_Siege_Tank_Tank_Mode, Tank_Siege_Mode, Command Center, Factory, Vulture, Spider_Mines,"
     "Engineering Bay, Missile Turret@natural, Armory, Refinery, Factory, Terran_Vehicle_Weapons",
     "Vulture, Terran_Siege_Tank_Tank_Mode, Vulture, Goliath, Ion_Thrusters, Comsat Station"},
    {"barracks_expand", BWKB_TERRAN, 40,
     "9 Supply Depot, 11 Barracks, 15 Command Center, Marine, Bunker@natural, Marine, Refinery,"
     "Academy, Barracks, Engineering Bay, Comsat Station, Stim_Packs, Barracks, Factory",
     "Marine, Marine, Medic, Marine, Terran_Siege_Tank_Tank_Mode, Tank_Siege_Mode"},
    {"proxy_barracks", BWKB_TERRAN, 10,
     "8 Barracks@proxy, 8 Barracks@proxy, 9 Supply Depot, Marine, Marine", "Marine"},
    {"wraiths", BWKB_TERRAN, 22,
     "9 Supply Depot, 11 Barracks, 11 Refinery, Factory, Marine, Starport, Starport, Vulture,"
     "Wraith, Control Tower, Cloaking_Field, Wraith, Wraith, Command Center",
     "Marine, Wraith, Vulture, Wraith, Dropship"},
    {0}};
