# When to invest, and the plans that ask for nothing. Each `no_answer_` condition lists some, and says why.
version: 1

tactics:
  - name: expand_against_greed
    about: They spent on a base or on static defence, and cannot attack soon. Take a second base.
    priority: 45
    when:
      - any: [nexus_first, forge_expand, gateway_expand, cc_first, one_rax_expand, three_hatch_before_pool, naked_expand, safe_expand, turtle]
      - {time: now, by: "8:00"}
      - unless: [in_danger, {own: [Lair, Hive], under_way: yes}, [{self_race: Zerg}, {enemy_race: Zerg}]]
    get: [Nexus, Command Center, Hatchery]
    count: 2
    ready_by: {time: "4:30"}
    where: our_natural
    examples:
      - {self_race: Terran, seen: {"3:00": 2 Nexus}, own: Command Center, expect: yes, get: Command Center}
      - {self_race: Terran, seen: {"3:00": 2 Nexus}, own: 2 Command Center, expect: no}

  - name: match_their_third_base
    about: They took an early third base. Take ours, or attack before theirs pays.
    priority: 44
    when:
      - greedy_third
      - {time: now, after: "7:00", by: "13:00"}
      - {own: [depots], count: 2}
      - unless: in_danger
    get: [Nexus, Command Center, Hatchery]
    count: 3
    examples:
      - {self_race: Terran, seen: {"6:00": 3 Nexus}, own: 2 Command Center, at: "9:00", expect: yes}
      - {self_race: Terran, seen: {"6:00": 3 Nexus}, own: 3 Command Center, at: "9:00", expect: no}

conditions:
  - name: no_answer_to_standard_openers
    about: A standard opener threatens nothing by itself. The tech that follows it has the answer.
    when:
      any: [overpool, twelve_pool, ten_hatch, twelve_hatch, one_gate_core, core_before_zealot, one_factory]
    examples:
      - {ordered: {"1:15": Gateway, "2:00": Cybernetics Core}, expect: yes}
      - {ordered: {"0:30": Spawning Pool}, expect: unknown}

  - name: no_answer_to_defence
    about: A wall, a blocked scout, a forge or an observer does not attack. What comes after it has the answer.
    when:
      any: [wall_in, ling_tight_wall, scout_block, early_forge, early_robo, observer_tech]
    examples:
      - {seen: {"4:30": Robotics Facility}, expect: yes}
      - {seen: {"4:30": Dragoon}, expect: unknown}

  - name: no_answer_to_labels
    about: These plans repeat the classes of a data set. Other plans cover the same builds, and have the answers.
    when:
      any: [protoss_opening_carrier, protoss_opening_fast_expand, protoss_opening_fast_legs, protoss_opening_fast_dt,
            protoss_opening_reaver_drop, protoss_opening_fast_obs, terran_opening_bio, terran_opening_two_factory,
            terran_opening_vulture_harass, terran_opening_fast_dropship, terran_opening_siege_expand,
            terran_opening_standard, zerg_opening_two_hatch_muta, zerg_opening_three_hatch_muta,
            zerg_opening_hydra_mass, zerg_opening_lurker, zerg_opening_standard, zerg_opening_hydra_rush]
    examples:
      - {ordered: {"1:15": Barracks, "2:00": Barracks}, expect: yes}
      - {seen: {"3:00": Zealot}, expect: unknown}

  - name: no_answer_to_academy_in_the_mirror
    about: The tanks that a terran makes anyway beat early infantry.
    self_race: Terran
    when: academy_tech
    examples:
      - {ordered: {"1:15": Barracks, "3:00": Academy, "4:00": Stim Packs}, expect: yes}
      - {seen: {"3:00": Marine}, expect: unknown}
