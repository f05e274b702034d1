# How units change while nobody watches. Rates are in 1/256 of a point a frame.
memory:
  hp_regeneration: 4
  shield_regeneration: 7
  energy_regeneration: 8
  burning: {race: Terran, at_percent: 33, rate: 20}
  cloak_drain: {Terran_Ghost: 10, Terran_Wraith: 13}

  # Frames from birth to the end. Those of spells are upper bounds.
  lifetimes:
    Zerg_Broodling: 1800
    Protoss_Scarab: 120
    Spell_Scanner_Sweep: 300
    Spell_Dark_Swarm: 900
    Spell_Disruption_Web: 360
  hallucination_lifetime: 1350
  # Units that die with their owner, even when docked and so out of sight.
  takes_along: {Protoss_Carrier: Protoss_Interceptor}

  # These keep their source's hit points while they morph, so the points tell no time.
  morph_in_place: [Zerg_Lair, Zerg_Hive, Zerg_Greater_Spire, Zerg_Sunken_Colony, Zerg_Spore_Colony]

  # Frames from the end of a building's build time until it is finished, for its animation.
  finish_delay: {Protoss: 71, Terran: 1, Zerg: 8}

  # Makers that are used up, so that their price is part of what they become.
  used_up: [Zerg_Drone, Zerg_Hatchery, Zerg_Lair, Zerg_Spire, Zerg_Creep_Colony, Zerg_Hydralisk,
            Zerg_Mutalisk, Protoss_High_Templar, Protoss_Dark_Templar]

  starting_minerals: 50
  # Tiles that must stay free between a depot and a mineral field or geyser.
  depot_clearance: 3

  # Pixels a frame with every upgrade and stim, or after unsieging.
  best_speeds:
    Terran_Marine: 6
    Terran_Firebat: 6
    Terran_Vulture: 9.6
    Terran_Siege_Tank_Siege_Mode: 4
    Terran_Vulture_Spider_Mine: 0
    Zerg_Zergling: 8.24
    Zerg_Hydralisk: 5.49
    Zerg_Ultralisk: 7.68
    Zerg_Overlord: 3.34
    Protoss_Zealot: 6
    Protoss_Shuttle: 6.65
    Protoss_Observer: 5
    Protoss_Scout: 6.67
