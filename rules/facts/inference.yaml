# What the tables of units and research do not say, or say wrongly. docs/facts.md explains each key.
inference:
  power: Protoss_Pylon
  capture: Mind_Control
  copy: Hallucination
  # Who has copies this soon after the earliest time cannot also pay for a large army.
  copy_delay: 1200
  hit_point_clock: yes
  head_start: 2
  cancel_refund: 75
  # No worker mines more in a frame: 8 minerals in 138 frames, or 8 gas in 100. A hatchery holds
  # 3 larvae, and takes about 340 frames for the next.
  mining: {minerals: 0.058, gas: 0.08, larva_frames: 320, larva_stock: 3, supply_limit: 400}
  # A Terran building stands still without its worker. The others are begun and finished within
  # this many frames of their tables' time, the walk to the site and the animation included.
  never_paused: [Protoss, Zerg]
  slack: 1200

  # The weights of the estimate of income. `./dev bench inference` fits them on real games.
  income_grows_at: "2:30"
  income:
    - {race: Zerg, of: minerals, frames: 0.298, late_frames: 0.045, expansion_frames: 0.232, spent: 0.043}
    - {race: Terran, of: minerals, frames: 0.252, late_frames: 0.219, expansion_frames: 0.163, spent: 0.452}
    - {race: Protoss, of: minerals, frames: 0.250, late_frames: 0.334, expansion_frames: 0.183, spent: 0.344}
    - {race: Zerg, of: gas, late_frames: 0.057, expansion_frames: 0.045, spent: 0.762}
    - {race: Terran, of: gas, late_frames: 0.139, spent: 0.802}
    - {race: Protoss, of: gas, late_frames: 0.144, expansion_frames: 0.018, spent: 0.711}

  units:
    Zerg_Larva: {free: yes, capturable: no}
    Zerg_Egg: {free: yes, capturable: no}
    Zerg_Lurker_Egg: {morph_of: Zerg_Hydralisk, free: yes, capturable: no}
    Zerg_Cocoon: {morph_of: Zerg_Mutalisk, free: yes, capturable: no}
    Zerg_Lurker: {morph_of: Zerg_Hydralisk, brings: Lurker_Aspect}
    Zerg_Guardian: {morph_of: Zerg_Mutalisk}
    Zerg_Devourer: {morph_of: Zerg_Mutalisk}
    Zerg_Lair: {morph_of: Zerg_Hatchery, stands_in: yes}
    Zerg_Hive: {morph_of: Zerg_Lair, stands_in: yes}
    Zerg_Greater_Spire: {morph_of: Zerg_Spire, stands_in: yes}
    Zerg_Sunken_Colony: {morph_of: Zerg_Creep_Colony}
    Zerg_Spore_Colony: {morph_of: Zerg_Creep_Colony}
    # The exit takes no drone, money or hive.
    Zerg_Nydus_Canal: {free_twin: yes}
    Zerg_Broodling: {free: yes, needs: [Zerg_Queen, Spawn_Broodlings]}
    Zerg_Infested_Command_Center:
      {free: yes, needs: Zerg_Queen, taken_from: Terran_Command_Center}
    Spell_Dark_Swarm: {free: yes, ownerless: yes, needs: Zerg_Defiler}
    # A drone that cancels an extractor comes back under a new id, even a captured one.
    Zerg_Drone: {new_id_after: Zerg_Extractor, brings: [Burrowing, Zerg_Drone]}
    Zerg_Infested_Terran: {brings: Burrowing}
    Zerg_Zergling: {brings: [Burrowing, Metabolic_Boost, Adrenal_Glands]}
    Zerg_Hydralisk: {brings: [Burrowing, Lurker_Aspect, Muscular_Augments, Grooved_Spines]}
    Zerg_Ultralisk: {brings: [Anabolic_Synthesis, Chitinous_Plating]}
    Zerg_Overlord: {brings: [Ventral_Sacs, Antennae, Pneumatized_Carapace]}
    Zerg_Queen: {energy_upgrade: Gamete_Meiosis,
                 brings: [Spawn_Broodlings, Ensnare, Gamete_Meiosis]}
    Zerg_Defiler: {energy_upgrade: Metasynaptic_Node,
                   brings: [Burrowing, Plague, Consume, Metasynaptic_Node]}

    Terran_Siege_Tank_Siege_Mode:
      {morph_of: Terran_Siege_Tank_Tank_Mode, stands_in: yes, free: yes, needs: Tank_Siege_Mode}
    Terran_Vulture_Spider_Mine: {free: yes, capturable: no, needs: [Terran_Vulture, Spider_Mines]}
    Terran_Nuclear_Missile: {capturable: no, shows: Terran_Ghost}
    Spell_Scanner_Sweep: {free: yes, needs: Terran_Comsat_Station}
    Terran_Marine: {brings: [Stim_Packs, U_238_Shells]}
    Terran_Firebat: {brings: Stim_Packs}
    Terran_Ghost: {energy_upgrade: Moebius_Reactor,
                   brings: [Lockdown, Personnel_Cloaking, Ocular_Implants, Moebius_Reactor]}
    Terran_Medic: {energy_upgrade: Caduceus_Reactor,
                   brings: [Restoration, Optical_Flare, Caduceus_Reactor]}
    Terran_Vulture: {brings: [Spider_Mines, Ion_Thrusters]}
    Terran_Siege_Tank_Tank_Mode: {brings: Tank_Siege_Mode}
    Terran_Goliath: {brings: Charon_Boosters}
    Terran_Wraith: {energy_upgrade: Apollo_Reactor, brings: [Cloaking_Field, Apollo_Reactor]}
    Terran_Science_Vessel: {energy_upgrade: Titan_Reactor,
                            brings: [Irradiate, EMP_Shockwave, Titan_Reactor]}
    Terran_Battlecruiser: {energy_upgrade: Colossus_Reactor, brings: [Yamato_Gun, Colossus_Reactor]}

    # An archon reads as finished from the first frame of the merge.
    Protoss_Archon: {morph_of: Protoss_High_Templar, done_at_start: yes}
    Protoss_Dark_Archon: {morph_of: Protoss_Dark_Templar, done_at_start: yes,
                          energy_upgrade: Argus_Talisman,
                          brings: [Mind_Control, Maelstrom, Argus_Talisman]}
    Protoss_Scarab: {capturable: no}
    Protoss_Interceptor: {capturable: no}
    Spell_Disruption_Web: {free: yes, ownerless: yes, needs: [Protoss_Corsair, Disruption_Web]}
    Protoss_Zealot: {brings: Leg_Enhancements}
    Protoss_Dragoon: {brings: Singularity_Charge}
    Protoss_Shuttle: {brings: Gravitic_Drive}
    Protoss_High_Templar: {energy_upgrade: Khaydarin_Amulet,
                           brings: [Psionic_Storm, Hallucination, Khaydarin_Amulet]}
    Protoss_Corsair: {energy_upgrade: Argus_Jewel, brings: [Disruption_Web, Argus_Jewel]}
    Protoss_Arbiter: {energy_upgrade: Khaydarin_Core,
                      brings: [Recall, Stasis_Field, Khaydarin_Core]}
    Protoss_Observer: {brings: [Sensor_Array, Gravitic_Boosters]}
    Protoss_Scout: {brings: [Apial_Sensors, Gravitic_Thrusters]}
    Protoss_Carrier: {brings: [Carrier_Capacity, Protoss_Interceptor]}
    Protoss_Reaver: {brings: [Reaver_Capacity, Scarab_Damage, Protoss_Scarab]}

  techs:
    Nuclear_Strike: {needs: Terran_Nuclear_Missile}

  # Under a Protoss owner an arbiter may be what cloaks a wraith, and the wraith may be what
  # cloaks itself, so it shows neither. A dark archon keeps its templar's cloak for 36 frames.
  states:
    - {state: stimmed, units: [Terran_Marine, Terran_Firebat], shows: Stim_Packs}
    - {state: burrowed, shows: Burrowing,
       units: [Zerg_Drone, Zerg_Zergling, Zerg_Hydralisk, Zerg_Defiler, Zerg_Infested_Terran]}
    - {state: cloaked, owner: Terran, units: Terran_Wraith, shows: Cloaking_Field}
    - {state: cloaked, owner: Terran, units: Terran_Ghost, shows: Personnel_Cloaking}
    - {state: cloaked, unless: burrowed, owner: Protoss, shows: Protoss_Arbiter,
       except: [Protoss_Dark_Templar, Protoss_Observer, Terran_Wraith, Terran_Ghost, Zerg_Lurker,
                Terran_Vulture_Spider_Mine, Protoss_Dark_Archon]}

  # What fires each bullet, by the game's weapons.dat. Several sources prove only what all of them
  # prove. A tech also shows the one unit type that can use it.
  bullets:
    Fusion_Cutter_Hit: Terran_SCV
    Gauss_Rifle_Hit: [Terran_Marine, Terran_Goliath]
    C_10_Canister_Rifle_Hit: [Terran_Ghost, Terran_Siege_Tank_Tank_Mode]
    Longbolt_Missile: [Terran_Goliath, Terran_Missile_Turret, Terran_Ghost]
    Gemini_Missiles: Terran_Wraith
    Fragmentation_Grenade: Terran_Vulture
    ATS_ATA_Laser_Battery: Terran_Battlecruiser
    Burst_Lasers: Terran_Wraith
    Arclite_Shock_Cannon_Hit: Terran_Siege_Tank_Siege_Mode
    Halo_Rockets: Terran_Valkyrie
    EMP_Missile: EMP_Shockwave
    Yamato_Gun: Yamato_Gun
    Optical_Flare_Grenade: Optical_Flare
    Particle_Beam_Hit: Protoss_Probe
    Dual_Photon_Blasters_Hit: Protoss_Scout
    Anti_Matter_Missile: Protoss_Scout
    Phase_Disruptor: [Protoss_Dragoon, Protoss_Arbiter]
    Pulse_Cannon: Protoss_Interceptor
    Psionic_Shockwave_Hit: Protoss_Archon
    Neutron_Flare: Protoss_Corsair
    STA_STS_Cannon_Overlay: Protoss_Photon_Cannon
    Psionic_Storm: Psionic_Storm
    Sunken_Colony_Tentacle: Zerg_Sunken_Colony
    Seeker_Spores: Zerg_Spore_Colony
    Needle_Spine_Hit: [Zerg_Hydralisk, Zerg_Drone]
    Queen_Spell_Carrier: Zerg_Queen
    Glave_Wurm: Zerg_Mutalisk
    Acid_Spore: Zerg_Guardian
    Corrosive_Acid_Shot: Zerg_Devourer
    Subterranean_Spines: Zerg_Lurker
    Plague_Cloud: Plague
    Consume: Consume
    Ensnare: Ensnare
