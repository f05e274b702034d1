# Names that StarCraft II's plans and tactics share.
version: 1

groups:
  - {name: depots, with: resource_depot}
  - {name: workers, with: worker}
  - {name: armed_flyers, of: [Mutalisk, BroodLord, Banshee, Liberator, Battlecruiser, Phoenix, Oracle, VoidRay, Tempest,
                              Carrier]}

conditions:
  - name: expansion
    about: The enemy has started a second base.
    when:
      any:
        - {started: depots, in: expansion}
        - {started: Nexus, count: 2}
    examples:
      - {seen: {"1:30": {type: Hatchery, in: enemy_natural}}, expect: yes}
      - {seen: {"2:00": 2 Nexus}, expect: yes}
      - {about: The second may stay at home., seen: {"3:00": {type: CommandCenter, count: 2, in: enemy_main}},
         expect: unknown}

  - name: rush
    about: An attack comes before a standard opening has an army.
    when:
      - {time: now, before: "5:30"}
      - any: [worker_rush, twelve_pool, proxy_hatchery, roach_rush, baneling_bust, proxy_barracks, bunker_rush, three_rax,
              proxy_gateway, four_gate]
    examples:
      - {seen: {"1:05": SpawningPool}, expect: yes}
      - {seen: {"1:05": SpawningPool}, at: "6:00", expect: no}
      - {seen: {"2:05": SpawningPool}, expect: unknown}

  - name: cloak_threat
    about: The enemy has started units that only a detector shows, or their tech.
    when:
      any: # By race, because what a Zerg takes from us is ours again in seconds.
        - [{enemy_race: Protoss}, {started: [DarkShrine, Mothership]}]
        - [{enemy_race: Terran}, {started: [Banshee, BansheeCloak, PersonalCloaking, WidowMine]}]
        - [{enemy_race: Zerg}, {started: [LurkerDenMP, Burrow]}]
    examples:
      - {seen: {"4:00": {type: DarkShrine, state: unfinished}}, expect: yes}
      - {seen: {"7:00": RoachBurrowed}, expect: yes}
      - {seen: {"4:00": TwilightCouncil}, expect: unknown}
