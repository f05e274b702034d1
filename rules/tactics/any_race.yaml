# Of a list after `get`, the advice names the first of our race that can be ready in time.
version: 1

groups:
  - {name: detectors, of: [Observer, Photon Cannon, Missile Turret, Comsat Station, Science Vessel, Overlord]}
  - {name: static_anti_air, of: [Missile Turret, Photon Cannon, Spore Colony]}
  - {name: hiding_flyers, of: [Wraith, Observer]}
  - {name: hiding_ground_units, with: can_move, without: [flyer, building]}

conditions:
  - name: known_for_cloak
    about: In at least three of ten past games it went straight for cloaked units.
    when:
      any:
        - {usually: dark_templar_rush, share: 0.3, default: no}
        - {usually: lurker_rush, share: 0.3, default: no}
        - {usually: two_port_wraith, share: 0.3, default: no}
    examples:
      - {enemy_race: Protoss, history: {dark_templar_rush: "4:00"}, expect: yes}
      - {enemy_race: Protoss, expect: no}

  - name: known_for_air
    about: In most past games it went straight for armed flyers.
    when:
      any:
        - {usually: one_hatch_muta, default: no}
        - {usually: two_hatch_muta, default: no}
        - {usually: one_base_corsair, default: no}
        - {usually: two_port_wraith, default: no}
    examples:
      - {enemy_race: Zerg, history: {two_hatch_muta: "5:30"}, expect: yes}
      - {enemy_race: Zerg, expect: no}

  - name: known_for_rushes
    about: In most past games it rushed.
    when: {usually: rush, default: no}
    examples:
      - {enemy_race: Zerg, history: {rush: "1:35"}, expect: yes}
      - {enemy_race: Zerg, expect: no}

