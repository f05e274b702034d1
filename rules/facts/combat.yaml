# How units fight, where the tables of units and weapons do not say. docs/threats.md has the keys.
combat:
  building_detection: 224
  shield_upgrade: Protoss_Plasma_Shields
  # The most frames that an effect can outlast our sight of the unit.
  lasts: {stimmed: 296, ensnared: 600, disabled: 1048}

  spells:
    # Real games still show a storm's bullet at its frame 71.
    - {bullet: Psionic_Storm, weapon: Psionic_Storm, frames: 64, cooldown: 8, lingers: 16}

  # The setup frames and the interceptors' cooldown are estimates.
  units:
    Terran_Marine: {range_upgrade: {U_238_Shells: 32}}
    Terran_Bunker: {fires_as: Terran_Marine, crew: 4, guessed: yes,
                    range: 192, range_upgrade: {U_238_Shells: 32}}
    Terran_Firebat: {never_misses: yes}
    Terran_Ghost: {sight_upgrade: {Ocular_Implants: 64}}
    Terran_SCV: {hovers: yes}
    Terran_Vulture: {hovers: yes, speed_upgrade: Ion_Thrusters}
    Terran_Vulture_Spider_Mine: {trigger: 96, once: yes, fires: always, never_misses: yes}
    Terran_Goliath: {air_range_upgrade: {Charon_Boosters: 96}}
    Terran_Siege_Tank_Tank_Mode: {becomes: Terran_Siege_Tank_Siege_Mode}
    Terran_Siege_Tank_Siege_Mode: {becomes: Terran_Siege_Tank_Tank_Mode, setup: 60}

    Zerg_Drone: {hovers: yes}
    Zerg_Zergling: {speed_upgrade: Metabolic_Boost, cooldown_upgrade: Adrenal_Glands,
                    never_misses: yes}
    Zerg_Hydralisk: {speed_upgrade: Muscular_Augments, range_upgrade: {Grooved_Spines: 32}}
    Zerg_Lurker: {fires: burrowed, setup: 20, never_misses: yes}
    Zerg_Ultralisk: {speed_upgrade: Anabolic_Synthesis, armor_upgrade: {Chitinous_Plating: 2},
                     never_misses: yes}
    Zerg_Broodling: {never_misses: yes}
    Zerg_Overlord: {speed_upgrade: Pneumatized_Carapace, fast_speed: 3.333,
                    sight_upgrade: {Antennae: 64}}
    Zerg_Scourge: {once: yes}
    Zerg_Infested_Terran: {once: yes, never_misses: yes}

    Protoss_Probe: {hovers: yes}
    Protoss_Zealot: {speed_upgrade: Leg_Enhancements, never_misses: yes}
    Protoss_Dark_Templar: {never_misses: yes}
    Protoss_Dragoon: {range_upgrade: {Singularity_Charge: 64}}
    Protoss_Archon: {hovers: yes}
    Protoss_Dark_Archon: {hovers: yes}
    Protoss_Shuttle: {speed_upgrade: Gravitic_Drive}
    Protoss_Observer: {speed_upgrade: Gravitic_Boosters, sight_upgrade: {Sensor_Array: 64}}
    Protoss_Scout: {speed_upgrade: Gravitic_Thrusters, fast_speed: 6.667,
                    sight_upgrade: {Apial_Sensors: 96}}
    Protoss_Reaver: {fires_as: Protoss_Scarab, range: 256, cooldown: 60, never_misses: yes}
    Protoss_Carrier: {fires_as: Protoss_Interceptor, crew: 4, crew_upgrade: {Carrier_Capacity: 4},
                      guessed: yes, range: 256, cooldown: 37}
    # Their reaver and their carrier stand for them.
    Protoss_Scarab: {fires: never}
    Protoss_Interceptor: {fires: never}
