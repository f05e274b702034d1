# The times in these files are cut-offs, not measurements. Run scripts/fit_priors.py after changing a plan.
version: 1

plans:
  - name: worker_rush
    about: Workers sent to fight.
    false_alarms: Workers that come to build a proxy.
    slot: current
    priority: 95
    when:
      any:
        - [{seen: workers, count: 3, in: our_half, by: "4:10"}, {unless: {seen: basic_units, by: "3:00"}}]
        - {seen: workers, count: 5, in: our_bases, by: "6:00"}
    until: {any: [{time: now, after: "6:00"}, {seen: basic_units, count: 4}]}
    examples:
      - {seen: {"1:20": {type: Probe, count: 3, in: our_main}}, expect: yes}
      - {seen: {"1:20": {type: Probe, count: 2, in: our_main}}, expect: unknown}
      - {seen: {"1:50": {type: SCV, count: 9, in: enemy_main}}, expect: unknown}

  - name: proxy
    about: A building near us, or far from their bases.
    false_alarms: A hidden tech building, or a lifted one that scouts.
    priority: 85
    when: {started: proxy_buildings, in: proxy, by: "5:00"}
    examples:
      - {seen: {"2:00": {type: Pylon, in: near_us}}, expect: yes}
      - {seen: {"2:00": {type: Pylon, in: enemy_natural}}, expect: unknown}

  - name: contain
    about: Static defence at our door.
    priority: 85
    when: {started: [static_defence, Forge, Creep Colony], in: near_us, by: "5:00"}
    examples:
      - {seen: {"3:30": {type: Photon Cannon, in: near_us}}, expect: yes}
      - {seen: {"3:30": {type: Photon Cannon, in: enemy_natural}}, expect: unknown}

  - name: gas_steal
    about: Their refinery on our geyser.
    priority: 60
    when: {started: refineries, in: our_main, by: "5:00"}
    examples:
      - {seen: {"2:00": {type: Assimilator, in: our_main}}, expect: yes}
      - {seen: {"2:00": {type: Assimilator, in: enemy_main}}, expect: unknown}

  - name: scout_block
    about: A worker holds a choke against our scout. The bot sets the value scout_blocked when it finds one.
    priority: 30
    when: [{value: scout_blocked}, {time: now, by: "4:30"}, {unless: {seen: basic_units, by: now}}]
    examples:
      - {enemy_race: Terran, values: {"2:10": {scout_blocked: 1}}, expect: yes}
      - {enemy_race: Terran, values: {"5:00": {scout_blocked: 1}}, expect: unknown}

  - name: ling_tight_wall
    about: Their buildings leave no gap for a zergling, so a run-by cannot work.
    enemy_race: [Protoss, Terran]
    priority: 25
    latch: no
    when: {any: [{walled: enemy_main, against: Zergling}, {walled: enemy_natural, against: Zergling}]}
    examples:
      - {walls: {in: enemy_natural, against: Zergling}, at: "3:00", expect: yes}
      - {walls: {in: enemy_natural, against: Zealot}, at: "3:00", expect: unknown}

  - name: gasless_pressure
    about: Basic units from two production buildings, with no gas.
    priority: 70
    when:
      - {absent: refineries, in: enemy_main, at: "3:00"}
      - unless: {started: refineries, by: "4:00"}
      - any:
          - [{started: Barracks, count: 2, by: "5:00"}, {unless: {time: expansion, by: "5:00"}}]
          - [{started: Gateway, count: 2, by: "5:00"}, {unless: {time: expansion, by: "5:00"}}]
          - [{started: Hatchery, count: 2, by: "5:00"}, {started: Spawning Pool, by: "3:00"}]
    examples:
      - {seen: {"3:10": 2 Gateway}, scouted: {"3:10": enemy_main}, expect: yes}
      - {seen: {"3:10": 2 Gateway}, expect: unknown}
      - {about: Three hatcheries take their gas late., ordered: {"1:40": Hatchery, "2:00": Spawning Pool, "3:10": Extractor}, expect: no}
      - {seen: {"2:50": [2 Gateway, {type: Assimilator, in: enemy_main}]}, expect: no}

  - name: naked_expand
    about: A second base with no static defence.
    false_alarms: Until 5:00 it is enough that we have seen none. After that we must have looked.
    priority: 40
    latch: no
    when:
      - {time: expansion, by: "5:00"}
      - unless: [defence_at_home, {started: static_defence, in: [enemy_main, enemy_natural], by: "7:00"}, {has: static_defence, at_least: 3}]
      - any:
          - unless: {time: now, after: "5:00"}
          - {absent: static_defence, in: enemy_natural, at: "4:30"}
          - {absent: static_defence, in: enemy_main, at: "4:30"}
    examples:
      - {seen: {"4:00": 2 Nexus}, expect: yes}
      - {seen: {"4:00": 2 Nexus}, at: "6:00", expect: unknown}
      - {seen: {"4:00": 2 Nexus}, scouted: {"4:40": enemy_natural}, at: "6:00", expect: yes}
      - {seen: {"4:00": 2 Nexus, "10:00": 9 Photon Cannon}, scouted: {"4:40": enemy_natural}, expect: unknown}
      - {seen: {"4:00": [2 Nexus, {type: Photon Cannon, in: enemy_natural}]}, expect: no}

  - name: safe_expand
    about: A second base behind static defence.
    priority: 40
    when: [{time: expansion, by: "5:00"}, defence_at_home]
    examples:
      - {seen: {"4:30": [2 Command Center, Bunker]}, expect: yes}
      - {seen: {"4:30": [2 Nexus, {type: Photon Cannon, in: our_natural}]}, expect: unknown}
      - {seen: {"4:30": 2 Command Center}, expect: unknown}

  - name: turtle
    about: Much early static defence.
    priority: 40
    when:
      - any:
          - [{started: static_defence, count: 2, by: "5:00"}, {unless: {time: expansion, by: "5:00"}}]
          - {started: [Photon Cannon, Creep Colony], count: 2, by: "3:28"}
          - {started: [Photon Cannon, Creep Colony], count: 3, by: "4:10"}
          - {started: [Photon Cannon, Creep Colony], count: 4, by: "4:52"}
          - {started: [Photon Cannon, Creep Colony], count: 5, by: "5:33"}
      - unless: {started: [static_defence, Creep Colony], in: proxy, by: "5:33"}
    examples:
      - {seen: {"4:40": 2 Bunker}, expect: yes}
      - {seen: {"4:40": {type: Bunker, count: 2, in: our_natural}}, expect: no}
      - {seen: {"4:40": [2 Bunker, 2 Command Center]}, expect: no}

  - name: greedy_third
    about: An early third base.
    priority: 40
    when:
      any:
        - {started: Nexus, count: 3, by: "7:00"}
        - {started: Command Center, count: 3, by: "10:00"}
        - {started: Hatchery, count: 2, in: expansion, by: "4:00"}
    examples:
      - {seen: {"7:00": 3 Nexus}, expect: yes}
      - {seen: {"9:00": 3 Nexus}, expect: unknown}

  - name: cloak_threat
    about: We will need detection.
    false_alarms: Archives for storm, a den for hydralisks, and vultures without mines.
    priority: 38
    when:
      any:
        - {started: [Templar Archives, Arbiter Tribunal, Lurker Aspect, Covert Ops, Spider Mines, Cloaking Field]}
        - [{started: Citadel of Adun}, {started: Zealot}]
        - [{started: Lair}, {started: Hydralisk Den}]
        - {started: Vulture, count: 4}
        - two_port_wraith
    examples:
      - {seen: {"8:00": High Templar}, expect: yes}
      - {seen: {"5:00": [Lair, Hydralisk]}, expect: yes}
      - {seen: {"5:00": Lair}, expect: unknown}

  - name: drop
    about: An early transport, so an attack can skip our front.
    priority: 60
    when: {any: [dark_templar_drop, early_reaver, dropship_harass, overlord_drop]}
    examples:
      - {seen: {"7:00": Dropship}, expect: yes}
      - {seen: {"7:00": Wraith}, expect: unknown}

conditions:
  - name: defence_at_home
    about: Early static defence that is not part of an attack on us.
    when:
      any:
        - {started: static_defence, in: [enemy_main, enemy_natural], by: "5:00"}
        - [{started: static_defence, by: "5:00"}, {unless: {started: static_defence, in: proxy}}]
    examples:
      - {seen: {"4:00": Bunker}, expect: yes}
      - {seen: {"4:00": [{type: Bunker, in: near_us}, {type: Bunker, in: enemy_natural}]}, expect: yes}
      - {seen: {"4:00": {type: Bunker, in: near_us}}, expect: unknown}

groups:
  - name: proxy_buildings
    about: A depot far from home is an expansion, and a refinery at ours a gas steal.
    of: buildings
    except: [depots, refineries]