# In a deadline, `plus` is the time to build and research, and `travel` adds the way to us.
# `last` of a condition and a time is that time while the condition holds, and otherwise none.
tactics:
  - name: detection_before_cloak
    about: Have a detector at the front before a cloaked unit can arrive.
    false_alarms: A building that was found finished may be older than it looks, and the cloak earlier.
    priority: 90
    when: {any: [cloak_threat, dark_templar_rush, lurker_rush, known_for_cloak]}
    get: detectors
    ready_by:
      - {arrives: [Dark Templar, Lurker, Ghost, Arbiter]}
      - {done: Citadel of Adun, plus: "1:10", travel: Dark Templar, to: our_natural}
      - {done: Lair, plus: "1:40", travel: Lurker, to: our_natural}
      - {done: Spider Mines, travel: Vulture, to: our_natural}
      - {done: Machine Shop, plus: "0:50", travel: Vulture, to: our_natural}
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
      - {self_race: Protoss, seen: {"4:30": [Lair, Hydralisk Den]}, expect: yes}
      - {self_race: Protoss, seen: {"4:30": Dragoon}, expect: no}
      - {self_race: Terran, enemy_race: Protoss, history: {dark_templar_rush: "4:00"}, expect: yes}

  - name: anti_air_before_air
    about: Cover our workers before armed flyers can arrive.
    priority: 75
    when: {any: [{started: [Spire, armed_flyers]}, one_hatch_muta, one_base_corsair, two_port_wraith, known_for_air]}
    until: {own: static_anti_air, count: 2}
    get: static_anti_air
    count: 2
    ready_by:
      - {arrives: armed_flyers}
      - {done: Spire, plus: "0:25", travel: Mutalisk}
      - {done: Lair, plus: "1:40", travel: Mutalisk}
      - {done: [Stargate, Starport], plus: "0:30", travel: [Corsair, Wraith]}
      - last:
          - known_for_air
          - - {usual: Spire, quantile: 0.1, default: never, plus: "1:40", travel: Mutalisk}
            - {usual: Stargate, quantile: 0.1, default: never, plus: "1:15", travel: Corsair}
            - {usual: Starport, quantile: 0.1, default: never, plus: "1:15", travel: Wraith}
    where: our_mineral_line
    examples:
      - {self_race: Terran, seen: {"5:30": Spire}, expect: yes, get: Missile Turret}
      - {self_race: Terran, seen: {"5:30": Spire}, own: 2 Missile Turret, expect: no}
      - {self_race: Terran, seen: {"5:30": Hydralisk}, expect: no}
      - {self_race: Terran, enemy_race: Zerg, history: {two_hatch_muta: "5:30", Spire: "4:15"}, expect: yes}

  - name: static_defence_against_rush
    about: A bunker, cannon or sunken colony before the rush arrives.
    priority: 95
    when:
      - any: [rush, [known_for_rushes, {unless: expansion}]]
      - {time: now, by: "6:00"}
    get: static_defence
    ready_by:
      - {arrives: basic_units}
      - {done: Spawning Pool, plus: "0:17", travel: Zergling}
      - {done: Gateway, plus: "0:25", travel: Zealot}
      - {done: Barracks, plus: "0:15", travel: Marine}
      - {last: [known_for_rushes, {usual: rush, quantile: 0.1, default: never, plus: "0:17", travel: basic_units}]}
    where: our_main
    examples:
      - {self_race: Terran, seen: {"1:40": Spawning Pool}, expect: yes, get: Bunker}
      - {self_race: Zerg, seen: {"2:15": 2 Gateway}, expect: yes, get: Sunken Colony}
      - {self_race: Terran, seen: {"1:40": Spawning Pool}, at: "7:00", expect: no}
      - {self_race: Terran, enemy_race: Zerg, history: {rush: "1:35"}, expect: yes, get: Bunker}

  - name: wall_against_rush
    about: Close the ramp with buildings, which zerglings and zealots cannot shoot past.
    self_race: [Terran, Protoss]
    enemy_race: [Zerg, Protoss]
    priority: 85
    when: [{any: [rush, fast_pool, two_gate, styx]}, {time: now, by: "5:00"}]
    get: [Barracks, Gateway]
    ready_by:
      - {arrives: basic_units}
      - {done: Spawning Pool, plus: "0:17", travel: Zergling}
      - {done: Gateway, plus: "0:25", travel: Zealot}
    action: wall
    where: our_ramp
    examples:
      - {self_race: Terran, seen: {"2:00": Spawning Pool}, expect: yes}
      - {self_race: Zerg, seen: {"2:00": Spawning Pool}, expect: no}

  - name: strike_undetected
    about: An undetected ground unit can still be hit by spells on its place, by mines, and by splash from beside it.
    priority: 80
    when: {has: hiding_ground_units, state: undetected}
    use: [Comsat Station, Psionic Storm, Ensnare, Plague, Maelstrom, Spider Mines, Tank Siege Mode, Lurker, Reaver,
          Archon, Firebat, Infested Terran]
    hold: "0:03"
    action: strike_place
    examples:
      - {seen: {"8:00": {type: Dark Templar, state: [cloaked, undetected]}}, own: [Lurker], expect: yes, use: Lurker}
      - {seen: {"8:00": {type: Dark Templar, state: [cloaked, undetected]}}, own: [Zergling], expect: no}
      - {seen: {"8:00": {type: Dark Templar, state: cloaked}}, own: [Lurker], expect: no}

  - name: strike_undetected_flyer
    about: The same for a flyer, with what reaches the air.
    priority: 80
    when: {has: hiding_flyers, state: undetected}
    use: [Comsat Station, Psionic Storm, Ensnare, Plague, EMP Shockwave, Corsair, Valkyrie, Devourer, Archon]
    hold: "0:03"
    action: strike_place
    examples:
      - {seen: {"8:00": {type: Wraith, state: [cloaked, undetected]}}, own: [Corsair], expect: yes, use: Corsair}
      - {seen: {"8:00": {type: Wraith, state: [cloaked, undetected]}}, own: [Reaver], expect: no}

  - name: clear_hidden_blocker
    about: >-
      A building that will not start on ground that looks free has a burrowed unit or a mine under it. The bot sets
      the value build_blocked while that is so.
    reason: Something hidden blocks our building.
    priority: 70
    when: {value: build_blocked}
    get: [Observer, Comsat Station, Overlord]
    hold: "0:20"
    action: detect
    where: blocked_site
    examples:
      - {self_race: Terran, enemy_race: Zerg, values: {"6:00": {build_blocked: 1}}, expect: yes, get: Comsat Station}
      - {self_race: Terran, enemy_race: Zerg, values: {"6:00": {build_blocked: 0}}, expect: no}

  - name: air_to_finish
    about: Only flyers reach a lifted building or an island.
    priority: 45
    when:
      any:
        - {has: buildings, in: island}
        - - {has: buildings, state: lifted}
          - {time: now, after: "8:00"}
          - apparently: {has: [infantry, factory_units], at_most: 5}
    get: [Mutalisk, Wraith, Scout]
    count: 3
    hold: "1:00"
    action: attack
    where: last_buildings
    examples:
      - {self_race: Zerg, seen: {"15:00": {type: Command Center, state: lifted}}, expect: yes, get: Mutalisk}
      - {self_race: Terran, seen: {"15:00": {type: Nexus, in: island}}, expect: yes, get: Wraith}
      - {about: An early scout., self_race: Zerg, seen: {"4:00": {type: Barracks, state: lifted}}, expect: no}

  # For these four, the bot sets the value to BWAPI's id of what is about to die, and otherwise to -1.
  - name: cancel_doomed_unit
    about: Cancel an egg, or a unit in training, that is about to die (the value doomed_unit). All of its price comes back.
    priority: 100
    cancel: {unit: doomed_unit}
    action: cancel
    examples:
      - {self_race: Zerg, enemy_race: Terran, values: {doomed_unit: 43}, expect: yes, get: Mutalisk, cost: -200}
      - {self_race: Zerg, enemy_race: Terran, values: {doomed_unit: -1}, expect: no}

  - name: cancel_doomed_building
    about: Cancel an unfinished building that is about to die (the value doomed_building). Three quarters come back.
    priority: 100
    cancel: {unit: doomed_building, refund: 0.75}
    action: cancel
    examples:
      - {self_race: Zerg, enemy_race: Terran, values: {doomed_building: 131}, expect: yes, get: Hatchery, cost: -225}
      - {self_race: Zerg, enemy_race: Terran, expect: no}

  - name: cancel_doomed_research
    about: >-
      Cancel research in a building that is about to die (the value doomed_research). All comes back, against three
      quarters if it is lost with its building.
    priority: 100
    cancel: {tech: doomed_research}
    action: cancel
    examples:
      - {self_race: Zerg, enemy_race: Terran, values: {doomed_research: 11}, expect: yes, get: Burrowing, cost: -200}
      - {self_race: Zerg, enemy_race: Terran, expect: no}

  - name: cancel_doomed_upgrade
    about: The same for an upgrade (the value doomed_upgrade).
    priority: 100
    cancel: {upgrade: doomed_upgrade}
    action: cancel
    examples:
      - {self_race: Zerg, enemy_race: Terran, values: {doomed_upgrade: 27}, expect: yes, get: Metabolic Boost, cost: -200}
      - {self_race: Zerg, enemy_race: Terran, expect: no}
