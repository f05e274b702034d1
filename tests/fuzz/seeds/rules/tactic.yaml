tactics:
  - name: turrets_for_dark_templar
    self_race: Terran
    when: {started: Citadel of Adun}
    until: {own: Missile Turret, count: 2}
    get: Missile Turret
    count: 2
    ready_by: [{arrives: Dark Templar}, {done: Citadel of Adun, plus: "1:40"}]
    where: our_natural
    examples:
      - about: An engineering bay takes 0:37 and a turret 0:19.
        seen: {"4:00": Citadel of Adun}
        expect: yes
        start_at: "4:43"
        cost: 275
      - {seen: {"4:00": Citadel of Adun}, own: {"5:00": 2 Missile Turret}, expect: no}
