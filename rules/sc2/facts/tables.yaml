# StarCraft II's ladder units and research. scripts/sc2_facts.py writes this file.

units:
  - {id: 4, name: Colossus, race: Protoss, minerals: 300, gas: 200, frames: 1200,
     made_by: RoboticsFacility, needs: [RoboticsBay], supply: 12, hp: 200, shields: 150, armor: 1,
     box: [32, 32, 32, 32], speed: 4.5, sight: 320, space: 8, traits: [mechanical, can_attack,
     can_move]}
  - {id: 5, name: TechLab, race: Terran, minerals: 50, gas: 25, frames: 400, made_by: Barracks,
     hp: 400, armor: 1, box: [36, 36, 36, 36], tiles: [2, 2], sight: 288, traits: [building, addon,
     mechanical]}
  - {id: 6, name: Reactor, race: Terran, minerals: 50, gas: 50, frames: 800, made_by: Barracks,
     hp: 400, armor: 1, box: [36, 36, 36, 36], tiles: [2, 2], sight: 288, traits: [building, addon,
     mechanical]}
  - {id: 8, name: BanelingCocoon, race: Zerg, supply: 1, hp: 50, armor: 2, box: [12, 12, 12, 12],
     speed: 5.0, sight: 160, traits: [organic, regenerates_hp, can_move]}
  - {id: 9, name: Baneling, race: Zerg, aliases: [bane], minerals: 25, gas: 25, frames: 320,
     made_by: Zergling, needs: [BanelingNest], supply: 1, hp: 30, box: [12, 12, 12, 12], speed: 5.0,
     sight: 256, space: 2, traits: [organic, burrowable, regenerates_hp, can_attack, can_move]}
  - {id: 10, name: Mothership, race: Protoss, minerals: 300, gas: 300, frames: 1760, made_by: Nexus,
     needs: [FleetBeacon], supply: 16, hp: 350, shields: 350, energy: 200, armor: 2, box: [44, 44,
     44, 44], speed: 3.75, sight: 448, traits: [flyer, spellcaster, mechanical, can_attack,
     can_move]}
  - {id: 12, name: Changeling, race: Zerg, hp: 5, box: [12, 12, 12, 12], speed: 4.5, sight: 256,
     traits: [organic, regenerates_hp, can_attack, can_move]}
  - {id: 13, name: ChangelingZealot, race: Zerg, hp: 100, shields: 50, armor: 1, box: [16, 16, 16,
     16], speed: 4.5, sight: 288, traits: [organic, regenerates_hp, can_attack, can_move]}
  - {id: 14, name: ChangelingMarineShield, race: Zerg, hp: 55, box: [12, 12, 12, 12], speed: 4.5,
     sight: 288, traits: [organic, regenerates_hp, can_attack, can_move]}
  - {id: 15, name: ChangelingMarine, race: Zerg, hp: 45, box: [12, 12, 12, 12], speed: 4.5,
     sight: 288, traits: [organic, regenerates_hp, can_attack, can_move]}
  - {id: 16, name: ChangelingZerglingWings, race: Zerg, hp: 35, box: [12, 12, 12, 12], speed: 5.91,
     sight: 256, traits: [organic, regenerates_hp, can_attack, can_move]}
  - {id: 17, name: ChangelingZergling, race: Zerg, hp: 35, box: [12, 12, 12, 12], speed: 5.91,
     sight: 256, traits: [organic, regenerates_hp, can_attack, can_move]}
  - {id: 18, name: CommandCenter, race: Terran, aliases: [cc], minerals: 400, frames: 1600,
     made_by: SCV, supply_provided: 30, hp: 1500, armor: 1, box: [88, 88, 88, 88], tiles: [5, 5],
     sight: 352, space_provided: 5, traits: [building, flying_building, resource_depot, mechanical]}
  - {id: 19, name: SupplyDepot, race: Terran, aliases: [depot], minerals: 100, frames: 480,
     made_by: SCV, supply_provided: 16, hp: 400, armor: 1, box: [40, 40, 40, 40], tiles: [2, 2],
     sight: 288, traits: [building, mechanical]}
  - {id: 20, name: Refinery, race: Terran, minerals: 75, frames: 480, made_by: SCV, hp: 500,
     armor: 1, box: [54, 54, 54, 54], tiles: [3, 3], sight: 288, traits: [building, refinery,
     mechanical]}
  - {id: 21, name: Barracks, race: Terran, aliases: [rax], minerals: 150, frames: 1040,
     made_by: SCV, needs: [SupplyDepot], hp: 1000, armor: 1, box: [58, 58, 58, 58], tiles: [3, 3],
     sight: 288, traits: [building, flying_building, mechanical]}
  - {id: 22, name: EngineeringBay, race: Terran, aliases: [ebay], minerals: 125, frames: 560,
     made_by: SCV, needs: [CommandCenter], hp: 850, armor: 1, box: [58, 58, 58, 58], tiles: [3, 3],
     sight: 288, traits: [building, mechanical]}
  - {id: 23, name: MissileTurret, race: Terran, aliases: [turret], minerals: 100, frames: 400,
     made_by: SCV, needs: [EngineeringBay], hp: 250, box: [36, 36, 36, 36], tiles: [2, 2],
     sight: 352, traits: [building, detector, mechanical, can_attack]}
  - {id: 24, name: Bunker, race: Terran, minerals: 100, frames: 640, made_by: SCV,
     needs: [Barracks], hp: 400, armor: 1, box: [58, 58, 58, 58], tiles: [3, 3], sight: 320,
     space_provided: 4, traits: [building, mechanical]}
  - {id: 25, name: SensorTower, race: Terran, minerals: 100, gas: 50, frames: 400, made_by: SCV,
     needs: [EngineeringBay], hp: 200, box: [24, 24, 24, 24], tiles: [1, 1], sight: 384,
     traits: [building, mechanical]}
  - {id: 26, name: GhostAcademy, race: Terran, minerals: 150, gas: 50, frames: 640, made_by: SCV,
     needs: [Barracks], hp: 1250, armor: 1, box: [58, 58, 58, 58], tiles: [3, 3], sight: 288,
     traits: [building, mechanical]}
  - {id: 27, name: Factory, race: Terran, minerals: 150, gas: 100, frames: 960, made_by: SCV,
     needs: [Barracks], hp: 1250, armor: 1, box: [58, 58, 58, 58], tiles: [3, 3], sight: 288,
     traits: [building, flying_building, mechanical]}
  - {id: 28, name: Starport, race: Terran, minerals: 150, gas: 100, frames: 800, made_by: SCV,
     needs: [Factory], hp: 1300, armor: 1, box: [58, 58, 58, 58], tiles: [3, 3], sight: 288,
     traits: [building, flying_building, mechanical]}
  - {id: 29, name: Armory, race: Terran, minerals: 150, gas: 50, frames: 1040, made_by: SCV,
     needs: [Factory], hp: 750, armor: 1, box: [58, 58, 58, 58], tiles: [3, 3], sight: 288,
     traits: [building, mechanical]}
  - {id: 30, name: FusionCore, race: Terran, minerals: 150, gas: 150, frames: 1040, made_by: SCV,
     needs: [Starport], hp: 750, armor: 1, box: [58, 58, 58, 58], tiles: [3, 3], sight: 288,
     traits: [building, mechanical]}
  - {id: 31, name: AutoTurret, race: Terran, hp: 100, box: [32, 32, 32, 32], sight: 224,
     traits: [mechanical, can_attack]}
  - {id: 32, name: SiegeTankSieged, race: Terran, minerals: 150, gas: 125, frames: 720,
     made_by: Factory, needs: [FactoryTechLab], supply: 6, hp: 175, armor: 1, box: [28, 28, 28, 28],
     sight: 352, traits: [mechanical, can_attack]}
  - {id: 33, name: SiegeTank, race: Terran, aliases: [tank], minerals: 150, gas: 125, frames: 720,
     made_by: Factory, needs: [FactoryTechLab], supply: 6, hp: 175, armor: 1, box: [28, 28, 28, 28],
     speed: 4.5, sight: 352, space: 4, traits: [mechanical, can_attack, can_move]}
  - {id: 34, name: VikingAssault, race: Terran, minerals: 125, gas: 75, frames: 672,
     made_by: Starport, supply: 4, hp: 135, box: [24, 24, 24, 24], speed: 4.5, sight: 320, space: 2,
     traits: [mechanical, can_attack, can_move]}
  - {id: 35, name: VikingFighter, race: Terran, aliases: [viking], minerals: 125, gas: 75,
     frames: 672, made_by: Starport, supply: 4, hp: 135, box: [24, 24, 24, 24], speed: 5.5,
     sight: 320, traits: [flyer, mechanical, can_attack, can_move]}
  - {id: 36, name: CommandCenterFlying, race: Terran, minerals: 400, frames: 1600, made_by: SCV,
     supply_provided: 30, hp: 1500, armor: 1, box: [80, 80, 80, 80], tiles: [5, 5], speed: 1.88,
     sight: 352, space_provided: 5, traits: [building, flying_building, resource_depot, mechanical,
     can_move]}
  - {id: 37, name: BarracksTechLab, race: Terran, minerals: 50, gas: 25, frames: 400,
     made_by: Barracks, hp: 400, armor: 1, box: [36, 36, 36, 36], tiles: [2, 2], sight: 288,
     traits: [building, addon, mechanical]}
  - {id: 38, name: BarracksReactor, race: Terran, minerals: 50, gas: 50, frames: 800,
     made_by: Barracks, hp: 400, armor: 1, box: [36, 36, 36, 36], tiles: [2, 2], sight: 288,
     traits: [building, addon, mechanical]}
  - {id: 39, name: FactoryTechLab, race: Terran, minerals: 50, gas: 25, frames: 400,
     made_by: Barracks, hp: 400, armor: 1, box: [36, 36, 36, 36], tiles: [2, 2], sight: 288,
     traits: [building, addon, mechanical]}
  - {id: 40, name: FactoryReactor, race: Terran, minerals: 50, gas: 50, frames: 800,
     made_by: Barracks, hp: 400, armor: 1, box: [36, 36, 36, 36], tiles: [2, 2], sight: 288,
     traits: [building, addon, mechanical]}
  - {id: 41, name: StarportTechLab, race: Terran, minerals: 50, gas: 25, frames: 400,
     made_by: Barracks, hp: 400, armor: 1, box: [36, 36, 36, 36], tiles: [2, 2], sight: 288,
     traits: [building, addon, mechanical]}
  - {id: 42, name: StarportReactor, race: Terran, minerals: 50, gas: 50, frames: 800,
     made_by: Barracks, hp: 400, armor: 1, box: [36, 36, 36, 36], tiles: [2, 2], sight: 288,
     traits: [building, addon, mechanical]}
  - {id: 43, name: FactoryFlying, race: Terran, minerals: 150, gas: 100, frames: 960, made_by: SCV,
     needs: [Barracks], hp: 1250, armor: 1, box: [52, 52, 52, 52], tiles: [3, 3], speed: 1.88,
     sight: 288, traits: [building, flying_building, mechanical, can_move]}
  - {id: 44, name: StarportFlying, race: Terran, minerals: 150, gas: 100, frames: 800, made_by: SCV,
     needs: [Factory], hp: 1300, armor: 1, box: [52, 52, 52, 52], tiles: [3, 3], speed: 1.88,
     sight: 288, traits: [building, flying_building, mechanical, can_move]}
  - {id: 45, name: SCV, race: Terran, minerals: 50, frames: 272, made_by: CommandCenter, supply: 2,
     hp: 45, box: [12, 12, 12, 12], speed: 5.62, sight: 256, space: 1, traits: [worker, organic,
     mechanical, can_attack, can_move]}
  - {id: 46, name: BarracksFlying, race: Terran, minerals: 150, frames: 1040, made_by: SCV,
     needs: [SupplyDepot], hp: 1000, armor: 1, box: [56, 56, 56, 56], tiles: [3, 3], speed: 1.88,
     sight: 288, traits: [building, flying_building, mechanical, can_move]}
  - {id: 47, name: SupplyDepotLowered, race: Terran, minerals: 100, frames: 480, made_by: SCV,
     supply_provided: 16, hp: 400, armor: 1, box: [40, 40, 40, 40], tiles: [2, 2], sight: 288,
     traits: [building, mechanical]}
  - {id: 48, name: Marine, race: Terran, minerals: 50, frames: 400, made_by: Barracks, supply: 2,
     hp: 45, box: [12, 12, 12, 12], speed: 4.5, sight: 288, space: 1, traits: [organic, can_attack,
     can_move]}
  - {id: 49, name: Reaper, race: Terran, minerals: 50, gas: 50, frames: 720, made_by: Barracks,
     supply: 2, hp: 60, box: [12, 12, 12, 12], speed: 7.5, sight: 288, space: 1, traits: [organic,
     can_attack, can_move]}
  - {id: 50, name: Ghost, race: Terran, minerals: 150, gas: 125, frames: 640, made_by: Barracks,
     needs: [GhostAcademy, BarracksTechLab], supply: 4, hp: 100, energy: 200, box: [12, 12, 12, 12],
     speed: 5.62, sight: 352, space: 2, traits: [spellcaster, organic, cloakable, can_attack,
     can_move]}
  - {id: 51, name: Marauder, race: Terran, minerals: 100, gas: 25, frames: 480, made_by: Barracks,
     needs: [BarracksTechLab], supply: 4, hp: 125, armor: 1, box: [18, 18, 18, 18], speed: 4.5,
     sight: 320, space: 2, traits: [organic, can_attack, can_move]}
  - {id: 52, name: Thor, race: Terran, minerals: 300, gas: 200, frames: 960, made_by: Factory,
     needs: [FactoryTechLab, Armory], supply: 12, hp: 400, armor: 1, box: [32, 32, 32, 32],
     speed: 3.75, sight: 352, space: 8, traits: [mechanical, can_attack, can_move]}
  - {id: 53, name: Hellion, race: Terran, minerals: 100, frames: 480, made_by: Factory, supply: 4,
     hp: 90, box: [20, 20, 20, 20], speed: 8.5, sight: 320, space: 2, traits: [mechanical,
     can_attack, can_move]}
  - {id: 54, name: Medivac, race: Terran, minerals: 100, gas: 100, frames: 672, made_by: Starport,
     supply: 4, hp: 150, energy: 200, armor: 1, box: [24, 24, 24, 24], speed: 5.0, sight: 352,
     space_provided: 8, traits: [flyer, spellcaster, mechanical, can_move]}
  - {id: 55, name: Banshee, race: Terran, minerals: 150, gas: 100, frames: 960, made_by: Starport,
     needs: [StarportTechLab], supply: 6, hp: 140, energy: 200, box: [24, 24, 24, 24], speed: 5.5,
     sight: 320, traits: [flyer, spellcaster, mechanical, cloakable, can_attack, can_move]}
  - {id: 56, name: Raven, race: Terran, minerals: 100, gas: 150, frames: 768, made_by: Starport,
     needs: [StarportTechLab], supply: 4, hp: 140, energy: 200, armor: 1, box: [20, 20, 20, 20],
     speed: 5.9, sight: 352, traits: [flyer, detector, spellcaster, mechanical, can_move]}
  - {id: 57, name: Battlecruiser, race: Terran, aliases: [bc], minerals: 400, gas: 300,
     frames: 1440, made_by: Starport, needs: [StarportTechLab, FusionCore], supply: 12, hp: 550,
     armor: 3, box: [40, 40, 40, 40], speed: 3.75, sight: 384, traits: [flyer, mechanical,
     can_attack, can_move]}
  - {id: 59, name: Nexus, race: Protoss, minerals: 400, frames: 1600, made_by: Probe,
     supply_provided: 30, hp: 1000, shields: 1000, energy: 200, armor: 1, box: [88, 88, 88, 88],
     tiles: [5, 5], sight: 352, traits: [building, resource_depot, spellcaster]}
  - {id: 60, name: Pylon, race: Protoss, minerals: 100, frames: 400, made_by: Probe,
     supply_provided: 16, hp: 200, shields: 200, armor: 1, box: [36, 36, 36, 36], tiles: [2, 2],
     sight: 288, traits: [building]}
  - {id: 61, name: Assimilator, race: Protoss, minerals: 75, frames: 480, made_by: Probe, hp: 300,
     shields: 300, armor: 1, box: [54, 54, 54, 54], tiles: [3, 3], sight: 288, traits: [building,
     refinery]}
  - {id: 62, name: Gateway, race: Protoss, aliases: [gate], minerals: 150, frames: 1040,
     made_by: Probe, needs: [Pylon], hp: 500, shields: 500, armor: 1, box: [58, 58, 58, 58],
     tiles: [3, 3], sight: 288, traits: [building, requires_psi]}
  - {id: 63, name: Forge, race: Protoss, minerals: 150, frames: 720, made_by: Probe, needs: [Pylon],
     hp: 400, shields: 400, armor: 1, box: [58, 58, 58, 58], tiles: [3, 3], sight: 288,
     traits: [building, requires_psi]}
  - {id: 64, name: FleetBeacon, race: Protoss, minerals: 300, gas: 200, frames: 960, made_by: Probe,
     needs: [Stargate], hp: 500, shields: 500, armor: 1, box: [58, 58, 58, 58], tiles: [3, 3],
     sight: 288, traits: [building, requires_psi]}
  - {id: 65, name: TwilightCouncil, race: Protoss, aliases: [twilight], minerals: 150, gas: 100,
     frames: 800, made_by: Probe, needs: [CyberneticsCore], hp: 500, shields: 500, armor: 1,
     box: [58, 58, 58, 58], tiles: [3, 3], sight: 288, traits: [building, requires_psi]}
  - {id: 66, name: PhotonCannon, race: Protoss, aliases: [cannon], minerals: 150, frames: 640,
     made_by: Probe, needs: [Forge], hp: 150, shields: 150, armor: 1, box: [36, 36, 36, 36],
     tiles: [2, 2], sight: 352, traits: [building, detector, requires_psi, can_attack]}
  - {id: 67, name: Stargate, race: Protoss, minerals: 150, gas: 150, frames: 960, made_by: Probe,
     needs: [CyberneticsCore], hp: 600, shields: 600, armor: 1, box: [58, 58, 58, 58], tiles: [3,
     3], sight: 288, traits: [building, requires_psi]}
  - {id: 68, name: TemplarArchive, race: Protoss, minerals: 150, gas: 200, frames: 800,
     made_by: Probe, needs: [TwilightCouncil], hp: 500, shields: 500, armor: 1, box: [58, 58, 58,
     58], tiles: [3, 3], sight: 288, traits: [building, requires_psi]}
  - {id: 69, name: DarkShrine, race: Protoss, minerals: 150, gas: 150, frames: 1600, made_by: Probe,
     needs: [TwilightCouncil], hp: 500, shields: 500, armor: 1, box: [48, 48, 48, 48], tiles: [3,
     3], sight: 288, traits: [building, requires_psi]}
  - {id: 70, name: RoboticsBay, race: Protoss, minerals: 150, gas: 150, frames: 1040,
     made_by: Probe, needs: [RoboticsFacility], hp: 500, shields: 500, armor: 1, box: [58, 58, 58,
     58], tiles: [3, 3], sight: 288, traits: [building, requires_psi]}
  - {id: 71, name: RoboticsFacility, race: Protoss, aliases: [robo], minerals: 150, gas: 100,
     frames: 1040, made_by: Probe, needs: [CyberneticsCore], hp: 450, shields: 450, armor: 1,
     box: [58, 58, 58, 58], tiles: [3, 3], sight: 288, traits: [building, requires_psi]}
  - {id: 72, name: CyberneticsCore, race: Protoss, aliases: [core, cyber core], minerals: 150,
     frames: 800, made_by: Probe, needs: [Gateway], hp: 550, shields: 550, armor: 1, box: [58, 58,
     58, 58], tiles: [3, 3], sight: 288, traits: [building, requires_psi]}
  - {id: 73, name: Zealot, race: Protoss, minerals: 100, frames: 608, made_by: Gateway, supply: 4,
     hp: 100, shields: 50, armor: 1, box: [16, 16, 16, 16], speed: 4.5, sight: 288, space: 2,
     traits: [organic, can_attack, can_move]}
  - {id: 74, name: Stalker, race: Protoss, minerals: 125, gas: 50, frames: 608, made_by: Gateway,
     needs: [CyberneticsCore], supply: 4, hp: 80, shields: 80, armor: 1, box: [20, 20, 20, 20],
     speed: 5.91, sight: 320, space: 2, traits: [mechanical, can_attack, can_move]}
  - {id: 75, name: HighTemplar, race: Protoss, minerals: 50, gas: 150, frames: 880,
     made_by: Gateway, needs: [TemplarArchive], supply: 4, hp: 40, shields: 40, energy: 200,
     box: [12, 12, 12, 12], speed: 4.03, sight: 320, space: 2, traits: [spellcaster, organic,
     can_attack, can_move]}
  - {id: 76, name: DarkTemplar, race: Protoss, aliases: [dt], minerals: 125, gas: 125, frames: 880,
     made_by: Gateway, needs: [DarkShrine], supply: 4, hp: 40, shields: 80, armor: 1, box: [12, 12,
     12, 12], speed: 5.62, sight: 256, space: 2, traits: [organic, permanent_cloak, can_attack,
     can_move]}
  - {id: 77, name: Sentry, race: Protoss, minerals: 50, gas: 100, frames: 512, made_by: Gateway,
     needs: [CyberneticsCore], supply: 4, hp: 40, shields: 40, energy: 200, armor: 1, box: [16, 16,
     16, 16], speed: 5.0, sight: 320, space: 2, traits: [spellcaster, mechanical, can_attack,
     can_move]}
  - {id: 78, name: Phoenix, race: Protoss, minerals: 150, gas: 100, frames: 560, made_by: Stargate,
     supply: 4, hp: 120, shields: 60, energy: 200, box: [24, 24, 24, 24], speed: 8.5, sight: 320,
     traits: [flyer, spellcaster, mechanical, can_attack, can_move]}
  - {id: 79, name: Carrier, race: Protoss, minerals: 350, gas: 250, frames: 1440, made_by: Stargate,
     needs: [FleetBeacon], supply: 12, hp: 300, shields: 150, armor: 2, box: [40, 40, 40, 40],
     speed: 3.75, sight: 384, traits: [flyer, mechanical, can_attack, can_move]}
  - {id: 80, name: VoidRay, race: Protoss, minerals: 250, gas: 150, frames: 963, made_by: Stargate,
     supply: 8, hp: 150, shields: 100, box: [32, 32, 32, 32], speed: 5.5, sight: 320,
     traits: [flyer, mechanical, can_attack, can_move]}
  - {id: 81, name: WarpPrism, race: Protoss, minerals: 250, frames: 800, made_by: RoboticsFacility,
     supply: 4, hp: 80, shields: 100, box: [28, 28, 28, 28], speed: 5.91, sight: 320,
     space_provided: 8, traits: [flyer, mechanical, can_move]}
  - {id: 82, name: Observer, race: Protoss, minerals: 25, gas: 75, frames: 400,
     made_by: RoboticsFacility, supply: 2, hp: 40, shields: 20, box: [16, 16, 16, 16], speed: 4.03,
     sight: 352, traits: [flyer, detector, mechanical, permanent_cloak, can_move]}
  - {id: 83, name: Immortal, race: Protoss, minerals: 250, gas: 100, frames: 880,
     made_by: RoboticsFacility, supply: 8, hp: 200, shields: 100, armor: 1, box: [24, 24, 24, 24],
     speed: 4.5, sight: 288, space: 4, traits: [mechanical, can_attack, can_move]}
  - {id: 84, name: Probe, race: Protoss, minerals: 50, frames: 272, made_by: Nexus, supply: 2,
     hp: 20, shields: 20, box: [12, 12, 12, 12], speed: 5.62, sight: 256, space: 1, traits: [worker,
     mechanical, can_attack, can_move]}
  - {id: 85, name: Interceptor, race: Protoss, hp: 40, shields: 40, box: [8, 8, 8, 8], speed: 15.0,
     sight: 224, traits: [flyer, mechanical, can_attack, can_move]}
  - {id: 86, name: Hatchery, race: Zerg, aliases: [hatch], minerals: 275, frames: 1600,
     made_by: Drone, supply_provided: 12, hp: 1500, armor: 1, box: [88, 88, 88, 88], tiles: [5, 5],
     sight: 384, traits: [building, resource_depot, organic, regenerates_hp, produces_larva]}
  - {id: 87, name: CreepTumor, race: Zerg, frames: 240, made_by: Queen, hp: 50, box: [32, 32, 32,
     32], sight: 320, traits: [organic, burrowable, regenerates_hp, requires_creep]}
  - {id: 88, name: Extractor, race: Zerg, minerals: 25, frames: 480, made_by: Drone, hp: 500,
     armor: 1, box: [54, 54, 54, 54], tiles: [3, 3], sight: 288, traits: [building, refinery,
     organic, regenerates_hp]}
  - {id: 89, name: SpawningPool, race: Zerg, aliases: [pool], minerals: 200, frames: 1040,
     made_by: Drone, needs: [Hatchery], hp: 1000, armor: 1, box: [58, 58, 58, 58], tiles: [3, 3],
     sight: 288, traits: [building, organic, regenerates_hp, requires_creep]}
  - {id: 90, name: EvolutionChamber, race: Zerg, aliases: [evo], minerals: 75, frames: 560,
     made_by: Drone, needs: [Hatchery], hp: 750, armor: 1, box: [58, 58, 58, 58], tiles: [3, 3],
     sight: 288, traits: [building, organic, regenerates_hp, requires_creep]}
  - {id: 91, name: HydraliskDen, race: Zerg, minerals: 100, gas: 100, frames: 640, made_by: Drone,
     needs: [Lair], hp: 850, armor: 1, box: [58, 58, 58, 58], tiles: [3, 3], sight: 288,
     traits: [building, organic, regenerates_hp, requires_creep]}
  - {id: 92, name: Spire, race: Zerg, minerals: 150, gas: 150, frames: 1472, made_by: Drone,
     needs: [Lair], hp: 850, armor: 1, box: [36, 36, 36, 36], tiles: [2, 2], sight: 288,
     traits: [building, organic, regenerates_hp, requires_creep]}
  - {id: 93, name: UltraliskCavern, race: Zerg, minerals: 150, gas: 200, frames: 1040,
     made_by: Drone, needs: [Hive], hp: 850, armor: 1, box: [58, 58, 58, 58], tiles: [3, 3],
     sight: 288, traits: [building, organic, regenerates_hp, requires_creep]}
  - {id: 94, name: InfestationPit, race: Zerg, minerals: 100, gas: 100, frames: 800, made_by: Drone,
     needs: [Lair], hp: 850, armor: 1, box: [58, 58, 58, 58], tiles: [3, 3], sight: 288,
     traits: [building, organic, regenerates_hp, requires_creep]}
  - {id: 95, name: NydusNetwork, race: Zerg, minerals: 150, gas: 150, frames: 800, made_by: Drone,
     needs: [Lair], hp: 850, armor: 1, box: [58, 58, 58, 58], tiles: [3, 3], sight: 288,
     space_provided: 1020, traits: [building, organic, regenerates_hp, requires_creep]}
  - {id: 96, name: BanelingNest, race: Zerg, minerals: 100, gas: 50, frames: 960, made_by: Drone,
     needs: [SpawningPool], hp: 850, armor: 1, box: [58, 58, 58, 58], tiles: [3, 3], sight: 288,
     traits: [building, organic, regenerates_hp, requires_creep]}
  - {id: 97, name: RoachWarren, race: Zerg, minerals: 150, frames: 880, made_by: Drone,
     needs: [SpawningPool], hp: 850, armor: 1, box: [58, 58, 58, 58], tiles: [3, 3], sight: 288,
     traits: [building, organic, regenerates_hp, requires_creep]}
  - {id: 98, name: SpineCrawler, race: Zerg, aliases: [spine], minerals: 100, frames: 800,
     made_by: Drone, needs: [SpawningPool], hp: 300, armor: 2, box: [36, 36, 36, 36], tiles: [2, 2],
     sight: 352, traits: [building, flying_building, organic, regenerates_hp, requires_creep,
     can_attack]}
  - {id: 99, name: SporeCrawler, race: Zerg, aliases: [spore], minerals: 75, frames: 480,
     made_by: Drone, needs: [SpawningPool], hp: 400, armor: 1, box: [28, 28, 28, 28], tiles: [1, 1],
     sight: 352, traits: [building, flying_building, detector, organic, regenerates_hp,
     requires_creep, can_attack]}
  - {id: 100, name: Lair, race: Zerg, minerals: 150, gas: 100, frames: 1280, made_by: Hatchery,
     needs: [SpawningPool], supply_provided: 12, hp: 2000, armor: 1, box: [88, 88, 88, 88],
     tiles: [5, 5], sight: 384, traits: [building, resource_depot, organic, regenerates_hp,
     produces_larva]}
  - {id: 101, name: Hive, race: Zerg, minerals: 200, gas: 150, frames: 1600, made_by: Lair,
     needs: [InfestationPit], supply_provided: 12, hp: 2500, armor: 1, box: [88, 88, 88, 88],
     tiles: [5, 5], sight: 384, traits: [building, resource_depot, organic, regenerates_hp,
     produces_larva]}
  - {id: 102, name: GreaterSpire, race: Zerg, minerals: 100, gas: 150, frames: 1600, made_by: Spire,
     needs: [Hive], hp: 1000, armor: 1, box: [36, 36, 36, 36], tiles: [2, 2], sight: 288,
     traits: [building, organic, regenerates_hp, requires_creep]}
  - {id: 103, name: Egg, race: Zerg, hp: 200, armor: 10, box: [4, 4, 4, 4], sight: 160,
     traits: [organic, regenerates_hp]}
  - {id: 104, name: Drone, race: Zerg, minerals: 50, frames: 272, made_by: Larva, supply: 2, hp: 40,
     box: [12, 12, 12, 12], speed: 5.62, sight: 256, space: 1, traits: [worker, organic, burrowable,
     regenerates_hp, can_attack, can_move]}
  - {id: 105, name: Zergling, race: Zerg, aliases: [ling], minerals: 50, frames: 384,
     made_by: Larva, needs: [SpawningPool], supply: 1, hp: 35, box: [12, 12, 12, 12], speed: 5.91,
     sight: 256, space: 1, traits: [organic, burrowable, two_in_one_egg, regenerates_hp, can_attack,
     can_move]}
  - {id: 106, name: Overlord, race: Zerg, minerals: 100, frames: 400, made_by: Larva,
     supply_provided: 16, hp: 200, box: [32, 32, 32, 32], speed: 1.29, sight: 352, traits: [flyer,
     organic, regenerates_hp, can_move]}
  - {id: 107, name: Hydralisk, race: Zerg, aliases: [hydra], minerals: 100, gas: 50, frames: 528,
     made_by: Larva, needs: [HydraliskDen], supply: 4, hp: 90, box: [20, 20, 20, 20], speed: 4.5,
     sight: 288, space: 2, traits: [organic, burrowable, regenerates_hp, can_attack, can_move]}
  - {id: 108, name: Mutalisk, race: Zerg, aliases: [muta], minerals: 100, gas: 100, frames: 528,
     made_by: Larva, needs: [Spire], supply: 4, hp: 120, box: [16, 16, 16, 16], speed: 8.0,
     sight: 352, traits: [flyer, organic, regenerates_hp, can_attack, can_move]}
  - {id: 109, name: Ultralisk, race: Zerg, aliases: [ultra], minerals: 275, gas: 200, frames: 880,
     made_by: Larva, needs: [UltraliskCavern], supply: 12, hp: 500, armor: 2, box: [28, 28, 28, 28],
     speed: 5.91, sight: 288, space: 8, traits: [organic, burrowable, regenerates_hp, can_attack,
     can_move]}
  - {id: 110, name: Roach, race: Zerg, minerals: 75, gas: 25, frames: 432, made_by: Larva,
     needs: [RoachWarren], supply: 4, hp: 145, armor: 1, box: [16, 16, 16, 16], speed: 4.5,
     sight: 288, space: 2, traits: [organic, burrowable, regenerates_hp, can_attack, can_move]}
  - {id: 111, name: Infestor, race: Zerg, minerals: 100, gas: 150, frames: 800, made_by: Larva,
     needs: [InfestationPit], supply: 4, hp: 90, energy: 200, box: [20, 20, 20, 20], speed: 4.5,
     sight: 320, space: 2, traits: [spellcaster, organic, burrowable, regenerates_hp, can_move]}
  - {id: 112, name: Corruptor, race: Zerg, minerals: 150, gas: 100, frames: 640, made_by: Larva,
     needs: [Spire], supply: 4, hp: 200, armor: 2, box: [20, 20, 20, 20], speed: 6.75, sight: 320,
     traits: [flyer, organic, regenerates_hp, can_attack, can_move]}
  - {id: 113, name: BroodLordCocoon, race: Zerg, supply: 4, hp: 200, armor: 2, box: [20, 20, 20,
     20], speed: 2.81, sight: 160, traits: [flyer, organic, regenerates_hp, can_move]}
  - {id: 114, name: BroodLord, race: Zerg, minerals: 150, gas: 150, frames: 541, made_by: Corruptor,
     needs: [GreaterSpire], supply: 8, hp: 225, armor: 1, box: [32, 32, 32, 32], speed: 3.2,
     sight: 384, traits: [flyer, organic, regenerates_hp, can_attack, can_move]}
  - {id: 115, name: BanelingBurrowed, race: Zerg, minerals: 25, gas: 25, frames: 320,
     made_by: Zergling, needs: [BanelingNest], supply: 1, hp: 30, box: [12, 12, 12, 12], sight: 256,
     traits: [organic, burrowable, regenerates_hp, can_attack]}
  - {id: 116, name: DroneBurrowed, race: Zerg, minerals: 50, frames: 272, made_by: Larva, supply: 2,
     hp: 40, box: [12, 12, 12, 12], sight: 128, traits: [worker, organic, burrowable,
     regenerates_hp, can_attack]}
  - {id: 117, name: HydraliskBurrowed, race: Zerg, minerals: 100, gas: 50, frames: 528,
     made_by: Larva, needs: [HydraliskDen], supply: 4, hp: 90, box: [20, 20, 20, 20], sight: 160,
     traits: [organic, burrowable, regenerates_hp, can_attack]}
  - {id: 118, name: RoachBurrowed, race: Zerg, minerals: 75, gas: 25, frames: 432, made_by: Larva,
     needs: [RoachWarren], supply: 4, hp: 145, armor: 1, box: [16, 16, 16, 16], sight: 160,
     traits: [organic, burrowable, regenerates_hp, can_attack]}
  - {id: 119, name: ZerglingBurrowed, race: Zerg, minerals: 50, frames: 384, made_by: Larva,
     needs: [SpawningPool], supply: 1, hp: 35, box: [12, 12, 12, 12], sight: 128, traits: [organic,
     burrowable, two_in_one_egg, regenerates_hp, can_attack]}
  - {id: 125, name: QueenBurrowed, race: Zerg, minerals: 150, frames: 800, made_by: Hatchery,
     needs: [SpawningPool], supply: 4, hp: 175, energy: 200, armor: 1, box: [28, 28, 28, 28],
     sight: 160, traits: [spellcaster, organic, burrowable, regenerates_hp, can_attack]}
  - {id: 126, name: Queen, race: Zerg, minerals: 150, frames: 800, made_by: Hatchery,
     needs: [SpawningPool], supply: 4, hp: 175, energy: 200, armor: 1, box: [28, 28, 28, 28],
     speed: 1.88, sight: 288, space: 2, traits: [spellcaster, organic, burrowable, regenerates_hp,
     can_attack, can_move]}
  - {id: 127, name: InfestorBurrowed, race: Zerg, minerals: 100, gas: 150, frames: 800,
     made_by: Larva, needs: [InfestationPit], supply: 4, hp: 90, energy: 200, box: [20, 20, 20, 20],
     speed: 4.0, sight: 320, space: 2, traits: [spellcaster, organic, burrowable, regenerates_hp,
     can_move]}
  - {id: 128, name: OverlordCocoon, race: Zerg, supply_provided: 16, hp: 200, armor: 2, box: [20,
     20, 20, 20], speed: 3.75, sight: 160, traits: [flyer, organic, regenerates_hp, can_move]}
  - {id: 129, name: Overseer, race: Zerg, minerals: 50, gas: 50, frames: 266, made_by: Overlord,
     needs: [Lair], supply_provided: 16, hp: 200, energy: 200, armor: 1, box: [32, 32, 32, 32],
     speed: 3.75, sight: 352, traits: [flyer, detector, spellcaster, organic, regenerates_hp,
     can_move]}
  - {id: 130, name: PlanetaryFortress, race: Terran, minerals: 150, gas: 150, frames: 800,
     made_by: CommandCenter, needs: [EngineeringBay], supply_provided: 30, hp: 1500, armor: 3,
     box: [88, 88, 88, 88], tiles: [5, 5], sight: 352, space_provided: 5, traits: [building,
     resource_depot, mechanical, can_attack]}
  - {id: 131, name: UltraliskBurrowed, race: Zerg, minerals: 275, gas: 200, frames: 880,
     made_by: Larva, needs: [UltraliskCavern], supply: 12, hp: 500, armor: 2, box: [28, 28, 28, 28],
     sight: 160, traits: [organic, burrowable, regenerates_hp, can_attack]}
  - {id: 132, name: OrbitalCommand, race: Terran, aliases: [orbital], minerals: 150, frames: 560,
     made_by: CommandCenter, needs: [Barracks], supply_provided: 30, hp: 1500, energy: 200,
     armor: 1, box: [88, 88, 88, 88], tiles: [5, 5], sight: 352, traits: [building, flying_building,
     resource_depot, spellcaster, mechanical]}
  - {id: 133, name: WarpGate, race: Protoss, minerals: 150, frames: 1040, made_by: Probe,
     needs: [Pylon], hp: 500, shields: 500, armor: 1, box: [58, 58, 58, 58], tiles: [3, 3],
     sight: 288, traits: [building, requires_psi]}
  - {id: 134, name: OrbitalCommandFlying, race: Terran, minerals: 150, frames: 560,
     made_by: CommandCenter, needs: [Barracks], supply_provided: 30, hp: 1500, energy: 200,
     armor: 1, box: [80, 80, 80, 80], tiles: [5, 5], speed: 1.88, sight: 352, traits: [building,
     flying_building, resource_depot, spellcaster, mechanical, can_move]}
  - {id: 136, name: WarpPrismPhasing, race: Protoss, minerals: 250, frames: 800,
     made_by: RoboticsFacility, supply: 4, hp: 80, shields: 100, box: [28, 28, 28, 28], sight: 352,
     space_provided: 8, traits: [flyer, mechanical]}
  - {id: 137, name: CreepTumorBurrowed, race: Zerg, frames: 240, made_by: Queen, hp: 50, box: [32,
     32, 32, 32], sight: 320, traits: [organic, burrowable, permanent_cloak, regenerates_hp,
     requires_creep]}
  - {id: 138, name: CreepTumorQueen, race: Zerg, frames: 240, made_by: Queen, hp: 50, box: [32, 32,
     32, 32], sight: 320, traits: [organic, burrowable, regenerates_hp, requires_creep]}
  - {id: 139, name: SpineCrawlerUprooted, race: Zerg, minerals: 100, frames: 800, made_by: Drone,
     needs: [SpawningPool], hp: 300, armor: 2, box: [16, 16, 16, 16], tiles: [2, 2], speed: 2.0,
     sight: 352, traits: [building, flying_building, organic, regenerates_hp, can_attack, can_move]}
  - {id: 140, name: SporeCrawlerUprooted, race: Zerg, minerals: 75, frames: 480, made_by: Drone,
     needs: [SpawningPool], hp: 400, armor: 1, box: [16, 16, 16, 16], tiles: [1, 1], speed: 2.0,
     sight: 352, traits: [building, flying_building, organic, regenerates_hp, can_attack, can_move]}
  - {id: 141, name: Archon, race: Protoss, frames: 192, made_by: HighTemplar, made_from: 2,
     supply: 8, hp: 10, shields: 350, box: [32, 32, 32, 32], speed: 5.62, sight: 288, space: 4,
     traits: [can_attack, can_move]}
  - {id: 142, name: NydusCanal, race: Zerg, aliases: [nydus worm], minerals: 75, gas: 75,
     frames: 320, made_by: NydusNetwork, hp: 300, armor: 1, box: [36, 36, 36, 36], tiles: [2, 2],
     sight: 320, space_provided: 1020, traits: [building, organic, regenerates_hp, requires_creep]}
  - {id: 151, name: Larva, race: Zerg, aliases: [larvae], made_by: Hatchery, hp: 25, armor: 10,
     box: [4, 4, 4, 4], speed: 1.12, sight: 160, traits: [organic, regenerates_hp, can_move]}
  - {id: 268, name: MULE, race: Terran, hp: 60, box: [12, 12, 12, 12], speed: 5.62, sight: 256,
     traits: [mechanical, can_move]}
  - {id: 289, name: Broodling, race: Zerg, hp: 30, box: [12, 12, 12, 12], speed: 7.67, sight: 224,
     traits: [organic, regenerates_hp, can_attack, can_move]}
  - {id: 311, name: Adept, race: Protoss, minerals: 100, gas: 25, frames: 672, made_by: Gateway,
     needs: [CyberneticsCore], supply: 4, hp: 70, shields: 70, armor: 1, box: [16, 16, 16, 16],
     speed: 5.0, sight: 288, space: 2, traits: [organic, can_attack, can_move]}
  - {id: 484, name: HellionTank, race: Terran, aliases: [hellbat], minerals: 100, frames: 480,
     made_by: Factory, supply: 4, hp: 135, box: [20, 20, 20, 20], speed: 4.5, sight: 320, space: 4,
     traits: [organic, mechanical, can_attack, can_move]}
  - {id: 489, name: LocustMP, race: Zerg, aliases: [locust], hp: 50, box: [12, 12, 12, 12],
     speed: 3.75, sight: 192, traits: [organic, regenerates_hp, can_attack, can_move]}
  - {id: 493, name: SwarmHostBurrowedMP, race: Zerg, minerals: 100, gas: 75, frames: 640,
     made_by: Larva, needs: [InfestationPit], supply: 6, hp: 160, armor: 1, box: [26, 26, 26, 26],
     sight: 320, traits: [organic, burrowable, regenerates_hp, can_attack]}
  - {id: 494, name: SwarmHostMP, race: Zerg, aliases: [swarm host], minerals: 100, gas: 75,
     frames: 640, made_by: Larva, needs: [InfestationPit], supply: 6, hp: 160, armor: 1, box: [26,
     26, 26, 26], speed: 4.5, sight: 320, space: 4, traits: [organic, burrowable, regenerates_hp,
     can_attack, can_move]}
  - {id: 495, name: Oracle, race: Protoss, minerals: 150, gas: 150, frames: 832, made_by: Stargate,
     supply: 6, hp: 100, shields: 60, energy: 200, box: [24, 24, 24, 24], speed: 8.0, sight: 320,
     traits: [flyer, spellcaster, mechanical, can_attack, can_move]}
  - {id: 496, name: Tempest, race: Protoss, minerals: 250, gas: 175, frames: 960, made_by: Stargate,
     needs: [FleetBeacon], supply: 10, hp: 200, shields: 100, armor: 2, box: [40, 40, 40, 40],
     speed: 4.5, sight: 384, traits: [flyer, mechanical, can_attack, can_move]}
  - {id: 498, name: WidowMine, race: Terran, minerals: 75, gas: 25, frames: 480, made_by: Factory,
     supply: 4, hp: 90, box: [16, 16, 16, 16], speed: 5.62, sight: 224, space: 2,
     traits: [mechanical, burrowable, can_attack, can_move]}
  - {id: 499, name: Viper, race: Zerg, minerals: 100, gas: 200, frames: 640, made_by: Larva,
     needs: [Hive], supply: 6, hp: 150, energy: 200, armor: 1, box: [32, 32, 32, 32], speed: 5.91,
     sight: 352, traits: [flyer, spellcaster, organic, regenerates_hp, can_move]}
  - {id: 500, name: WidowMineBurrowed, race: Terran, minerals: 75, gas: 25, frames: 480,
     made_by: Factory, supply: 4, hp: 90, box: [16, 16, 16, 16], sight: 224, traits: [mechanical,
     burrowable, can_attack]}
  - {id: 501, name: LurkerMPEgg, race: Zerg, supply: 4, hp: 100, armor: 1, box: [16, 16, 16, 16],
     speed: 6.75, sight: 160, traits: [organic, regenerates_hp, can_move]}
  - {id: 502, name: LurkerMP, race: Zerg, aliases: [lurker], minerals: 50, gas: 100, frames: 400,
     made_by: Hydralisk, needs: [LurkerDenMP], supply: 6, hp: 200, armor: 1, box: [30, 30, 30, 30],
     speed: 5.91, sight: 320, space: 4, traits: [organic, burrowable, regenerates_hp, can_attack,
     can_move]}
  - {id: 503, name: LurkerMPBurrowed, race: Zerg, minerals: 50, gas: 100, frames: 400,
     made_by: Hydralisk, needs: [LurkerDenMP], supply: 6, hp: 200, armor: 1, box: [24, 24, 24, 24],
     sight: 320, traits: [organic, burrowable, regenerates_hp, can_attack]}
  - {id: 504, name: LurkerDenMP, race: Zerg, aliases: [lurker den], minerals: 100, gas: 150,
     frames: 1280, made_by: Drone, needs: [HydraliskDen], hp: 850, armor: 1, box: [58, 58, 58, 58],
     tiles: [3, 3], sight: 288, traits: [building, organic, regenerates_hp, requires_creep]}
  - {id: 687, name: RavagerCocoon, race: Zerg, supply: 4, hp: 100, armor: 5, box: [24, 24, 24, 24],
     sight: 160, traits: [organic, regenerates_hp]}
  - {id: 688, name: Ravager, race: Zerg, minerals: 25, gas: 75, frames: 192, made_by: Roach,
     supply: 6, hp: 120, armor: 1, box: [24, 24, 24, 24], speed: 5.5, sight: 288, space: 4,
     traits: [organic, burrowable, regenerates_hp, can_attack, can_move]}
  - {id: 689, name: Liberator, race: Terran, minerals: 150, gas: 125, frames: 960,
     made_by: Starport, supply: 6, hp: 180, box: [24, 24, 24, 24], speed: 6.75, sight: 320,
     traits: [flyer, mechanical, can_attack, can_move]}
  - {id: 690, name: RavagerBurrowed, race: Zerg, minerals: 25, gas: 75, frames: 192, made_by: Roach,
     supply: 6, hp: 120, armor: 1, box: [24, 24, 24, 24], sight: 160, traits: [organic, burrowable,
     regenerates_hp, can_attack]}
  - {id: 691, name: ThorAP, race: Terran, minerals: 300, gas: 200, frames: 960, made_by: Factory,
     needs: [FactoryTechLab, Armory], supply: 12, hp: 400, armor: 1, box: [32, 32, 32, 32],
     speed: 3.75, sight: 352, space: 8, traits: [mechanical, can_attack, can_move]}
  - {id: 692, name: Cyclone, race: Terran, minerals: 125, gas: 50, frames: 720, made_by: Factory,
     supply: 6, hp: 120, armor: 1, box: [24, 24, 24, 24], speed: 6.75, sight: 352, space: 4,
     traits: [mechanical, can_attack, can_move]}
  - {id: 693, name: LocustMPFlying, race: Zerg, hp: 50, box: [12, 12, 12, 12], speed: 3.75,
     sight: 192, traits: [flyer, organic, regenerates_hp, can_attack, can_move]}
  - {id: 694, name: Disruptor, race: Protoss, minerals: 150, gas: 150, frames: 800,
     made_by: RoboticsFacility, needs: [RoboticsBay], supply: 6, hp: 100, shields: 100, armor: 1,
     box: [16, 16, 16, 16], speed: 4.5, sight: 288, space: 4, traits: [mechanical, can_attack,
     can_move]}
  - {id: 732, name: OracleStasisTrap, race: Protoss, hp: 30, shields: 30, box: [14, 14, 14, 14],
     sight: 128}
  - {id: 733, name: DisruptorPhased, race: Protoss, hp: 100, shields: 100, armor: 1, box: [16, 16,
     16, 16], speed: 8.5, sight: 288, space: 4, traits: [mechanical, can_move]}
  - {id: 734, name: LiberatorAG, race: Terran, minerals: 150, gas: 125, frames: 960,
     made_by: Starport, supply: 6, hp: 180, box: [24, 24, 24, 24], sight: 320, traits: [flyer,
     mechanical, can_attack]}
  - {id: 801, name: AdeptPhaseShift, race: Protoss, hp: 90, shields: 50, armor: 1, box: [16, 16, 16,
     16], speed: 8.0, sight: 128, space: 2, traits: [organic, can_move]}
  - {id: 892, name: TransportOverlordCocoon, race: Zerg, supply_provided: 16, hp: 200, armor: 2,
     box: [20, 20, 20, 20], speed: 3.75, sight: 160, traits: [flyer, organic, regenerates_hp,
     can_move]}
  - {id: 893, name: OverlordTransport, race: Zerg, minerals: 25, gas: 25, frames: 266,
     made_by: Overlord, needs: [Lair], supply_provided: 16, hp: 200, box: [32, 32, 32, 32],
     speed: 1.29, sight: 352, space_provided: 8, traits: [flyer, organic, regenerates_hp, can_move]}
  - {id: 1910, name: ShieldBattery, race: Protoss, aliases: [battery], minerals: 100, frames: 640,
     made_by: Probe, needs: [CyberneticsCore], hp: 200, shields: 200, energy: 100, armor: 1,
     box: [36, 36, 36, 36], tiles: [2, 2], sight: 288, traits: [building, spellcaster,
     requires_psi]}
  - {id: 1911, name: ObserverSiegeMode, race: Protoss, minerals: 25, gas: 75, frames: 400,
     made_by: RoboticsFacility, supply: 2, hp: 40, shields: 20, box: [16, 16, 16, 16], sight: 440,
     traits: [flyer, detector, mechanical, permanent_cloak]}
  - {id: 1912, name: OverseerSiegeMode, race: Zerg, minerals: 50, gas: 50, frames: 266,
     made_by: Overlord, needs: [Lair], supply_provided: 16, hp: 200, energy: 200, armor: 1,
     box: [32, 32, 32, 32], sight: 440, traits: [flyer, detector, spellcaster, organic,
     regenerates_hp]}
  - {id: 1943, name: RefineryRich, race: Terran, minerals: 75, frames: 480, made_by: SCV, hp: 500,
     armor: 1, box: [54, 54, 54, 54], tiles: [3, 3], sight: 288, traits: [building, refinery,
     mechanical]}
  - {id: 1994, name: AssimilatorRich, race: Protoss, minerals: 75, frames: 480, made_by: Probe,
     hp: 300, shields: 300, armor: 1, box: [54, 54, 54, 54], tiles: [3, 3], sight: 288,
     traits: [building, refinery]}
  - {id: 1995, name: ExtractorRich, race: Zerg, minerals: 25, frames: 480, made_by: Drone, hp: 500,
     armor: 1, box: [54, 54, 54, 54], tiles: [3, 3], sight: 288, traits: [building, refinery,
     organic, regenerates_hp]}

