# Techs and upgrades, with BWAPI 4.4.0's figures. A tech without `made_by` needs no research.
techs:
  - {id: 0, name: Stim_Packs, race: Terran, aliases: [stim, stim pack],
     minerals: 100, gas: 100, frames: 1200, made_by: Terran_Academy,
     used_by: [Terran_Marine, Hero_Gui_Montag, Hero_Jim_Raynor_Marine, Terran_Firebat]}
  - {id: 1, name: Lockdown, race: Terran,
     minerals: 200, gas: 200, frames: 1500, energy_cost: 100, made_by: Terran_Covert_Ops,
     used_by: [Terran_Ghost, Hero_Sarah_Kerrigan, Hero_Samir_Duran, Hero_Alexei_Stukov,
     Hero_Infested_Duran]}
  - {id: 2, name: EMP_Shockwave, race: Terran, aliases: [emp],
     minerals: 200, gas: 200, frames: 1800, energy_cost: 100, made_by: Terran_Science_Facility,
     used_by: [Terran_Science_Vessel, Hero_Magellan]}
  - {id: 3, name: Spider_Mines, race: Terran, aliases: [mines],
     minerals: 100, gas: 100, frames: 1200, made_by: Terran_Machine_Shop,
     used_by: [Terran_Vulture, Hero_Jim_Raynor_Vulture]}
  - {id: 4, name: Scanner_Sweep, race: Terran, aliases: [scan],
     energy_cost: 50,
     used_by: [Terran_Comsat_Station]}
  - {id: 5, name: Tank_Siege_Mode, race: Terran, aliases: [siege, siege mode],
     minerals: 150, gas: 150, frames: 1200, made_by: Terran_Machine_Shop,
     used_by: [Terran_Siege_Tank_Tank_Mode, Hero_Edmund_Duke_Tank_Mode,
     Hero_Edmund_Duke_Siege_Mode, Terran_Siege_Tank_Siege_Mode]}
  - {id: 6, name: Defensive_Matrix, race: Terran, aliases: [matrix],
     energy_cost: 100,
     used_by: [Terran_Science_Vessel, Hero_Magellan]}
  - {id: 7, name: Irradiate, race: Terran,
     minerals: 200, gas: 200, frames: 1200, energy_cost: 75, made_by: Terran_Science_Facility,
     used_by: [Terran_Science_Vessel, Hero_Magellan]}
  - {id: 8, name: Yamato_Gun, race: Terran, aliases: [yamato],
     minerals: 100, gas: 100, frames: 1800, energy_cost: 150, made_by: Terran_Physics_Lab,
     used_by: [Terran_Battlecruiser, Hero_Hyperion, Hero_Norad_II, Hero_Gerard_DuGalle]}
  - {id: 9, name: Cloaking_Field, race: Terran, aliases: [wraith cloak],
     minerals: 150, gas: 150, frames: 1500, energy_cost: 25, made_by: Terran_Control_Tower,
     used_by: [Terran_Wraith, Hero_Tom_Kazansky]}
  - {id: 10, name: Personnel_Cloaking, race: Terran, aliases: [ghost cloak],
     minerals: 100, gas: 100, frames: 1200, energy_cost: 25, made_by: Terran_Covert_Ops,
     used_by: [Terran_Ghost, Hero_Sarah_Kerrigan, Hero_Infested_Kerrigan, Hero_Samir_Duran,
     Hero_Alexei_Stukov, Hero_Infested_Duran]}
  - {id: 11, name: Burrowing, race: Zerg, aliases: [burrow],
     minerals: 100, gas: 100, frames: 1200, made_by: Zerg_Hatchery,
     used_by: [Zerg_Zergling, Zerg_Hydralisk, Zerg_Drone, Zerg_Defiler, Zerg_Infested_Terran,
     Hero_Unclean_One, Hero_Hunter_Killer, Hero_Devouring_One, Zerg_Lurker]}
  - {id: 12, name: Infestation, race: Zerg,
     used_by: [Zerg_Queen, Hero_Matriarch]}
  - {id: 13, name: Spawn_Broodlings, race: Zerg, aliases: [spawn broodling],
     minerals: 100, gas: 100, frames: 1200, energy_cost: 150, made_by: Zerg_Queens_Nest,
     used_by: [Zerg_Queen, Hero_Matriarch]}
  - {id: 14, name: Dark_Swarm, race: Zerg, aliases: [swarm],
     energy_cost: 100,
     used_by: [Zerg_Defiler, Hero_Unclean_One]}
  - {id: 15, name: Plague, race: Zerg,
     minerals: 200, gas: 200, frames: 1500, energy_cost: 150, made_by: Zerg_Defiler_Mound,
     used_by: [Zerg_Defiler, Hero_Unclean_One]}
  - {id: 16, name: Consume, race: Zerg,
     minerals: 100, gas: 100, frames: 1500, made_by: Zerg_Defiler_Mound,
     used_by: [Zerg_Defiler, Hero_Infested_Kerrigan, Hero_Unclean_One, Hero_Infested_Duran]}
  - {id: 17, name: Ensnare, race: Zerg,
     minerals: 100, gas: 100, frames: 1200, energy_cost: 75, made_by: Zerg_Queens_Nest,
     used_by: [Zerg_Queen, Hero_Matriarch, Hero_Infested_Kerrigan]}
  - {id: 18, name: Parasite, race: Zerg,
     energy_cost: 75,
     used_by: [Zerg_Queen, Hero_Matriarch]}
  - {id: 19, name: Psionic_Storm, race: Protoss, aliases: [storm, psi storm],
     minerals: 200, gas: 200, frames: 1800, energy_cost: 75, made_by: Protoss_Templar_Archives,
     used_by: [Hero_Infested_Kerrigan, Protoss_High_Templar, Hero_Tassadar]}
  - {id: 20, name: Hallucination, race: Protoss,
     minerals: 150, gas: 150, frames: 1200, energy_cost: 100, made_by: Protoss_Templar_Archives,
     used_by: [Protoss_High_Templar, Hero_Tassadar]}
  - {id: 21, name: Recall, race: Protoss,
     minerals: 150, gas: 150, frames: 1800, energy_cost: 150, made_by: Protoss_Arbiter_Tribunal,
     used_by: [Protoss_Arbiter, Hero_Danimoth]}
  - {id: 22, name: Stasis_Field, race: Protoss, aliases: [stasis],
     minerals: 150, gas: 150, frames: 1500, energy_cost: 100, made_by: Protoss_Arbiter_Tribunal,
     used_by: [Protoss_Arbiter, Hero_Danimoth]}
  - {id: 23, name: Archon_Warp, race: Protoss,
     used_by: [Protoss_High_Templar]}
  - {id: 24, name: Restoration, race: Terran,
     minerals: 100, gas: 100, frames: 1200, energy_cost: 50, made_by: Terran_Academy,
     used_by: [Terran_Medic]}
  - {id: 25, name: Disruption_Web, race: Protoss, aliases: [web, dweb],
     minerals: 200, gas: 200, frames: 1200, energy_cost: 125, made_by: Protoss_Fleet_Beacon,
     used_by: [Protoss_Corsair, Hero_Raszagal]}
  - {id: 27, name: Mind_Control, race: Protoss, aliases: [mc],
     minerals: 200, gas: 200, frames: 1800, energy_cost: 150, made_by: Protoss_Templar_Archives,
     used_by: [Protoss_Dark_Archon]}
  - {id: 28, name: Dark_Archon_Meld, race: Protoss,
     used_by: [Protoss_Dark_Templar]}
  - {id: 29, name: Feedback, race: Protoss,
     minerals: 100, gas: 100, frames: 1800, energy_cost: 50,
     used_by: [Protoss_Dark_Archon]}
  - {id: 30, name: Optical_Flare, race: Terran, aliases: [flare],
     minerals: 100, gas: 100, frames: 1800, energy_cost: 75, made_by: Terran_Academy,
     used_by: [Terran_Medic]}
  - {id: 31, name: Maelstrom, race: Protoss,
     minerals: 100, gas: 100, frames: 1500, energy_cost: 100, made_by: Protoss_Templar_Archives,
     used_by: [Protoss_Dark_Archon]}
  - {id: 32, name: Lurker_Aspect, race: Zerg,
     minerals: 200, gas: 200, frames: 1800, made_by: Zerg_Hydralisk_Den, needs: [Zerg_Lair],
     used_by: [Zerg_Hydralisk]}
  - {id: 34, name: Healing, race: Terran,
     energy_cost: 1,
     used_by: [Terran_Medic]}
  - {id: 45, name: Nuclear_Strike, race: Terran, aliases: [nuke],
     used_by: [Terran_Ghost]}

