# Answers to StarCraft II's plans. From a list in `get`, bwkb picks what our race can make.
version: 1

tactics:
  - name: fight_with_workers
    about: Our workers have the same strength, and new ones arrive sooner.
    priority: 95
    when: [worker_rush, {has: workers, in: our_bases, at_least: 3}]
    use: workers
    count: {of: {has: workers, in: our_bases}, min: 4, max: 16}
    action: defend
    where: our_main
    examples:
      - {seen: {"0:50": {type: Probe, count: 8, in: our_main}}, own: [14 SCV], expect: yes, use: SCV}
      - {seen: {"0:50": {type: Probe, in: our_main}}, own: [14 SCV], expect: no}

  - name: stop_cannons
    about: Four workers kill a cannon before it is finished.
    priority: 90
    when: [cannon_rush, {has: PhotonCannon, in: near_us, state: unfinished}]
    use: workers
    count: {of: {has: PhotonCannon, in: near_us, state: unfinished, times: 4}, max: 12}
    targets: [PhotonCannon, Probe, Pylon]
    action: attack
    where: near_us
    examples:
      - {seen: {"1:50": {type: PhotonCannon, in: our_natural, state: unfinished}}, own: [16 Drone], expect: yes, use: Drone}
      - {about: It is too late., seen: {"2:20": {type: PhotonCannon, in: our_natural}}, own: [16 Drone], expect: no}

  - name: outrange_cannons
    about: A finished cannon is killed from beyond its range, or by what shrugs off its shots.
    priority: 80
    when: [cannon_rush, {has: PhotonCannon, in: near_us}]
    get: [Ravager, SiegeTank, Immortal]
    targets: [Pylon, PhotonCannon]
    examples:
      - {self_race: Zerg, seen: {"2:20": {type: PhotonCannon, in: our_natural}}, expect: yes, get: Ravager}
      - {self_race: Terran, seen: {"2:20": {type: PhotonCannon, in: enemy_natural}}, expect: no}

  - name: defence_against_rush
    about: One defensive building lets a smaller army hold.
    priority: 85
    when: [rush, {unless: worker_rush}]
    get: [Bunker, ShieldBattery, SpineCrawler]
    where: our_main
    examples:
      - {self_race: Terran, seen: {"1:05": SpawningPool}, expect: yes, get: Bunker}
      - {self_race: Zerg, seen: {"1:10": {type: Barracks, in: near_us}}, expect: yes, get: SpineCrawler}
      - {self_race: Terran, seen: {"1:05": SpawningPool}, own: [Bunker], expect: no}

  - name: army_before_expansion
    about: Against a rush, units come before more workers or another base.
    priority: 80
    when: [rush, {unless: worker_rush}]
    until: {any: [{time: now, after: "5:30"}, {our: army_supply, at_least: 16}]}
    get: [Marine, Zealot, Zergling]
    count: 6
    action: delay_expansion
    examples:
      - {self_race: Protoss, seen: {"1:05": SpawningPool}, expect: yes, get: Zealot}
      - {self_race: Protoss, seen: {"1:05": SpawningPool}, own: [8 Zealot], expect: no}

  - name: armour_breaker_against_roaches
    about: These units do extra damage to armoured roaches.
    priority: 75
    self_race: [Terran, Protoss]
    when: roach_rush
    until: {time: now, after: "6:00"}
    get: [SiegeTank, Immortal]
    examples:
      - {self_race: Protoss, seen: {"3:30": Roach}, expect: yes, get: Immortal}
      - {self_race: Protoss, seen: {"4:30": Roach}, expect: no}

  - name: detection_at_home
    about: A detector must stand at our base before the first cloaked unit is there.
    priority: 90
    when:
      any:
        - {started: DarkShrine}
        - banshees
        - [{enemy_race: Terran}, {seen: [Banshee, WidowMine], in: our_bases}]
    get: [MissileTurret, PhotonCannon, SporeCrawler]
    count: 2
    ready_by:
      - {arrives: [DarkTemplar, Banshee, WidowMine]}
      - {done: DarkShrine, plus: "0:10"}
      - {seen: StarportTechLab, plus: "0:43", travel: Banshee}
    where: our_bases
    examples:
      - {self_race: Zerg, seen: {"3:40": {type: DarkShrine, state: unfinished}}, expect: yes, get: SporeCrawler}
      - {self_race: Terran, seen: {"7:10": {type: DarkTemplar, in: our_main}}, expect: yes, get: MissileTurret}
      - {self_race: Protoss, seen: {"5:00": {type: WidowMineBurrowed, in: our_main}}, expect: yes, get: PhotonCannon}
      - {self_race: Terran, seen: {"4:40": Banshee}, expect: yes, get: MissileTurret}
      - {self_race: Terran, seen: {"4:40": Banshee}, own: [2 MissileTurret], expect: no}

  - name: detection_for_the_army
    about: An army needs a detector that can follow it.
    priority: 70
    when: cloak_threat
    get: [Raven, Observer, Overseer]
    examples:
      - {self_race: Protoss, seen: {"8:00": LurkerMPBurrowed}, expect: yes, get: Observer}
      - {self_race: Protoss, seen: {"8:00": Hydralisk}, expect: no}

  - name: guard_mineral_lines
    about: Fast flyers go for the workers.
    priority: 70
    when: {any: [mutalisks, stargate_opening, {has: [Mutalisk, Phoenix], at_least: 4}]}
    get: [MissileTurret, ShieldBattery, SporeCrawler]
    count: {of: {own: depots}, max: 4}
    ready_by:
      - {arrives: armed_flyers}
      - {done: Spire, plus: "0:24", travel: Mutalisk}
      - {done: Stargate, plus: "0:25", travel: Oracle}
    where: our_mineral_line
    examples:
      - {self_race: Terran, seen: {"5:30": Spire}, expect: yes, get: MissileTurret}
      - {self_race: Terran, seen: {"12:00": 12 Mutalisk}, expect: yes, get: MissileTurret}
      - {self_race: Terran, seen: {"5:30": Lair}, expect: no}

  - name: anti_air_against_battlecruisers
    about: These units do extra damage to a battlecruiser.
    priority: 80
    when: battlecruiser_rush
    get: [VikingFighter, Stalker, Corruptor]
    count: {of: {has: Battlecruiser, times: 3}, min: 4, max: 16}
    ready_by: [{arrives: Battlecruiser}, {done: FusionCore, plus: "1:04"}]
    examples:
      - {self_race: Protoss, seen: {"4:30": FusionCore}, expect: yes, get: Stalker}
      - {self_race: Protoss, seen: {"4:30": Starport}, expect: no}
