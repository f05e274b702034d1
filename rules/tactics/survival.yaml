# What keeps us alive. These tactics have priorities from 85 up, and `in_danger` holds investments back.
# Of a list after `get`, the advice names the first of our race that can be ready in time.
# In a deadline, `plus` is the time to build and research, and `travel` adds the way to us.
# `last` of a condition and a time is that time while the condition holds, and otherwise none.
version: 1

groups:
  - {name: detectors, of: [Observer, Photon Cannon, Missile Turret, Comsat Station, Science Vessel]}
  - {name: static_anti_air, of: [Missile Turret, Photon Cannon, Spore Colony]}
  - name: ground_fighters
    of: [basic_units, infantry, factory_units, Dragoon, Archon, Dark Templar, Reaver, Hydralisk, Lurker, Ultralisk]

conditions:
  - name: rush_under_way
    about: A rush or an all-in with basic units is coming, and they have not moved on from it.
    when:
      - any:
          - [{any: [four_pool, five_rax, bbs, two_gate_9_9, proxy_rax, proxy_gateway]}, {time: now, by: "4:30"}]
          - - any: [zergling_all_in, two_hatch_speedling, three_hatch_speedling, styx, styx_three_hatch, zealot_all_in]
            - {time: now, by: "6:30"}
      - unless: [{started: [Lair, Dragoon, Factory]}, {started: [Nexus, Command Center], count: 2}]
    examples:
      - {seen: {"1:40": Spawning Pool}, expect: yes}
      - {seen: {"1:40": Spawning Pool, "4:00": Lair}, expect: no}

  - name: early_pressure
    about: They make basic units early, instead of tech or a second base.
    when:
      - any:
          - rush_under_way
          - [{any: [nine_pool, fast_pool, nine_pool_gas, eight_rax]}, {time: now, by: "3:45"}]
          - - any: [two_gate, two_rax, two_rax_academy, four_rax, two_hatch_main, gasless_pressure]
            - {time: now, by: "6:00"}
            - unless: [expansion, {started: [Lair, Hydralisk Den, Dragoon, Factory]}]
    examples:
      - {seen: {"2:15": 2 Gateway}, expect: yes}
      - {seen: {"2:15": 2 Gateway}, at: "7:00", expect: no}

  - name: timing_attack
    about: They are building up to one big attack with early tech.
    when:
      - any: [hydra_bust, speedlot, three_gate_goon, four_gate_goon, five_gate_goon, two_rax_academy, four_rax,
              goliath_push, three_factory]
      - {time: now, by: "8:30"}
    examples:
      - {seen: {"4:45": [Hydralisk Den, 6 Hydralisk]}, expect: yes}
      - {seen: {"4:45": [Hydralisk Den, 6 Hydralisk]}, at: "9:00", expect: no}

  - name: in_danger
    about: An attack is coming or is here, or their army is twice ours. Money must go to defence.
    when:
      any:
        - early_pressure
        - timing_attack
        - [{any: [worker_rush, cannon_rush, bunker_rush, contain, sunken_contain]}, {time: now, by: "6:00"}]
        - {has: ground_fighters, in: near_us, at_least: 5}
        - [{our: workers}, {enemy: army_supply, at_least: 10, more_than: {our: army_supply, times: 2}}]
    examples:
      - {seen: {"9:00": 8 Dragoon}, own: [20 Drone, 4 Zergling], expect: yes}
      - {seen: {"9:00": 8 Dragoon}, own: [20 Drone, 16 Hydralisk], expect: unknown}

  - name: cannot_afford_tech
    about: A rush is under way, or we have lost so many workers that we cannot pay for new tech.
    when:
      any:
        - rush_under_way
        - [{time: now, after: "4:00"}, {our: workers}, {our: workers, less_than: 9}]
    examples:
      - {seen: {"7:00": 9 Mutalisk}, own: 6 Probe, expect: yes}
      - {seen: {"7:00": 9 Mutalisk}, own: 30 Probe, expect: no}

  - name: known_for_cloak
    about: It often goes straight for cloaked units, and we have seen nothing else in this game.
    when:
      - {time: now, by: "7:00"}
      - unless: [early_pressure, expansion, {started: [Robotics Facility, Stargate, Spire, Armory]}]
      - any:
          - {usually: dark_templar_rush, share: 0.4, default: no}
          - {usually: lurker_rush, share: 0.4, default: no}
          - {usually: two_port_wraith, share: 0.4, default: no}
    examples:
      - {enemy_race: Protoss, history: {dark_templar_rush: "4:00"}, expect: yes}
      - {history: {dark_templar_rush: "4:00"}, seen: {"4:30": Robotics Facility}, expect: no}

  - name: known_for_air
    about: It usually goes straight for armed flyers, and we have seen nothing else in this game.
    when:
      - {time: now, by: "7:00"}
      - unless: [early_pressure, {started: [Hydralisk Den, Machine Shop, Academy]}]
      - any:
          - {usually: one_hatch_muta, share: 0.7, default: no}
          - {usually: two_hatch_muta, share: 0.7, default: no}
          - {usually: two_port_wraith, share: 0.7, default: no}
    examples:
      - {enemy_race: Zerg, history: {two_hatch_muta: "5:30"}, expect: yes}
      - {history: {two_hatch_muta: "5:30"}, seen: {"1:40": Spawning Pool}, expect: no}

  - name: known_for_rushes
    about: It usually rushes, and we have not seen a slower opening in this game.
    when:
      - {time: now, by: "3:30"}
      - unless: [expansion, overpool, twelve_pool, ten_hatch, twelve_hatch, {started: [Lair, Cybernetics Core, Factory]}]
      - {usually: rush, default: no}
    examples:
      - {enemy_race: Zerg, history: {rush: "1:35"}, expect: yes}
      - {history: {rush: "1:35"}, seen: {"2:10": {type: Hatchery, in: enemy_natural}}, expect: no}

