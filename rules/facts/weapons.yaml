# Weapons and bullet types, with BWAPI 4.4.0's figures. Spells are listed as weapons too.
weapons:
  - {id: 0, name: Gauss_Rifle, used_by: [Terran_Marine],
     damage: 6, bonus: 1, factor: 1, cooldown: 15, upgrade: Terran_Infantry_Weapons,
     damage_type: normal,
     max_range: 128, explosion: normal, targets: [ground, air]}
  - {id: 1, name: Gauss_Rifle_Jim_Raynor, used_by: [Hero_Jim_Raynor_Marine],
     damage: 18, bonus: 1, factor: 1, cooldown: 15, upgrade: Terran_Infantry_Weapons,
     damage_type: normal,
     max_range: 160, explosion: normal, targets: [ground, air]}
  - {id: 2, name: C_10_Canister_Rifle, used_by: [Terran_Ghost],
     damage: 10, bonus: 1, factor: 1, cooldown: 22, upgrade: Terran_Infantry_Weapons,
     damage_type: concussive,
     max_range: 224, explosion: normal, targets: [ground, air]}
  - {id: 3, name: C_10_Canister_Rifle_Sarah_Kerrigan, used_by: [Hero_Sarah_Kerrigan],
     damage: 30, bonus: 1, factor: 1, cooldown: 22, upgrade: Terran_Infantry_Weapons,
     damage_type: concussive,
     max_range: 192, explosion: normal, targets: [ground, air]}
  - {id: 4, name: Fragmentation_Grenade, used_by: [Terran_Vulture],
     damage: 20, bonus: 2, factor: 1, cooldown: 30, upgrade: Terran_Vehicle_Weapons,
     damage_type: concussive,
     max_range: 160, explosion: normal, targets: [ground]}
  - {id: 5, name: Fragmentation_Grenade_Jim_Raynor, used_by: [Hero_Jim_Raynor_Vulture],
     damage: 30, bonus: 2, factor: 1, cooldown: 22, upgrade: Terran_Vehicle_Weapons,
     damage_type: concussive,
     max_range: 160, explosion: normal, targets: [ground]}
  - {id: 6, name: Spider_Mines, used_by: [Terran_Vulture_Spider_Mine], tech: Spider_Mines,
     damage: 125, factor: 1, cooldown: 22, damage_type: explosive,
     max_range: 10, explosion: radial_splash, splash: [50, 75, 100], targets: [ground]}
  - {id: 7, name: Twin_Autocannons, used_by: [Terran_Goliath],
     damage: 12, bonus: 1, factor: 1, cooldown: 22, upgrade: Terran_Vehicle_Weapons,
     damage_type: normal,
     max_range: 192, explosion: normal, targets: [ground]}
  - {id: 8, name: Hellfire_Missile_Pack, used_by: [Terran_Goliath],
     damage: 10, bonus: 2, factor: 2, cooldown: 22, upgrade: Terran_Vehicle_Weapons,
     damage_type: explosive,
     max_range: 160, explosion: normal, targets: [air]}
  - {id: 9, name: Twin_Autocannons_Alan_Schezar, used_by: [Hero_Alan_Schezar],
     damage: 24, bonus: 1, factor: 1, cooldown: 22, upgrade: Terran_Vehicle_Weapons,
     damage_type: normal,
     max_range: 160, explosion: normal, targets: [ground]}
  - {id: 10, name: Hellfire_Missile_Pack_Alan_Schezar, used_by: [Hero_Alan_Schezar],
     damage: 20, bonus: 1, factor: 2, cooldown: 22, upgrade: Terran_Vehicle_Weapons,
     damage_type: explosive,
     max_range: 160, explosion: normal, targets: [air]}
  - {id: 11, name: Arclite_Cannon, used_by: [Terran_Siege_Tank_Tank_Mode],
     damage: 30, bonus: 3, factor: 1, cooldown: 37, upgrade: Terran_Vehicle_Weapons,
     damage_type: explosive,
     max_range: 224, explosion: normal, targets: [ground]}
  - {id: 12, name: Arclite_Cannon_Edmund_Duke, used_by: [Hero_Edmund_Duke_Tank_Mode],
     damage: 70, bonus: 3, factor: 1, cooldown: 37, upgrade: Terran_Vehicle_Weapons,
     damage_type: explosive,
     max_range: 224, explosion: normal, targets: [ground]}
  - {id: 13, name: Fusion_Cutter, used_by: [Terran_SCV],
     damage: 5, bonus: 1, factor: 1, cooldown: 15, damage_type: normal,
     max_range: 10, explosion: normal, targets: [ground]}
  - {id: 15, name: Gemini_Missiles, used_by: [Terran_Wraith],
     damage: 20, bonus: 2, factor: 1, cooldown: 22, upgrade: Terran_Ship_Weapons,
     damage_type: explosive,
     max_range: 160, explosion: normal, targets: [air]}
  - {id: 16, name: Burst_Lasers, used_by: [Terran_Wraith],
     damage: 8, bonus: 1, factor: 1, cooldown: 30, upgrade: Terran_Ship_Weapons,
     damage_type: normal,
     max_range: 160, explosion: normal, targets: [ground]}
  - {id: 17, name: Gemini_Missiles_Tom_Kazansky, used_by: [Hero_Tom_Kazansky],
     damage: 40, bonus: 2, factor: 1, cooldown: 22, upgrade: Terran_Ship_Weapons,
     damage_type: explosive,
     max_range: 160, explosion: normal, targets: [air]}
  - {id: 18, name: Burst_Lasers_Tom_Kazansky, used_by: [Hero_Tom_Kazansky],
     damage: 16, bonus: 1, factor: 1, cooldown: 30, upgrade: Terran_Ship_Weapons,
     damage_type: normal,
     max_range: 160, explosion: normal, targets: [ground]}
  - {id: 19, name: ATS_Laser_Battery, used_by: [Terran_Battlecruiser],
     damage: 25, bonus: 3, factor: 1, cooldown: 30, upgrade: Terran_Ship_Weapons,
     damage_type: normal,
     max_range: 192, explosion: normal, targets: [ground]}
  - {id: 20, name: ATA_Laser_Battery, used_by: [Terran_Battlecruiser],
     damage: 25, bonus: 3, factor: 1, cooldown: 30, upgrade: Terran_Ship_Weapons,
     damage_type: normal,
     max_range: 192, explosion: normal, targets: [air]}
  - {id: 21, name: ATS_Laser_Battery_Hero, used_by: [Hero_Norad_II],
     damage: 50, bonus: 3, factor: 1, cooldown: 30, upgrade: Terran_Ship_Weapons,
     damage_type: normal,
     max_range: 192, explosion: normal, targets: [ground]}
  - {id: 22, name: ATA_Laser_Battery_Hero, used_by: [Hero_Norad_II],
     damage: 50, bonus: 3, factor: 1, cooldown: 30, upgrade: Terran_Ship_Weapons,
     damage_type: normal,
     max_range: 192, explosion: normal, targets: [air]}
  - {id: 23, name: ATS_Laser_Battery_Hyperion, used_by: [Hero_Hyperion],
     damage: 30, bonus: 3, factor: 1, cooldown: 22, upgrade: Terran_Ship_Weapons,
     damage_type: normal,
     max_range: 192, explosion: normal, targets: [ground]}
  - {id: 24, name: ATA_Laser_Battery_Hyperion, used_by: [Hero_Hyperion],
     damage: 30, bonus: 3, factor: 1, cooldown: 22, upgrade: Terran_Ship_Weapons,
     damage_type: normal,
     max_range: 192, explosion: normal, targets: [air]}
  - {id: 25, name: Flame_Thrower, used_by: [Terran_Firebat],
     damage: 8, bonus: 1, factor: 1, cooldown: 22, upgrade: Terran_Infantry_Weapons,
     damage_type: concussive,
     max_range: 32, explosion: enemy_splash, splash: [15, 20, 25], targets: [ground]}
  - {id: 26, name: Flame_Thrower_Gui_Montag, used_by: [Hero_Gui_Montag],
     damage: 16, bonus: 1, factor: 1, cooldown: 22, upgrade: Terran_Infantry_Weapons,
     damage_type: concussive,
     max_range: 32, explosion: enemy_splash, splash: [15, 20, 25], targets: [ground]}
  - {id: 27, name: Arclite_Shock_Cannon, used_by: [Terran_Siege_Tank_Siege_Mode],
     damage: 70, bonus: 5, factor: 1, cooldown: 75, upgrade: Terran_Vehicle_Weapons,
     damage_type: explosive,
     min_range: 64, max_range: 384, explosion: radial_splash, splash: [10, 25, 40],
     targets: [ground]}
  - {id: 28, name: Arclite_Shock_Cannon_Edmund_Duke, used_by: [Hero_Edmund_Duke_Siege_Mode],
     damage: 150, bonus: 5, factor: 1, cooldown: 75, upgrade: Terran_Vehicle_Weapons,
     damage_type: explosive,
     min_range: 64, max_range: 384, explosion: radial_splash, splash: [10, 25, 40],
     targets: [ground]}
  - {id: 29, name: Longbolt_Missile, used_by: [Terran_Missile_Turret],
     damage: 20, factor: 1, cooldown: 15, damage_type: explosive,
     max_range: 224, explosion: normal, targets: [air]}
  - {id: 30, name: Yamato_Gun, used_by: [Terran_Battlecruiser], tech: Yamato_Gun,
     damage: 260, factor: 1, cooldown: 15, damage_type: explosive,
     max_range: 320, explosion: yamato_gun, targets: [ground, air]}
  - {id: 31, name: Nuclear_Strike, used_by: [Terran_Ghost], tech: Nuclear_Strike,
     damage: 600, factor: 1, cooldown: 1, damage_type: explosive,
     max_range: 3, explosion: nuclear_missile, splash: [128, 192, 256], targets: [ground, air]}
  - {id: 32, name: Lockdown, used_by: [Terran_Ghost], tech: Lockdown,
     factor: 1, cooldown: 1, damage_type: concussive,
     max_range: 256, explosion: lockdown, targets: [ground, air]}
  - {id: 33, name: EMP_Shockwave, used_by: [Terran_Science_Vessel], tech: EMP_Shockwave,
     factor: 1, cooldown: 1, damage_type: concussive,
     max_range: 256, explosion: emp_shockwave, splash: [64, 64, 64], targets: [ground, air]}
  - {id: 34, name: Irradiate, used_by: [Terran_Science_Vessel], tech: Irradiate,
     damage: 250, factor: 1, cooldown: 75, damage_type: ignore_armor,
     max_range: 288, explosion: irradiate, targets: [ground, air]}
  - {id: 35, name: Claws, used_by: [Zerg_Zergling],
     damage: 5, bonus: 1, factor: 1, cooldown: 8, upgrade: Zerg_Melee_Attacks, damage_type: normal,
     max_range: 15, explosion: normal, targets: [ground]}
  - {id: 36, name: Claws_Devouring_One, used_by: [Hero_Devouring_One],
     damage: 10, bonus: 1, factor: 1, cooldown: 8, upgrade: Zerg_Melee_Attacks,
     damage_type: normal,
     max_range: 15, explosion: normal, targets: [ground]}
  - {id: 37, name: Claws_Infested_Kerrigan, used_by: [Hero_Infested_Kerrigan],
     damage: 50, bonus: 1, factor: 1, cooldown: 15, upgrade: Zerg_Melee_Attacks,
     damage_type: normal,
     max_range: 15, explosion: normal, targets: [ground]}
  - {id: 38, name: Needle_Spines, used_by: [Zerg_Hydralisk],
     damage: 10, bonus: 1, factor: 1, cooldown: 15, upgrade: Zerg_Missile_Attacks,
     damage_type: explosive,
     max_range: 128, explosion: normal, targets: [ground, air]}
  - {id: 39, name: Needle_Spines_Hunter_Killer, used_by: [Hero_Hunter_Killer],
     damage: 20, bonus: 1, factor: 1, cooldown: 15, upgrade: Zerg_Missile_Attacks,
     damage_type: explosive,
     max_range: 160, explosion: normal, targets: [ground, air]}
  - {id: 40, name: Kaiser_Blades, used_by: [Zerg_Ultralisk],
     damage: 20, bonus: 3, factor: 1, cooldown: 15, upgrade: Zerg_Melee_Attacks,
     damage_type: normal,
     max_range: 25, explosion: normal, targets: [ground]}
  - {id: 41, name: Kaiser_Blades_Torrasque, used_by: [Hero_Torrasque],
     damage: 50, bonus: 3, factor: 1, cooldown: 15, upgrade: Zerg_Melee_Attacks,
     damage_type: normal,
     max_range: 25, explosion: normal, targets: [ground]}
  - {id: 42, name: Toxic_Spores, used_by: [Zerg_Broodling],
     damage: 4, bonus: 1, factor: 1, cooldown: 15, upgrade: Zerg_Melee_Attacks,
     damage_type: normal,
     max_range: 2, explosion: normal, targets: [ground]}
  - {id: 43, name: Spines, used_by: [Zerg_Drone],
     damage: 5, factor: 1, cooldown: 22, damage_type: normal,
     max_range: 32, explosion: normal, targets: [ground]}
  - {id: 46, name: Acid_Spore, used_by: [Zerg_Guardian],
     damage: 20, bonus: 2, factor: 1, cooldown: 30, upgrade: Zerg_Flyer_Attacks,
     damage_type: normal,
     max_range: 256, explosion: normal, targets: [ground]}
  - {id: 47, name: Acid_Spore_Kukulza, used_by: [Hero_Kukulza_Guardian],
     damage: 40, bonus: 2, factor: 1, cooldown: 30, upgrade: Zerg_Flyer_Attacks,
     damage_type: normal,
     max_range: 256, explosion: normal, targets: [ground]}
  - {id: 48, name: Glave_Wurm, used_by: [Zerg_Mutalisk],
     damage: 9, bonus: 1, factor: 1, cooldown: 30, upgrade: Zerg_Flyer_Attacks,
     damage_type: normal,
     max_range: 96, explosion: normal, targets: [ground, air]}
  - {id: 49, name: Glave_Wurm_Kukulza, used_by: [Hero_Kukulza_Mutalisk],
     damage: 18, bonus: 1, factor: 1, cooldown: 30, upgrade: Zerg_Flyer_Attacks,
     damage_type: normal,
     max_range: 96, explosion: normal, targets: [ground, air]}
  - {id: 52, name: Seeker_Spores, used_by: [Zerg_Spore_Colony],
     damage: 15, factor: 1, cooldown: 15, damage_type: normal,
     max_range: 224, explosion: normal, targets: [air]}
  - {id: 53, name: Subterranean_Tentacle, used_by: [Zerg_Sunken_Colony],
     damage: 40, factor: 1, cooldown: 32, damage_type: explosive,
     max_range: 224, explosion: normal, targets: [ground]}
  - {id: 54, name: Suicide_Infested_Terran, used_by: [Zerg_Infested_Terran],
     damage: 500, factor: 1, cooldown: 1, damage_type: explosive,
     max_range: 3, explosion: radial_splash, splash: [20, 40, 60], targets: [ground]}
  - {id: 55, name: Suicide_Scourge, used_by: [Zerg_Scourge],
     damage: 110, factor: 1, cooldown: 1, damage_type: normal,
     max_range: 3, explosion: normal, targets: [air]}
  - {id: 56, name: Parasite, used_by: [Zerg_Queen], tech: Parasite,
     factor: 1, cooldown: 1, damage_type: independent,
     max_range: 384, explosion: parasite, targets: [ground, air]}
  - {id: 57, name: Spawn_Broodlings, used_by: [Zerg_Queen], tech: Spawn_Broodlings,
     factor: 1, cooldown: 1, damage_type: independent,
     max_range: 288, explosion: broodlings, targets: [ground]}
  - {id: 58, name: Ensnare, used_by: [Zerg_Queen], tech: Ensnare,
     factor: 1, cooldown: 1, damage_type: independent,
     max_range: 288, explosion: ensnare, targets: [ground, air]}
  - {id: 59, name: Dark_Swarm, used_by: [Zerg_Defiler], tech: Dark_Swarm,
     factor: 1, cooldown: 1, damage_type: independent,
     max_range: 288, explosion: dark_swarm, targets: [ground, air]}
  - {id: 60, name: Plague, used_by: [Zerg_Defiler], tech: Plague,
     damage: 300, factor: 1, cooldown: 1, damage_type: independent,
     max_range: 288, explosion: plague, targets: [ground, air]}
  - {id: 61, name: Consume, used_by: [Zerg_Defiler], tech: Consume,
     factor: 1, cooldown: 1, damage_type: independent,
     max_range: 16, explosion: consume, targets: [ground, air]}
  - {id: 62, name: Particle_Beam, used_by: [Protoss_Probe],
     damage: 5, factor: 1, cooldown: 22, damage_type: normal,
     max_range: 32, explosion: normal, targets: [ground]}
  - {id: 64, name: Psi_Blades, used_by: [Protoss_Zealot],
     damage: 8, bonus: 1, factor: 1, cooldown: 22, upgrade: Protoss_Ground_Weapons,
     damage_type: normal,
     max_range: 15, explosion: normal, targets: [ground]}
  - {id: 65, name: Psi_Blades_Fenix, used_by: [Hero_Fenix_Zealot],
     damage: 20, bonus: 1, factor: 1, cooldown: 22, upgrade: Protoss_Ground_Weapons,
     damage_type: normal,
     max_range: 15, explosion: normal, targets: [ground]}
  - {id: 66, name: Phase_Disruptor, used_by: [Protoss_Dragoon],
     damage: 20, bonus: 2, factor: 1, cooldown: 30, upgrade: Protoss_Ground_Weapons,
     damage_type: explosive,
     max_range: 128, explosion: normal, targets: [ground, air]}
  - {id: 67, name: Phase_Disruptor_Fenix, used_by: [Hero_Fenix_Dragoon],
     damage: 45, bonus: 2, factor: 1, cooldown: 22, upgrade: Protoss_Ground_Weapons,
     damage_type: explosive,
     max_range: 128, explosion: normal, targets: [ground, air]}
  - {id: 69, name: Psi_Assault, used_by: [Hero_Tassadar],
     damage: 20, bonus: 1, factor: 1, cooldown: 22, upgrade: Protoss_Ground_Weapons,
     damage_type: normal,
     max_range: 96, explosion: normal, targets: [ground]}
  - {id: 70, name: Psionic_Shockwave, used_by: [Protoss_Archon],
     damage: 30, bonus: 3, factor: 1, cooldown: 20, upgrade: Protoss_Ground_Weapons,
     damage_type: normal,
     max_range: 64, explosion: enemy_splash, splash: [3, 15, 30], targets: [ground, air]}
  - {id: 71, name: Psionic_Shockwave_TZ_Archon, used_by: [Hero_Tassadar_Zeratul_Archon],
     damage: 60, bonus: 3, factor: 1, cooldown: 20, upgrade: Protoss_Ground_Weapons,
     damage_type: normal,
     max_range: 64, explosion: enemy_splash, splash: [3, 15, 30], targets: [ground, air]}
  - {id: 73, name: Dual_Photon_Blasters, used_by: [Protoss_Scout],
     damage: 8, bonus: 1, factor: 1, cooldown: 30, upgrade: Protoss_Air_Weapons,
     damage_type: normal,
     max_range: 128, explosion: normal, targets: [ground]}
  - {id: 74, name: Anti_Matter_Missiles, used_by: [Protoss_Scout],
     damage: 14, bonus: 1, factor: 2, cooldown: 22, upgrade: Protoss_Air_Weapons,
     damage_type: explosive,
     max_range: 128, explosion: normal, targets: [air]}
  - {id: 75, name: Dual_Photon_Blasters_Mojo, used_by: [Hero_Mojo],
     damage: 20, bonus: 1, factor: 1, cooldown: 30, upgrade: Protoss_Air_Weapons,
     damage_type: normal,
     max_range: 128, explosion: normal, targets: [ground]}
  - {id: 76, name: Anti_Matter_Missiles_Mojo, used_by: [Hero_Mojo],
     damage: 28, bonus: 1, factor: 2, cooldown: 22, upgrade: Protoss_Air_Weapons,
     damage_type: explosive,
     max_range: 128, explosion: normal, targets: [air]}
  - {id: 77, name: Phase_Disruptor_Cannon, used_by: [Protoss_Arbiter],
     damage: 10, bonus: 1, factor: 1, cooldown: 45, upgrade: Protoss_Air_Weapons,
     damage_type: explosive,
     max_range: 160, explosion: normal, targets: [ground, air]}
  - {id: 78, name: Phase_Disruptor_Cannon_Danimoth, used_by: [Hero_Danimoth],
     damage: 20, bonus: 1, factor: 1, cooldown: 45, upgrade: Protoss_Air_Weapons,
     damage_type: explosive,
     max_range: 160, explosion: normal, targets: [ground, air]}
  - {id: 79, name: Pulse_Cannon, used_by: [Protoss_Interceptor],
     damage: 6, bonus: 1, factor: 1, cooldown: 1, upgrade: Protoss_Air_Weapons,
     damage_type: normal,
     max_range: 128, explosion: normal, targets: [ground, air]}
  - {id: 80, name: STS_Photon_Cannon, used_by: [Protoss_Photon_Cannon],
     damage: 20, factor: 1, cooldown: 22, damage_type: normal,
     max_range: 224, explosion: normal, targets: [ground]}
  - {id: 81, name: STA_Photon_Cannon, used_by: [Protoss_Photon_Cannon],
     damage: 20, factor: 1, cooldown: 22, damage_type: normal,
     max_range: 224, explosion: normal, targets: [air]}
  - {id: 82, name: Scarab, used_by: [Protoss_Scarab],
     damage: 100, bonus: 25, factor: 1, cooldown: 1, upgrade: Scarab_Damage, damage_type: normal,
     max_range: 128, explosion: enemy_splash, splash: [20, 40, 60], targets: [ground]}
  - {id: 83, name: Stasis_Field, used_by: [Protoss_Arbiter], tech: Stasis_Field,
     bonus: 1, factor: 1, cooldown: 1, damage_type: independent,
     max_range: 288, explosion: stasis_field, targets: [ground, air]}
  - {id: 84, name: Psionic_Storm, used_by: [Protoss_High_Templar], tech: Psionic_Storm,
     damage: 14, bonus: 1, factor: 1, cooldown: 45, damage_type: ignore_armor,
     max_range: 288, explosion: radial_splash, splash: [48, 48, 48], targets: [ground, air]}
  - {id: 85, name: Warp_Blades_Zeratul, used_by: [Hero_Zeratul],
     damage: 100, bonus: 1, factor: 1, cooldown: 22, upgrade: Protoss_Ground_Weapons,
     damage_type: normal,
     max_range: 15, explosion: normal, targets: [ground]}
  - {id: 86, name: Warp_Blades_Hero, used_by: [Hero_Dark_Templar],
     damage: 45, bonus: 1, factor: 1, cooldown: 30, upgrade: Protoss_Ground_Weapons,
     damage_type: normal,
     max_range: 15, explosion: normal, targets: [ground]}
  - {id: 93, name: Independant_Laser_Battery, used_by: [Special_Independant_Starport],
     damage: 7, bonus: 1, factor: 1, cooldown: 22, damage_type: normal,
     max_range: 128, explosion: normal, targets: [air]}
  - {id: 96, name: Twin_Autocannons_Floor_Trap, used_by: [Special_Floor_Gun_Trap],
     damage: 10, bonus: 1, factor: 1, cooldown: 22, upgrade: Terran_Vehicle_Weapons,
     damage_type: normal,
     max_range: 160, explosion: normal, targets: [ground]}
  - {id: 97, name: Hellfire_Missile_Pack_Wall_Trap, used_by: [Special_Wall_Missile_Trap],
     damage: 10, bonus: 1, factor: 2, cooldown: 22, upgrade: Terran_Vehicle_Weapons,
     damage_type: explosive,
     max_range: 160, explosion: normal, targets: [ground]}
  - {id: 98, name: Flame_Thrower_Wall_Trap, used_by: [Special_Wall_Flame_Trap],
     damage: 8, bonus: 1, factor: 1, cooldown: 22, upgrade: Terran_Infantry_Weapons,
     damage_type: concussive,
     max_range: 64, explosion: enemy_splash, splash: [15, 20, 25], targets: [ground]}
  - {id: 99, name: Hellfire_Missile_Pack_Floor_Trap, used_by: [Special_Floor_Missile_Trap],
     damage: 10, bonus: 1, factor: 2, cooldown: 22, upgrade: Terran_Vehicle_Weapons,
     damage_type: explosive,
     max_range: 160, explosion: normal, targets: [ground]}
  - {id: 100, name: Neutron_Flare, used_by: [Protoss_Corsair],
     damage: 5, bonus: 1, factor: 1, cooldown: 8, upgrade: Protoss_Air_Weapons,
     damage_type: explosive,
     max_range: 160, explosion: air_splash, splash: [5, 50, 100], targets: [air]}
  - {id: 101, name: Disruption_Web, used_by: [Protoss_Corsair], tech: Disruption_Web,
     factor: 1, cooldown: 22, damage_type: ignore_armor,
     max_range: 288, explosion: disruption_web, targets: [ground]}
  - {id: 102, name: Restoration, used_by: [Terran_Medic], tech: Restoration,
     damage: 20, factor: 1, cooldown: 22, damage_type: ignore_armor,
     max_range: 192, explosion: restoration, targets: [ground, air]}
  - {id: 103, name: Halo_Rockets, used_by: [Terran_Valkyrie],
     damage: 6, bonus: 1, factor: 2, cooldown: 64, upgrade: Terran_Ship_Weapons,
     damage_type: explosive,
     max_range: 192, explosion: air_splash, splash: [5, 50, 100], targets: [air]}
  - {id: 104, name: Corrosive_Acid, used_by: [Zerg_Devourer],
     damage: 25, bonus: 2, factor: 1, cooldown: 100, upgrade: Zerg_Flyer_Attacks,
     damage_type: explosive,
     max_range: 192, explosion: corrosive_acid, targets: [air]}
  - {id: 105, name: Mind_Control, used_by: [Protoss_Dark_Archon], tech: Mind_Control,
     damage: 8, bonus: 1, factor: 1, cooldown: 22, damage_type: normal,
     max_range: 256, explosion: mind_control, targets: [ground, air]}
  - {id: 106, name: Feedback, used_by: [Protoss_Dark_Archon], tech: Feedback,
     damage: 8, bonus: 1, factor: 1, cooldown: 22, damage_type: ignore_armor,
     max_range: 320, explosion: feedback, targets: [ground, air]}
  - {id: 107, name: Optical_Flare, used_by: [Terran_Medic], tech: Optical_Flare,
     damage: 8, bonus: 1, factor: 1, cooldown: 22, damage_type: independent,
     max_range: 288, explosion: optical_flare, targets: [ground]}
  - {id: 108, name: Maelstrom, used_by: [Protoss_Dark_Archon], tech: Maelstrom,
     bonus: 1, factor: 1, cooldown: 1, damage_type: independent,
     max_range: 320, explosion: maelstrom, targets: [ground, air]}
  - {id: 109, name: Subterranean_Spines, used_by: [Zerg_Lurker],
     damage: 20, bonus: 2, factor: 1, cooldown: 37, upgrade: Zerg_Missile_Attacks,
     damage_type: normal,
     max_range: 192, explosion: enemy_splash, splash: [20, 20, 20], targets: [ground]}
  - {id: 111, name: Warp_Blades, used_by: [Protoss_Dark_Templar],
     damage: 40, bonus: 3, factor: 1, cooldown: 30, upgrade: Protoss_Ground_Weapons,
     damage_type: normal,
     max_range: 15, explosion: normal, targets: [ground]}
  - {id: 112, name: C_10_Canister_Rifle_Samir_Duran, used_by: [Hero_Samir_Duran],
     damage: 25, bonus: 1, factor: 1, cooldown: 22, upgrade: Terran_Infantry_Weapons,
     damage_type: concussive,
     max_range: 192, explosion: normal, targets: [ground, air]}
  - {id: 113, name: C_10_Canister_Rifle_Infested_Duran, used_by: [Hero_Infested_Duran],
     damage: 25, bonus: 1, factor: 1, cooldown: 22, upgrade: Terran_Infantry_Weapons,
     damage_type: concussive,
     max_range: 192, explosion: normal, targets: [ground, air]}
  - {id: 114, name: Dual_Photon_Blasters_Artanis, used_by: [Hero_Artanis],
     damage: 20, bonus: 1, factor: 1, cooldown: 30, upgrade: Protoss_Air_Weapons,
     damage_type: normal,
     max_range: 128, explosion: normal, targets: [ground]}
  - {id: 115, name: Anti_Matter_Missiles_Artanis, used_by: [Hero_Artanis],
     damage: 28, bonus: 1, factor: 2, cooldown: 22, upgrade: Protoss_Air_Weapons,
     damage_type: explosive,
     max_range: 128, explosion: normal, targets: [air]}
  - {id: 116, name: C_10_Canister_Rifle_Alexei_Stukov, used_by: [Hero_Alexei_Stukov],
     damage: 30, bonus: 1, factor: 1, cooldown: 22, upgrade: Terran_Infantry_Weapons,
     damage_type: concussive,
     max_range: 192, explosion: normal, targets: [ground, air]}

