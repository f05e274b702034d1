# What StarCraft II's tables do not say. docs/facts.md explains each key.
game: {name: sc2, title: StarCraft II, frames_per_second: 22.4}

# The ids are bwkb's, so that BWKB_ZERG means the same in both games.
races:
  - {id: 0, name: Zerg, worker: Drone, depot: Hatchery, refinery: Extractor, supply: Overlord,
     start: {Hatchery: 1, Drone: 12, Overlord: 1, Larva: 3}}
  - {id: 1, name: Terran, worker: SCV, depot: CommandCenter, refinery: Refinery, supply: SupplyDepot,
     start: {CommandCenter: 1, SCV: 12}}
  - {id: 2, name: Protoss, worker: Probe, depot: Nexus, refinery: Assimilator, supply: Pylon,
     start: {Nexus: 1, Probe: 12}}

inference:
  power: Pylon
  # Chrono boost. With enough nexuses it can last for the whole of a job.
  boost: {race: Protoss, percent: 50}
  capture: NEURALPARASITE_NEURALPARASITE
  capture_ends: yes
  # A sentry makes each of these without an original, and without its tech.
  copy: Sentry
  # A shade or a nova may be that of a copy.
  copies: [Adept, AdeptPhaseShift, Archon, Colossus, Disruptor, DisruptorPhased, HighTemplar, Immortal,
           Oracle, Phoenix, Probe, Stalker, VoidRay, WarpPrism, Zealot]
  hit_point_clock: yes
  # Three quarters, which the game rounds up.
  cancel_refund: 76
  # Protoss is left out, because a warp prism can power a new building when no pylon stands.
  never_paused: Zerg
  slack: 1200

  units:
    # Add-ons. One changes its type with the building beside it, so a starport's tech lab may have
    # been built by a barracks. A reactor lets its building train two units at once.
    BarracksTechLab: {form_of: TechLab, made_directly: yes, needs: Barracks}
    FactoryTechLab: {form_of: TechLab, made_directly: yes, needs: Factory}
    StarportTechLab: {form_of: TechLab, made_directly: yes, needs: Starport}
    BarracksReactor: {form_of: Reactor, made_directly: yes, needs: Barracks}
    FactoryReactor: {form_of: Reactor, made_directly: yes, needs: Factory}
    StarportReactor: {form_of: Reactor, made_directly: yes, needs: Starport}
    Barracks: {at_once: 2}
    Factory: {at_once: 2}
    Starport: {at_once: 2}

    # A warp gate brings any unit of a gateway in 3.6 seconds, and waits afterwards.
    WarpGate: {form_of: Gateway, needs: WarpGateResearch, makes_in: 80}

    # Buildings on a rich geyser.
    RefineryRich: {form_of: Refinery, only_made_directly: yes}
    AssimilatorRich: {form_of: Assimilator, only_made_directly: yes}
    ExtractorRich: {form_of: Extractor, only_made_directly: yes}

    # To salvage a building gives as much back as to cancel it.
    Bunker: {salvageable: yes}
    SensorTower: {salvageable: yes}

    # A worm is not known to grow as other buildings do.
    NydusCanal: {starts_at_full_hp: yes}

    # Flying, lowered and uprooted buildings.
    CommandCenterFlying: {form_of: CommandCenter}
    OrbitalCommandFlying: {form_of: OrbitalCommand}
    BarracksFlying: {form_of: Barracks}
    FactoryFlying: {form_of: Factory}
    StarportFlying: {form_of: Starport}
    SupplyDepotLowered: {form_of: SupplyDepot}
    SpineCrawlerUprooted: {form_of: SpineCrawler}
    SporeCrawlerUprooted: {form_of: SporeCrawler}

    # Burrowed units. Only lurkers and widow mines need no research.
    BanelingBurrowed: {form_of: Baneling, needs: Burrow}
    DroneBurrowed: {form_of: Drone, needs: Burrow}
    HydraliskBurrowed: {form_of: Hydralisk, needs: Burrow}
    InfestorBurrowed: {form_of: Infestor, needs: Burrow}
    QueenBurrowed: {form_of: Queen, needs: Burrow}
    RavagerBurrowed: {form_of: Ravager, needs: Burrow}
    RoachBurrowed: {form_of: Roach, needs: Burrow}
    SwarmHostBurrowedMP: {form_of: SwarmHostMP, needs: Burrow}
    UltraliskBurrowed: {form_of: Ultralisk, needs: Burrow}
    ZerglingBurrowed: {form_of: Zergling, needs: Burrow}
    LurkerMPBurrowed: {form_of: LurkerMP}
    WidowMineBurrowed: {form_of: WidowMine}

    # Other modes.
    HellionTank: {form_of: Hellion, made_directly: yes, needs: Armory}
    LiberatorAG: {form_of: Liberator}
    SiegeTankSieged: {form_of: SiegeTank}
    ThorAP: {form_of: Thor}
    VikingAssault: {form_of: VikingFighter}
    ObserverSiegeMode: {form_of: Observer}
    WarpPrismPhasing: {form_of: WarpPrism}
    OverseerSiegeMode: {form_of: Overseer}

    # Morphs. An overseer may have been a transport first, which was an overlord too.
    OrbitalCommand: {morph_of: CommandCenter, stands_in: yes, shows_when_done: yes}
    PlanetaryFortress: {morph_of: CommandCenter, stands_in: yes, shows_when_done: yes}
    Lair: {morph_of: Hatchery, stands_in: yes, shows_when_done: yes}
    Hive: {morph_of: Lair, stands_in: yes, shows_when_done: yes}
    GreaterSpire: {morph_of: Spire, stands_in: yes, shows_when_done: yes}
    Baneling: {morph_of: Zergling, brings: Burrow}
    BroodLord: {morph_of: Corruptor}
    LurkerMP: {morph_of: Hydralisk}
    OverlordTransport: {morph_of: Overlord}
    Overseer: {morph_of: Overlord}
    Ravager: {morph_of: Roach, brings: Burrow}
    Larva: {free: yes, capturable: no}
    Egg: {free: yes, capturable: no, needs: Larva}
    BanelingCocoon: {morph_of: Zergling, free: yes, capturable: no, needs: BanelingNest}
    BroodLordCocoon: {morph_of: Corruptor, free: yes, capturable: no, needs: GreaterSpire}
    LurkerMPEgg: {morph_of: Hydralisk, free: yes, capturable: no, needs: LurkerDenMP}
    OverlordCocoon: {morph_of: Overlord, free: yes, capturable: no, needs: Lair}
    RavagerCocoon: {morph_of: Roach, free: yes, capturable: no}
    TransportOverlordCocoon: {morph_of: Overlord, free: yes, capturable: no, needs: Lair}

    # Any two templar make an archon. It is a new unit, and shows from the start of the merge.
    Archon: {made_from_any: [HighTemplar, DarkTemplar], done_at_start: yes}

    # What spells and other units bring.
    MULE: {free: yes, needs: OrbitalCommand}
    AutoTurret: {free: yes, capturable: no, needs: Raven}
    AdeptPhaseShift: {free: yes, capturable: no, needs: Adept}
    DisruptorPhased: {free: yes, capturable: no, needs: Disruptor}
    Interceptor: {free: yes, capturable: no, needs: Carrier}
    OracleStasisTrap: {free: yes, capturable: no, needs: Oracle}
    LocustMP: {free: yes, needs: SwarmHostMP}
    LocustMPFlying: {form_of: LocustMP}
    CreepTumor: {capturable: no}
    CreepTumorBurrowed: {form_of: CreepTumor, capturable: no}
    CreepTumorQueen: {form_of: CreepTumor, only_made_directly: yes, capturable: no}
    # A broodling proves no brood lord, because a building that dies gives some too.
    Broodling: {free: yes}

    # A changeling is Zerg in every disguise.
    Changeling: {free: yes, needs: Overseer}
    ChangelingMarine: {form_of: Changeling}
    ChangelingMarineShield: {form_of: Changeling}
    ChangelingZealot: {form_of: Changeling}
    ChangelingZergling: {form_of: Changeling}
    ChangelingZerglingWings: {form_of: Changeling}

    # Under neural parasite, a unit keeps what its owner has given it.
    Banshee: {brings: BansheeCloak}
    Battlecruiser: {brings: BattlecruiserEnableSpecializations}
    Ghost: {brings: PersonalCloaking}
    Hellion: {brings: Armory}
    Marauder: {brings: Stimpack}
    Marine: {brings: Stimpack}
    DarkTemplar: {brings: DarkTemplarBlinkUpgrade}
    HighTemplar: {brings: PsiStormTech}
    Stalker: {brings: BlinkTech}
    WarpPrism: {brings: Pylon}  # It gives power as one does.
    Zealot: {brings: Charge}
    Drone: {brings: Burrow}
    Hydralisk: {brings: Burrow}
    Infestor: {brings: Burrow}
    Queen: {brings: Burrow}
    Roach: {brings: Burrow}
    SwarmHostMP: {brings: Burrow}
    Ultralisk: {brings: Burrow}
    Zergling: {brings: Burrow}

  states:
    - {state: stimmed, units: [Marine, Marauder], shows: Stimpack}
    - {state: cloaked, owner: Terran, units: Banshee, shows: BansheeCloak}
    - {state: cloaked, owner: Terran, units: Ghost, shows: PersonalCloaking}

