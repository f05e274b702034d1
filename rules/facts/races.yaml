# The races, with BWAPI's ids, and the units that each starts a melee game with.
races:
  - id: 0
    name: Zerg
    worker: Zerg_Drone
    depot: Zerg_Hatchery
    refinery: Zerg_Extractor
    supply: Zerg_Overlord
    start: {Zerg_Hatchery: 1, Zerg_Drone: 4, Zerg_Overlord: 1, Zerg_Larva: 3}
  - id: 1
    name: Terran
    worker: Terran_SCV
    depot: Terran_Command_Center
    refinery: Terran_Refinery
    supply: Terran_Supply_Depot
    start: {Terran_Command_Center: 1, Terran_SCV: 4}
  - id: 2
    name: Protoss
    worker: Protoss_Probe
    depot: Protoss_Nexus
    refinery: Protoss_Assimilator
    supply: Protoss_Pylon
    start: {Protoss_Nexus: 1, Protoss_Probe: 4}