upgrades:
  - {id: 0, name: Terran_Infantry_Armor, race: Terran, aliases: [infantry armour],
     made_by: Terran_Engineering_Bay,
     used_by: [Terran_Marine, Terran_Ghost, Terran_SCV, Hero_Gui_Montag, Terran_Civilian,
     Hero_Sarah_Kerrigan, Hero_Jim_Raynor_Marine, Terran_Firebat, Terran_Medic, Hero_Samir_Duran,
     Hero_Alexei_Stukov],
     levels: [{minerals: 100, gas: 100, frames: 4000},
              {minerals: 175, gas: 175, frames: 4480, needs: [Terran_Science_Facility]},
              {minerals: 250, gas: 250, frames: 4960, needs: [Terran_Science_Facility]}]}
  - {id: 1, name: Terran_Vehicle_Plating, race: Terran, aliases: [vehicle armor],
     made_by: Terran_Armory,
     used_by: [Terran_Vulture, Terran_Goliath, Terran_Siege_Tank_Tank_Mode, Hero_Alan_Schezar,
     Hero_Jim_Raynor_Vulture, Hero_Edmund_Duke_Tank_Mode, Hero_Edmund_Duke_Siege_Mode,
     Terran_Siege_Tank_Siege_Mode],
     levels: [{minerals: 100, gas: 100, frames: 4000},
              {minerals: 175, gas: 175, frames: 4480, needs: [Terran_Science_Facility]},
              {minerals: 250, gas: 250, frames: 4960, needs: [Terran_Science_Facility]}]}
  - {id: 2, name: Terran_Ship_Plating, race: Terran, aliases: [ship armor],
     made_by: Terran_Armory,
     used_by: [Terran_Wraith, Terran_Science_Vessel, Terran_Dropship, Terran_Battlecruiser,
     Hero_Tom_Kazansky, Hero_Magellan, Hero_Arcturus_Mengsk, Hero_Hyperion, Hero_Norad_II,
     Terran_Valkyrie, Hero_Gerard_DuGalle],
     levels: [{minerals: 150, gas: 150, frames: 4000},
              {minerals: 225, gas: 225, frames: 4480, needs: [Terran_Science_Facility]},
              {minerals: 300, gas: 300, frames: 4960, needs: [Terran_Science_Facility]}]}
  - {id: 3, name: Zerg_Carapace, race: Zerg,
     made_by: Zerg_Evolution_Chamber,
     used_by: [Zerg_Larva, Zerg_Egg, Zerg_Zergling, Zerg_Hydralisk, Zerg_Ultralisk, Zerg_Broodling,
     Zerg_Drone, Zerg_Defiler, Hero_Torrasque, Zerg_Infested_Terran, Hero_Infested_Kerrigan,
     Hero_Unclean_One, Hero_Hunter_Killer, Hero_Devouring_One, Zerg_Cocoon, Zerg_Lurker_Egg,
     Zerg_Lurker, Hero_Infested_Duran],
     levels: [{minerals: 150, gas: 150, frames: 4000},
              {minerals: 225, gas: 225, frames: 4480, needs: [Zerg_Lair]},
              {minerals: 300, gas: 300, frames: 4960, needs: [Zerg_Hive]}]}
  - {id: 4, name: Zerg_Flyer_Carapace, race: Zerg,
     made_by: Zerg_Spire,
     used_by: [Zerg_Overlord, Zerg_Mutalisk, Zerg_Guardian, Zerg_Queen, Zerg_Scourge,
     Hero_Matriarch, Hero_Kukulza_Mutalisk, Hero_Kukulza_Guardian, Hero_Yggdrasill, Zerg_Devourer],
     levels: [{minerals: 150, gas: 150, frames: 4000},
              {minerals: 225, gas: 225, frames: 4480, needs: [Zerg_Lair]},
              {minerals: 300, gas: 300, frames: 4960, needs: [Zerg_Hive]}]}
  - {id: 5, name: Protoss_Ground_Armor, race: Protoss, aliases: [ground armour],
     made_by: Protoss_Forge,
     used_by: [Protoss_Dark_Templar, Protoss_Dark_Archon, Protoss_Probe, Protoss_Zealot,
     Protoss_Dragoon, Protoss_High_Templar, Protoss_Archon, Hero_Dark_Templar, Hero_Zeratul,
     Hero_Tassadar_Zeratul_Archon, Hero_Fenix_Zealot, Hero_Fenix_Dragoon, Hero_Tassadar,
     Hero_Warbringer, Protoss_Reaver, Hero_Aldaris],
     levels: [{minerals: 100, gas: 100, frames: 4000},
              {minerals: 175, gas: 175, frames: 4480, needs: [Protoss_Templar_Archives]},
              {minerals: 250, gas: 250, frames: 4960, needs: [Protoss_Templar_Archives]}]}
  - {id: 6, name: Protoss_Air_Armor, race: Protoss, aliases: [air armour],
     made_by: Protoss_Cybernetics_Core,
     used_by: [Protoss_Corsair, Protoss_Shuttle, Protoss_Scout, Protoss_Arbiter, Protoss_Carrier,
     Protoss_Interceptor, Hero_Mojo, Hero_Gantrithor, Protoss_Observer, Hero_Danimoth,
     Hero_Artanis, Hero_Raszagal],
     levels: [{minerals: 150, gas: 150, frames: 4000},
              {minerals: 225, gas: 225, frames: 4480, needs: [Protoss_Fleet_Beacon]},
              {minerals: 300, gas: 300, frames: 4960, needs: [Protoss_Fleet_Beacon]}]}
  - {id: 7, name: Terran_Infantry_Weapons, race: Terran,
     made_by: Terran_Engineering_Bay,
     used_by: [Terran_Marine, Terran_Ghost, Hero_Gui_Montag, Hero_Sarah_Kerrigan,
     Hero_Jim_Raynor_Marine, Terran_Firebat, Hero_Samir_Duran, Hero_Alexei_Stukov,
     Hero_Infested_Duran, Special_Wall_Flame_Trap, Special_Right_Wall_Flame_Trap],
     levels: [{minerals: 100, gas: 100, frames: 4000},
              {minerals: 175, gas: 175, frames: 4480, needs: [Terran_Science_Facility]},
              {minerals: 250, gas: 250, frames: 4960, needs: [Terran_Science_Facility]}]}
  - {id: 8, name: Terran_Vehicle_Weapons, race: Terran,
     made_by: Terran_Armory,
     used_by: [Terran_Vulture, Terran_Goliath, Terran_Siege_Tank_Tank_Mode, Hero_Alan_Schezar,
     Hero_Jim_Raynor_Vulture, Hero_Edmund_Duke_Tank_Mode, Hero_Edmund_Duke_Siege_Mode,
     Terran_Siege_Tank_Siege_Mode, Special_Floor_Missile_Trap, Special_Floor_Gun_Trap,
     Special_Wall_Missile_Trap, Special_Right_Wall_Missile_Trap],
     levels: [{minerals: 100, gas: 100, frames: 4000},
              {minerals: 175, gas: 175, frames: 4480, needs: [Terran_Science_Facility]},
              {minerals: 250, gas: 250, frames: 4960, needs: [Terran_Science_Facility]}]}
  - {id: 9, name: Terran_Ship_Weapons, race: Terran,
     made_by: Terran_Armory,
     used_by: [Terran_Wraith, Terran_Battlecruiser, Hero_Tom_Kazansky, Hero_Arcturus_Mengsk,
     Hero_Hyperion, Hero_Norad_II, Terran_Valkyrie, Hero_Gerard_DuGalle],
     levels: [{minerals: 100, gas: 100, frames: 4000},
              {minerals: 150, gas: 150, frames: 4480, needs: [Terran_Science_Facility]},
              {minerals: 200, gas: 200, frames: 4960, needs: [Terran_Science_Facility]}]}
  - {id: 10, name: Zerg_Melee_Attacks, race: Zerg, aliases: [melee attack],
     made_by: Zerg_Evolution_Chamber,
     used_by: [Zerg_Zergling, Zerg_Ultralisk, Zerg_Broodling, Hero_Torrasque,
     Hero_Infested_Kerrigan, Hero_Devouring_One],
     levels: [{minerals: 100, gas: 100, frames: 4000},
              {minerals: 150, gas: 150, frames: 4480, needs: [Zerg_Lair]},
              {minerals: 200, gas: 200, frames: 4960, needs: [Zerg_Hive]}]}
  - {id: 11, name: Zerg_Missile_Attacks, race: Zerg, aliases: [missile attack],
     made_by: Zerg_Evolution_Chamber,
     used_by: [Zerg_Hydralisk, Hero_Hunter_Killer, Zerg_Lurker],
     levels: [{minerals: 100, gas: 100, frames: 4000},
              {minerals: 150, gas: 150, frames: 4480, needs: [Zerg_Lair]},
              {minerals: 200, gas: 200, frames: 4960, needs: [Zerg_Hive]}]}
  - {id: 12, name: Zerg_Flyer_Attacks, race: Zerg,
     made_by: Zerg_Spire,
     used_by: [Zerg_Mutalisk, Zerg_Guardian, Hero_Kukulza_Mutalisk, Hero_Kukulza_Guardian,
     Zerg_Devourer],
     levels: [{minerals: 100, gas: 100, frames: 4000},
              {minerals: 175, gas: 175, frames: 4480, needs: [Zerg_Lair]},
              {minerals: 250, gas: 250, frames: 4960, needs: [Zerg_Hive]}]}
  - {id: 13, name: Protoss_Ground_Weapons, race: Protoss,
     made_by: Protoss_Forge,
     used_by: [Protoss_Dark_Templar, Protoss_Zealot, Protoss_Dragoon, Protoss_Archon,
     Hero_Dark_Templar, Hero_Zeratul, Hero_Tassadar_Zeratul_Archon, Hero_Fenix_Zealot,
     Hero_Fenix_Dragoon, Hero_Tassadar, Hero_Aldaris],
     levels: [{minerals: 100, gas: 100, frames: 4000},
              {minerals: 150, gas: 150, frames: 4480, needs: [Protoss_Templar_Archives]},
              {minerals: 200, gas: 200, frames: 4960, needs: [Protoss_Templar_Archives]}]}
  - {id: 14, name: Protoss_Air_Weapons, race: Protoss,
     made_by: Protoss_Cybernetics_Core,
     used_by: [Protoss_Corsair, Protoss_Scout, Protoss_Arbiter, Protoss_Carrier,
     Protoss_Interceptor, Hero_Mojo, Hero_Danimoth, Hero_Artanis],
     levels: [{minerals: 100, gas: 100, frames: 4000},
              {minerals: 175, gas: 175, frames: 4480, needs: [Protoss_Fleet_Beacon]},
              {minerals: 250, gas: 250, frames: 4960, needs: [Protoss_Fleet_Beacon]}]}
  - {id: 15, name: Protoss_Plasma_Shields, race: Protoss, aliases: [shields],
     made_by: Protoss_Forge,
     used_by: [Protoss_Corsair, Protoss_Dark_Templar, Protoss_Dark_Archon, Protoss_Probe,
     Protoss_Zealot, Protoss_Dragoon, Protoss_High_Templar, Protoss_Archon, Protoss_Shuttle,
     Protoss_Scout, Protoss_Arbiter, Protoss_Carrier, Protoss_Interceptor, Hero_Dark_Templar,
     Hero_Zeratul, Hero_Tassadar_Zeratul_Archon, Hero_Fenix_Zealot, Hero_Fenix_Dragoon,
     Hero_Tassadar, Hero_Mojo, Hero_Warbringer, Hero_Gantrithor, Protoss_Reaver, Protoss_Observer,
     Hero_Danimoth, Hero_Aldaris, Hero_Artanis, Hero_Raszagal],
     levels: [{minerals: 200, gas: 200, frames: 4000},
              {minerals: 300, gas: 300, frames: 4480, needs: [Protoss_Cybernetics_Core]},
              {minerals: 400, gas: 400, frames: 4960, needs: [Protoss_Cybernetics_Core]}]}
  - {id: 16, name: U_238_Shells, race: Terran, aliases: [marine range],
     made_by: Terran_Academy,
     used_by: [Terran_Marine],
     levels: [{minerals: 150, gas: 150, frames: 1500}]}
  - {id: 17, name: Ion_Thrusters, race: Terran, aliases: [vulture speed],
     made_by: Terran_Machine_Shop,
     used_by: [Terran_Vulture],
     levels: [{minerals: 100, gas: 100, frames: 1500}]}
  - {id: 19, name: Titan_Reactor, race: Terran, aliases: [vessel energy],
     made_by: Terran_Science_Facility,
     used_by: [Terran_Science_Vessel],
     levels: [{minerals: 150, gas: 150, frames: 2500}]}
  - {id: 20, name: Ocular_Implants, race: Terran, aliases: [ghost sight],
     made_by: Terran_Covert_Ops,
     used_by: [Terran_Ghost],
     levels: [{minerals: 100, gas: 100, frames: 2500}]}
  - {id: 21, name: Moebius_Reactor, race: Terran, aliases: [ghost energy],
     made_by: Terran_Covert_Ops,
     used_by: [Terran_Ghost],
     levels: [{minerals: 150, gas: 150, frames: 2500}]}
  - {id: 22, name: Apollo_Reactor, race: Terran, aliases: [wraith energy],
     made_by: Terran_Control_Tower,
     used_by: [Terran_Wraith],
     levels: [{minerals: 200, gas: 200, frames: 2500}]}
  - {id: 23, name: Colossus_Reactor, race: Terran, aliases: [battlecruiser energy],
     made_by: Terran_Physics_Lab,
     used_by: [Terran_Battlecruiser],
     levels: [{minerals: 150, gas: 150, frames: 2500}]}
  - {id: 24, name: Ventral_Sacs, race: Zerg, aliases: [overlord drop, overlord transport],
     made_by: Zerg_Lair,
     used_by: [Zerg_Overlord],
     levels: [{minerals: 200, gas: 200, frames: 2400}]}
  - {id: 25, name: Antennae, race: Zerg, aliases: [overlord sight],
     made_by: Zerg_Lair,
     used_by: [Zerg_Overlord],
     levels: [{minerals: 150, gas: 150, frames: 2000}]}
  - {id: 26, name: Pneumatized_Carapace, race: Zerg, aliases: [overlord speed, ovie speed],
     made_by: Zerg_Lair,
     used_by: [Zerg_Overlord],
     levels: [{minerals: 150, gas: 150, frames: 2000}]}
  - {id: 27, name: Metabolic_Boost, race: Zerg, aliases: [zergling speed, ling speed],
     made_by: Zerg_Spawning_Pool,
     used_by: [Zerg_Zergling],
     levels: [{minerals: 100, gas: 100, frames: 1500}]}
  - {id: 28, name: Adrenal_Glands, race: Zerg, aliases: [adrenal],
     made_by: Zerg_Spawning_Pool,
     used_by: [Zerg_Zergling],
     levels: [{minerals: 200, gas: 200, frames: 1500, needs: [Zerg_Hive]}]}
  - {id: 29, name: Muscular_Augments, race: Zerg, aliases: [hydralisk speed, hydra speed],
     made_by: Zerg_Hydralisk_Den,
     used_by: [Zerg_Hydralisk],
     levels: [{minerals: 150, gas: 150, frames: 1500}]}
  - {id: 30, name: Grooved_Spines, race: Zerg, aliases: [hydralisk range, hydra range],
     made_by: Zerg_Hydralisk_Den,
     used_by: [Zerg_Hydralisk],
     levels: [{minerals: 150, gas: 150, frames: 1500}]}
  - {id: 31, name: Gamete_Meiosis, race: Zerg, aliases: [queen energy],
     made_by: Zerg_Queens_Nest,
     used_by: [Zerg_Queen],
     levels: [{minerals: 150, gas: 150, frames: 2500}]}
  - {id: 32, name: Metasynaptic_Node, race: Zerg, aliases: [defiler energy],
     made_by: Zerg_Defiler_Mound,
     used_by: [Zerg_Defiler],
     levels: [{minerals: 150, gas: 150, frames: 2500}]}
  - {id: 33, name: Singularity_Charge, race: Protoss, aliases: [dragoon range, goon range],
     made_by: Protoss_Cybernetics_Core,
     used_by: [Protoss_Dragoon],
     levels: [{minerals: 150, gas: 150, frames: 2500}]}
  - {id: 34, name: Leg_Enhancements, race: Protoss, aliases: [zealot speed, legs, zealot legs],
     made_by: Protoss_Citadel_of_Adun,
     used_by: [Protoss_Zealot],
     levels: [{minerals: 150, gas: 150, frames: 2000}]}
  - {id: 35, name: Scarab_Damage, race: Protoss,
     made_by: Protoss_Robotics_Support_Bay,
     used_by: [Protoss_Reaver],
     levels: [{minerals: 200, gas: 200, frames: 2500}]}
  - {id: 36, name: Reaver_Capacity, race: Protoss,
     made_by: Protoss_Robotics_Support_Bay,
     used_by: [Protoss_Reaver],
     levels: [{minerals: 200, gas: 200, frames: 2500}]}
  - {id: 37, name: Gravitic_Drive, race: Protoss, aliases: [shuttle speed],
     made_by: Protoss_Robotics_Support_Bay,
     used_by: [Protoss_Shuttle],
     levels: [{minerals: 200, gas: 200, frames: 2500}]}
  - {id: 38, name: Sensor_Array, race: Protoss, aliases: [observer sight],
     made_by: Protoss_Observatory,
     used_by: [Protoss_Observer],
     levels: [{minerals: 150, gas: 150, frames: 2000}]}
  - {id: 39, name: Gravitic_Boosters, race: Protoss, aliases: [observer speed, obs speed],
     made_by: Protoss_Observatory,
     used_by: [Protoss_Observer],
     levels: [{minerals: 150, gas: 150, frames: 2000}]}
  - {id: 40, name: Khaydarin_Amulet, race: Protoss, aliases: [templar energy],
     made_by: Protoss_Templar_Archives,
     used_by: [Protoss_High_Templar],
     levels: [{minerals: 150, gas: 150, frames: 2500}]}
  - {id: 41, name: Apial_Sensors, race: Protoss, aliases: [scout sight],
     made_by: Protoss_Fleet_Beacon,
     used_by: [Protoss_Scout],
     levels: [{minerals: 100, gas: 100, frames: 2500}]}
  - {id: 42, name: Gravitic_Thrusters, race: Protoss, aliases: [scout speed],
     made_by: Protoss_Fleet_Beacon,
     used_by: [Protoss_Scout],
     levels: [{minerals: 200, gas: 200, frames: 2500}]}
  - {id: 43, name: Carrier_Capacity, race: Protoss,
     made_by: Protoss_Fleet_Beacon,
     used_by: [Protoss_Carrier],
     levels: [{minerals: 100, gas: 100, frames: 1500}]}
  - {id: 44, name: Khaydarin_Core, race: Protoss, aliases: [arbiter energy],
     made_by: Protoss_Arbiter_Tribunal,
     used_by: [Protoss_Arbiter],
     levels: [{minerals: 150, gas: 150, frames: 2500}]}
  - {id: 47, name: Argus_Jewel, race: Protoss, aliases: [corsair energy],
     made_by: Protoss_Fleet_Beacon,
     used_by: [Protoss_Corsair],
     levels: [{minerals: 100, gas: 100, frames: 2500}]}
  - {id: 49, name: Argus_Talisman, race: Protoss, aliases: [dark archon energy],
     made_by: Protoss_Templar_Archives,
     used_by: [Protoss_Dark_Archon],
     levels: [{minerals: 150, gas: 150, frames: 2500}]}
  - {id: 51, name: Caduceus_Reactor, race: Terran, aliases: [medic energy],
     made_by: Terran_Academy,
     used_by: [Terran_Medic],
     levels: [{minerals: 150, gas: 150, frames: 2500}]}
  - {id: 52, name: Chitinous_Plating, race: Zerg, aliases: [ultralisk armor, ultra armor],
     made_by: Zerg_Ultralisk_Cavern,
     used_by: [Zerg_Ultralisk],
     levels: [{minerals: 150, gas: 150, frames: 2000}]}
  - {id: 53, name: Anabolic_Synthesis, race: Zerg, aliases: [ultralisk speed, ultra speed],
     made_by: Zerg_Ultralisk_Cavern,
     used_by: [Zerg_Ultralisk],
     levels: [{minerals: 200, gas: 200, frames: 2000}]}
  - {id: 54, name: Charon_Boosters, race: Terran, aliases: [goliath range],
     made_by: Terran_Machine_Shop,
     used_by: [Terran_Goliath],
     levels: [{minerals: 100, gas: 100, frames: 2000, needs: [Terran_Armory]}]}
