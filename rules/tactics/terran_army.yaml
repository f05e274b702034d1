# The units and research with which terran answers a plan.
version: 1

tactics:
  - name: siege_against_ground_army
    about: Tanks in siege mode outrange dragoons, hydralisks, lurkers, reavers and static defence.
    self_race: Terran
    priority: 80
    when:
      - any:
          - [{any: [two_gate_goon, three_gate_goon, four_gate_goon, five_gate_goon]}, {time: now, by: "9:00"}]
          - [{any: [hydra_bust, lurker_rush, reaver_drop, two_factory, three_factory, siege_tech, siege_expand, fake_double]}, {time: now, by: "9:00"}]
          - {has: [Dragoon, Lurker, Siege Tank], at_least: 3}
      - unless: cannot_afford_tech
      # Against zerg, a bunker and infantry come before a factory.
      - any: [{enemy_race: [Protoss, Terran]}, {own: Factory, under_way: yes}, {has: Lurker}]
    get: Tank Siege Mode
    examples:
      - {seen: {"4:45": [Hydralisk Den, 6 Hydralisk]}, own: 2 Barracks, expect: no}
      - {seen: {"4:45": [Hydralisk Den, 6 Hydralisk]}, own: Factory, expect: yes}
      - {seen: {"6:00": 5 Dragoon}, expect: yes}
      - {seen: {"6:00": 5 Dragoon}, own: Tank Siege Mode, expect: no}

  - name: tanks_against_ground_army
    about: Add tanks as their dragoons, hydralisks, lurkers, goliaths or tanks grow in number.
    self_race: Terran
    priority: 70
    when:
      - any: [mass_dragoons, hydra_lurker, lair_hydra, spire_into_hydra, mech, goliath_push]
      - {has: [Dragoon, Hydralisk, Lurker, Siege Tank, Goliath], at_least: 3}
      - unless: [mass_carriers, cannot_afford_tech]
      - any:
          - {enemy_race: [Protoss, Terran]}
          - {has: Lurker}
          - {has: Hydralisk, at_least: 10}
    get: Siege Tank
    count: {for_every: 2, of: {estimate: [Dragoon, Lurker, Siege Tank, Goliath]}, min: 3, max: 18}
    examples:
      - {seen: {"8:00": 10 Dragoon}, expect: yes}
      - {seen: {"8:00": 10 Dragoon}, own: 18 Siege Tank, expect: no}

  - name: tanks_against_infantry
    about: In a terran mirror, tanks outrange infantry.
    self_race: Terran
    priority: 70
    when:
      - bio
      - {has: infantry, at_least: 8}
      - unless: cannot_afford_tech
    get: Siege Tank
    count: {for_every: 5, of: {estimate: infantry}, min: 2, max: 10}
    examples:
      - {seen: {"8:00": 20 Marine}, expect: yes}
      - {seen: {"8:00": 2 Marine}, expect: no}

  - name: vultures_against_zealots
    about: Vultures outrun zealots, and their mines shield our tanks.
    self_race: Terran
    priority: 70
    when:
      - any:
          - [{any: [speedlot, zealot_archon]}, {time: now, by: "10:00"}]
          - [mass_zealots, {has: Zealot, at_least: 4}]
          - {has: Zealot, at_least: 8}
      - unless: cannot_afford_tech
    get: Vulture
    count: {of: {estimate: Zealot}, min: 4, max: 24}
    examples:
      - {seen: {"9:00": 10 Zealot}, expect: yes}
      - {seen: {"9:00": 10 Dragoon}, expect: no}

  - name: goliaths_against_air
    about: Goliaths outrange wraiths, and trade well with carriers, battlecruisers and guardians.
    self_race: Terran
    priority: 80
    when:
      - any:
          - [mass_carriers, {has: Carrier}]
          - [fast_carrier, {time: now, by: "14:00"}]
          - {has: [Carrier, Battlecruiser, Guardian]}
          - [{any: two_port_wraith}, {time: now, by: "9:00"}]
          - {has: [Wraith, Scout], at_least: 3}
    get: Goliath
    count: {of: {has: [Carrier, Battlecruiser], times: 3}, min: 4, max: 30}
    examples:
      - {seen: {"15:00": 8 Carrier}, get: Goliath, expect: yes}
      - {seen: {"15:00": 8 Carrier}, own: 24 Goliath, expect: no}

  - name: goliath_range_against_capital_ships
    about: Without their range upgrade, goliaths cannot reach a carrier or a guardian.
    self_race: Terran
    priority: 80
    when: {any: [{has: [Carrier, Battlecruiser, Guardian]}, [fast_carrier, {time: now, by: "14:00"}]]}
    get: Charon Boosters
    examples:
      - {seen: {"15:00": 8 Carrier}, expect: yes}
      - {seen: {"15:00": 8 Carrier}, own: Charon Boosters, expect: no}

  - name: infantry_against_zerg
    about: Marines with medics beat mutalisks, hydralisks and zerglings at the same cost.
    self_race: Terran
    priority: 65
    when:
      - any:
          - [{any: [one_hatch_muta, two_hatch_muta, three_hatch_muta]}, {time: now, by: "9:00"}]
          - [{any: [hydra_bust, lair_hydra, spire_into_hydra]}, {time: now, by: "9:00"}]
          - [{any: [mass_mutalisks, mass_zerglings]}, {has: [Mutalisk, Zergling], at_least: 4}]
      - unless: [cannot_afford_tech, {own: Factory, count: 2}]
    get: Marine
    count: {of: {enemy: estimated_supply}, min: 12, max: 48}
    examples:
      - {seen: {"7:00": 9 Mutalisk}, expect: yes}
      - {seen: {"7:00": 9 Mutalisk}, own: 3 Factory, expect: no}

  - name: goliaths_against_mutalisks
    about: An army from factories needs goliaths against mutalisks.
    self_race: Terran
    priority: 75
    when:
      - {own: Factory, count: 2}
      - unless: {own: Marine, count: 16}
      - any:
          - {has: Mutalisk, at_least: 3}
          - [{any: [one_hatch_muta, two_hatch_muta, three_hatch_muta]}, {time: now, by: "9:00"}]
    get: Goliath
    count: {of: {estimate: Mutalisk}, min: 4, max: 24}
    examples:
      - {seen: {"7:00": 9 Mutalisk}, own: 3 Factory, expect: yes}
      - {seen: {"7:00": 9 Mutalisk}, expect: no}

  - name: vessels_against_lurkers_and_spells
    about: Science vessels detect for a moving army, and their spells answer lurkers, defilers and arbiters.
    self_race: Terran
    priority: 65
    when:
      - {own: Factory}
      - unless: cannot_afford_tech
      - any:
          - {has: [Lurker, Defiler, Arbiter]}
          - [hive_army, {has: [Ultralisk, Guardian]}]
          - {has: Mutalisk, at_least: 9}
    get: Science Vessel
    count: {for_every: 3, of: {has: [Lurker, Defiler, Arbiter, Ultralisk]}, max: 6}
    examples:
      - {seen: {"11:00": 4 Lurker}, own: Factory, expect: yes}
      - {seen: {"11:00": 4 Lurker}, own: [Factory, 2 Science Vessel], expect: no}

  - name: scans_against_mines
    about: Scan ahead of the army, as their vultures lay mines.
    self_race: Terran
    priority: 60
    when:
      - any:
          - {any: [vulture_tech, two_factory_vultures]}
          - {started: Spider Mines}
      - unless: cannot_afford_tech
    get: Comsat Station
    examples:
      - {seen: {"6:00": Spider Mines}, expect: yes}
      - {seen: {"6:00": Spider Mines}, own: Comsat Station, expect: no}

  - name: turret_against_early_air
    about: One turret at the workers stops a lone wraith, scout or shuttle.
    self_race: Terran
    priority: 60
    when:
      - any: [starport_tech, stargate_tech, one_base_corsair, reaver_drop, corsair_reaver]
      - {time: now, by: "9:00"}
      - {started: [Wraith, Dropship, Scout, Shuttle]}
      - unless: {own: Goliath}
    get: Missile Turret
    where: our_mineral_line
    examples:
      - {seen: {"6:30": [Reaver, Shuttle]}, expect: yes}
      - {seen: {"6:30": [Reaver, Shuttle]}, own: Missile Turret, expect: no}
