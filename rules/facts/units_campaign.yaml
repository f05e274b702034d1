# Heroes and special objects. No melee game has them; they are here so that every BWAPI id resolves.
# The figures are BWAPI 4.4.0's; a number that is left out is 0.
units:
  - {id: 10, name: Hero_Gui_Montag, race: Terran,
     minerals: 100, gas: 50, frames: 720,
     hp: 160, armor: 3, armor_upgrade: Terran_Infantry_Armor, size: small,
     box: [11, 7, 11, 14], tiles: [1, 1], speed: 4, sight: 224, seek: 96, space: 1,
     ground_weapon: Flame_Thrower_Gui_Montag, ground_hits: 3,
     traits: [organic, can_attack, can_move, campaign]}

  - {id: 15, name: Terran_Civilian, race: Terran,
     frames: 1,
     hp: 40, armor_upgrade: Terran_Infantry_Armor, size: small,
     box: [8, 9, 8, 10], tiles: [1, 1], speed: 4, sight: 224, space: 1,
     traits: [organic, can_move, campaign]}

  - {id: 16, name: Hero_Sarah_Kerrigan, race: Terran,
     minerals: 50, gas: 150, frames: 1500,
     hp: 250, energy: 250, armor: 3, armor_upgrade: Terran_Infantry_Armor, size: small,
     box: [7, 10, 7, 11], tiles: [1, 1], speed: 4, sight: 352, space: 1,
     ground_weapon: C_10_Canister_Rifle_Sarah_Kerrigan, ground_hits: 1,
     air_weapon: C_10_Canister_Rifle_Sarah_Kerrigan, air_hits: 1,
     cloaking_tech: Personnel_Cloaking,
     traits: [spellcaster, organic, cloakable, can_attack, can_move, campaign]}

  - {id: 17, name: Hero_Alan_Schezar, race: Terran,
     minerals: 200, gas: 100, frames: 1200,
     hp: 300, armor: 3, armor_upgrade: Terran_Vehicle_Plating, size: large,
     box: [16, 16, 15, 15], tiles: [1, 1], speed: 4.57, sight: 256, seek: 160, space: 2,
     ground_weapon: Twin_Autocannons_Alan_Schezar, ground_hits: 1,
     air_weapon: Hellfire_Missile_Pack_Alan_Schezar, air_hits: 1,
     traits: [mechanical, can_attack, can_move, campaign]}

  - {id: 19, name: Hero_Jim_Raynor_Vulture, race: Terran,
     minerals: 150, frames: 900,
     hp: 300, armor: 3, armor_upgrade: Terran_Vehicle_Plating, size: medium,
     box: [16, 16, 15, 15], tiles: [1, 1], speed: 6.4, sight: 256, space: 2,
     ground_weapon: Fragmentation_Grenade_Jim_Raynor, ground_hits: 1,
     traits: [mechanical, can_attack, can_move, campaign]}

  - {id: 20, name: Hero_Jim_Raynor_Marine, race: Terran,
     minerals: 50, frames: 1,
     hp: 200, armor: 3, armor_upgrade: Terran_Infantry_Armor, size: small,
     box: [8, 9, 8, 10], tiles: [1, 1], speed: 4, sight: 224, space: 1,
     ground_weapon: Gauss_Rifle_Jim_Raynor, ground_hits: 1, air_weapon: Gauss_Rifle_Jim_Raynor,
     air_hits: 1,
     traits: [organic, can_attack, can_move, campaign]}

  - {id: 21, name: Hero_Tom_Kazansky, race: Terran,
     minerals: 400, gas: 200, frames: 1800,
     hp: 500, energy: 250, armor: 4, armor_upgrade: Terran_Ship_Plating, size: large,
     box: [19, 15, 18, 14], tiles: [1, 1], speed: 6.67, sight: 224, space: 255,
     ground_weapon: Burst_Lasers_Tom_Kazansky, ground_hits: 1,
     air_weapon: Gemini_Missiles_Tom_Kazansky, air_hits: 1, cloaking_tech: Cloaking_Field,
     traits: [flyer, spellcaster, mechanical, cloakable, can_attack, can_move, campaign]}

  - {id: 22, name: Hero_Magellan, race: Terran,
     minerals: 50, gas: 600, frames: 2400,
     hp: 800, energy: 250, armor: 4, armor_upgrade: Terran_Ship_Plating, size: large,
     box: [32, 33, 32, 16], tiles: [2, 2], speed: 5, sight: 320, space: 255,
     traits: [flyer, detector, spellcaster, mechanical, can_move, campaign]}

  - {id: 23, name: Hero_Edmund_Duke_Tank_Mode, race: Terran,
     minerals: 300, gas: 200, frames: 1500,
     hp: 400, armor: 3, armor_upgrade: Terran_Vehicle_Plating, size: large,
     box: [16, 16, 15, 15], tiles: [1, 1], speed: 4, sight: 320, seek: 256, space: 4,
     ground_weapon: Arclite_Cannon_Edmund_Duke, ground_hits: 1,
     traits: [mechanical, can_attack, can_move, campaign]}

  - {id: 25, name: Hero_Edmund_Duke_Siege_Mode, race: Terran,
     minerals: 300, gas: 200, frames: 1500,
     hp: 400, armor: 3, armor_upgrade: Terran_Vehicle_Plating, size: large,
     box: [16, 16, 15, 15], tiles: [1, 1], sight: 320, space: 255,
     ground_weapon: Arclite_Shock_Cannon_Edmund_Duke, ground_hits: 1,
     traits: [mechanical, can_attack, campaign]}

  - {id: 27, name: Hero_Arcturus_Mengsk, race: Terran,
     minerals: 800, gas: 600, frames: 4800,
     hp: 1000, energy: 250, armor: 4, armor_upgrade: Terran_Ship_Plating, size: large,
     box: [37, 29, 37, 29], tiles: [2, 2], speed: 2.5, sight: 256, space: 255,
     ground_weapon: ATS_Laser_Battery_Hero, ground_hits: 1, air_weapon: ATA_Laser_Battery_Hero,
     air_hits: 1,
     traits: [flyer, spellcaster, mechanical, can_attack, can_move, campaign]}

  - {id: 28, name: Hero_Hyperion, race: Terran,
     minerals: 800, gas: 600, frames: 2400,
     hp: 850, energy: 250, armor: 4, armor_upgrade: Terran_Ship_Plating, size: large,
     box: [37, 29, 37, 29], tiles: [2, 2], speed: 2.5, sight: 352, space: 255,
     ground_weapon: ATS_Laser_Battery_Hyperion, ground_hits: 1,
     air_weapon: ATA_Laser_Battery_Hyperion, air_hits: 1,
     traits: [flyer, spellcaster, mechanical, can_attack, can_move, campaign]}

  - {id: 29, name: Hero_Norad_II, race: Terran,
     minerals: 800, gas: 600, frames: 4800,
     hp: 700, energy: 250, armor: 4, armor_upgrade: Terran_Ship_Plating, size: large,
     box: [37, 29, 37, 29], tiles: [2, 2], speed: 2.5, sight: 352, space: 255,
     ground_weapon: ATS_Laser_Battery_Hero, ground_hits: 1, air_weapon: ATA_Laser_Battery_Hero,
     air_hits: 1,
     traits: [flyer, spellcaster, mechanical, can_attack, can_move, campaign]}

  - {id: 48, name: Hero_Torrasque, race: Zerg,
     minerals: 400, gas: 400, frames: 1800,
     hp: 800, armor: 4, armor_upgrade: Zerg_Carapace, size: large,
     box: [19, 16, 18, 15], tiles: [2, 2], speed: 5.12, sight: 224, seek: 96, space: 4,
     ground_weapon: Kaiser_Blades_Torrasque, ground_hits: 1,
     traits: [organic, regenerates_hp, can_attack, can_move, campaign]}

  - {id: 49, name: Hero_Matriarch, race: Zerg,
     minerals: 200, gas: 300, frames: 1500,
     hp: 300, energy: 250, armor: 3, armor_upgrade: Zerg_Flyer_Carapace, size: medium,
     box: [24, 24, 23, 23], tiles: [2, 2], speed: 6.67, sight: 320, seek: 256, space: 255,
     traits: [flyer, spellcaster, organic, regenerates_hp, can_move, campaign]}

  - {id: 51, name: Hero_Infested_Kerrigan, race: Zerg,
     minerals: 200, gas: 300, frames: 1500,
     hp: 400, energy: 250, armor: 2, armor_upgrade: Zerg_Carapace, size: small,
     box: [7, 10, 7, 11], tiles: [1, 1], speed: 4, sight: 288, seek: 96, space: 1,
     ground_weapon: Claws_Infested_Kerrigan, ground_hits: 1, cloaking_tech: Personnel_Cloaking,
     traits: [spellcaster, organic, cloakable, regenerates_hp, can_attack, can_move, campaign]}

  - {id: 52, name: Hero_Unclean_One, race: Zerg,
     minerals: 50, gas: 200, frames: 1500,
     hp: 250, energy: 250, armor: 3, armor_upgrade: Zerg_Carapace, size: medium,
     box: [13, 12, 13, 12], tiles: [1, 1], speed: 4, sight: 320, space: 2,
     traits: [spellcaster, organic, burrowable, regenerates_hp, can_move, campaign]}

  - {id: 53, name: Hero_Hunter_Killer, race: Zerg,
     minerals: 150, gas: 50, frames: 780,
     hp: 160, armor: 2, armor_upgrade: Zerg_Carapace, size: medium,
     box: [10, 10, 10, 12], tiles: [1, 1], speed: 3.66, sight: 256, space: 2,
     ground_weapon: Needle_Spines_Hunter_Killer, ground_hits: 1,
     air_weapon: Needle_Spines_Hunter_Killer, air_hits: 1,
     traits: [organic, burrowable, regenerates_hp, can_attack, can_move, campaign]}

  - {id: 54, name: Hero_Devouring_One, race: Zerg,
     minerals: 100, frames: 840,
     hp: 120, armor: 3, armor_upgrade: Zerg_Carapace, size: small,
     box: [8, 4, 7, 11], tiles: [1, 1], speed: 5.49, sight: 160, seek: 96, space: 1,
     ground_weapon: Claws_Devouring_One, ground_hits: 1,
     traits: [organic, burrowable, two_in_one_egg, regenerates_hp, can_attack, can_move, campaign]}

  - {id: 55, name: Hero_Kukulza_Mutalisk, race: Zerg,
     minerals: 200, gas: 200, frames: 1200,
     hp: 300, armor: 3, armor_upgrade: Zerg_Flyer_Carapace, size: small,
     box: [22, 22, 21, 21], tiles: [2, 2], speed: 6.67, sight: 224, seek: 96, space: 255,
     ground_weapon: Glave_Wurm_Kukulza, ground_hits: 1, air_weapon: Glave_Wurm_Kukulza,
     air_hits: 1,
     traits: [flyer, organic, regenerates_hp, can_attack, can_move, campaign]}

  - {id: 56, name: Hero_Kukulza_Guardian, race: Zerg,
     minerals: 100, gas: 200, frames: 1200,
     hp: 400, armor: 4, armor_upgrade: Zerg_Flyer_Carapace, size: large,
     box: [22, 22, 21, 21], tiles: [2, 2], speed: 2.5, sight: 352, space: 255,
     ground_weapon: Acid_Spore_Kukulza, ground_hits: 1,
     traits: [flyer, organic, regenerates_hp, can_attack, can_move, campaign]}

  - {id: 57, name: Hero_Yggdrasill, race: Zerg,
     minerals: 200, frames: 1200, supply_provided: 60,
     hp: 1000, armor: 4, armor_upgrade: Zerg_Flyer_Carapace, size: large,
     box: [25, 25, 24, 24], tiles: [2, 2], speed: 0.83, sight: 352, space: 255, space_provided: 8,
     traits: [flyer, detector, organic, regenerates_hp, can_move, campaign]}

  - {id: 74, name: Hero_Dark_Templar, race: Protoss,
     minerals: 150, gas: 150, frames: 750, supply: 2,
     hp: 40, shields: 80, armor_upgrade: Protoss_Ground_Armor, size: small,
     box: [12, 6, 11, 19], tiles: [1, 1], speed: 4.92, sight: 224, seek: 96, space: 2,
     ground_weapon: Warp_Blades_Hero, ground_hits: 1,
     traits: [organic, permanent_cloak, can_attack, can_move, campaign]}

  - {id: 75, name: Hero_Zeratul, race: Protoss,
     minerals: 100, gas: 300, frames: 1500,
     hp: 60, shields: 400, armor_upgrade: Protoss_Ground_Armor, size: small,
     box: [12, 6, 11, 19], tiles: [1, 1], speed: 4.92, sight: 224, seek: 96, space: 2,
     ground_weapon: Warp_Blades_Zeratul, ground_hits: 1,
     traits: [organic, permanent_cloak, can_attack, can_move, campaign]}

  - {id: 76, name: Hero_Tassadar_Zeratul_Archon, race: Protoss,
     frames: 600,
     hp: 100, shields: 800, armor: 3, armor_upgrade: Protoss_Ground_Armor, size: large,
     box: [16, 16, 15, 15], tiles: [1, 1], speed: 4.92, sight: 256, seek: 96, space: 4,
     ground_weapon: Psionic_Shockwave_TZ_Archon, ground_hits: 1,
     air_weapon: Psionic_Shockwave_TZ_Archon, air_hits: 1,
     traits: [can_attack, can_move, campaign]}

  - {id: 77, name: Hero_Fenix_Zealot, race: Protoss,
     minerals: 200, frames: 1200,
     hp: 240, shields: 240, armor: 2, armor_upgrade: Protoss_Ground_Armor, size: small,
     box: [11, 5, 11, 13], tiles: [1, 1], speed: 4, sight: 224, seek: 96, space: 2,
     ground_weapon: Psi_Blades_Fenix, ground_hits: 2,
     traits: [organic, can_attack, can_move, campaign]}

  - {id: 78, name: Hero_Fenix_Dragoon, race: Protoss,
     minerals: 300, gas: 100, frames: 1500,
     hp: 240, shields: 240, armor: 3, armor_upgrade: Protoss_Ground_Armor, size: large,
     box: [15, 15, 16, 16], tiles: [1, 1], speed: 5, sight: 256, space: 4,
     ground_weapon: Phase_Disruptor_Fenix, ground_hits: 1, air_weapon: Phase_Disruptor_Fenix,
     air_hits: 1,
     traits: [mechanical, can_attack, can_move, campaign]}

  - {id: 79, name: Hero_Tassadar, race: Protoss,
     minerals: 100, gas: 300, frames: 1500,
     hp: 80, shields: 300, energy: 250, armor: 2, armor_upgrade: Protoss_Ground_Armor, size: small,
     box: [12, 10, 11, 13], tiles: [1, 1], speed: 3.2, sight: 224, seek: 96, space: 2,
     ground_weapon: Psi_Assault, ground_hits: 1,
     traits: [spellcaster, organic, can_attack, can_move, campaign]}

  - {id: 80, name: Hero_Mojo, race: Protoss,
     minerals: 600, gas: 300, frames: 2400,
     hp: 400, shields: 400, armor: 3, armor_upgrade: Protoss_Air_Armor, size: large,
     box: [18, 16, 17, 15], tiles: [2, 1], speed: 5, sight: 320, space: 255,
     ground_weapon: Dual_Photon_Blasters_Mojo, ground_hits: 1,
     air_weapon: Anti_Matter_Missiles_Mojo, air_hits: 1,
     traits: [flyer, mechanical, can_attack, can_move, campaign]}

  - {id: 81, name: Hero_Warbringer, race: Protoss,
     minerals: 400, gas: 200, frames: 1800,
     hp: 200, shields: 400, armor: 3, armor_upgrade: Protoss_Ground_Armor, size: large,
     box: [16, 16, 15, 15], tiles: [1, 1], speed: 1.78, sight: 320, seek: 256, space: 4,
     traits: [mechanical, robotic, can_produce, can_attack, can_move, campaign]}

  - {id: 82, name: Hero_Gantrithor, race: Protoss,
     minerals: 700, gas: 600, frames: 4200,
     hp: 800, shields: 500, armor: 4, armor_upgrade: Protoss_Air_Armor, size: large,
     box: [32, 32, 31, 31], tiles: [2, 2], speed: 3.33, sight: 288, seek: 256, space: 255,
     traits: [flyer, mechanical, can_produce, can_attack, can_move, campaign]}

  - {id: 86, name: Hero_Danimoth, race: Protoss,
     minerals: 50, gas: 1000, frames: 4800,
     hp: 600, shields: 500, energy: 250, armor: 3, armor_upgrade: Protoss_Air_Armor, size: large,
     box: [22, 22, 21, 21], tiles: [2, 2], speed: 5, sight: 288, space: 255,
     ground_weapon: Phase_Disruptor_Cannon_Danimoth, ground_hits: 1,
     air_weapon: Phase_Disruptor_Cannon_Danimoth, air_hits: 1,
     traits: [flyer, spellcaster, mechanical, can_attack, can_move, campaign]}

  - {id: 87, name: Hero_Aldaris, race: Protoss,
     minerals: 100, gas: 300, frames: 1500,
     hp: 80, shields: 300, energy: 250, armor: 2, armor_upgrade: Protoss_Ground_Armor, size: small,
     box: [12, 10, 11, 13], tiles: [1, 1], speed: 3.2, sight: 224, seek: 96, space: 2,
     ground_weapon: Psi_Assault, ground_hits: 1,
     traits: [spellcaster, organic, can_attack, can_move, campaign]}

  - {id: 88, name: Hero_Artanis, race: Protoss,
     minerals: 600, gas: 300, frames: 2400,
     hp: 250, shields: 250, armor: 3, armor_upgrade: Protoss_Air_Armor, size: large,
     box: [18, 16, 17, 15], tiles: [2, 1], speed: 5, sight: 320, space: 255,
     ground_weapon: Dual_Photon_Blasters_Artanis, ground_hits: 1,
     air_weapon: Anti_Matter_Missiles_Artanis, air_hits: 1,
     traits: [flyer, mechanical, can_attack, can_move, campaign]}

  - {id: 91, name: Special_Cargo_Ship, race: Zerg,
     minerals: 100, gas: 100, frames: 600,
     hp: 125, armor: 1, size: medium,
     box: [15, 15, 16, 16], tiles: [1, 1], sight: 256, seek: 256, space: 255,
     traits: [campaign]}

  - {id: 92, name: Special_Mercenary_Gunship, race: Zerg,
     minerals: 100, gas: 100, frames: 600,
     hp: 125, armor: 1, size: medium,
     box: [15, 15, 16, 16], tiles: [1, 1], sight: 224, seek: 128, space: 255,
     traits: [campaign]}

  - {id: 98, name: Hero_Raszagal, race: Protoss,
     minerals: 150, gas: 100, frames: 750,
     hp: 100, shields: 60, energy: 250, armor_upgrade: Protoss_Air_Armor, size: medium,
     box: [18, 16, 17, 15], tiles: [1, 1], speed: 6.67, sight: 288, seek: 288, space: 255,
     air_weapon: Neutron_Flare, air_hits: 1,
     traits: [flyer, spellcaster, mechanical, can_attack, can_move, campaign]}

  - {id: 99, name: Hero_Samir_Duran, race: Terran,
     minerals: 200, gas: 75, frames: 1500,
     hp: 200, energy: 250, armor: 2, armor_upgrade: Terran_Infantry_Armor, size: small,
     box: [7, 10, 7, 11], tiles: [1, 1], speed: 4, sight: 320, space: 1,
     ground_weapon: C_10_Canister_Rifle_Samir_Duran, ground_hits: 1,
     air_weapon: C_10_Canister_Rifle_Samir_Duran, air_hits: 1, cloaking_tech: Personnel_Cloaking,
     traits: [spellcaster, organic, cloakable, can_attack, can_move, campaign]}

  - {id: 100, name: Hero_Alexei_Stukov, race: Terran,
     minerals: 200, gas: 75, frames: 1500,
     hp: 250, energy: 250, armor: 3, armor_upgrade: Terran_Infantry_Armor, size: small,
     box: [7, 10, 7, 11], tiles: [1, 1], speed: 4, sight: 352, space: 1,
     ground_weapon: C_10_Canister_Rifle_Alexei_Stukov, ground_hits: 1,
     air_weapon: C_10_Canister_Rifle_Alexei_Stukov, air_hits: 1, cloaking_tech: Personnel_Cloaking,
     traits: [spellcaster, organic, cloakable, can_attack, can_move, campaign]}

  - {id: 101, name: Special_Map_Revealer,
     frames: 1,
     hp: 1, size: independent,
     box: [13, 13, 13, 17], tiles: [1, 1], sight: 320, space: 255,
     traits: [flyer, campaign]}

  - {id: 102, name: Hero_Gerard_DuGalle, race: Terran,
     minerals: 800, gas: 600, frames: 4800,
     hp: 700, energy: 250, armor: 4, armor_upgrade: Terran_Ship_Plating, size: large,
     box: [37, 29, 37, 29], tiles: [2, 2], speed: 2.5, sight: 352, space: 255,
     ground_weapon: ATS_Laser_Battery_Hero, ground_hits: 1, air_weapon: ATA_Laser_Battery_Hero,
     air_hits: 1,
     traits: [flyer, spellcaster, mechanical, can_attack, can_move, campaign]}

  - {id: 104, name: Hero_Infested_Duran, race: Zerg,
     minerals: 200, gas: 75, frames: 1500,
     hp: 300, energy: 250, armor: 3, armor_upgrade: Zerg_Carapace, size: small,
     box: [7, 10, 7, 11], tiles: [1, 1], speed: 4, sight: 352, space: 1,
     ground_weapon: C_10_Canister_Rifle_Infested_Duran, ground_hits: 1,
     air_weapon: C_10_Canister_Rifle_Infested_Duran, air_hits: 1,
     cloaking_tech: Personnel_Cloaking,
     traits: [spellcaster, organic, cloakable, regenerates_hp, can_attack, can_move, campaign]}

  - {id: 126, name: Special_Crashed_Norad_II, race: Terran,
     minerals: 800, gas: 600, frames: 4800,
     hp: 700, armor: 1, size: large,
     box: [48, 32, 47, 31], tiles: [3, 2], sight: 320, space: 255,
     traits: [building, mechanical, campaign]}

  - {id: 127, name: Special_Ion_Cannon, race: Terran,
     minerals: 200, frames: 900,
     hp: 2000, armor: 1, size: large,
     box: [48, 32, 47, 31], tiles: [3, 2], sight: 256, space: 255,
     traits: [building, mechanical, campaign]}

  - {id: 128, name: Powerup_Uraj_Crystal,
     minerals: 1, gas: 1, frames: 1,
     hp: 10000, size: independent,
     box: [16, 16, 15, 15], tiles: [1, 1], sight: 160, space: 255,
     traits: [invincible, campaign]}

  - {id: 129, name: Powerup_Khalis_Crystal,
     minerals: 1, gas: 1, frames: 1,
     hp: 10000, size: independent,
     box: [16, 16, 15, 15], tiles: [1, 1], sight: 160, space: 255,
     traits: [invincible, campaign]}

  - {id: 147, name: Special_Overmind_With_Shell, race: Zerg,
     minerals: 1, gas: 1, frames: 1,
     hp: 5000, armor: 1, size: large,
     box: [80, 32, 79, 40], tiles: [5, 3], sight: 256, space: 255,
     traits: [building, detector, organic, regenerates_hp, requires_creep, campaign]}

  - {id: 148, name: Special_Overmind, race: Zerg,
     minerals: 1, gas: 1, frames: 1,
     hp: 2500, armor: 1, size: large,
     box: [80, 32, 79, 40], tiles: [5, 3], sight: 256, space: 255,
     traits: [building, detector, organic, regenerates_hp, requires_creep, campaign]}

  - {id: 150, name: Special_Mature_Chrysalis, race: Zerg,
     hp: 250, armor: 1, size: large,
     box: [32, 32, 31, 31], tiles: [2, 2], sight: 256, space: 255,
     traits: [building, organic, regenerates_hp, requires_creep, campaign]}

  - {id: 151, name: Special_Cerebrate, race: Zerg,
     hp: 1500, armor: 1, size: large,
     box: [40, 32, 32, 31], tiles: [3, 2], sight: 256, space: 255,
     traits: [building, detector, organic, regenerates_hp, requires_creep, campaign]}

  - {id: 152, name: Special_Cerebrate_Daggoth, race: Zerg,
     hp: 1500, armor: 1, size: large,
     box: [40, 32, 32, 31], tiles: [3, 2], sight: 256, space: 255,
     traits: [building, detector, organic, regenerates_hp, requires_creep, campaign]}

  - {id: 168, name: Special_Stasis_Cell_Prison, race: Protoss,
     minerals: 150, frames: 1,
     hp: 2000, armor: 1, size: large,
     box: [64, 48, 63, 47], tiles: [4, 3], sight: 256, space: 255,
     traits: [building, mechanical, campaign]}

  - {id: 173, name: Special_Khaydarin_Crystal_Form, race: Protoss,
     minerals: 250, frames: 1,
     hp: 100000, armor: 1, size: large,
     box: [64, 48, 63, 47], tiles: [4, 3], sight: 320, space: 255,
     traits: [building, invincible, campaign]}

  - {id: 174, name: Special_Protoss_Temple, race: Protoss,
     minerals: 250, frames: 1,
     hp: 1500, armor: 1, size: large,
     box: [112, 48, 111, 47], tiles: [7, 3], sight: 320, space: 255,
     traits: [building, campaign]}

  - {id: 175, name: Special_XelNaga_Temple, race: Protoss,
     minerals: 1500, gas: 500, frames: 4800,
     hp: 5000, armor: 1, size: large,
     box: [80, 34, 79, 63], tiles: [5, 4], sight: 320, space: 255,
     traits: [building, campaign]}

  - {id: 184, name: Special_Independant_Starport,
     minerals: 1, gas: 1, frames: 1,
     hp: 800, size: independent,
     box: [32, 32, 31, 31], tiles: [2, 2], sight: 288, space: 255,
     ground_weapon: Independant_Laser_Battery, ground_hits: 1,
     traits: [building, mechanical, campaign]}

  - {id: 189, name: Special_Warp_Gate, race: Protoss,
     minerals: 600, gas: 200, frames: 2400,
     hp: 700, armor: 1, size: large,
     box: [48, 32, 47, 31], tiles: [3, 2], sight: 256, space: 255,
     traits: [building, mechanical, campaign]}

  - {id: 190, name: Special_Psi_Disrupter, race: Terran,
     minerals: 1000, gas: 400, frames: 4800,
     hp: 2000, armor: 1, size: large,
     box: [80, 38, 69, 47], tiles: [5, 3], sight: 320, space: 255,
     traits: [building, mechanical, campaign]}

  - {id: 194, name: Special_Zerg_Beacon, race: Zerg,
     minerals: 250, frames: 1,
     hp: 100000, size: independent,
     box: [48, 32, 47, 31], tiles: [3, 2], sight: 256, space: 255,
     traits: [building, invincible, campaign]}

  - {id: 195, name: Special_Terran_Beacon, race: Terran,
     minerals: 50, gas: 50, frames: 1,
     hp: 100000, size: independent,
     box: [48, 32, 47, 31], tiles: [3, 2], sight: 256, space: 255,
     traits: [building, invincible, campaign]}

  - {id: 196, name: Special_Protoss_Beacon, race: Protoss,
     minerals: 100, gas: 100, frames: 1,
     hp: 100000, size: independent,
     box: [48, 32, 47, 31], tiles: [3, 2], sight: 256, space: 255,
     traits: [building, invincible, campaign]}

  - {id: 197, name: Special_Zerg_Flag_Beacon, race: Zerg,
     minerals: 250, frames: 1,
     hp: 100000, size: independent,
     box: [48, 32, 47, 31], tiles: [3, 2], sight: 256, space: 255,
     traits: [building, invincible, campaign]}

  - {id: 198, name: Special_Terran_Flag_Beacon, race: Terran,
     minerals: 50, gas: 50, frames: 1,
     hp: 100000, size: independent,
     box: [48, 32, 47, 31], tiles: [3, 2], sight: 256, space: 255,
     traits: [building, invincible, campaign]}

  - {id: 199, name: Special_Protoss_Flag_Beacon, race: Protoss,
     minerals: 100, gas: 100, frames: 1,
     hp: 100000, size: independent,
     box: [48, 32, 47, 31], tiles: [3, 2], sight: 256, space: 255,
     traits: [building, invincible, campaign]}

  - {id: 200, name: Special_Power_Generator, race: Terran,
     minerals: 200, gas: 50, frames: 2400,
     hp: 800, armor: 1, size: large,
     box: [56, 28, 63, 43], tiles: [4, 3], sight: 256, space: 255,
     traits: [building, mechanical, campaign]}

  - {id: 201, name: Special_Overmind_Cocoon, race: Zerg,
     minerals: 1000, gas: 500, frames: 2400,
     hp: 2500, armor: 1, size: large,
     box: [48, 32, 47, 31], tiles: [3, 2], sight: 320, space: 255,
     traits: [building, detector, organic, regenerates_hp, requires_creep, campaign]}

  - {id: 203, name: Special_Floor_Missile_Trap,
     minerals: 1, gas: 1, frames: 1,
     hp: 50, size: large,
     box: [32, 32, 31, 31], tiles: [2, 2], sight: 192, seek: 160, space: 255,
     ground_weapon: Hellfire_Missile_Pack_Floor_Trap, ground_hits: 1,
     traits: [detector, mechanical, can_attack, campaign]}

  - {id: 204, name: Special_Floor_Hatch,
     minerals: 1, gas: 1, frames: 1,
     hp: 100000, size: independent,
     box: [128, 64, 127, 63], tiles: [8, 4], sight: 224, space: 255,
     traits: [invincible, campaign]}

  - {id: 205, name: Special_Upper_Level_Door,
     minerals: 1, gas: 1, frames: 1,
     hp: 100000, size: independent,
     box: [25, 17, 44, 20], tiles: [3, 2], sight: 32, space: 255,
     traits: [invincible, campaign]}

  - {id: 206, name: Special_Right_Upper_Level_Door,
     minerals: 1, gas: 1, frames: 1,
     hp: 100000, size: independent,
     box: [44, 17, 25, 20], tiles: [3, 2], sight: 32, space: 255,
     traits: [invincible, campaign]}

  - {id: 207, name: Special_Pit_Door,
     minerals: 1, gas: 1, frames: 1,
     hp: 100000, size: independent,
     box: [41, 17, 28, 20], tiles: [3, 2], sight: 32, space: 255,
     traits: [invincible, campaign]}

  - {id: 208, name: Special_Right_Pit_Door,
     minerals: 1, gas: 1, frames: 1,
     hp: 100000, size: independent,
     box: [28, 17, 41, 20], tiles: [3, 2], sight: 32, space: 255,
     traits: [invincible, campaign]}

  - {id: 209, name: Special_Floor_Gun_Trap,
     minerals: 1, gas: 1, frames: 1,
     hp: 50, size: large,
     box: [32, 32, 31, 31], tiles: [2, 2], sight: 192, seek: 160, space: 255,
     ground_weapon: Twin_Autocannons_Floor_Trap, ground_hits: 1,
     traits: [detector, mechanical, can_attack, campaign]}

  - {id: 210, name: Special_Wall_Missile_Trap,
     minerals: 1, gas: 1, frames: 1,
     hp: 50, size: large,
     box: [16, 16, 15, 15], tiles: [1, 1], sight: 192, seek: 160, space: 255,
     ground_weapon: Hellfire_Missile_Pack_Wall_Trap, ground_hits: 1,
     traits: [detector, mechanical, can_attack, campaign]}

  - {id: 211, name: Special_Wall_Flame_Trap,
     minerals: 1, gas: 1, frames: 1,
     hp: 50, size: large,
     box: [16, 16, 15, 15], tiles: [1, 1], sight: 96, seek: 64, space: 255,
     ground_weapon: Flame_Thrower_Wall_Trap, ground_hits: 1,
     traits: [detector, mechanical, can_attack, campaign]}

  - {id: 212, name: Special_Right_Wall_Missile_Trap,
     minerals: 1, gas: 1, frames: 1,
     hp: 50, size: large,
     box: [16, 16, 15, 15], tiles: [1, 1], sight: 192, seek: 160, space: 255,
     ground_weapon: Hellfire_Missile_Pack_Wall_Trap, ground_hits: 1,
     traits: [detector, mechanical, can_attack, campaign]}

  - {id: 213, name: Special_Right_Wall_Flame_Trap,
     minerals: 1, gas: 1, frames: 1,
     hp: 50, size: large,
     box: [16, 16, 15, 15], tiles: [1, 1], sight: 96, seek: 64, space: 255,
     ground_weapon: Flame_Thrower_Wall_Trap, ground_hits: 1,
     traits: [detector, mechanical, can_attack, campaign]}

  - {id: 214, name: Special_Start_Location,
     hp: 800, size: independent,
     box: [48, 32, 48, 32], tiles: [4, 3], sight: 32, space: 255,
     traits: [building, resource_depot, campaign]}

  - {id: 215, name: Powerup_Flag,
     minerals: 1, gas: 1, frames: 1,
     hp: 100000, size: independent,
     box: [16, 16, 15, 15], tiles: [1, 1], sight: 160, space: 255,
     traits: [invincible, campaign]}

  - {id: 216, name: Powerup_Young_Chrysalis,
     minerals: 1, gas: 1, frames: 1,
     hp: 800, size: independent,
     box: [16, 16, 15, 15], tiles: [1, 1], sight: 160, space: 255,
     traits: [invincible, campaign]}

  - {id: 217, name: Powerup_Psi_Emitter,
     minerals: 1, gas: 1, frames: 1,
     hp: 800, size: independent,
     box: [16, 16, 15, 15], tiles: [1, 1], sight: 160, space: 255,
     traits: [invincible, campaign]}

  - {id: 218, name: Powerup_Data_Disk,
     minerals: 1, gas: 1, frames: 1,
     hp: 800, size: independent,
     box: [16, 16, 15, 15], tiles: [1, 1], sight: 160, space: 255,
     traits: [invincible, campaign]}

  - {id: 219, name: Powerup_Khaydarin_Crystal,
     minerals: 1, gas: 1, frames: 1,
     hp: 800, size: independent,
     box: [16, 16, 15, 15], tiles: [1, 1], sight: 160, space: 255,
     traits: [invincible, campaign]}

  - {id: 220, name: Powerup_Mineral_Cluster_Type_1,
     minerals: 1, gas: 1, frames: 1,
     hp: 800, size: independent,
     box: [16, 16, 15, 15], tiles: [1, 1], sight: 160, space: 255,
     traits: [campaign]}

  - {id: 221, name: Powerup_Mineral_Cluster_Type_2,
     minerals: 1, gas: 1, frames: 1,
     hp: 800, size: independent,
     box: [16, 16, 15, 15], tiles: [1, 1], sight: 160, space: 255,
     traits: [campaign]}

  - {id: 222, name: Powerup_Protoss_Gas_Orb_Type_1,
     minerals: 1, gas: 1, frames: 1,
     hp: 800, size: independent,
     box: [16, 16, 15, 15], tiles: [1, 1], sight: 160, space: 255,
     traits: [campaign]}

  - {id: 223, name: Powerup_Protoss_Gas_Orb_Type_2,
     minerals: 1, gas: 1, frames: 1,
     hp: 800, size: independent,
     box: [16, 16, 15, 15], tiles: [1, 1], sight: 160, space: 255,
     traits: [campaign]}

  - {id: 224, name: Powerup_Zerg_Gas_Sac_Type_1,
     minerals: 1, gas: 1, frames: 1,
     hp: 800, size: independent,
     box: [16, 16, 15, 15], tiles: [1, 1], sight: 160, space: 255,
     traits: [campaign]}

  - {id: 225, name: Powerup_Zerg_Gas_Sac_Type_2,
     minerals: 1, gas: 1, frames: 1,
     hp: 800, size: independent,
     box: [16, 16, 15, 15], tiles: [1, 1], sight: 160, space: 255,
     traits: [campaign]}

  - {id: 226, name: Powerup_Terran_Gas_Tank_Type_1,
     minerals: 1, gas: 1, frames: 1,
     hp: 800, size: independent,
     box: [16, 16, 15, 15], tiles: [1, 1], sight: 160, space: 255,
     traits: [campaign]}

  - {id: 227, name: Powerup_Terran_Gas_Tank_Type_2,
     minerals: 1, gas: 1, frames: 1,
     hp: 800, size: independent,
     box: [16, 16, 15, 15], tiles: [1, 1], sight: 160, space: 255,
     traits: [campaign]}
