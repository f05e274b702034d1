# The units and research with which zerg answers a plan.
version: 1

tactics:
  - name: hydralisks_against_protoss
    about: Hydralisks beat dragoons, corsairs, archons and carriers at the same cost.
    self_race: Zerg
    priority: 70
    when:
      - any:
          - [{any: [two_gate_goon, three_gate_goon, four_gate_goon, five_gate_goon]}, {time: now, by: "10:00"}]
          - [{any: [one_base_corsair, corsair_reaver, reaver_drop, speedlot, zealot_archon, fast_carrier]}, {time: now, by: "10:00"}]
          - [stargate_tech, {has: [Corsair, Scout], at_least: 2}]
          - [{any: [mass_dragoons, mass_carriers]}, {has: [Dragoon, Carrier], at_least: 2}]
      - unless: [cannot_afford_tech, {own: [Mutalisk, Ultralisk], count: 8}]
    get: Hydralisk
    count: {of: {enemy: estimated_supply, times: 0.8}, min: 6, max: 48}
    examples:
      - {seen: {"8:00": 8 Dragoon}, expect: yes}
      - {seen: {"8:00": 8 Dragoon}, own: 48 Hydralisk, expect: no}

  - name: lurkers_against_infantry_and_zealots
    about: Lurkers kill marines and zealots by the line.
    self_race: Zerg
    priority: 70
    when:
      - any:
          - [{any: [bio, academy_tech]}, {has: infantry, at_least: 8}]
          - [mass_zealots, {has: Zealot, at_least: 8}]
      - {own: [Lair, Hive], under_way: yes}
      - any:
          - {time: now, after: "8:00"}
          - unless: {own: Spire, under_way: yes}
      - unless: cannot_afford_tech
    get: Lurker
    count: {for_every: 5, of: {estimate: [infantry, Zealot]}, min: 3, max: 12}
    examples:
      - {seen: {"9:00": 20 Marine}, own: Lair, expect: yes}
      - {seen: {"9:00": 20 Marine}, own: [Lair, 12 Lurker], expect: no}

  - name: sunken_against_vultures
    about: One sunken colony at each entrance keeps vultures from the drones.
    self_race: Zerg
    priority: 84
    when:
      - any:
          - {any: [vulture_tech, two_factory_vultures]}
          - {has: Vulture}
          - {any: [one_factory, two_factory]}
      - {time: now, by: "7:00"}
    get: Sunken Colony
    ready_by: [{arrives: Vulture}, {done: Factory, plus: "0:19", travel: Vulture, to: our_natural}, "4:45"]
    where: our_natural
    examples:
      - {seen: {"4:30": Vulture}, expect: yes}
      - {seen: {"4:30": Vulture}, own: Sunken Colony, expect: no}

  - name: hydralisks_against_mech_and_wraiths
    about: Hydralisks beat vultures, goliaths and wraiths.
    self_race: Zerg
    priority: 68
    when:
      - any:
          - [{any: [two_port_wraith, goliath_push, three_factory]}, {time: now, by: "10:00"}]
          - [starport_tech, {has: [Wraith, Valkyrie]}]
          - [mech, {has: [Vulture, Goliath], at_least: 5}]
      - unless: cannot_afford_tech
    get: Hydralisk
    count: {of: {estimate: [Vulture, Goliath, Wraith], times: 2}, min: 4, max: 48}
    examples:
      - {seen: {"9:00": 8 Goliath}, expect: yes}
      - {seen: {"9:00": 8 Goliath}, own: 48 Hydralisk, expect: no}

  - name: mutalisks_against_tanks
    about: Tanks cannot shoot up, and they have few goliaths and marines.
    self_race: Zerg
    priority: 66
    when:
      - any: [mech, siege_tech, siege_expand, fake_double]
      - {has: Siege Tank, at_least: 2}
      - {enemy_race: Terran}
      - apparently: {has: Siege Tank, more_than: {has: [Goliath, Marine, Valkyrie], times: 0.7}}
      - unless: cannot_afford_tech
    get: Mutalisk
    count: 9
    examples:
      - {seen: {"9:00": 6 Siege Tank}, expect: yes}
      - {seen: {"9:00": [4 Siege Tank, 10 Goliath]}, expect: no}

  - name: mutalisks_in_the_mirror
    about: Mutalisks decide a zerg mirror. They match theirs, and outfly zerglings and lurkers.
    self_race: Zerg
    priority: 72
    when:
      - any:
          - [{any: [one_hatch_muta, two_hatch_muta, three_hatch_muta]}, {time: now, by: "9:00"}]
          - [{any: [lurker_rush, hydra_bust, lair_hydra, spire_into_hydra]}, {time: now, by: "9:00"}]
          - any: [mass_mutalisks, hydra_lurker, hive_army]
          - [mass_zerglings, {own: Lair, under_way: yes}]
      - unless: cannot_afford_tech
    get: Mutalisk
    count: {of: {estimate: Mutalisk, times: 1.1}, min: 5, max: 36}
    examples:
      - {seen: {"7:00": 6 Mutalisk}, expect: yes}
      - {seen: {"7:00": 6 Mutalisk}, own: 36 Mutalisk, expect: no}
      - {about: Zerglings come first., seen: {"4:00": 16 Zergling}, own: [10 Drone, Spawning Pool], expect: no}

  - name: zerglings_in_the_mirror
    about: Match their zerglings until our mutalisks are out.
    self_race: Zerg
    priority: 86
    when: [mass_zerglings, {has: Zergling, at_least: 8}, {unless: [early_pressure, {own: Mutalisk, count: 3}]}]
    get: Zergling
    count: {of: {estimate: Zergling}, min: 8, max: 36}
    examples:
      - {seen: {"7:00": 16 Zergling}, own: [10 Drone, 6 Zergling], expect: yes}
      - {seen: {"7:00": 16 Zergling}, own: 6 Mutalisk, expect: no}

  - name: scourge_against_costly_flyers
    about: Scourge trade well with vessels, dropships, shuttles, corsairs and capital ships.
    self_race: Zerg
    priority: 64
    when:
      - {own: [Spire, Greater Spire]}
      - any:
          - {has: [Science Vessel, Dropship, Shuttle, Carrier, Battlecruiser, Guardian]}
          - [{has: Corsair}, {apparently: {has: Corsair, at_most: 5}}]
    get: Scourge
    count: {of: {has: [Science Vessel, Dropship, Shuttle, Corsair, Carrier, Battlecruiser, Guardian], times: 2}, min: 2, max: 12}
    examples:
      - {seen: {"11:00": 2 Science Vessel}, own: Spire, expect: yes}
      - {seen: {"11:00": 2 Science Vessel}, expect: no}

  - name: overlord_speed_against_cloak
    about: Fast overlords keep up with the army, to find dark templar, mines and cloaked wraiths.
    self_race: Zerg
    priority: 60
    when:
      - {own: [Lair, Hive]}
      - any:
          - {has: Dark Templar}
          - {started: [Spider Mines, Cloaking Field]}
    get: Pneumatized Carapace
    examples:
      - {seen: {"9:00": Dark Templar}, own: Lair, expect: yes}
      - {seen: {"9:00": Dark Templar}, own: [Lair, Pneumatized Carapace], expect: no}
