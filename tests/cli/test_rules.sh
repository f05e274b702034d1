. "$BWKB_SOURCE/tests/support/test.sh"

expect_contains "$(bwkb rules check "$BWKB_SOURCE/rules/")" " 0 failed"
expect_equal "$(bwkb rules check)" "$(bwkb rules check "$BWKB_SOURCE/rules")"

cat >early.yaml <<'YAML'
plans:
  - name: early_pool
    enemy_race: Zerg
    when: {started: Spawning Pool, by: 1800}
    examples:
      - {seen: {3420: Zergling}, expect: "yes"}
      - {seen: {3421: Zergling}, expect: unknown}
YAML
expect_equal "$(bwkb rules check early.yaml)" "1 rule, 2 examples, 0 failed"
expect_equal "$(bwkb rules check early.yaml 2>&1 >/dev/null)" ""
sed 's/early_pool/four_pool/' early.yaml >taken.yaml
expect_contains "$(bwkb rules check taken.yaml 2>&1)" "taken.yaml:2: four_pool replaces the shipped rule"
expect_equal "$(bwkb rules check "$BWKB_SOURCE/rules" 2>&1 >/dev/null)" ""

sed 's/expect: unknown/expect: yes/' early.yaml >wrong.yaml
expect_failure 1 "wrong.yaml:7:9: early_pool: expected yes at 2:22, but it is unknown" \
    bwkb rules check wrong.yaml
expect_contains "$(bwkb rules check --json wrong.yaml 2>/dev/null || true)" '"example": 2'

sed 's/Spawning Pool/Spawning Pol/' early.yaml >typo.yaml
expect_failure 1 "typo.yaml:4:21: " bwkb rules check typo.yaml
expect_failure 1 "did you mean" bwkb rules list typo.yaml
expect_failure 1 "missing.yaml" bwkb rules check missing.yaml
expect_failure 2 "expected check or list" bwkb rules verify

expect_contains "$(bwkb rules list)" "burrow_watch"
expect_contains "$(bwkb rules list --json --rules early.yaml)" '"name": "early_pool"'