# These figures are not in the tables, and were not measured in the game. Rates are in 1/256 of a
# point a frame. Lifetimes and speeds are rounded up.
memory:
  hp_regeneration: 4
  shield_regeneration: 32
  energy_regeneration: 9
  burning: {race: Terran, at_percent: 33, rate: 48}
  cloak_drain: {Banshee: 5, Ghost: 5}

  hallucination_lifetime: 1000
  lifetimes:
    AdeptPhaseShift: 200
    AutoTurret: 400
    Broodling: 240
    Changeling: 3400
    ChangelingMarine: 3400
    ChangelingMarineShield: 3400
    ChangelingZealot: 3400
    ChangelingZergling: 3400
    ChangelingZerglingWings: 3400
    DisruptorPhased: 80
    LocustMP: 500
    LocustMPFlying: 500
    MULE: 1600
  takes_along: {Carrier: Interceptor}

  morph_in_place: [Lair, Hive, GreaterSpire, OrbitalCommand, PlanetaryFortress]
  used_up: [Drone, Hatchery, Lair, Spire, Zergling, Roach, Hydralisk, Corruptor, Overlord,
            CommandCenter, HighTemplar]

  starting_minerals: 50
  depot_clearance: 3

  # Pixels a frame on creep, with every upgrade and stim, or in the unit's other form. Blink and
  # other jumps are left out.
  best_speeds:
    {Baneling: 7.8, BanelingBurrowed: 7.8, Broodling: 10, Hydralisk: 7.6, HydraliskBurrowed: 7.6,
     Infestor: 5.9, InfestorBurrowed: 5.9, LocustMP: 5.3, LurkerMP: 8.5, LurkerMPBurrowed: 8.5,
     Overlord: 4.1, OverlordTransport: 4.1, Overseer: 6.8, OverseerSiegeMode: 6.8, Queen: 5.1,
     QueenBurrowed: 5.1, Ravager: 7.2, RavagerBurrowed: 7.2, Roach: 7.9, RoachBurrowed: 7.9,
     DroneBurrowed: 5.7, SpineCrawlerUprooted: 5, SporeCrawlerUprooted: 5, SwarmHostMP: 5.9,
     SwarmHostBurrowedMP: 5.9, Ultralisk: 7.7, UltraliskBurrowed: 7.7, Zergling: 12.3,
     ZerglingBurrowed: 12.3,
     Banshee: 7.5, HellionTank: 8.5, LiberatorAG: 6.8, Marauder: 6.8, Marine: 6.8, Medivac: 8.5,
     SiegeTankSieged: 4.5, VikingAssault: 5.5, WidowMineBurrowed: 5.7,
     Observer: 6.1, ObserverSiegeMode: 6.1, VoidRay: 6.7, WarpPrism: 7.7, WarpPrismPhasing: 7.7,
     Zealot: 6.8}