techs:
  - {id: 74, name: FUNGALGROWTH_FUNGALGROWTH, race: Zerg, used_by: Infestor}
  - {id: 249, name: NEURALPARASITE_NEURALPARASITE, race: Zerg, needs: [NeuralParasite],
     used_by: Infestor}
  - {id: 253, name: EFFECT_STIM_MARAUDER, race: Terran, needs: [Stimpack], used_by: Marauder}
  - {id: 380, name: EFFECT_STIM_MARINE, race: Terran, needs: [Stimpack], used_by: Marine}
  - {id: 382, name: BEHAVIOR_CLOAKON_GHOST, race: Terran, needs: [PersonalCloaking], used_by: Ghost}
  - {id: 392, name: BEHAVIOR_CLOAKON_BANSHEE, race: Terran, needs: [BansheeCloak], used_by: Banshee}
  - {id: 399, name: SCANNERSWEEP_SCAN, race: Terran, used_by: OrbitalCommand}
  - {id: 401, name: YAMATO_YAMATOGUN, race: Terran, needs: [BattlecruiserEnableSpecializations],
     used_by: Battlecruiser}
  - {id: 1036, name: PSISTORM_PSISTORM, race: Protoss, needs: [PsiStormTech], used_by: HighTemplar}
  - {id: 1442, name: EFFECT_BLINK_STALKER, race: Protoss, needs: [BlinkTech]}
  - {id: 1526, name: FORCEFIELD_FORCEFIELD, race: Protoss, used_by: Sentry}
  - {id: 1628, name: EMP_EMP, race: Terran, used_by: Ghost}
  - {id: 1819, name: EFFECT_CHARGE, race: Protoss, needs: [Charge]}
  - {id: 2067, name: EFFECT_ABDUCT, race: Zerg, used_by: Viper}
  - {id: 2338, name: EFFECT_CORROSIVEBILE, race: Zerg, used_by: Ravager}
  - {id: 2700, name: EFFECT_SHADOWSTRIDE, race: Protoss, needs: [DarkTemplarBlinkUpgrade],
     used_by: DarkTemplar}

