# The times come from the build times, and from when 12 workers can pay. They are not fitted to games.
version: 1

plans:
  - name: worker_rush
    about: The first workers come to fight.
    slot: current
    priority: 95
    when: [{has: workers, in: near_us, at_least: 5}, {time: now, before: "3:00"}]
    until: {time: now, after: "4:00"}
    examples:
      - {seen: {"0:50": {type: Probe, count: 8, in: our_main}}, expect: yes}
      - {about: A scout., seen: {"0:50": {type: Probe, in: our_main}}, expect: unknown}

  # Zerg
  - name: twelve_pool
    about: A pool before any more drones, for zerglings at about 1:20.
    false_alarms: A pool on 13 or 14 supply matches too.
    enemy_race: Zerg
    slot: opener
    priority: 90
    when:
      any:
        - {done: SpawningPool, by: "1:20"}
        - {seen: Zergling, count: 4, in: near_us, by: "2:05"}
    examples:
      - {seen: {"1:50": {type: Zergling, count: 6, in: our_main}}, expect: yes}
      - {seen: {"1:20": SpawningPool}, expect: yes}
      - {seen: {"1:37": Zergling}, expect: yes}
      - {about: A late sighting does not prove a late pool., seen: {"1:40": Zergling}, expect: unknown}

  - name: pool_first
    about: A pool before the second hatchery.
    enemy_race: Zerg
    slot: opener
    priority: 60
    when: {done: SpawningPool, by: "1:45"}
    examples:
      - {seen: {"1:40": SpawningPool}, expect: yes}
      - {seen: {"2:05": SpawningPool}, expect: unknown}

  - name: hatch_first
    about: The standard opening, with a hatchery at the natural before the pool.
    enemy_race: Zerg
    slot: opener
    priority: 50
    when: {started: Hatchery, in: expansion, by: "1:10"}
    examples:
      - {seen: {"2:10": {type: Hatchery, in: enemy_natural}}, expect: yes}
      - {seen: {"3:00": {type: Hatchery, in: enemy_natural}}, expect: unknown}

  - name: proxy_hatchery
    about: A hatchery at our base, for spine crawlers and quick reinforcements.
    enemy_race: Zerg
    slot: current
    priority: 90
    when: {started: [Hatchery, SpineCrawler], in: near_us, by: "3:00"}
    until: {time: now, after: "5:30"}
    examples:
      - {seen: {"1:10": {type: Hatchery, in: our_natural, state: unfinished}}, expect: yes}
      - {seen: {"1:10": {type: Hatchery, in: enemy_natural, state: unfinished}}, expect: unknown}

  - name: roach_rush
    about: Early roaches or ravagers, on few drones.
    enemy_race: Zerg
    slot: current
    priority: 85
    when:
      any:
        - {started: RoachWarren, by: "2:40"}
        - {seen: Roach, count: 3, in: near_us, by: "4:15"}
    until: {time: now, after: "5:30"}
    examples:
      - {seen: {"3:55": {type: Roach, count: 7, in: our_main}}, expect: yes}
      - {seen: {"2:30": {type: RoachWarren, state: unfinished}}, expect: yes}
      - {seen: {"3:30": Roach}, expect: yes}
      - {seen: {"4:30": Roach}, expect: unknown}

  - name: baneling_bust
    about: Early banelings to break a wall.
    enemy_race: Zerg
    self_race: [Terran, Protoss] # Against Zerg, an early nest is the usual defence.
    slot: current
    priority: 80
    when: {started: BanelingNest, by: "2:50"}
    until: {time: now, after: "5:30"}
    examples:
      - {seen: {"3:40": Baneling}, expect: yes}
      - {seen: {"5:00": Baneling}, expect: unknown}

  - name: mutalisks
    about: A spire in the first eight minutes.
    false_alarms: The spire may be for corruptors.
    enemy_race: Zerg
    slot: tech
    priority: 60
    when: {started: Spire, by: "8:00"}
    examples:
      - {seen: {"6:30": Mutalisk}, expect: yes}
      - {seen: {"5:00": Lair}, expect: unknown}

  # Terran
  - name: proxy_barracks
    about: Barracks built near us.
    false_alarms: An empty main also fits a barracks at their natural that we did not see.
    enemy_race: Terran
    slot: current
    priority: 90
    when:
      any:
        - {started: Barracks, in: proxy, by: "3:00"}
        - {seen: Marine, count: 2, in: near_us, by: "2:10"}
        - - {absent: Barracks, in: enemy_main, at: "1:00"}
          - {started: CommandCenter, in: enemy_main, by: "1:00"}
          - {started: SupplyDepot, in: enemy_main} # A scout that missed the wall has missed this too.
          - possibly: {started: Barracks, by: "1:00"}
          - unless:
              - {started: Barracks, in: [enemy_main, expansion], by: "2:30"}
              - {time: expansion, by: "2:30"}
    until: {time: now, after: "5:00"}
    examples:
      - {seen: {"1:10": {type: Barracks, in: near_us}}, expect: yes}
      - {seen: {"1:55": {type: Marine, count: 3, in: our_main}}, expect: yes}
      - seen: {"1:15": [{type: CommandCenter, in: enemy_main}, {type: SupplyDepot, in: enemy_main}]}
        scouted: {"1:15": enemy_main}
        expect: yes
      - {about: We missed the ramp., seen: {"1:15": {type: CommandCenter, in: enemy_main}}, scouted: {"1:15": enemy_main},
         expect: unknown}
      - {seen: {"1:15": {type: Barracks, in: enemy_main}}, expect: unknown}
      - about: The main is empty because the command center came first.
        seen:
          "1:15": [{type: CommandCenter, in: enemy_main}, {type: SupplyDepot, in: enemy_main},
                   {type: CommandCenter, in: enemy_natural, state: unfinished}]
        scouted: {"1:15": enemy_main}
        expect: unknown

  - name: bunker_rush
    about: A bunker at our base.
    enemy_race: Terran
    slot: current
    priority: 92
    when: {started: Bunker, in: near_us, by: "3:30"}
    until: {time: now, after: "5:30"}
    examples:
      - {seen: {"1:55": {type: Bunker, in: our_natural, state: unfinished}}, expect: yes}
      - {seen: {"2:30": {type: Bunker, in: enemy_natural}}, expect: unknown}

  - name: three_rax
    about: Three barracks before a second base.
    enemy_race: Terran
    slot: opener
    priority: 80
    when: [{started: Barracks, count: 3, by: "2:30"}, {unless: {time: expansion, by: "2:15"}}]
    examples:
      - {seen: {"2:40": 3 Barracks}, expect: yes}
      - {seen: {"2:40": 2 Barracks}, expect: unknown}

  - name: rax_expand
    about: The standard opening, with a second command center after one barracks.
    false_alarms: A command center before the barracks matches too.
    enemy_race: Terran
    slot: opener
    priority: 50
    when: {started: CommandCenter, count: 2, by: "2:15"}
    examples:
      - {seen: {"3:00": 2 CommandCenter}, expect: yes}
      - {seen: {"4:00": 2 CommandCenter}, expect: unknown}

  - name: banshees
    about: Early banshees, often with cloak.
    false_alarms: The tech lab may be for a raven or a battlecruiser.
    enemy_race: Terran
    slot: tech
    priority: 70
    when:
      any:
        - {started: [Banshee, BansheeCloak], by: "6:00"}
        - [{seen: StarportTechLab, by: "5:00"}, {unless: {started: [Raven, FusionCore], by: "6:00"}}]
    examples:
      - {seen: {"4:40": Banshee}, expect: yes}
      - {seen: {"3:40": StarportTechLab}, expect: yes}
      - {seen: {"3:40": [StarportTechLab, FusionCore]}, expect: unknown}

  - name: battlecruiser_rush
    about: An early battlecruiser, which jumps into our base.
    enemy_race: Terran
    slot: tech
    priority: 80
    when: {started: FusionCore, by: "5:30"}
    examples:
      - {seen: {"6:00": Battlecruiser}, expect: yes}
      - {seen: {"9:00": Battlecruiser}, expect: unknown}

  # Protoss
  - name: cannon_rush
    about: Cannons at our base.
    false_alarms: A forge in their main may be for cannons at home.
    enemy_race: Protoss
    slot: current
    priority: 90
    when:
      any:
        - {started: [Forge, PhotonCannon], in: proxy, by: "4:00"}
        - [{started: Forge, in: enemy_main, by: "1:10"}, {unless: {time: expansion, by: "2:30"}}]
    until: {time: now, after: "5:30"}
    examples:
      - {seen: {"1:50": {type: PhotonCannon, in: our_natural, state: unfinished}}, expect: yes}
      - {seen: {"1:20": {type: Forge, in: enemy_main}}, expect: yes}
      - {seen: {"1:20": {type: Forge, in: enemy_natural}}, expect: unknown}

  - name: proxy_gateway
    about: Gateways built near us.
    false_alarms: An empty main also fits a wall at their natural that we did not see.
    enemy_race: Protoss
    slot: current
    priority: 88
    when:
      any:
        - {started: Gateway, in: proxy, by: "2:30"}
        - {seen: Zealot, count: 2, in: near_us, by: "2:30"}
        - - {absent: [Gateway, Forge], in: [enemy_main, enemy_natural], at: "1:00"}
          - {started: Nexus, in: enemy_main, by: "1:00"}
          - {started: Pylon, in: enemy_main} # A gateway at home would stand beside it.
          - possibly: {started: Gateway, by: "1:00"}
          - unless:
              - {started: [Gateway, Forge], in: [enemy_main, expansion], by: "2:30"}
              - {time: expansion, by: "2:30"}
    until: {time: now, after: "5:00"}
    examples:
      - {seen: {"1:20": {type: Gateway, in: near_us}}, expect: yes}
      - {seen: {"2:10": {type: Zealot, count: 2, in: our_main}}, expect: yes}
      - seen: {"1:15": [{type: Nexus, in: enemy_main}, {type: Pylon, in: enemy_main}]}
        scouted: {"1:15": [enemy_main, enemy_natural]}
        expect: yes
      - about: The gateway may be in a wall at their natural.
        seen: {"1:15": [{type: Nexus, in: enemy_main}, {type: Pylon, in: enemy_main}]}
        scouted: {"1:15": enemy_main}
        expect: unknown

  - name: four_gate
    about: Four gateways on one base, to attack when warp gates are ready.
    enemy_race: Protoss
    slot: opener
    priority: 80
    when: [{started: Gateway, count: 4, by: "3:30"}, {unless: {time: expansion, by: "3:00"}}]
    examples:
      - {seen: {"4:00": [2 Gateway, 2 WarpGate]}, expect: yes}
      - {seen: {"4:00": [4 Gateway, 2 Nexus]}, expect: no}

  - name: gate_expand
    about: The standard opening, with a second nexus after one gateway.
    false_alarms: A nexus before the gateway matches too.
    enemy_race: Protoss
    slot: opener
    priority: 50
    when: {time: expansion, by: "2:00"}
    examples:
      - {seen: {"1:40": {type: Nexus, in: enemy_natural, state: unfinished}}, expect: yes}
      - {seen: {"4:00": 2 Nexus}, expect: unknown}

  - name: dark_shrine
    about: Early dark templar.
    false_alarms: The shrine may be for archons.
    enemy_race: Protoss
    slot: tech
    priority: 80
    when: {started: DarkShrine, by: "5:30"}
    examples:
      - {seen: {"3:40": {type: DarkShrine, state: unfinished}}, expect: yes}
      - {seen: {"5:00": {type: DarkTemplar, state: [cloaked, undetected]}}, expect: yes}
      - {about: High templar make archons too., seen: {"6:00": Archon}, expect: unknown}

  - name: stargate_opening
    about: An early oracle, phoenix or void ray.
    enemy_race: Protoss
    slot: tech
    priority: 60
    when: {started: Stargate, by: "3:30"}
    examples:
      - {seen: {"4:00": Oracle}, expect: yes}
      - {about: A sentry may have made it., seen: {"4:00": {type: Oracle, state: maybe_hallucination}}, expect: unknown}
