version: 1

groups:
  - {name: parasite_hosts, of: [Carrier, Arbiter, Battlecruiser, Science Vessel]}
  - name: ranged_units
    about: Those whose shots miss under a swarm.
    of: [Marine, Ghost, Vulture, Goliath, Wraith, Battlecruiser, Dragoon, Scout, Carrier, Hydralisk, Mutalisk]
  - name: swarm_breakers
    about: Melee and splash, which a swarm does not stop.
    of: [Zealot, Reaver, Archon, Dark Templar, Firebat, Zergling, Lurker, Ultralisk]

tactics:
  - name: burrow_watch
    about: Burrow zerglings at up to four of the enemy's next bases, to see and delay each expansion.
    false_alarms: A scan clears a watcher quickly, though it still costs the enemy time.
    self_race: Zerg
    enemy_race: [Protoss, Terran]
    priority: 40
    when:
      - unless: [in_danger, {started: Comsat Station}]
      - any:
          - {own: Burrowing, under_way: yes}
          # The research pays only if it can delay their second base, and our own opening comes first.
          - - {time: now, by: "8:00"}
            - unless: [expansion, [{our: workers}, {our: workers, less_than: 16}]]
      - not: {usually: mobile_detection, before: expansion, default: no}
      - not: {usually: turret, before: expansion, default: no}
      - any: [expansion, {unless: mobile_detection}]
    get: Burrowing
    count: 4
    ready_by: {last: [{usual: expansion, quantile: 0.2, default: "5:00"}, "5:00"]}
    learn: timing
    action: burrow
    where: next_expansions
    examples:
      - {enemy_race: Protoss, expect: yes, get: Burrowing}
      - {enemy_race: Protoss, history: {mobile_detection: "6:00", expansion: "8:00"}, expect: no}
      - {enemy_race: Terran, history: {turret: "5:00", expansion: "6:00"}, expect: no}
      - {about: Too few drones., enemy_race: Terran, own: 10 Drone, at: "2:30", expect: no}
      - {about: They have expanded., seen: {"4:00": 2 Nexus}, own: 20 Drone, expect: no}
      - {about: It is paid for., seen: {"4:00": 2 Nexus}, own: [20 Drone, Burrowing], expect: yes}
      - {about: One base and an observer., seen: {"6:30": Observer}, expect: no}
      - {about: Two barracks are coming., seen: {"2:24": 2 Barracks}, expect: no}
      - {about: A zealot all-in., seen: {"3:20": [3 Gateway, 5 Zealot]}, at: "5:00", expect: no}
      - {enemy_race: Zerg, expect: no}

  - name: unburrow_when_detected
    about: >-
      Pull back the watchers that a detector covers, and do not burrow there again at once. The last one stays, as
      it still costs the enemy time. The bot sets the value watchers to how many are burrowed.
    reason: A detector covers a base that we watch.
    self_race: Zerg
    priority: 60
    when:
      - {value: watchers, at_least: 2}
      - any: [{threat: detection, in: expansion, margin: 1}, {value: watchers_detected, default: 0}]
    hold: "0:10"
    rest: "0:20"
    action: unburrow
    where: detected_watchers
    examples:
      - {seen: {"7:00": {type: Observer, in: expansion}}, values: {watchers: 3}, at: "7:02", expect: yes}
      - {seen: {"7:00": {type: Observer, in: expansion}}, values: {watchers: 1}, at: "7:02", expect: no}
      - about: The detector flickers, and the advice does not.
        enemy_race: Protoss
        values: {"7:00": {watchers: 3, watchers_detected: 1}, "7:02": {watchers_detected: 0}}
        at: "7:05"
        expect: yes
      - about: Nor does it come straight back.
        enemy_race: Protoss
        values: {"7:00": {watchers: 3, watchers_detected: 1}, "7:02": {watchers_detected: 0}, "7:15": {watchers_detected: 1}}
        expect: no

  - name: burrow_before_reavers
    about: Research burrow before a reaver drop that has no observer.
    self_race: Zerg
    enemy_race: Protoss
    priority: 60
    when: [{started: Robotics Support Bay}, {time: now, by: "10:00"}, {unless: [{started: Observatory}, in_danger]}]
    get: Burrowing
    ready_by: [{arrives: Reaver}, {done: Robotics Support Bay, plus: "0:44", travel: Shuttle}]
    examples:
      - {seen: {"6:00": Robotics Support Bay}, expect: yes, get: Burrowing}
      - {seen: {"6:00": [Robotics Support Bay, Observatory]}, expect: no}

  - name: burrow_drones
    about: Burrow drones while a reaver without an observer is at our base.
    self_race: Zerg
    enemy_race: Protoss
    priority: 90
    when:
      - any:
          - {has: Reaver, in: our_bases}
          - [{has: Shuttle, in: our_bases}, {started: Robotics Support Bay}]
      - unless: {has: Observer, in: near_us}
    use: Burrowing
    hold: "0:05"
    action: burrow
    where: our_mineral_line
    examples:
      - {seen: {"7:30": {type: Reaver, in: our_main}}, own: Burrowing, expect: yes}
      - {seen: {"7:30": [{type: Reaver, in: our_main}, {type: Observer, in: our_main}]}, own: Burrowing, expect: no}
      - {seen: {"7:30": {type: Reaver, in: our_main}}, expect: no}

  - name: queen_infest
    about: Bring a queen to attacks on a terran base, to take a command center that is below half its hit points.
    self_race: Zerg
    enemy_race: Terran
    priority: 30
    when:
      - any: [{own: Queen}, [{own: Queens Nest}, {own: Drone, count: 35}, {has: Command Center, state: lifted}]]
      - unless: in_danger
    get: Queen
    action: infest
    targets: Command Center
    examples:
      - {own: [Lair, Queens Nest, Queen], expect: yes, get: Queen}
      - {seen: {"14:00": {type: Command Center, state: lifted}}, own: [Lair, Queens Nest, 40 Drone], expect: yes}
      - {about: The nest is for a hive., own: [Lair, Queens Nest, 40 Drone], expect: no}
      - {enemy_race: Zerg, own: [Lair, Queens Nest], expect: no}

  - name: queen_parasite
    about: Parasite a costly flyer, which then scouts for us as long as it lives.
    self_race: Zerg
    enemy_race: [Protoss, Terran]
    priority: 35
    when: [{has: parasite_hosts}, {own: Queens Nest}, {unless: in_danger}]
    get: Queen
    action: parasite
    targets: parasite_hosts
    examples:
      - {seen: {"14:00": Carrier}, own: Queens Nest, expect: yes}
      - {seen: {"14:00": Dragoon}, own: Queens Nest, expect: no}

  - name: queen_ensnare
    about: Ensnare slows massed marines, wraiths and corsairs, and reveals cloaked units.
    self_race: Zerg
    enemy_race: [Protoss, Terran]
    priority: 40
    when:
      - {own: Queens Nest}
      - unless: in_danger
      - any:
          - {has: Marine, at_least: 20}
          - {has: [Wraith, Corsair], at_least: 5}
          - {has: [Dark Templar, Ghost], at_least: 4}
          - {started: [Cloaking Field, Arbiter]}
    get: Ensnare
    learn: timing
    hold: "1:00"
    action: ensnare
    targets: [Wraith, Corsair, Dark Templar, Ghost, Marine]
    examples:
      - {seen: {"9:00": 6 Corsair}, own: Queens Nest, expect: yes, get: Ensnare}
      - {seen: {"9:00": 2 Corsair}, own: Queens Nest, expect: no}

  - name: queen_broodling
    about: Spawn broodlings kills a tank or a high templar outright.
    self_race: Zerg
    enemy_race: [Protoss, Terran]
    priority: 40
    when:
      - {own: Queens Nest}
      - unless: in_danger
      - any: [{has: Siege Tank, at_least: 6}, {has: High Templar, at_least: 3}]
    get: Spawn Broodlings
    learn: timing
    hold: "1:00"
    action: spawn_broodlings
    targets: [Siege Tank, High Templar]
    examples:
      - {seen: {"12:00": 7 Siege Tank}, own: Queens Nest, expect: yes}
      - {seen: {"12:00": 2 Siege Tank}, own: Queens Nest, expect: no}

  - name: dark_swarm
    about: Fight under a swarm against an army that is mostly ranged.
    self_race: Zerg
    priority: 60
    when:
      - {own: Hive, under_way: yes}
      - {has: ranged_units, at_least: 10}
      - apparently: {has: ranged_units, more_than: {has: swarm_breakers, times: 1.5}}
    get: Defiler
    hold: "0:30"
    action: dark_swarm
    targets: ranged_units
    examples:
      - {seen: {"13:00": [20 Marine, 2 Firebat]}, own: Hive, expect: yes, get: Defiler}
      - {seen: {"13:00": [10 Dragoon, 10 Zealot, 2 Reaver]}, own: Hive, expect: no}

  - name: plague
    about: Plague a massed army, or massed capital ships.
    self_race: Zerg
    priority: 50
    when:
      - {own: Defiler Mound}
      - unless: in_danger
      - any:
          - {has: [infantry, factory_units, Zealot, Dragoon, Hydralisk, Mutalisk], at_least: 24}
          - {has: [Carrier, Battlecruiser, Science Vessel, Corsair, Reaver], at_least: 5}
    get: Plague
    hold: "1:00"
    action: plague
    targets: [Science Vessel, Battlecruiser, Carrier, Reaver, Corsair, Siege Tank, Marine, Zealot, Dragoon, Mutalisk, Hydralisk]
    examples:
      - {seen: {"15:00": 30 Marine}, own: Defiler Mound, expect: yes, get: Plague}
      - {seen: {"15:00": 10 Marine}, own: Defiler Mound, expect: no}

  - name: lurkers_aim_far
    about: A lurker's spines hit all along their line, so aim at the farthest target in range.
    self_race: Zerg
    priority: 20
    use: Lurker
    action: attack
    aim: farthest
    examples:
      - {enemy_race: Terran, own: Lurker, expect: yes, use: Lurker}
      - {enemy_race: Terran, own: Hydralisk, expect: no}