upgrades:
  - {id: 2, name: GlialReconstitution, race: Zerg, aliases: [roach speed], made_by: RoachWarren,
     levels: {minerals: 100, gas: 100, frames: 1760, needs: [Lair]}}
  - {id: 3, name: TunnelingClaws, race: Zerg, made_by: RoachWarren, levels: {minerals: 100,
     gas: 100, frames: 1760, needs: [Lair]}}
  - {id: 4, name: ChitinousPlating, race: Zerg, made_by: UltraliskCavern, levels: {minerals: 150,
     gas: 150, frames: 1760}}
  - {id: 5, name: HiSecAutoTracking, race: Terran, made_by: EngineeringBay, levels: {minerals: 100,
     gas: 100, frames: 1280}}
  - {id: 6, name: TerranBuildingArmor, race: Terran, made_by: EngineeringBay,
     levels: {minerals: 150, gas: 150, frames: 2240}}
  - {id: 7, name: TerranInfantryWeaponsLevel1, race: Terran, made_by: EngineeringBay,
     levels: {minerals: 100, gas: 100, frames: 2560}}
  - {id: 8, name: TerranInfantryWeaponsLevel2, race: Terran, made_by: EngineeringBay,
     levels: {minerals: 150, gas: 150, frames: 3040, needs: [TerranInfantryWeaponsLevel1, Armory]}}
  - {id: 9, name: TerranInfantryWeaponsLevel3, race: Terran, made_by: EngineeringBay,
     levels: {minerals: 200, gas: 200, frames: 3520, needs: [TerranInfantryWeaponsLevel2, Armory]}}
  - {id: 11, name: TerranInfantryArmorsLevel1, race: Terran, made_by: EngineeringBay,
     levels: {minerals: 100, gas: 100, frames: 2560}}
  - {id: 12, name: TerranInfantryArmorsLevel2, race: Terran, made_by: EngineeringBay,
     levels: {minerals: 150, gas: 150, frames: 3040, needs: [TerranInfantryArmorsLevel1, Armory]}}
  - {id: 13, name: TerranInfantryArmorsLevel3, race: Terran, made_by: EngineeringBay,
     levels: {minerals: 200, gas: 200, frames: 3520, needs: [TerranInfantryArmorsLevel2, Armory]}}
  - {id: 15, name: Stimpack, race: Terran, aliases: [stim], made_by: BarracksTechLab,
     levels: {minerals: 100, gas: 100, frames: 2240}}
  - {id: 16, name: ShieldWall, race: Terran, aliases: [combat shield], made_by: BarracksTechLab,
     levels: {minerals: 100, gas: 100, frames: 1760}}
  - {id: 17, name: PunisherGrenades, race: Terran, aliases: [concussive shells],
     made_by: BarracksTechLab, levels: {minerals: 50, gas: 50, frames: 960}}
  - {id: 19, name: HighCapacityBarrels, race: Terran, made_by: FactoryTechLab,
     levels: {minerals: 100, gas: 100, frames: 1760}}
  - {id: 20, name: BansheeCloak, race: Terran, made_by: StarportTechLab, levels: {minerals: 100,
     gas: 100, frames: 1760}}
  - {id: 25, name: PersonalCloaking, race: Terran, made_by: GhostAcademy, levels: {minerals: 150,
     gas: 150, frames: 1920}}
  - {id: 30, name: TerranVehicleWeaponsLevel1, race: Terran, made_by: Armory,
     levels: {minerals: 100, gas: 100, frames: 2560}}
  - {id: 31, name: TerranVehicleWeaponsLevel2, race: Terran, made_by: Armory,
     levels: {minerals: 175, gas: 175, frames: 3040, needs: [TerranVehicleWeaponsLevel1]}}
  - {id: 32, name: TerranVehicleWeaponsLevel3, race: Terran, made_by: Armory,
     levels: {minerals: 250, gas: 250, frames: 3520, needs: [TerranVehicleWeaponsLevel2]}}
  - {id: 36, name: TerranShipWeaponsLevel1, race: Terran, made_by: Armory, levels: {minerals: 100,
     gas: 100, frames: 2560}}
  - {id: 37, name: TerranShipWeaponsLevel2, race: Terran, made_by: Armory, levels: {minerals: 175,
     gas: 175, frames: 3040, needs: [TerranShipWeaponsLevel1]}}
  - {id: 38, name: TerranShipWeaponsLevel3, race: Terran, made_by: Armory, levels: {minerals: 250,
     gas: 250, frames: 3520, needs: [TerranShipWeaponsLevel2]}}
  - {id: 39, name: ProtossGroundWeaponsLevel1, race: Protoss, made_by: Forge,
     levels: {minerals: 100, gas: 100, frames: 2720}}
  - {id: 40, name: ProtossGroundWeaponsLevel2, race: Protoss, made_by: Forge,
     levels: {minerals: 150, gas: 150, frames: 3240, needs: [ProtossGroundWeaponsLevel1,
     TwilightCouncil]}}
  - {id: 41, name: ProtossGroundWeaponsLevel3, race: Protoss, made_by: Forge,
     levels: {minerals: 200, gas: 200, frames: 3760, needs: [ProtossGroundWeaponsLevel2,
     TwilightCouncil]}}
  - {id: 42, name: ProtossGroundArmorsLevel1, race: Protoss, made_by: Forge, levels: {minerals: 100,
     gas: 100, frames: 2720}}
  - {id: 43, name: ProtossGroundArmorsLevel2, race: Protoss, made_by: Forge, levels: {minerals: 150,
     gas: 150, frames: 3240, needs: [ProtossGroundArmorsLevel1, TwilightCouncil]}}
  - {id: 44, name: ProtossGroundArmorsLevel3, race: Protoss, made_by: Forge, levels: {minerals: 200,
     gas: 200, frames: 3760, needs: [ProtossGroundArmorsLevel2, TwilightCouncil]}}
  - {id: 45, name: ProtossShieldsLevel1, race: Protoss, made_by: Forge, levels: {minerals: 150,
     gas: 150, frames: 2720}}
  - {id: 46, name: ProtossShieldsLevel2, race: Protoss, made_by: Forge, levels: {minerals: 200,
     gas: 200, frames: 3240, needs: [ProtossShieldsLevel1, TwilightCouncil]}}
  - {id: 47, name: ProtossShieldsLevel3, race: Protoss, made_by: Forge, levels: {minerals: 250,
     gas: 250, frames: 3760, needs: [ProtossShieldsLevel2, TwilightCouncil]}}
  - {id: 48, name: ObserverGraviticBooster, race: Protoss, made_by: RoboticsBay,
     levels: {minerals: 100, gas: 100, frames: 1280}}
  - {id: 49, name: GraviticDrive, race: Protoss, made_by: RoboticsBay, levels: {minerals: 100,
     gas: 100, frames: 1280}}
  - {id: 50, name: ExtendedThermalLance, race: Protoss, made_by: RoboticsBay,
     levels: {minerals: 150, gas: 150, frames: 2240}}
  - {id: 52, name: PsiStormTech, race: Protoss, aliases: [storm, psionic storm],
     made_by: TemplarArchive, levels: {minerals: 200, gas: 200, frames: 1760}}
  - {id: 53, name: ZergMeleeWeaponsLevel1, race: Zerg, made_by: EvolutionChamber,
     levels: {minerals: 100, gas: 100, frames: 2560}}
  - {id: 54, name: ZergMeleeWeaponsLevel2, race: Zerg, made_by: EvolutionChamber,
     levels: {minerals: 150, gas: 150, frames: 3040, needs: [ZergMeleeWeaponsLevel1, Lair]}}
  - {id: 55, name: ZergMeleeWeaponsLevel3, race: Zerg, made_by: EvolutionChamber,
     levels: {minerals: 200, gas: 200, frames: 3520, needs: [ZergMeleeWeaponsLevel2, Hive]}}
  - {id: 56, name: ZergGroundArmorsLevel1, race: Zerg, made_by: EvolutionChamber,
     levels: {minerals: 150, gas: 150, frames: 2560}}
  - {id: 57, name: ZergGroundArmorsLevel2, race: Zerg, made_by: EvolutionChamber,
     levels: {minerals: 200, gas: 200, frames: 3040, needs: [ZergGroundArmorsLevel1, Lair]}}
  - {id: 58, name: ZergGroundArmorsLevel3, race: Zerg, made_by: EvolutionChamber,
     levels: {minerals: 250, gas: 250, frames: 3520, needs: [ZergGroundArmorsLevel2, Hive]}}
  - {id: 59, name: ZergMissileWeaponsLevel1, race: Zerg, made_by: EvolutionChamber,
     levels: {minerals: 100, gas: 100, frames: 2560}}
  - {id: 60, name: ZergMissileWeaponsLevel2, race: Zerg, made_by: EvolutionChamber,
     levels: {minerals: 150, gas: 150, frames: 3040, needs: [ZergMissileWeaponsLevel1, Lair]}}
  - {id: 61, name: ZergMissileWeaponsLevel3, race: Zerg, made_by: EvolutionChamber,
     levels: {minerals: 200, gas: 200, frames: 3520, needs: [ZergMissileWeaponsLevel2, Hive]}}
  - {id: 62, name: overlordspeed, race: Zerg, made_by: Hatchery, levels: {minerals: 100, gas: 100,
     frames: 960}}
  - {id: 64, name: Burrow, race: Zerg, made_by: Hatchery, levels: {minerals: 100, gas: 100,
     frames: 1600}}
  - {id: 65, name: zerglingattackspeed, race: Zerg, aliases: [adrenal glands],
     made_by: SpawningPool, levels: {minerals: 200, gas: 200, frames: 2080, needs: [Hive]}}
  - {id: 66, name: zerglingmovementspeed, race: Zerg, aliases: [metabolic boost, ling speed],
     made_by: SpawningPool, levels: {minerals: 100, gas: 100, frames: 1760}}
  - {id: 68, name: ZergFlyerWeaponsLevel1, race: Zerg, made_by: Spire, levels: {minerals: 100,
     gas: 100, frames: 2560}}
  - {id: 69, name: ZergFlyerWeaponsLevel2, race: Zerg, made_by: Spire, levels: {minerals: 175,
     gas: 175, frames: 3040, needs: [ZergFlyerWeaponsLevel1, Lair]}}
  - {id: 70, name: ZergFlyerWeaponsLevel3, race: Zerg, made_by: Spire, levels: {minerals: 250,
     gas: 250, frames: 3520, needs: [ZergFlyerWeaponsLevel2, Hive]}}
  - {id: 71, name: ZergFlyerArmorsLevel1, race: Zerg, made_by: Spire, levels: {minerals: 100,
     gas: 100, frames: 2560}}
  - {id: 72, name: ZergFlyerArmorsLevel2, race: Zerg, made_by: Spire, levels: {minerals: 175,
     gas: 175, frames: 3040, needs: [ZergFlyerArmorsLevel1, Lair]}}
  - {id: 73, name: ZergFlyerArmorsLevel3, race: Zerg, made_by: Spire, levels: {minerals: 250,
     gas: 250, frames: 3520, needs: [ZergFlyerArmorsLevel2, Hive]}}
  - {id: 74, name: InfestorEnergyUpgrade, race: Zerg, made_by: InfestationPit,
     levels: {minerals: 150, gas: 150, frames: 1280}}
  - {id: 75, name: CentrificalHooks, race: Zerg, aliases: [centrifugal hooks, baneling speed],
     made_by: BanelingNest, levels: {minerals: 100, gas: 100, frames: 1600, needs: [Lair]}}
  - {id: 76, name: BattlecruiserEnableSpecializations, race: Terran, made_by: FusionCore,
     levels: {minerals: 150, gas: 150, frames: 2240}}
  - {id: 78, name: ProtossAirWeaponsLevel1, race: Protoss, made_by: CyberneticsCore,
     levels: {minerals: 100, gas: 100, frames: 2880}}
  - {id: 79, name: ProtossAirWeaponsLevel2, race: Protoss, made_by: CyberneticsCore,
     levels: {minerals: 175, gas: 175, frames: 3440, needs: [ProtossAirWeaponsLevel1, FleetBeacon]}}
  - {id: 80, name: ProtossAirWeaponsLevel3, race: Protoss, made_by: CyberneticsCore,
     levels: {minerals: 250, gas: 250, frames: 4000, needs: [ProtossAirWeaponsLevel2, FleetBeacon]}}
  - {id: 81, name: ProtossAirArmorsLevel1, race: Protoss, made_by: CyberneticsCore,
     levels: {minerals: 100, gas: 100, frames: 2880}}
  - {id: 82, name: ProtossAirArmorsLevel2, race: Protoss, made_by: CyberneticsCore,
     levels: {minerals: 175, gas: 175, frames: 3440, needs: [ProtossAirArmorsLevel1, FleetBeacon]}}
  - {id: 83, name: ProtossAirArmorsLevel3, race: Protoss, made_by: CyberneticsCore,
     levels: {minerals: 250, gas: 250, frames: 4000, needs: [ProtossAirArmorsLevel2, FleetBeacon]}}
  - {id: 84, name: WarpGateResearch, race: Protoss, made_by: CyberneticsCore, levels: {minerals: 50,
     gas: 50, frames: 2240}}
  - {id: 86, name: Charge, race: Protoss, made_by: TwilightCouncil, levels: {minerals: 100,
     gas: 100, frames: 2240}}
  - {id: 87, name: BlinkTech, race: Protoss, aliases: [blink], made_by: TwilightCouncil,
     levels: {minerals: 150, gas: 150, frames: 2720}}
  - {id: 88, name: AnabolicSynthesis, race: Zerg, made_by: UltraliskCavern, levels: {minerals: 150,
     gas: 150, frames: 960}}
  - {id: 99, name: PhoenixRangeUpgrade, race: Protoss, made_by: FleetBeacon, levels: {minerals: 150,
     gas: 150, frames: 1440}}
  - {id: 101, name: NeuralParasite, race: Zerg, made_by: InfestationPit, levels: {minerals: 150,
     gas: 150, frames: 1760}}
  - {id: 116, name: TerranVehicleAndShipArmorsLevel1, race: Terran, made_by: Armory,
     levels: {minerals: 100, gas: 100, frames: 2560}}
  - {id: 117, name: TerranVehicleAndShipArmorsLevel2, race: Terran, made_by: Armory,
     levels: {minerals: 175, gas: 175, frames: 3040, needs: [TerranVehicleAndShipArmorsLevel1]}}
  - {id: 118, name: TerranVehicleAndShipArmorsLevel3, race: Terran, made_by: Armory,
     levels: {minerals: 250, gas: 250, frames: 3520, needs: [TerranVehicleAndShipArmorsLevel2]}}
  - {id: 122, name: DrillClaws, race: Terran, made_by: FactoryTechLab, levels: {minerals: 75,
     gas: 75, frames: 1760, needs: [Armory]}}
  - {id: 127, name: LurkerRange, race: Zerg, made_by: LurkerDenMP, levels: {minerals: 150, gas: 150,
     frames: 1280, needs: [Hive]}}
  - {id: 130, name: AdeptPiercingAttack, race: Protoss, aliases: [glaives, resonating glaives],
     made_by: TwilightCouncil, levels: {minerals: 100, gas: 100, frames: 2240}}
  - {id: 134, name: EvolveGroovedSpines, race: Zerg, made_by: HydraliskDen, levels: {minerals: 75,
     gas: 75, frames: 1120}}
  - {id: 135, name: EvolveMuscularAugments, race: Zerg, made_by: HydraliskDen,
     levels: {minerals: 100, gas: 100, frames: 1440}}
  - {id: 136, name: BansheeSpeed, race: Terran, made_by: StarportTechLab, levels: {minerals: 125,
     gas: 125, frames: 1760}}
  - {id: 139, name: MedivacIncreaseSpeedBoost, race: Terran, made_by: FusionCore,
     levels: {minerals: 100, gas: 100, frames: 1200}}
  - {id: 140, name: LiberatorAGRangeUpgrade, race: Terran, made_by: FusionCore,
     levels: {minerals: 150, gas: 150, frames: 1760}}
  - {id: 141, name: DarkTemplarBlinkUpgrade, race: Protoss, made_by: DarkShrine,
     levels: {minerals: 100, gas: 100, frames: 2240}}
  - {id: 144, name: CycloneLockOnDamageUpgrade, race: Terran, made_by: FactoryTechLab,
     levels: {minerals: 100, gas: 100, frames: 2240}}
  - {id: 288, name: VoidRaySpeedUpgrade, race: Protoss, made_by: FleetBeacon,
     levels: {minerals: 100, gas: 100, frames: 1280}}
  - {id: 289, name: SmartServos, race: Terran, made_by: FactoryTechLab, levels: {minerals: 100,
     gas: 100, frames: 1760, needs: [Armory]}}
  - {id: 293, name: DiggingClaws, race: Zerg, made_by: LurkerDenMP, levels: {minerals: 100,
     gas: 100, frames: 1280, needs: [Hive]}}
  - {id: 296, name: TempestGroundAttackUpgrade, race: Protoss, made_by: FleetBeacon,
     levels: {minerals: 150, gas: 150, frames: 2240}}
