version: 1

plans:
  - name: five_rax
    about: A barracks on 5 supply.
    enemy_race: Terran
    priority: 85
    when:
      any:
        - {done: Barracks, by: "1:45"}
        - {arrives: Marine, by: "2:30"}
    examples:
      - {seen: {"2:00": Marine}, expect: yes}
      - {seen: {"1:46": Barracks}, expect: unknown}

  - name: eight_rax
    about: Early marine pressure from a barracks on 8 supply.
    enemy_race: Terran
    priority: 70
    when:
      - {done: Barracks, after: "1:45", by: "2:02", no_others: yes}
      - unless: five_rax
    examples:
      - {seen: {"1:35": {type: Barracks, state: unfinished, hp: 600}}, expect: yes}
      - {about: It may be older., seen: {"2:00": Barracks}, expect: unknown}
      - {seen: {"1:40": Barracks}, expect: no}

  - name: bbs
    about: Two barracks before a supply depot.
    enemy_race: Terran
    priority: 80
    when:
      any:
        - {done: Barracks, count: 2, by: "2:35"}
        - {done: Marine, count: 4, by: "2:55"}
        - {arrives: Marine, count: 4, by: "3:25"}
    examples:
      - {seen: {"2:35": 2 Barracks}, expect: yes}
      - {seen: {"2:35": Barracks}, expect: unknown}

  - name: proxy_rax
    about: Barracks built near us.
    false_alarms: An empty main also fits a wall at their natural that we did not see.
    enemy_race: Terran
    priority: 90
    when:
      any:
        - {started: Barracks, in: proxy, by: "3:30"}
        - {seen: Marine, in: our_bases, by: "2:45"}
        - - {absent: [Barracks, Refinery], in: enemy_main, at: "2:20"}
          - {started: Command Center, in: enemy_main, by: "4:00"}
          - possibly: {started: Barracks, by: "2:00"}
          - unless:
              - {started: Barracks, in: expansion, by: "4:00"}
              - {started: Barracks, in: [enemy_main, enemy_half], by: "2:20"}
              - {time: expansion, by: "4:00"}
    examples:
      - {seen: {"2:00": {type: Barracks, in: near_us}}, expect: yes}
      - {seen: {"2:30": {type: Command Center, in: enemy_main}}, scouted: {"2:30": enemy_main}, expect: yes}
      - {seen: {"2:00": {type: Barracks, in: enemy_main}}, expect: unknown}
      - {ordered: {"2:05": Command Center, "2:25": Barracks}, at: "6:00", expect: unknown}

  - name: bunker_rush
    about: A bunker at our base.
    enemy_race: Terran
    priority: 90
    when: {started: Bunker, in: near_us, by: "5:00"}
    examples:
      - {seen: {"3:00": {type: Bunker, in: our_natural}}, expect: yes}
      - {seen: {"3:00": {type: Bunker, in: enemy_natural}}, expect: unknown}

  - name: two_rax
    about: Barracks on 11 and 13 supply.
    enemy_race: Terran
    priority: 60
    when:
      - {done: Barracks, count: 2, after: "2:35", by: "3:00", no_others: yes}
      - unless: bbs
    examples:
      - {seen: {"2:30": [Barracks, {type: Barracks, state: unfinished, hp: 600}]}, expect: yes}
      - {about: They may be older., seen: {"3:00": 2 Barracks}, expect: unknown}
      - {seen: {"2:30": 2 Barracks}, expect: no}

  - name: two_rax_academy
    about: A push with medics from one base.
    enemy_race: Terran
    priority: 65
    when:
      - {done: Barracks, count: 2, by: "5:10"}
      - any: [{done: Academy, by: "5:10"}, {done: [Stim Packs, Medic, Firebat], by: "6:00"}]
      - unless: {time: expansion, by: "4:00"}
    examples:
      - {seen: {"3:30": 2 Barracks, "6:00": Medic}, expect: yes}
      - {seen: {"3:30": [2 Barracks, 2 Command Center], "6:00": Medic}, expect: no}

  - name: four_rax
    about: A marine push from four barracks.
    enemy_race: Terran
    priority: 70
    when:
      any:
        - {done: Barracks, count: 4, by: "7:00"}
        - {done: Marine, count: 24, by: "7:00"}
    examples:
      - {seen: {"6:30": 4 Barracks}, expect: yes}
      - {seen: {"6:30": 3 Barracks}, expect: unknown}

  - name: wall_in
    about: Buildings close their main or natural to zealots. Without terrain, the bot may set the value enemy_walled.
    enemy_race: Terran
    priority: 30
    when:
      - any:
          - {walled: enemy_main, against: Zealot}
          - {walled: enemy_natural, against: Zealot}
          - {value: enemy_walled}
      - {time: now, by: "5:00"}
    examples:
      - {walls: {in: enemy_main, against: Zealot}, at: "3:00", expect: yes}
      - {walls: {in: enemy_main, against: Dragoon}, at: "3:00", expect: unknown}
      - {values: {"3:00": {enemy_walled: 1}}, expect: yes}
      - {values: {"3:00": {enemy_walled: 0}}, expect: unknown}

  - name: cc_first
    about: A second command center before a barracks.
    enemy_race: Terran
    priority: 45
    when:
      - {done: Command Center, count: 2, by: "4:00"}
      - unless: {done: Barracks, by: "2:45"}
    examples:
      - {ordered: {"2:00": Command Center, "2:15": Barracks}, expect: yes}
      - {ordered: {"1:30": Barracks, "2:40": Command Center}, expect: no}

  - name: one_rax_expand
    about: A barracks, then a second command center.
    enemy_race: Terran
    priority: 45
    when:
      - {done: Barracks, by: "3:20"}
      - any:
          - {done: Command Center, count: 2, by: "4:30"}
          - {started: Bunker, in: enemy_natural, by: "4:00"}
      - unless: cc_first
    examples:
      - {ordered: {"1:30": Barracks, "2:40": Command Center}, expect: yes}
      - {ordered: {"2:00": Command Center, "2:15": Barracks}, expect: no}

  - name: one_factory
    about: The standard mech opening.
    enemy_race: Terran
    priority: 35
    when:
      - any:
          - {done: Refinery, by: "2:30"}
          - {done: Factory, by: "4:15"}
          - {arrives: Vulture, by: "5:05"}
      - unless: [two_factory, {done: Barracks, count: 2, by: "3:30"}]
    examples:
      - {seen: {"4:20": Vulture}, expect: yes}
      - {seen: {"4:20": 2 Factory}, expect: no}

  - name: siege_expand
    about: Tanks cover a second base after one factory.
    enemy_race: Terran
    priority: 45
    when:
      - {done: Factory, by: "4:30"}
      - {time: expansion, by: "6:00"}
      - any: [wall_in, {started: Tank Siege Mode, by: "6:00"}, [{started: Bunker, by: "6:00"}, {unless: bunker_rush}]]
      - unless: [two_factory, {started: [Spider Mines, Ion Thrusters], before: Tank Siege Mode}]
    examples:
      - {ordered: {"2:40": Factory, "4:10": Tank Siege Mode, "4:30": Command Center}, expect: yes}
      - {ordered: {"2:40": Factory, "4:00": Spider Mines, "4:30": Command Center, "5:00": Tank Siege Mode}, expect: no}

  - name: fake_double
    about: A poke with marines and a tank after one factory.
    enemy_race: Terran
    priority: 55
    when:
      - one_factory
      - any: [{done: Marine, count: 5, by: "4:30"}, {done: Marine, count: 6, by: "6:00"}]
    examples:
      - {seen: {"3:50": Factory, "5:20": [6 Marine, Siege Tank]}, expect: yes}
      - {seen: {"3:50": Factory, "5:20": [2 Marine, Siege Tank]}, expect: unknown}

  - name: two_factory
    about: A mech push from one base.
    enemy_race: Terran
    priority: 65
    when: {done: Factory, count: 2, by: "4:40"}
    examples:
      - {seen: {"4:30": 2 Factory}, expect: yes}
      - {ordered: {"2:40": Factory, "5:00": Factory}, expect: no}

  - name: two_factory_vultures
    about: Many early vultures, with speed and mines.
    false_alarms: One factory can research mines this early too.
    enemy_race: Terran
    priority: 70
    when:
      any:
        - {arrives: Vulture, count: 2, by: "4:35"}
        - {done: Vulture, count: 4, by: "5:50"}
        - {arrives: Vulture, count: 6, by: "6:10"}
        - [{done: Spider Mines, by: "6:00"}, {done: Ion Thrusters, by: "6:45"}]
        - [two_factory, {done: [Spider Mines, Ion Thrusters], by: "6:45"}]
    examples:
      - {seen: {"5:10": 4 Vulture}, expect: yes}
      - {seen: {"5:10": 2 Vulture}, expect: unknown}

  - name: three_factory
    about: A mech all-in.
    enemy_race: Terran
    priority: 75
    when:
      any:
        - {done: Factory, count: 3, by: "5:00"}
        - {arrives: Vulture, count: 8, by: "6:10"}
    examples:
      - {seen: {"5:00": 3 Factory}, expect: yes}
      - {seen: {"7:00": 3 Factory}, expect: unknown}

  - name: goliath_push
    about: Early goliaths, mostly against zerg.
    enemy_race: Terran
    priority: 60
    when:
      any:
        - {done: Goliath, count: 2, by: "5:30"}
        - {done: Goliath, count: 3, by: "6:15"}
        - {done: Charon Boosters, by: "8:30"}
    examples:
      - {seen: {"6:15": 3 Goliath}, expect: yes}
      - {seen: {"9:00": 3 Goliath}, expect: unknown}

  - name: two_port_wraith
    about: Harassment by cloaked wraiths.
    enemy_race: Terran
    priority: 75
    when:
      any:
        - {done: Starport, count: 2, by: "5:15"}
        - {arrives: Wraith, count: 2, by: "6:30"}
        - {done: Cloaking Field, by: "7:30"}
    examples:
      - {seen: {"5:50": 2 Wraith}, expect: yes}
      - {seen: {"5:50": Wraith}, expect: unknown}

  - name: dropship_harass
    about: An early dropship.
    enemy_race: Terran
    priority: 65
    when: {done: Dropship, by: "8:00"}
    examples:
      - {seen: {"7:30": Dropship}, expect: yes}
      - {seen: {"14:00": Dropship}, expect: unknown}

  - name: bio
    about: An infantry army.
    enemy_race: Terran
    priority: 50
    when:
      any:
        - {started: Barracks, count: 3}
        - - any: [{started: [Stim Packs, Medic]}, {started: Marine, count: 16}]
          - unless: {started: Vulture, count: 4}
        - - {has: infantry, at_least: 12}
          - apparently: {has: infantry, more_than: {has: factory_units, times: 2}}
    examples:
      - {seen: {"6:00": [8 Marine, 2 Medic]}, expect: yes}
      - {seen: {"6:00": [Medic, 5 Vulture]}, expect: unknown}

  - name: mech
    about: An army from factories.
    enemy_race: Terran
    priority: 50
    when:
      any:
        - - {has: [Siege Tank, Goliath], at_least: 4}
          - apparently: {has: [Siege Tank, Goliath], more_than: {has: infantry, times: 0.5}}
        - - {started: Factory, count: 2, by: "8:00"}
          - unless: [{started: Barracks, count: 2, by: "8:00"}, {started: Marine, count: 7, by: "8:00"}]
    examples:
      - {seen: {"10:00": [4 Siege Tank, 4 Marine]}, expect: yes}
      - {seen: {"10:00": [4 Siege Tank, 20 Marine]}, expect: unknown}
