# Protoss units and buildings.
# The figures are BWAPI 4.4.0's; a number that is left out is 0.
units:
  - {id: 60, name: Protoss_Corsair, race: Protoss, aliases: [sair],
     minerals: 150, gas: 100, frames: 600, supply: 4,
     made_by: Protoss_Stargate,
     hp: 100, shields: 80, energy: 200, armor: 1, armor_upgrade: Protoss_Air_Armor, size: medium,
     box: [18, 16, 17, 15], tiles: [1, 1], speed: 6.67, sight: 288, seek: 288, space: 255,
     air_weapon: Neutron_Flare, air_hits: 1,
     traits: [flyer, spellcaster, mechanical, can_attack, can_move]}

  - {id: 61, name: Protoss_Dark_Templar, race: Protoss, aliases: [dt],
     minerals: 125, gas: 100, frames: 750, supply: 4,
     made_by: Protoss_Gateway, needs: [Protoss_Templar_Archives],
     hp: 80, shields: 40, armor: 1, armor_upgrade: Protoss_Ground_Armor, size: small,
     box: [12, 6, 11, 19], tiles: [1, 1], speed: 4.92, sight: 224, seek: 96, space: 2,
     ground_weapon: Warp_Blades, ground_hits: 1,
     traits: [organic, permanent_cloak, can_attack, can_move]}

  - {id: 63, name: Protoss_Dark_Archon, race: Protoss, aliases: [da],
     frames: 300, supply: 8,
     made_by: Protoss_Dark_Templar, made_from: 2,
     hp: 25, shields: 200, energy: 200, armor: 1, armor_upgrade: Protoss_Ground_Armor, size: large,
     box: [16, 16, 15, 15], tiles: [1, 1], speed: 4.92, sight: 320, seek: 224, space: 4,
     traits: [spellcaster, can_move]}

  - {id: 64, name: Protoss_Probe, race: Protoss,
     minerals: 50, frames: 300, supply: 2,
     made_by: Protoss_Nexus,
     hp: 20, shields: 20, armor_upgrade: Protoss_Ground_Armor, size: small,
     box: [11, 11, 11, 11], tiles: [1, 1], speed: 4.92, sight: 256, space: 1,
     ground_weapon: Particle_Beam, ground_hits: 1,
     traits: [worker, mechanical, robotic, can_attack, can_move]}

  - {id: 65, name: Protoss_Zealot, race: Protoss,
     minerals: 100, frames: 600, supply: 4,
     made_by: Protoss_Gateway,
     hp: 100, shields: 60, armor: 1, armor_upgrade: Protoss_Ground_Armor, size: small,
     box: [11, 5, 11, 13], tiles: [1, 1], speed: 4, sight: 224, seek: 96, space: 2,
     ground_weapon: Psi_Blades, ground_hits: 2,
     traits: [organic, can_attack, can_move]}

  - {id: 66, name: Protoss_Dragoon, race: Protoss, aliases: [goon],
     minerals: 125, gas: 50, frames: 750, supply: 4,
     made_by: Protoss_Gateway, needs: [Protoss_Cybernetics_Core],
     hp: 100, shields: 80, armor: 1, armor_upgrade: Protoss_Ground_Armor, size: large,
     box: [15, 15, 16, 16], tiles: [1, 1], speed: 5, sight: 256, space: 4,
     ground_weapon: Phase_Disruptor, ground_hits: 1, air_weapon: Phase_Disruptor, air_hits: 1,
     traits: [mechanical, can_attack, can_move]}

  - {id: 67, name: Protoss_High_Templar, race: Protoss, aliases: [ht, templar],
     minerals: 50, gas: 150, frames: 750, supply: 4,
     made_by: Protoss_Gateway, needs: [Protoss_Templar_Archives],
     hp: 40, shields: 40, energy: 200, armor_upgrade: Protoss_Ground_Armor, size: small,
     box: [12, 10, 11, 13], tiles: [1, 1], speed: 3.2, sight: 224, seek: 96, space: 2,
     traits: [spellcaster, organic, can_move]}

  - {id: 68, name: Protoss_Archon, race: Protoss,
     frames: 300, supply: 8,
     made_by: Protoss_High_Templar, made_from: 2,
     hp: 10, shields: 350, armor_upgrade: Protoss_Ground_Armor, size: large,
     box: [16, 16, 15, 15], tiles: [1, 1], speed: 4.92, sight: 256, seek: 96, space: 4,
     ground_weapon: Psionic_Shockwave, ground_hits: 1, air_weapon: Psionic_Shockwave, air_hits: 1,
     traits: [can_attack, can_move]}

  - {id: 69, name: Protoss_Shuttle, race: Protoss,
     minerals: 200, frames: 900, supply: 4,
     made_by: Protoss_Robotics_Facility,
     hp: 80, shields: 60, armor: 1, armor_upgrade: Protoss_Air_Armor, size: large,
     box: [20, 16, 19, 15], tiles: [2, 1], speed: 4.43, sight: 256, space: 255, space_provided: 8,
     traits: [flyer, mechanical, robotic, can_move]}

  - {id: 70, name: Protoss_Scout, race: Protoss,
     minerals: 275, gas: 125, frames: 1200, supply: 6,
     made_by: Protoss_Stargate,
     hp: 150, shields: 100, armor_upgrade: Protoss_Air_Armor, size: large,
     box: [18, 16, 17, 15], tiles: [2, 1], speed: 5, sight: 256, space: 255,
     ground_weapon: Dual_Photon_Blasters, ground_hits: 1, air_weapon: Anti_Matter_Missiles,
     air_hits: 1,
     traits: [flyer, mechanical, can_attack, can_move]}

  - {id: 71, name: Protoss_Arbiter, race: Protoss,
     minerals: 100, gas: 350, frames: 2400, supply: 8,
     made_by: Protoss_Stargate, needs: [Protoss_Arbiter_Tribunal],
     hp: 200, shields: 150, energy: 200, armor: 1, armor_upgrade: Protoss_Air_Armor, size: large,
     box: [22, 22, 21, 21], tiles: [2, 2], speed: 5, sight: 288, space: 255,
     ground_weapon: Phase_Disruptor_Cannon, ground_hits: 1, air_weapon: Phase_Disruptor_Cannon,
     air_hits: 1,
     traits: [flyer, spellcaster, mechanical, can_attack, can_move]}

  - {id: 72, name: Protoss_Carrier, race: Protoss,
     minerals: 350, gas: 250, frames: 2100, supply: 12,
     made_by: Protoss_Stargate, needs: [Protoss_Fleet_Beacon],
     hp: 300, shields: 150, armor: 4, armor_upgrade: Protoss_Air_Armor, size: large,
     box: [32, 32, 31, 31], tiles: [2, 2], speed: 3.33, sight: 352, seek: 256, space: 255,
     traits: [flyer, mechanical, can_produce, can_attack, can_move]}

  - {id: 73, name: Protoss_Interceptor, race: Protoss,
     minerals: 25, frames: 300,
     made_by: Protoss_Carrier,
     hp: 40, shields: 40, armor_upgrade: Protoss_Air_Armor, size: small,
     box: [8, 8, 7, 7], tiles: [1, 1], speed: 13.33, sight: 192, space: 255,
     ground_weapon: Pulse_Cannon, ground_hits: 1, air_weapon: Pulse_Cannon, air_hits: 1,
     traits: [flyer, mechanical, can_attack, can_move]}

  - {id: 83, name: Protoss_Reaver, race: Protoss,
     minerals: 200, gas: 100, frames: 1050, supply: 8,
     made_by: Protoss_Robotics_Facility, needs: [Protoss_Robotics_Support_Bay],
     hp: 100, shields: 80, armor_upgrade: Protoss_Ground_Armor, size: large,
     box: [16, 16, 15, 15], tiles: [1, 1], speed: 1.78, sight: 320, seek: 256, space: 4,
     traits: [mechanical, robotic, can_produce, can_attack, can_move]}

  - {id: 84, name: Protoss_Observer, race: Protoss, aliases: [obs],
     minerals: 25, gas: 75, frames: 600, supply: 2,
     made_by: Protoss_Robotics_Facility, needs: [Protoss_Observatory],
     hp: 40, shields: 20, armor_upgrade: Protoss_Air_Armor, size: small,
     box: [16, 16, 15, 15], tiles: [1, 1], speed: 3.33, sight: 288, space: 255,
     traits: [flyer, detector, mechanical, robotic, permanent_cloak, can_move]}

  - {id: 85, name: Protoss_Scarab, race: Protoss,
     minerals: 15, frames: 105,
     made_by: Protoss_Reaver,
     hp: 20, shields: 10, armor_upgrade: Protoss_Ground_Armor, size: small,
     box: [2, 2, 2, 2], tiles: [1, 1], speed: 16, sight: 160, seek: 96, space: 255,
     ground_weapon: Scarab, ground_hits: 1,
     traits: [mechanical, invincible, can_attack, can_move]}

  - {id: 154, name: Protoss_Nexus, race: Protoss,
     minerals: 400, frames: 1800, supply_provided: 18,
     made_by: Protoss_Probe,
     hp: 750, shields: 750, armor: 1, size: large,
     box: [56, 39, 56, 39], tiles: [4, 3], sight: 352, space: 255,
     traits: [building, resource_depot, mechanical, can_produce]}

  - {id: 155, name: Protoss_Robotics_Facility, race: Protoss, aliases: [robo, robotics],
     minerals: 200, gas: 200, frames: 1200,
     made_by: Protoss_Probe, needs: [Protoss_Cybernetics_Core],
     hp: 500, shields: 500, armor: 1, size: large,
     box: [36, 16, 40, 20], tiles: [3, 2], sight: 320, space: 255,
     traits: [building, mechanical, requires_psi, can_produce]}

  - {id: 156, name: Protoss_Pylon, race: Protoss,
     minerals: 100, frames: 450, supply_provided: 16,
     made_by: Protoss_Probe,
     hp: 300, shields: 300, size: large,
     box: [16, 12, 16, 20], tiles: [2, 2], sight: 256, space: 255,
     traits: [building, mechanical]}

  - {id: 157, name: Protoss_Assimilator, race: Protoss,
     minerals: 100, frames: 600,
     made_by: Protoss_Probe,
     hp: 450, shields: 450, armor: 1, size: large,
     box: [48, 32, 48, 24], tiles: [4, 2], sight: 320, space: 255,
     traits: [building, refinery, resource_container, mechanical]}

  - {id: 159, name: Protoss_Observatory, race: Protoss,
     minerals: 50, gas: 100, frames: 450,
     made_by: Protoss_Probe, needs: [Protoss_Robotics_Facility],
     hp: 250, shields: 250, armor: 1, size: large,
     box: [44, 16, 44, 28], tiles: [3, 2], sight: 320, space: 255,
     traits: [building, mechanical, requires_psi]}

  - {id: 160, name: Protoss_Gateway, race: Protoss, aliases: [gate],
     minerals: 150, frames: 900,
     made_by: Protoss_Probe, needs: [Protoss_Nexus],
     hp: 500, shields: 500, armor: 1, size: large,
     box: [48, 32, 48, 40], tiles: [4, 3], sight: 320, space: 255,
     traits: [building, mechanical, requires_psi, can_produce]}

  - {id: 162, name: Protoss_Photon_Cannon, race: Protoss, aliases: [cannon],
     minerals: 150, frames: 750,
     made_by: Protoss_Probe, needs: [Protoss_Forge],
     hp: 100, shields: 100, size: large,
     box: [20, 16, 20, 16], tiles: [2, 2], sight: 352, space: 255,
     ground_weapon: STS_Photon_Cannon, ground_hits: 1, air_weapon: STA_Photon_Cannon, air_hits: 1,
     traits: [building, detector, mechanical, requires_psi, can_attack]}

  - {id: 163, name: Protoss_Citadel_of_Adun, race: Protoss, aliases: [citadel],
     minerals: 150, gas: 100, frames: 900,
     made_by: Protoss_Probe, needs: [Protoss_Cybernetics_Core],
     hp: 450, shields: 450, armor: 1, size: large,
     box: [24, 24, 40, 24], tiles: [3, 2], sight: 320, space: 255,
     traits: [building, mechanical, requires_psi]}

  - {id: 164, name: Protoss_Cybernetics_Core, race: Protoss, aliases: [core, cyber core,
     cybernetics],
     minerals: 200, frames: 900,
     made_by: Protoss_Probe, needs: [Protoss_Gateway],
     hp: 500, shields: 500, armor: 1, size: large,
     box: [40, 24, 40, 24], tiles: [3, 2], sight: 320, space: 255,
     traits: [building, mechanical, requires_psi]}

  - {id: 165, name: Protoss_Templar_Archives, race: Protoss, aliases: [archives],
     minerals: 150, gas: 200, frames: 900,
     made_by: Protoss_Probe, needs: [Protoss_Citadel_of_Adun],
     hp: 500, shields: 500, armor: 1, size: large,
     box: [32, 24, 32, 24], tiles: [3, 2], sight: 320, space: 255,
     traits: [building, mechanical, requires_psi]}

  - {id: 166, name: Protoss_Forge, race: Protoss,
     minerals: 150, frames: 600,
     made_by: Protoss_Probe, needs: [Protoss_Nexus],
     hp: 550, shields: 550, armor: 1, size: large,
     box: [36, 24, 36, 20], tiles: [3, 2], sight: 320, space: 255,
     traits: [building, mechanical, requires_psi]}

  - {id: 167, name: Protoss_Stargate, race: Protoss,
     minerals: 150, gas: 150, frames: 1050,
     made_by: Protoss_Probe, needs: [Protoss_Cybernetics_Core],
     hp: 600, shields: 600, armor: 1, size: large,
     box: [48, 40, 48, 32], tiles: [4, 3], sight: 320, space: 255,
     traits: [building, mechanical, requires_psi, can_produce]}

  - {id: 169, name: Protoss_Fleet_Beacon, race: Protoss, aliases: [beacon],
     minerals: 300, gas: 200, frames: 900,
     made_by: Protoss_Probe, needs: [Protoss_Stargate],
     hp: 500, shields: 500, armor: 1, size: large,
     box: [40, 32, 47, 24], tiles: [3, 2], sight: 320, space: 255,
     traits: [building, mechanical, requires_psi]}

  - {id: 170, name: Protoss_Arbiter_Tribunal, race: Protoss, aliases: [tribunal],
     minerals: 200, gas: 150, frames: 900,
     made_by: Protoss_Probe, needs: [Protoss_Templar_Archives, Protoss_Stargate],
     hp: 500, shields: 500, armor: 1, size: large,
     box: [44, 28, 44, 28], tiles: [3, 2], sight: 320, space: 255,
     traits: [building, mechanical, requires_psi]}

  - {id: 171, name: Protoss_Robotics_Support_Bay, race: Protoss, aliases: [support bay],
     minerals: 150, gas: 100, frames: 450,
     made_by: Protoss_Probe, needs: [Protoss_Robotics_Facility],
     hp: 450, shields: 450, armor: 1, size: large,
     box: [32, 32, 32, 20], tiles: [3, 2], sight: 320, space: 255,
     traits: [building, mechanical, requires_psi]}

  - {id: 172, name: Protoss_Shield_Battery, race: Protoss, aliases: [battery],
     minerals: 100, frames: 450,
     made_by: Protoss_Probe, needs: [Protoss_Gateway],
     hp: 200, shields: 200, energy: 200, armor: 1, size: large,
     box: [32, 16, 32, 16], tiles: [3, 2], sight: 320, space: 255,
     traits: [building, spellcaster, mechanical, requires_psi]}
