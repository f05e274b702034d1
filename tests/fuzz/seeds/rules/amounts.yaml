conditions:
  - name: mostly_marines
    when:
      - {has: Marine, at_least: 10}
      - apparently: {has: Marine, more_than: {has: [Vulture, Siege Tank], times: 2}}
    examples:
      - {seen: {"6:00": [12 Marine, 2 Vulture]}, expect: yes, settled: no}
      - {seen: {"6:00": [12 Marine, 6 Vulture]}, expect: no}
