# An opener is defined by its order and supply, which a replay shows. A scout seldom does, so each also has a guess from
# the clock.
version: 1

plans:
  - name: five_rax
    about: A barracks on 5 or 6 supply.
    enemy_race: Terran
    slot: opener
    priority: 85
    when:
      - any: [{done: Barracks, by: "1:45"}, {arrives: Marine, by: "2:30"}]
      - unless: [{started: Barracks, min_supply: 7}, bbs]
    examples:
      - {seen: {"2:00": Marine}, expect: yes}
      - {seen: {"1:46": Barracks}, expect: unknown}

  - name: eight_rax
    about: Early marine pressure from a barracks on 7 or 8 supply, before a supply depot.
    enemy_race: Terran
    slot: opener
    priority: 70
    when:
      - any:
          - {started: Barracks, before: Supply Depot, by: "1:12"}
          - {done: Barracks, after: "1:45", by: "2:02", no_others: yes}
      - unless: [five_rax, bbs]
    examples:
      - {seen: {"1:35": {type: Barracks, state: unfinished, hp: 600}}, expect: yes}
      - {about: It may be older., seen: {"2:00": Barracks}, expect: unknown}
      - {ordered: {"0:55": Supply Depot, "1:25": Barracks}, expect: no}

  - name: bbs
    about: Two barracks before a supply depot.
    enemy_race: Terran
    slot: opener
    priority: 80
    when:
      - any:
          - {started: Barracks, count: 2, before: Supply Depot}
          - {done: Barracks, count: 2, by: "2:35"}
          - {done: Marine, count: 4, by: "2:55"}
          - {arrives: Marine, count: 4, by: "3:25"}
      - possibly: {started: Barracks, count: 2, before: Supply Depot}
    examples:
      - {seen: {"2:35": 2 Barracks}, expect: yes}
      - {seen: {"2:35": Barracks}, expect: unknown}
      - {ordered: {"1:20": Barracks, "1:50": Barracks, "2:00": Supply Depot}, expect: yes}
      - {ordered: {"0:55": Supply Depot, "1:20": Barracks, "1:40": Barracks}, expect: no}

  - name: proxy_rax
    about: Barracks built near us.
    false_alarms: An empty main also fits a wall at their natural that we did not see.
    enemy_race: Terran
    slot: current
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
    until: {any: [{time: now, after: "5:30"}, {started: Factory}]}
    examples:
      - {seen: {"2:00": {type: Barracks, in: near_us}}, expect: yes}
      - {seen: {"2:30": {type: Command Center, in: enemy_main}}, scouted: {"2:30": enemy_main}, expect: yes}
      - {seen: {"2:00": {type: Barracks, in: enemy_main}}, expect: unknown}
      - {ordered: {"2:05": Command Center, "2:25": Barracks}, at: "6:00", expect: unknown}

  - name: bunker_rush
    about: A bunker at our base.
    enemy_race: Terran
    slot: current
    priority: 90
    when: {started: Bunker, in: near_us, by: "5:00"}
    until: {any: [{time: now, after: "6:00"}, expansion]}
    examples:
      - {seen: {"3:00": {type: Bunker, in: our_natural}}, expect: yes}
      - {seen: {"3:00": {type: Bunker, in: enemy_natural}}, expect: unknown}

  - name: two_rax
    about: A second barracks before a factory or a second command center, usually on 11 and 13 supply.
    enemy_race: Terran
    slot: opener
    priority: 60
    when:
      - any:
          - {started: Barracks, count: 2, before: [Factory, {started: Command Center, count: 2}]}
          - {done: Barracks, count: 2, after: "2:35", by: "3:10", no_others: yes}
      - unless: early_barracks
    examples:
      - {seen: {"2:30": [Barracks, {type: Barracks, state: unfinished, hp: 600}]}, expect: yes}
      - {about: They may be older., seen: {"3:00": 2 Barracks}, expect: unknown}
      - {ordered: {"0:55": Supply Depot, "1:25": Barracks, "2:40": Barracks}, expect: yes}
      - {ordered: {"0:55": Supply Depot, "1:25": Barracks, "2:30": Factory, "3:00": Barracks}, expect: no}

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
    slot: opener
    priority: 45
    when:
      - any:
          - {started: Command Center, count: 2, before: Barracks}
          - [{done: Command Center, count: 2, by: "3:30"}, {unless: {done: Barracks, by: "2:45"}}]
      - possibly: {started: Command Center, count: 2, before: Barracks}
      - unless: [early_barracks, two_rax]
    examples:
      - {ordered: {"2:00": Command Center, "2:15": Barracks}, expect: yes}
      - {ordered: {"1:30": Barracks, "2:40": Command Center}, expect: no}

  - name: one_rax_expand
    about: One barracks, then a second command center before a factory.
    enemy_race: Terran
    slot: opener
    priority: 45
    when:
      - {started: Barracks}
      - any:
          - {started: Command Center, count: 2, before: Factory}
          - {done: Command Center, count: 2, by: "4:25"}
          - [{started: Bunker, in: enemy_natural, by: "4:00"}, {unless: {started: Refinery, by: "2:00"}}]
      - possibly: {started: Command Center, count: 2, before: Factory}
      - unless: [early_barracks, two_rax, cc_first, {apparently: {started: Factory, before: {started: Command Center, count: 2}}}]
    examples:
      - {ordered: {"1:30": Barracks, "2:40": Command Center}, expect: yes}
      - {ordered: {"2:00": Command Center, "2:15": Barracks}, expect: no}

  - name: one_factory
    about: One factory before a second barracks or command center. It is the standard mech opening.
    enemy_race: Terran
    slot: opener
    priority: 35
    when: [factory_opening, {unless: two_factory}]
    examples:
      - {seen: {"4:20": Vulture}, expect: yes}
      - {ordered: {"1:25": Barracks, "2:30": Factory, "3:15": Command Center, "3:50": Factory}, expect: yes}
      - {ordered: {"1:25": Barracks, "2:30": Factory, "3:15": Factory}, expect: no}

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
    about: A mech push from two factories, before a second command center or a starport.
    enemy_race: Terran
    slot: opener
    priority: 65
    when:
      - factory_opening
      - any:
          - {started: Factory, count: 2, before: [Starport, {started: Command Center, count: 2}]}
          - {done: Factory, count: 2, by: "4:40"}
      - unless: {apparently: {started: Command Center, count: 2, before: {started: Factory, count: 2}}}
    examples:
      - {seen: {"4:30": 2 Factory}, expect: yes}
      - {ordered: {"1:25": Barracks, "4:00": Factory, "4:15": Factory}, expect: yes}
      - {ordered: {"1:25": Barracks, "2:40": Factory, "4:00": Command Center, "5:00": Factory}, expect: no}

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
    slot: tech
    priority: 60
    when:
      - any:
          - {done: Goliath, count: 2, by: "5:30"}
          - {done: Goliath, count: 3, by: "6:15"}
          - [{done: Charon Boosters, by: "8:30"}, {started: Goliath, by: "7:00"}]
      - unless: two_port_wraith
    examples:
      - {seen: {"6:15": 3 Goliath}, expect: yes}
      - {seen: {"9:00": 3 Goliath}, expect: unknown}

  - name: two_port_wraith
    about: Harassment by cloaked wraiths.
    enemy_race: Terran
    slot: tech
    priority: 75
    when:
      any:
        - {started: Starport, count: 2, by: "5:30"}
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

  - name: academy_tech
    about: Stim packs or medics as their first tech.
    enemy_race: Terran
    slot: tech
    priority: 35
    latch: no
    when:
      - apparently: {started: [Stim Packs, Medic, Firebat], by: "8:00", before: [Machine Shop, Starport, Armory]}
      - unless: [two_port_wraith, goliath_push]
    examples:
      - {seen: {"6:00": Medic}, expect: yes}
      - {ordered: {"3:30": Machine Shop, "6:00": Medic}, expect: no}

  - name: starport_tech
    about: An early starport, for a wraith, a dropship, valkyries or a science vessel.
    enemy_race: Terran
    slot: tech
    priority: 35
    latch: no
    when: [{started: Starport, by: "5:30"}, {unless: [two_port_wraith, goliath_push, academy_tech]}]
    examples:
      - {seen: {"6:00": Wraith}, expect: yes}
      - {ordered: {"7:00": Starport}, expect: no}

  - name: vulture_tech
    about: Mines or vulture speed before siege mode.
    enemy_race: Terran
    slot: tech
    priority: 35
    latch: no
    when:
      - apparently: {started: [Spider Mines, Ion Thrusters], by: "8:00", before: Tank Siege Mode}
      - unless: [two_port_wraith, goliath_push, academy_tech, starport_tech]
    examples:
      - {seen: {"6:00": Spider Mines}, expect: yes}
      - {ordered: {"4:00": Tank Siege Mode, "5:00": Spider Mines}, expect: no}

  - name: siege_tech
    about: Siege mode as their first research.
    enemy_race: Terran
    slot: tech
    priority: 35
    latch: no
    when:
      - {started: Tank Siege Mode, by: "8:00"}
      - unless: [two_port_wraith, goliath_push, academy_tech, starport_tech, vulture_tech]
    examples:
      - {seen: {"6:00": Tank Siege Mode}, expect: yes}
      - {ordered: {"4:00": Spider Mines, "5:00": Tank Siege Mode}, expect: no}

  - name: bio
    about: An infantry army.
    enemy_race: Terran
    slot: current
    priority: 50
    latch: no
    when:
      - any:
          - {started: Barracks, count: 3}
          - - any: [{started: [Stim Packs, Medic]}, {started: Marine, count: 16}]
            - unless: {started: Vulture, count: 4}
          - - {has: infantry, at_least: 12}
            - apparently: {has: infantry, more_than: {has: factory_units, times: 2}}
      - unless: mech
    examples:
      - {seen: {"6:00": [8 Marine, 2 Medic]}, expect: yes}
      - {about: They have switched., seen: {"6:00": [8 Marine, 2 Medic], "14:00": 12 Siege Tank}, expect: unknown}
      - {seen: {"6:00": [Medic, 5 Vulture]}, expect: unknown}

  - name: mech
    about: An army from factories.
    enemy_race: Terran
    slot: current
    priority: 50
    latch: no
    when:
      any:
        - - {has: [Siege Tank, Goliath], at_least: 4}
          - apparently: {has: [Siege Tank, Goliath], more_than: {has: infantry, times: 0.5}}
        - - {started: Factory, count: 2, by: "8:00"}
          - unless: [{started: Barracks, count: 2, by: "8:00"}, {started: Marine, count: 7, by: "8:00"}]
    examples:
      - {seen: {"10:00": [4 Siege Tank, 4 Marine]}, expect: yes}
      - {seen: {"10:00": [4 Siege Tank, 20 Marine]}, expect: unknown}

conditions:
  - name: early_barracks
    about: A barracks before a supply depot.
    enemy_race: Terran
    when: {any: [five_rax, eight_rax, bbs]}
    examples:
      - {seen: {"2:00": Marine}, expect: yes}
      - {ordered: {"0:55": Supply Depot, "1:25": Barracks}, expect: no}

  - name: factory_opening
    about: A factory after one barracks, before a second command center.
    enemy_race: Terran
    when:
      - any:
          - {started: Factory, before: {started: Command Center, count: 2}}
          - {done: Refinery, by: "2:25"}
          - {done: Factory, by: "4:15"}
          - {done: Factory, count: 2, by: "4:40"}
          - {arrives: Vulture, by: "5:05"}
      - possibly: {started: Factory, before: {started: Command Center, count: 2}}
      - unless: [early_barracks, two_rax, cc_first, one_rax_expand]
    examples:
      - {seen: {"4:20": Vulture}, expect: yes}
      - {ordered: {"1:25": Barracks, "2:40": Command Center, "3:40": Factory}, expect: no}