bullets:
  - {id: 0, name: Melee}
  - {id: 141, name: Fusion_Cutter_Hit}
  - {id: 142, name: Gauss_Rifle_Hit}
  - {id: 143, name: C_10_Canister_Rifle_Hit}
  - {id: 144, name: Gemini_Missiles}
  - {id: 145, name: Fragmentation_Grenade}
  - {id: 146, name: Longbolt_Missile}
  - {id: 148, name: ATS_ATA_Laser_Battery}
  - {id: 149, name: Burst_Lasers}
  - {id: 150, name: Arclite_Shock_Cannon_Hit}
  - {id: 151, name: EMP_Missile}
  - {id: 152, name: Dual_Photon_Blasters_Hit}
  - {id: 153, name: Particle_Beam_Hit}
  - {id: 154, name: Anti_Matter_Missile}
  - {id: 155, name: Pulse_Cannon}
  - {id: 156, name: Psionic_Shockwave_Hit}
  - {id: 157, name: Psionic_Storm}
  - {id: 158, name: Yamato_Gun}
  - {id: 159, name: Phase_Disruptor}
  - {id: 160, name: STA_STS_Cannon_Overlay}
  - {id: 161, name: Sunken_Colony_Tentacle}
  - {id: 163, name: Acid_Spore}
  - {id: 165, name: Glave_Wurm}
  - {id: 166, name: Seeker_Spores}
  - {id: 167, name: Queen_Spell_Carrier}
  - {id: 168, name: Plague_Cloud}
  - {id: 169, name: Consume}
  - {id: 170, name: Ensnare}
  - {id: 171, name: Needle_Spine_Hit}
  - {id: 172, name: Invisible}
  - {id: 201, name: Optical_Flare_Grenade}
  - {id: 202, name: Halo_Rockets}
  - {id: 203, name: Subterranean_Spines}
  - {id: 204, name: Corrosive_Acid_Shot}
  - {id: 206, name: Neutron_Flare}
