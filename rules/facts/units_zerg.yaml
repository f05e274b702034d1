# Zerg units and buildings.
# The figures are BWAPI 4.4.0's; a number that is left out is 0.
units:
  - {id: 35, name: Zerg_Larva, race: Zerg, aliases: [larvae],
     minerals: 1, gas: 1, frames: 1,
     made_by: Zerg_Hatchery,
     hp: 25, armor: 10, armor_upgrade: Zerg_Carapace, size: small,
     box: [8, 8, 7, 7], tiles: [1, 1], sight: 128, space: 255,
     traits: [organic, regenerates_hp, can_move]}

  - {id: 36, name: Zerg_Egg, race: Zerg,
     minerals: 1, gas: 1, frames: 1,
     made_by: Zerg_Larva,
     hp: 200, armor: 10, armor_upgrade: Zerg_Carapace, size: medium,
     box: [16, 16, 15, 15], tiles: [1, 1], sight: 128, space: 255,
     traits: [organic]}

  - {id: 37, name: Zerg_Zergling, race: Zerg, aliases: [ling],
     minerals: 50, frames: 420, supply: 1,
     made_by: Zerg_Larva, needs: [Zerg_Spawning_Pool],
     hp: 35, armor_upgrade: Zerg_Carapace, size: small,
     box: [8, 4, 7, 11], tiles: [1, 1], speed: 5.49, sight: 160, seek: 96, space: 1,
     ground_weapon: Claws, ground_hits: 1,
     traits: [organic, burrowable, two_in_one_egg, regenerates_hp, can_attack, can_move]}

  - {id: 38, name: Zerg_Hydralisk, race: Zerg, aliases: [hydra],
     minerals: 75, gas: 25, frames: 420, supply: 2,
     made_by: Zerg_Larva, needs: [Zerg_Hydralisk_Den],
     hp: 80, armor_upgrade: Zerg_Carapace, size: medium,
     box: [10, 10, 10, 12], tiles: [1, 1], speed: 3.66, sight: 192, space: 2,
     ground_weapon: Needle_Spines, ground_hits: 1, air_weapon: Needle_Spines, air_hits: 1,
     traits: [organic, burrowable, regenerates_hp, can_attack, can_move]}

  - {id: 39, name: Zerg_Ultralisk, race: Zerg, aliases: [ultra],
     minerals: 200, gas: 200, frames: 900, supply: 8,
     made_by: Zerg_Larva, needs: [Zerg_Ultralisk_Cavern],
     hp: 400, armor: 1, armor_upgrade: Zerg_Carapace, size: large,
     box: [19, 16, 18, 15], tiles: [2, 2], speed: 5.12, sight: 224, seek: 96, space: 4,
     ground_weapon: Kaiser_Blades, ground_hits: 1,
     traits: [organic, regenerates_hp, can_attack, can_move]}

  - {id: 40, name: Zerg_Broodling, race: Zerg,
     minerals: 1, gas: 1, frames: 1,
     hp: 30, armor_upgrade: Zerg_Carapace, size: small,
     box: [9, 9, 9, 9], tiles: [1, 1], speed: 6, sight: 160, seek: 96, space: 1,
     ground_weapon: Toxic_Spores, ground_hits: 1,
     traits: [organic, regenerates_hp, can_attack, can_move]}

  - {id: 41, name: Zerg_Drone, race: Zerg,
     minerals: 50, frames: 300, supply: 2,
     made_by: Zerg_Larva,
     hp: 40, armor_upgrade: Zerg_Carapace, size: small,
     box: [11, 11, 11, 11], tiles: [1, 1], speed: 4.92, sight: 224, space: 1,
     ground_weapon: Spines, ground_hits: 1,
     traits: [worker, organic, burrowable, regenerates_hp, can_attack, can_move]}

  - {id: 42, name: Zerg_Overlord, race: Zerg, aliases: [ovie],
     minerals: 100, frames: 600, supply_provided: 16,
     made_by: Zerg_Larva,
     hp: 200, armor_upgrade: Zerg_Flyer_Carapace, size: large,
     box: [25, 25, 24, 24], tiles: [2, 2], speed: 0.83, sight: 288, space: 255, space_provided: 8,
     traits: [flyer, detector, organic, regenerates_hp, can_move]}

  - {id: 43, name: Zerg_Mutalisk, race: Zerg, aliases: [muta],
     minerals: 100, gas: 100, frames: 600, supply: 4,
     made_by: Zerg_Larva, needs: [Zerg_Spire],
     hp: 120, armor_upgrade: Zerg_Flyer_Carapace, size: small,
     box: [22, 22, 21, 21], tiles: [2, 2], speed: 6.67, sight: 224, seek: 96, space: 255,
     ground_weapon: Glave_Wurm, ground_hits: 1, air_weapon: Glave_Wurm, air_hits: 1,
     traits: [flyer, organic, regenerates_hp, can_attack, can_move]}

  - {id: 44, name: Zerg_Guardian, race: Zerg,
     minerals: 50, gas: 100, frames: 600, supply: 4,
     made_by: Zerg_Mutalisk, needs: [Zerg_Greater_Spire],
     hp: 150, armor: 2, armor_upgrade: Zerg_Flyer_Carapace, size: large,
     box: [22, 22, 21, 21], tiles: [2, 2], speed: 2.5, sight: 352, space: 255,
     ground_weapon: Acid_Spore, ground_hits: 1,
     traits: [flyer, organic, regenerates_hp, can_attack, can_move]}

  - {id: 45, name: Zerg_Queen, race: Zerg,
     minerals: 100, gas: 100, frames: 750, supply: 4,
     made_by: Zerg_Larva, needs: [Zerg_Queens_Nest],
     hp: 120, energy: 200, armor_upgrade: Zerg_Flyer_Carapace, size: medium,
     box: [24, 24, 23, 23], tiles: [2, 2], speed: 6.67, sight: 320, seek: 256, space: 255,
     traits: [flyer, spellcaster, organic, regenerates_hp, can_move]}

  - {id: 46, name: Zerg_Defiler, race: Zerg,
     minerals: 50, gas: 150, frames: 750, supply: 4,
     made_by: Zerg_Larva, needs: [Zerg_Defiler_Mound],
     hp: 80, energy: 200, armor: 1, armor_upgrade: Zerg_Carapace, size: medium,
     box: [13, 12, 13, 12], tiles: [1, 1], speed: 4, sight: 320, space: 2,
     traits: [spellcaster, organic, burrowable, regenerates_hp, can_move]}

  - {id: 47, name: Zerg_Scourge, race: Zerg,
     minerals: 25, gas: 75, frames: 450, supply: 1,
     made_by: Zerg_Larva, needs: [Zerg_Spire],
     hp: 25, armor_upgrade: Zerg_Flyer_Carapace, size: small,
     box: [12, 12, 11, 11], tiles: [1, 1], speed: 6.67, sight: 160, seek: 96, space: 255,
     air_weapon: Suicide_Scourge, air_hits: 1,
     traits: [flyer, organic, two_in_one_egg, regenerates_hp, can_attack, can_move]}

  - {id: 50, name: Zerg_Infested_Terran, race: Zerg,
     minerals: 100, gas: 50, frames: 600, supply: 2,
     made_by: Zerg_Infested_Command_Center,
     hp: 60, armor_upgrade: Zerg_Carapace, size: small,
     box: [8, 9, 8, 10], tiles: [1, 1], speed: 5.82, sight: 160, seek: 96, space: 1,
     ground_weapon: Suicide_Infested_Terran, ground_hits: 1,
     traits: [organic, burrowable, regenerates_hp, can_attack, can_move]}

  - {id: 59, name: Zerg_Cocoon, race: Zerg,
     minerals: 1, gas: 1, frames: 1,
     made_by: Zerg_Mutalisk, needs: [Zerg_Greater_Spire],
     hp: 200, armor_upgrade: Zerg_Carapace, size: large,
     box: [16, 16, 15, 15], tiles: [1, 1], sight: 128, space: 255,
     traits: [flyer, organic]}

  - {id: 62, name: Zerg_Devourer, race: Zerg,
     minerals: 150, gas: 50, frames: 600, supply: 4,
     made_by: Zerg_Mutalisk, needs: [Zerg_Greater_Spire],
     hp: 250, armor: 2, armor_upgrade: Zerg_Flyer_Carapace, size: large,
     box: [22, 22, 21, 21], tiles: [2, 2], speed: 5, sight: 320, seek: 224, space: 255,
     air_weapon: Corrosive_Acid, air_hits: 1,
     traits: [flyer, organic, regenerates_hp, can_attack, can_move]}

  - {id: 97, name: Zerg_Lurker_Egg, race: Zerg,
     minerals: 1, gas: 1, frames: 1,
     made_by: Zerg_Hydralisk, needs: [Lurker_Aspect],
     hp: 200, armor: 10, armor_upgrade: Zerg_Carapace, size: medium,
     box: [16, 16, 15, 15], tiles: [1, 1], sight: 128, space: 255,
     traits: [organic]}

  - {id: 103, name: Zerg_Lurker, race: Zerg,
     minerals: 50, gas: 100, frames: 600, supply: 4,
     made_by: Zerg_Hydralisk, needs: [Lurker_Aspect],
     hp: 125, armor: 1, armor_upgrade: Zerg_Carapace, size: medium,
     box: [15, 15, 16, 16], tiles: [1, 1], speed: 5.82, sight: 256, seek: 192, space: 4,
     ground_weapon: Subterranean_Spines, ground_hits: 1,
     traits: [organic, burrowable, regenerates_hp, can_attack, can_move]}

  - {id: 130, name: Zerg_Infested_Command_Center, race: Zerg, aliases: [infested cc],
     minerals: 1, gas: 1, frames: 1800,
     hp: 1500, armor: 1, size: large,
     box: [58, 41, 58, 41], tiles: [4, 3], speed: 1, sight: 320, space: 255,
     traits: [building, flying_building, organic, regenerates_hp, can_produce]}

  - {id: 131, name: Zerg_Hatchery, race: Zerg, aliases: [hatch],
     minerals: 300, frames: 1800, supply_provided: 2,
     made_by: Zerg_Drone,
     hp: 1250, armor: 1, size: large,
     box: [49, 32, 49, 32], tiles: [4, 3], sight: 288, space: 255,
     traits: [building, resource_depot, organic, regenerates_hp, produces_larva, can_produce]}

  - {id: 132, name: Zerg_Lair, race: Zerg,
     minerals: 150, gas: 100, frames: 1500, supply_provided: 2,
     made_by: Zerg_Hatchery, needs: [Zerg_Spawning_Pool],
     hp: 1800, armor: 1, size: large,
     box: [49, 32, 49, 32], tiles: [4, 3], sight: 320, space: 255,
     traits: [building, resource_depot, organic, regenerates_hp, produces_larva, can_produce]}

  - {id: 133, name: Zerg_Hive, race: Zerg,
     minerals: 200, gas: 150, frames: 1800, supply_provided: 2,
     made_by: Zerg_Lair, needs: [Zerg_Queens_Nest],
     hp: 2500, armor: 1, size: large,
     box: [49, 32, 49, 32], tiles: [4, 3], sight: 352, space: 255,
     traits: [building, resource_depot, organic, regenerates_hp, produces_larva, can_produce]}

  - {id: 134, name: Zerg_Nydus_Canal, race: Zerg, aliases: [nydus],
     minerals: 150, frames: 600,
     made_by: Zerg_Drone, needs: [Zerg_Hive],
     hp: 250, armor: 1, size: large,
     box: [32, 32, 31, 31], tiles: [2, 2], sight: 256, space: 255,
     traits: [building, organic, regenerates_hp, requires_creep]}

  - {id: 135, name: Zerg_Hydralisk_Den, race: Zerg, aliases: [den, hydra den],
     minerals: 100, gas: 50, frames: 600,
     made_by: Zerg_Drone, needs: [Zerg_Spawning_Pool],
     hp: 850, armor: 1, size: large,
     box: [40, 32, 40, 24], tiles: [3, 2], sight: 256, space: 255,
     traits: [building, organic, regenerates_hp, requires_creep]}

  - {id: 136, name: Zerg_Defiler_Mound, race: Zerg, aliases: [mound],
     minerals: 100, gas: 100, frames: 900,
     made_by: Zerg_Drone, needs: [Zerg_Hive],
     hp: 850, armor: 1, size: large,
     box: [48, 32, 48, 4], tiles: [4, 2], sight: 256, space: 255,
     traits: [building, organic, regenerates_hp, requires_creep]}

  - {id: 137, name: Zerg_Greater_Spire, race: Zerg,
     minerals: 100, gas: 150, frames: 1800,
     made_by: Zerg_Spire, needs: [Zerg_Hive],
     hp: 1000, armor: 1, size: large,
     box: [28, 32, 28, 24], tiles: [2, 2], sight: 256, space: 255,
     traits: [building, organic, regenerates_hp, requires_creep]}

  - {id: 138, name: Zerg_Queens_Nest, race: Zerg, aliases: [nest],
     minerals: 150, gas: 100, frames: 900,
     made_by: Zerg_Drone, needs: [Zerg_Lair],
     hp: 850, armor: 1, size: large,
     box: [38, 28, 32, 28], tiles: [3, 2], sight: 256, space: 255,
     traits: [building, organic, regenerates_hp, requires_creep]}

  - {id: 139, name: Zerg_Evolution_Chamber, race: Zerg, aliases: [evo, evo chamber, chamber],
     minerals: 75, frames: 600,
     made_by: Zerg_Drone, needs: [Zerg_Hatchery],
     hp: 750, armor: 1, size: large,
     box: [44, 32, 32, 20], tiles: [3, 2], sight: 256, space: 255,
     traits: [building, organic, regenerates_hp, requires_creep]}

  - {id: 140, name: Zerg_Ultralisk_Cavern, race: Zerg, aliases: [cavern, ultra cavern],
     minerals: 150, gas: 200, frames: 1200,
     made_by: Zerg_Drone, needs: [Zerg_Hive],
     hp: 600, armor: 1, size: large,
     box: [40, 32, 32, 31], tiles: [3, 2], sight: 256, space: 255,
     traits: [building, organic, regenerates_hp, requires_creep]}

  - {id: 141, name: Zerg_Spire, race: Zerg,
     minerals: 200, gas: 150, frames: 1800,
     made_by: Zerg_Drone, needs: [Zerg_Lair],
     hp: 600, armor: 1, size: large,
     box: [28, 32, 28, 24], tiles: [2, 2], sight: 256, space: 255,
     traits: [building, organic, regenerates_hp, requires_creep]}

  - {id: 142, name: Zerg_Spawning_Pool, race: Zerg, aliases: [pool],
     minerals: 200, frames: 1200,
     made_by: Zerg_Drone, needs: [Zerg_Hatchery],
     hp: 750, armor: 1, size: large,
     box: [36, 28, 40, 18], tiles: [3, 2], sight: 256, space: 255,
     traits: [building, organic, regenerates_hp, requires_creep]}

  - {id: 143, name: Zerg_Creep_Colony, race: Zerg,
     minerals: 75, frames: 300,
     made_by: Zerg_Drone,
     hp: 400, size: large,
     box: [24, 24, 23, 23], tiles: [2, 2], sight: 320, space: 255,
     traits: [building, organic, regenerates_hp, requires_creep]}

  - {id: 144, name: Zerg_Spore_Colony, race: Zerg, aliases: [spore],
     minerals: 50, frames: 300,
     made_by: Zerg_Creep_Colony, needs: [Zerg_Evolution_Chamber],
     hp: 400, size: large,
     box: [24, 24, 23, 23], tiles: [2, 2], sight: 320, space: 255,
     air_weapon: Seeker_Spores, air_hits: 1,
     traits: [building, detector, organic, regenerates_hp, requires_creep, can_attack]}

  - {id: 146, name: Zerg_Sunken_Colony, race: Zerg, aliases: [sunken],
     minerals: 50, frames: 300,
     made_by: Zerg_Creep_Colony, needs: [Zerg_Spawning_Pool],
     hp: 300, armor: 2, size: large,
     box: [24, 24, 23, 23], tiles: [2, 2], sight: 320, space: 255,
     ground_weapon: Subterranean_Tentacle, ground_hits: 1,
     traits: [building, organic, regenerates_hp, requires_creep, can_attack]}

  - {id: 149, name: Zerg_Extractor, race: Zerg,
     minerals: 50, frames: 600,
     made_by: Zerg_Drone,
     hp: 750, armor: 1, size: large,
     box: [64, 32, 63, 31], tiles: [4, 2], sight: 224, space: 255,
     traits: [building, refinery, resource_container, organic, regenerates_hp]}