tactics:
  - name: static_defence_against_rush
    about: A bunker, cannon or sunken colony before the rush arrives.
    priority: 95
    when:
      - any: [rush_under_way, known_for_rushes]
      # A forge that is started only now comes too late, and gateways defend better.
      - any: [{self_race: [Terran, Zerg]}, {own: Forge, under_way: yes}]
    get: static_defence
    count: {for_every: 6, of: {enemy: army_supply}, max: 3}
    ready_by:
      - {arrives: basic_units}
      - {done: Spawning Pool, plus: "0:17", travel: Zergling}
      - {done: Gateway, plus: "0:25", travel: Zealot}
      - {done: Barracks, plus: "0:15", travel: Marine}
      - {last: [known_for_rushes, {usual: rush, quantile: 0.1, default: never, plus: "0:17", travel: basic_units}]}
    where: our_main
    examples:
      - {self_race: Terran, seen: {"1:40": Spawning Pool}, expect: yes, get: Bunker}
      - {self_race: Terran, seen: {"1:40": Spawning Pool}, own: Bunker, expect: no}
      - {self_race: Zerg, seen: {"2:15": 2 Gateway}, expect: yes, get: Sunken Colony}
      - {self_race: Terran, seen: {"1:40": Spawning Pool}, at: "7:00", expect: no}
      - {self_race: Terran, enemy_race: Zerg, history: {rush: "1:35"}, expect: yes, get: Bunker}

  - name: units_against_early_pressure
    about: Match their first units with ours before spending on tech or a base.
    priority: 92
    when: [early_pressure, {unless: {own: [Dragoon, Vulture, Hydralisk, Mutalisk]}}]
    get: [Marine, Zergling]
    self_race: [Terran, Zerg]
    count: {of: {enemy: estimated_supply, times: 1.5}, min: 4, max: 16}
    ready_by: &first_units_arrive
      - {arrives: basic_units}
      - {done: Spawning Pool, plus: "0:17", travel: Zergling}
      - {done: Gateway, plus: "0:25", travel: Zealot}
      - {done: Barracks, plus: "0:15", travel: Marine}
    examples:
      - {self_race: Zerg, seen: {"2:15": 2 Gateway}, expect: yes, get: Zergling}
      - {self_race: Zerg, seen: {"2:15": 2 Gateway}, own: 16 Zergling, expect: no}

  - name: zealots_against_early_pressure
    about: Match their first units with zealots before spending on tech or a base.
    self_race: Protoss
    priority: 92
    when: [early_pressure, {unless: [{own: Dragoon}, {own: Photon Cannon, count: 2, under_way: yes}]}]
    get: Zealot
    count: {for_every: 2, of: {enemy: estimated_supply}, min: 2, max: 8}
    ready_by: *first_units_arrive
    examples:
      - {seen: {"2:15": 2 Gateway}, expect: yes, get: Zealot}
      - {seen: {"2:15": 2 Gateway}, own: 8 Zealot, expect: no}

  - name: wall_against_rush
    about: Close the ramp with buildings, which zerglings and zealots cannot shoot past.
    self_race: [Terran, Protoss]
    priority: 85
    when:
      - any: [fast_pool, four_pool, [{self_race: Terran}, {any: [rush, two_gate]}]]
      - {time: now, by: "3:00"}
      - unless: {has: basic_units, in: our_main}
    get: [Barracks, Gateway]
    ready_by: *first_units_arrive
    action: wall
    where: our_ramp
    examples:
      - {self_race: Terran, seen: {"2:00": Spawning Pool}, expect: yes}
      - {self_race: Zerg, seen: {"2:00": Spawning Pool}, expect: no}

  - name: workers_fight_back
    about: Fight with a few more workers than they sent, and keep the others mining.
    priority: 96
    when: [worker_rush, {has: workers, in: our_bases, at_least: 3}, {our: army_supply, less_than: 4}]
    count: {of: {has: workers, in: our_bases, times: 1.3}}
    action: defend
    where: our_mineral_line
    examples:
      - {seen: {"1:30": {type: Probe, count: 5, in: our_main}}, expect: yes}
      - {seen: {"1:30": {type: Probe, in: our_main}}, expect: no}

  - name: stop_buildings_at_our_base
    about: Kill the builder, and attack what it builds before that is finished. Pull workers if we have no army.
    priority: 96
    when:
      - any: [cannon_rush, bunker_rush, contain, sunken_contain, proxy]
      - {time: now, by: "6:00"}
      - {has: [Pylon, Photon Cannon, Bunker, Hatchery, Creep Colony], in: near_us}
      - unless: {done: [static_defence], in: near_us}
    action: attack
    where: near_us
    targets: [workers, Photon Cannon, Bunker, Creep Colony, Pylon, Hatchery]
    examples:
      - {seen: {"2:30": {type: Photon Cannon, in: near_us, state: unfinished}}, expect: yes}
      - {seen: {"2:30": {type: Photon Cannon, in: enemy_main, state: unfinished}}, expect: no}

  - name: break_the_contain
    about: Static defence at our door is finished. Keep workers out of its range, and break it with ranged units.
    priority: 88
    when: [{any: [cannon_rush, bunker_rush, contain, sunken_contain]}, {has: static_defence, in: near_us}, {done: static_defence, in: near_us}]
    get: [Siege Tank, Dragoon, Hydralisk]
    count: {of: {has: static_defence, in: near_us, times: 2}, max: 8}
    examples:
      - {self_race: Terran, seen: {"3:30": {type: Photon Cannon, in: near_us}}, expect: yes, get: Siege Tank}
      - {self_race: Terran, seen: {"3:30": {type: Photon Cannon, in: enemy_main}}, expect: no}

  - name: clear_our_main
    about: Kill the building that blocks our gas or our minerals, with the first fighting units.
    priority: 70
    when: [{any: [gas_steal, manner_pylon]}, {has: [refineries, Pylon], in: our_main}]
    action: attack
    where: our_main
    targets: [refineries, Pylon]
    examples:
      - {seen: {"2:00": {type: Assimilator, in: our_main}}, expect: yes}
      - {seen: {"2:00": {type: Assimilator, in: enemy_main}}, expect: no}

  - name: detection_before_cloak
    about: Have a detector at the front before a cloaked unit can arrive.
    false_alarms: A building that was found finished may be older than it looks, and the cloak earlier.
    self_race: [Terran, Protoss]
    priority: 90
    when:
      - unless: {own: detectors, under_way: yes}
      - any:
          - any: [dark_templar_rush, dark_templar_drop, templar_tech, lurker_rush, two_port_wraith, known_for_cloak]
          - {started: [Citadel of Adun, Lurker Aspect, Cloaking Field, Covert Ops]}
          - [cloak_threat, {enemy_race: [Protoss, Zerg]}]
    get: [Observer, Photon Cannon, Missile Turret, Comsat Station]
    ready_by:
      - {arrives: [Dark Templar, Lurker, Ghost, Arbiter]}
      - {done: Citadel of Adun, plus: "1:10", travel: Dark Templar, to: our_natural}
      - {done: Lair, plus: "1:40", travel: Lurker, to: our_natural}
      - {done: Starport, plus: "1:10", travel: Wraith, to: our_natural}
      - last:
          - known_for_cloak
          - - {usual: Dark Templar, quantile: 0.1, default: never, plus: "0:15", travel: Dark Templar, to: our_natural}
            - {usual: dark_templar_rush, quantile: 0.1, default: never, plus: "1:00", travel: Dark Templar, to: our_natural}
            - {usual: lurker_rush, quantile: 0.1, default: never, plus: "1:20", travel: Lurker, to: our_natural}
            - {usual: two_port_wraith, quantile: 0.1, default: never, travel: Wraith, to: our_natural}
    action: detect
    where: our_natural
    examples:
      - {self_race: Terran, seen: {"4:00": Citadel of Adun}, expect: yes, get: Missile Turret}
      - {self_race: Terran, seen: {"4:00": Citadel of Adun}, own: Comsat Station, expect: no}
      - {self_race: Terran, seen: {"6:00": Dark Templar}, at: "12:13", expect: yes, start_at: "12:13"}
      - {about: We have overlords., self_race: Zerg, seen: {"6:00": Dark Templar}, at: "12:13", expect: no}
      - {self_race: Protoss, seen: {"4:30": [Lair, Hydralisk Den]}, expect: yes}
      - {self_race: Protoss, seen: {"4:30": Dragoon}, expect: no}
      - {self_race: Terran, enemy_race: Protoss, history: {dark_templar_rush: "4:00"}, expect: yes}

  - name: overlords_at_the_front
    about: Keep an overlord over the defences at each base, as cloaked units can come.
    self_race: Zerg
    priority: 85
    when:
      - any: [dark_templar_rush, dark_templar_drop, templar_tech, lurker_rush, [cloak_threat, {has: [Dark Templar, Lurker]}]]
      - any: [{time: now, by: "9:00"}, {has: [Dark Templar, Lurker]}]
      - unless: {own: Pneumatized Carapace}
    action: detect
    where: our_bases
    examples:
      - {seen: {"6:00": Dark Templar}, expect: yes}
      - {seen: {"6:00": Dragoon}, expect: no}

  - name: anti_air_before_air
    about: Cover our workers before mutalisks or wraiths can arrive.
    priority: 86
    when:
      - any:
          - {has: [Mutalisk, Wraith], at_least: 4}
          - - any: [one_hatch_muta, two_hatch_muta, three_hatch_muta, mutalisks_first, two_port_wraith]
            - {time: now, by: "9:00"}
          - [known_for_air, {unless: {own: Lair, under_way: yes}}]
      # Our own flyers defend better, and the colonies would delay them.
      - unless: [{own: Spire, under_way: yes}, {own: [Corsair, Valkyrie, Goliath], count: 5}]
    get: static_anti_air
    count: {for_every: 3, of: {has: [Mutalisk, Wraith]}, min: 2, max: 6}
    ready_by:
      - {arrives: [Mutalisk, Wraith]}
      - {done: Spire, plus: "0:25", travel: Mutalisk}
      - {done: Lair, plus: "1:40", travel: Mutalisk}
      - {done: Starport, plus: "0:37", travel: Wraith}
      - "7:00"
      - last:
          - known_for_air
          - - {usual: Spire, quantile: 0.1, default: never, plus: "1:40", travel: Mutalisk}
            - {usual: Starport, quantile: 0.1, default: never, plus: "1:15", travel: Wraith}
    where: our_mineral_line
    examples:
      - {self_race: Terran, seen: {"5:30": Spire}, expect: yes, get: Missile Turret}
      - {self_race: Terran, seen: {"5:30": Spire}, own: 2 Missile Turret, expect: no}
      - {self_race: Terran, seen: {"8:00": 12 Mutalisk}, own: [Engineering Bay, 2 Missile Turret], expect: yes, cost: 150}
      - {self_race: Terran, seen: {"5:30": Hydralisk}, expect: no}
      - {self_race: Zerg, enemy_race: Zerg, history: {two_hatch_muta: "5:30", Spire: "4:15"}, expect: yes}
      - about: A scouted four pool outranks the mutalisks of older games.
        self_race: Zerg
        history: {two_hatch_muta: "5:30", Spire: "4:15"}
        seen: {"1:40": Spawning Pool}
        expect: no

  - name: static_defence_against_a_bust
    about: A timing attack is coming. Add static defence at the natural.
    priority: 88
    when:
      any:
        - [{self_race: Protoss}, hydra_bust, {time: now, by: "8:30"}]
        - [{self_race: Zerg}, early_pressure, {has: Zealot, at_least: 6}]
        - [{self_race: Zerg}, timing_attack, {unless: [{own: Mutalisk, count: 6}, {own: Lurker, count: 3}]}]
    get: [Photon Cannon, Sunken Colony]
    self_race: [Protoss, Zerg]
    count: {for_every: 4, of: {enemy: estimated_supply}, min: 3, max: 6}
    where: our_natural
    examples:
      - {self_race: Protoss, seen: {"4:45": [Hydralisk Den, 6 Hydralisk]}, expect: yes, get: Photon Cannon}
      - {self_race: Protoss, seen: {"4:45": [Hydralisk Den, 6 Hydralisk]}, own: 6 Photon Cannon, expect: no}
      - {self_race: Zerg, seen: {"5:30": [4 Gateway, 14 Dragoon]}, expect: yes, get: Sunken Colony}
      - {self_race: Zerg, seen: {"2:45": 2 Gateway, "4:00": 7 Zealot}, expect: yes, get: Sunken Colony}
      - {about: Our tech is out., self_race: Zerg, seen: {"5:30": [4 Gateway, 14 Dragoon]}, own: 8 Mutalisk, expect: no}

  - name: bunker_against_a_bust
    about: A timing attack is coming. Hold the front with a bunker, and repair it.
    self_race: Terran
    priority: 88
    when:
      - any: [hydra_bust, lurker_rush, two_gate_goon, three_gate_goon, four_gate_goon, speedlot]
      - {time: now, by: "7:30"}
      - unless: [dark_templar_rush, {own: Tank Siege Mode}]
    get: Bunker
    where: our_natural
    examples:
      - {seen: {"4:45": [Hydralisk Den, 6 Hydralisk]}, expect: yes, get: Bunker}
      - {seen: {"4:45": [Hydralisk Den, 6 Hydralisk]}, own: Bunker, expect: no}

  - name: guard_against_drops
    about: Keep a few units in the main, and watch the edges that a transport can come over.
    priority: 75
    when:
      - any: [drop, reaver_drop, dark_templar_drop, corsair_reaver, dropship_harass, overlord_drop]
      - any: [{time: now, by: "10:00"}, {has: [Shuttle, Dropship], in: our_half}]
    action: defend
    where: our_mineral_line
    targets: [Shuttle, Dropship, Overlord, Reaver]
    examples:
      - {seen: {"6:30": [Reaver, Shuttle]}, expect: yes}
      - {seen: {"6:30": Dragoon}, expect: no}
