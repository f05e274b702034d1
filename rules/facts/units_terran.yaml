# Terran units and buildings.
# The figures are BWAPI 4.4.0's; a number that is left out is 0.
units:
  - {id: 0, name: Terran_Marine, race: Terran, aliases: [rine],
     minerals: 50, frames: 360, supply: 2,
     made_by: Terran_Barracks,
     hp: 40, armor_upgrade: Terran_Infantry_Armor, size: small,
     box: [8, 9, 8, 10], tiles: [1, 1], speed: 4, sight: 224, space: 1,
     ground_weapon: Gauss_Rifle, ground_hits: 1, air_weapon: Gauss_Rifle, air_hits: 1,
     traits: [organic, can_attack, can_move]}

  - {id: 1, name: Terran_Ghost, race: Terran,
     minerals: 25, gas: 75, frames: 750, supply: 2,
     made_by: Terran_Barracks, needs: [Terran_Academy, Terran_Covert_Ops],
     hp: 45, energy: 200, armor_upgrade: Terran_Infantry_Armor, size: small,
     box: [7, 10, 7, 11], tiles: [1, 1], speed: 4, sight: 288, space: 1,
     ground_weapon: C_10_Canister_Rifle, ground_hits: 1, air_weapon: C_10_Canister_Rifle,
     air_hits: 1, cloaking_tech: Personnel_Cloaking,
     traits: [spellcaster, organic, cloakable, can_attack, can_move]}

  - {id: 2, name: Terran_Vulture, race: Terran,
     minerals: 75, frames: 450, supply: 4,
     made_by: Terran_Factory,
     hp: 80, armor_upgrade: Terran_Vehicle_Plating, size: medium,
     box: [16, 16, 15, 15], tiles: [1, 1], speed: 6.4, sight: 256, space: 2,
     ground_weapon: Fragmentation_Grenade, ground_hits: 1,
     traits: [mechanical, can_attack, can_move]}

  - {id: 3, name: Terran_Goliath, race: Terran,
     minerals: 100, gas: 50, frames: 600, supply: 4,
     made_by: Terran_Factory, needs: [Terran_Armory],
     hp: 125, armor: 1, armor_upgrade: Terran_Vehicle_Plating, size: large,
     box: [16, 16, 15, 15], tiles: [1, 1], speed: 4.57, sight: 256, seek: 160, space: 2,
     ground_weapon: Twin_Autocannons, ground_hits: 1, air_weapon: Hellfire_Missile_Pack,
     air_hits: 1,
     traits: [mechanical, can_attack, can_move]}

  - {id: 5, name: Terran_Siege_Tank_Tank_Mode, race: Terran, aliases: [tank, siege tank],
     minerals: 150, gas: 100, frames: 750, supply: 4,
     made_by: Terran_Factory, needs: [Terran_Machine_Shop],
     hp: 150, armor: 1, armor_upgrade: Terran_Vehicle_Plating, size: large,
     box: [16, 16, 15, 15], tiles: [1, 1], speed: 4, sight: 320, seek: 256, space: 4,
     ground_weapon: Arclite_Cannon, ground_hits: 1,
     traits: [mechanical, can_attack, can_move]}

  - {id: 7, name: Terran_SCV, race: Terran,
     minerals: 50, frames: 300, supply: 2,
     made_by: Terran_Command_Center,
     hp: 60, armor_upgrade: Terran_Infantry_Armor, size: small,
     box: [11, 11, 11, 11], tiles: [1, 1], speed: 4.92, sight: 224, seek: 32, space: 1,
     ground_weapon: Fusion_Cutter, ground_hits: 1,
     traits: [worker, organic, mechanical, can_attack, can_move]}

  - {id: 8, name: Terran_Wraith, race: Terran,
     minerals: 150, gas: 100, frames: 900, supply: 4,
     made_by: Terran_Starport,
     hp: 120, energy: 200, armor_upgrade: Terran_Ship_Plating, size: large,
     box: [19, 15, 18, 14], tiles: [1, 1], speed: 6.67, sight: 224, space: 255,
     ground_weapon: Burst_Lasers, ground_hits: 1, air_weapon: Gemini_Missiles, air_hits: 1,
     cloaking_tech: Cloaking_Field,
     traits: [flyer, spellcaster, mechanical, cloakable, can_attack, can_move]}

  - {id: 9, name: Terran_Science_Vessel, race: Terran, aliases: [vessel],
     minerals: 100, gas: 225, frames: 1200, supply: 4,
     made_by: Terran_Starport, needs: [Terran_Control_Tower, Terran_Science_Facility],
     hp: 200, energy: 200, armor: 1, armor_upgrade: Terran_Ship_Plating, size: large,
     box: [32, 33, 32, 16], tiles: [2, 2], speed: 5, sight: 320, space: 255,
     traits: [flyer, detector, spellcaster, mechanical, can_move]}

  - {id: 11, name: Terran_Dropship, race: Terran,
     minerals: 100, gas: 100, frames: 750, supply: 4,
     made_by: Terran_Starport, needs: [Terran_Control_Tower],
     hp: 150, armor: 1, armor_upgrade: Terran_Ship_Plating, size: large,
     box: [24, 16, 24, 20], tiles: [2, 2], speed: 5.47, sight: 256, space: 255, space_provided: 8,
     traits: [flyer, mechanical, can_move]}

  - {id: 12, name: Terran_Battlecruiser, race: Terran, aliases: [bc, cruiser],
     minerals: 400, gas: 300, frames: 2000, supply: 12,
     made_by: Terran_Starport, needs: [Terran_Control_Tower, Terran_Physics_Lab],
     hp: 500, energy: 200, armor: 3, armor_upgrade: Terran_Ship_Plating, size: large,
     box: [37, 29, 37, 29], tiles: [2, 2], speed: 2.5, sight: 352, space: 255,
     ground_weapon: ATS_Laser_Battery, ground_hits: 1, air_weapon: ATA_Laser_Battery, air_hits: 1,
     traits: [flyer, spellcaster, mechanical, can_attack, can_move]}

  - {id: 13, name: Terran_Vulture_Spider_Mine, race: Terran, aliases: [mine, spider mine],
     minerals: 1, frames: 1,
     hp: 20, size: small,
     box: [7, 7, 7, 7], tiles: [1, 1], speed: 16, sight: 96, seek: 96, space: 255,
     ground_weapon: Spider_Mines, ground_hits: 1,
     traits: [can_attack, can_move]}

  - {id: 14, name: Terran_Nuclear_Missile, race: Terran, aliases: [nuke],
     minerals: 200, gas: 200, frames: 1500, supply: 16,
     made_by: Terran_Nuclear_Silo,
     hp: 100, size: independent,
     box: [7, 14, 7, 14], tiles: [1, 1], speed: 33.33, sight: 96, space: 255,
     traits: [flyer, invincible, can_attack, can_move]}

  - {id: 30, name: Terran_Siege_Tank_Siege_Mode, race: Terran, aliases: [sieged tank],
     minerals: 150, gas: 100, frames: 750, supply: 4,
     made_by: Terran_Factory, needs: [Terran_Machine_Shop],
     hp: 150, armor: 1, armor_upgrade: Terran_Vehicle_Plating, size: large,
     box: [16, 16, 15, 15], tiles: [1, 1], sight: 320, space: 255,
     ground_weapon: Arclite_Shock_Cannon, ground_hits: 1,
     traits: [mechanical, can_attack]}

  - {id: 32, name: Terran_Firebat, race: Terran, aliases: [bat],
     minerals: 50, gas: 25, frames: 360, supply: 2,
     made_by: Terran_Barracks, needs: [Terran_Academy],
     hp: 50, armor: 1, armor_upgrade: Terran_Infantry_Armor, size: small,
     box: [11, 7, 11, 14], tiles: [1, 1], speed: 4, sight: 224, seek: 96, space: 1,
     ground_weapon: Flame_Thrower, ground_hits: 3,
     traits: [organic, can_attack, can_move]}

  - {id: 33, name: Spell_Scanner_Sweep, race: Terran, aliases: [scan],
     frames: 1,
     size: independent,
     box: [13, 13, 13, 17], tiles: [1, 1], sight: 320, space: 255,
     traits: [flyer, detector, can_move, spell]}

  - {id: 34, name: Terran_Medic, race: Terran,
     minerals: 50, gas: 25, frames: 450, supply: 2,
     made_by: Terran_Barracks, needs: [Terran_Academy],
     hp: 60, energy: 200, armor: 1, armor_upgrade: Terran_Infantry_Armor, size: small,
     box: [8, 9, 8, 10], tiles: [1, 1], speed: 4, sight: 288, seek: 288, space: 1,
     traits: [spellcaster, organic, can_move]}

  - {id: 58, name: Terran_Valkyrie, race: Terran, aliases: [valk],
     minerals: 250, gas: 125, frames: 750, supply: 6,
     made_by: Terran_Starport, needs: [Terran_Control_Tower, Terran_Armory],
     hp: 200, armor: 2, armor_upgrade: Terran_Ship_Plating, size: large,
     box: [24, 16, 24, 20], tiles: [2, 2], speed: 6.6, sight: 256, space: 255,
     air_weapon: Halo_Rockets, air_hits: 4,
     traits: [flyer, mechanical, can_attack, can_move]}

  - {id: 106, name: Terran_Command_Center, race: Terran, aliases: [cc, command centre],
     minerals: 400, frames: 1800, supply_provided: 20,
     made_by: Terran_SCV,
     hp: 1500, armor: 1, size: large,
     box: [58, 41, 58, 41], tiles: [4, 3], speed: 1, sight: 320, space: 255,
     traits: [building, flying_building, resource_depot, mechanical, can_produce]}

  - {id: 107, name: Terran_Comsat_Station, race: Terran, aliases: [comsat],
     minerals: 50, gas: 50, frames: 600,
     made_by: Terran_Command_Center, needs: [Terran_Academy],
     hp: 500, energy: 200, armor: 1, size: large,
     box: [37, 16, 31, 25], tiles: [2, 2], sight: 320, space: 255,
     traits: [building, addon, spellcaster, mechanical]}

  - {id: 108, name: Terran_Nuclear_Silo, race: Terran, aliases: [silo],
     minerals: 100, gas: 100, frames: 1200,
     made_by: Terran_Command_Center, needs: [Terran_Science_Facility, Terran_Covert_Ops],
     hp: 600, armor: 1, size: large,
     box: [37, 16, 31, 25], tiles: [2, 2], sight: 256, space: 255,
     traits: [building, addon, mechanical]}

  - {id: 109, name: Terran_Supply_Depot, race: Terran, aliases: [depot],
     minerals: 100, frames: 600, supply_provided: 16,
     made_by: Terran_SCV,
     hp: 500, armor: 1, size: large,
     box: [38, 22, 38, 26], tiles: [3, 2], sight: 256, space: 255,
     traits: [building, mechanical]}

  - {id: 110, name: Terran_Refinery, race: Terran,
     minerals: 100, frames: 600,
     made_by: Terran_SCV,
     hp: 750, armor: 1, size: large,
     box: [56, 32, 56, 31], tiles: [4, 2], sight: 256, space: 255,
     traits: [building, refinery, resource_container, mechanical]}

  - {id: 111, name: Terran_Barracks, race: Terran, aliases: [rax],
     minerals: 150, frames: 1200,
     made_by: Terran_SCV, needs: [Terran_Command_Center],
     hp: 1000, armor: 1, size: large,
     box: [48, 40, 56, 32], tiles: [4, 3], speed: 1, sight: 256, space: 255,
     traits: [building, flying_building, mechanical, can_produce]}

  - {id: 112, name: Terran_Academy, race: Terran,
     minerals: 150, frames: 1200,
     made_by: Terran_SCV, needs: [Terran_Barracks],
     hp: 600, armor: 1, size: large,
     box: [40, 32, 44, 24], tiles: [3, 2], sight: 256, space: 255,
     traits: [building, mechanical]}

  - {id: 113, name: Terran_Factory, race: Terran, aliases: [fact, fac],
     minerals: 200, gas: 100, frames: 1200,
     made_by: Terran_SCV, needs: [Terran_Barracks],
     hp: 1250, armor: 1, size: large,
     box: [56, 40, 56, 40], tiles: [4, 3], speed: 1, sight: 256, space: 255,
     traits: [building, flying_building, mechanical, can_produce]}

  - {id: 114, name: Terran_Starport, race: Terran, aliases: [port],
     minerals: 150, gas: 100, frames: 1050,
     made_by: Terran_SCV, needs: [Terran_Factory],
     hp: 1300, armor: 1, size: large,
     box: [48, 40, 48, 38], tiles: [4, 3], speed: 1, sight: 320, space: 255,
     traits: [building, flying_building, mechanical, can_produce]}

  - {id: 115, name: Terran_Control_Tower, race: Terran, aliases: [tower],
     minerals: 50, gas: 50, frames: 600,
     made_by: Terran_Starport,
     hp: 500, armor: 1, size: large,
     box: [47, 24, 28, 22], tiles: [2, 2], sight: 256, space: 255,
     traits: [building, addon, mechanical]}

  - {id: 116, name: Terran_Science_Facility, race: Terran,
     minerals: 100, gas: 150, frames: 900,
     made_by: Terran_SCV, needs: [Terran_Starport],
     hp: 850, armor: 1, size: large,
     box: [48, 38, 48, 38], tiles: [4, 3], speed: 1, sight: 320, space: 255,
     traits: [building, flying_building, mechanical]}

  - {id: 117, name: Terran_Covert_Ops, race: Terran,
     minerals: 50, gas: 50, frames: 600,
     made_by: Terran_Science_Facility,
     hp: 750, armor: 1, size: large,
     box: [47, 24, 28, 22], tiles: [2, 2], sight: 256, space: 255,
     traits: [building, addon, mechanical]}

  - {id: 118, name: Terran_Physics_Lab, race: Terran,
     minerals: 50, gas: 50, frames: 600,
     made_by: Terran_Science_Facility,
     hp: 600, armor: 1, size: large,
     box: [47, 24, 28, 22], tiles: [2, 2], sight: 256, space: 255,
     traits: [building, addon, mechanical]}

  - {id: 120, name: Terran_Machine_Shop, race: Terran, aliases: [shop],
     minerals: 50, gas: 50, frames: 600,
     made_by: Terran_Factory,
     hp: 750, armor: 1, size: large,
     box: [39, 24, 31, 24], tiles: [2, 2], sight: 256, space: 255,
     traits: [building, addon, mechanical]}

  - {id: 122, name: Terran_Engineering_Bay, race: Terran, aliases: [ebay],
     minerals: 125, frames: 900,
     made_by: Terran_SCV, needs: [Terran_Command_Center],
     hp: 850, armor: 1, size: large,
     box: [48, 32, 48, 28], tiles: [4, 3], speed: 1, sight: 256, space: 255,
     traits: [building, flying_building, mechanical]}

  - {id: 123, name: Terran_Armory, race: Terran, aliases: [armoury],
     minerals: 100, gas: 50, frames: 1200,
     made_by: Terran_SCV, needs: [Terran_Factory],
     hp: 750, armor: 1, size: large,
     box: [48, 32, 47, 22], tiles: [3, 2], sight: 256, space: 255,
     traits: [building, mechanical]}

  - {id: 124, name: Terran_Missile_Turret, race: Terran, aliases: [turret],
     minerals: 75, frames: 450,
     made_by: Terran_SCV, needs: [Terran_Engineering_Bay],
     hp: 200, size: large,
     box: [16, 32, 16, 16], tiles: [2, 2], sight: 352, space: 255,
     air_weapon: Longbolt_Missile, air_hits: 1,
     traits: [building, detector, mechanical, can_attack]}

  - {id: 125, name: Terran_Bunker, race: Terran,
     minerals: 100, frames: 450,
     made_by: Terran_SCV, needs: [Terran_Barracks],
     hp: 350, armor: 1, size: large,
     box: [32, 24, 32, 16], tiles: [3, 2], sight: 320, space: 255, space_provided: 4,
     traits: [building, mechanical]}
