. "$BWKB_SOURCE/tests/support/test.sh"

# Each row of a JSON array under $1, as the SQL expression $2 of its `value`.
rows() {
    cat >answer.json
    sqlite3 :memory: "SELECT group_concat($2, ' ') FROM json_each(readfile('answer.json'), '$.$1')"
}
names() { rows known "value ->> 'name'"; }

expect_equal "$(bwkb infer dragoon --json | rows known "(value ->> 'depth') || (value ->> 'link')")" \
    "0sighting 1gas 1required 2required 3power 0start 0start"
expect_contains "$(bwkb infer dragoon)" "      Protoss_Gateway "
expect_contains "$(bwkb infer DRAGOON@4:10 --json | rows known "value ->> 'started_by'")" " 3450 "
expect_equal "$(bwkb infer dragoon --at 6000)" "$(bwkb infer dragoon@4:10)"
expect_equal "$(bwkb infer forge@5:00 dragoon@4:10)" "$(bwkb infer dragoon@4:10 forge@5:00)"

expect_contains "$(bwkb infer lurker --json | rows known "(value ->> 'name') || (value ->> 'had')")" Zerg_Hatchery1
expect_contains "$(bwkb infer lurker --json | names)" Zerg_Lair
expect_equal "$(bwkb infer 'Captured Lurker' --json | names | grep -o 'Zerg_[A-Za-z_]*')" Zerg_Lurker
expect_contains "$(bwkb infer 'cloaked wraith')" Cloaking_Field
expect_contains "$(bwkb infer 'hallucinated marine')" Hallucination
expect_contains "$(bwkb infer 'Zerg Carapace 3')" Zerg_Hive
expect_contains "$(bwkb infer Subterranean_Spines)" Lurker_Aspect
expect_contains "$(bwkb infer Spell_Dark_Swarm)" "Nothing follows"
expect_contains "$(bwkb infer Spell_Dark_Swarm --self-race T)" Zerg_Defiler_Mound
expect_contains "$(bwkb infer golem --facts "$BWKB_SOURCE/tests/fuzz/seeds/facts/made_up_game.yaml")" Lantern
expect_contains "$(bwkb infer dt@6 2>&1)" "no melee game has Protoss_Dark_Templar at frame 6, or before 3:35"
expect_equal "$(bwkb infer dt@3:36 2>&1 >/dev/null)" ""

expect_failure 1 "did you mean Protoss_Dragoon" bwkb infer dragon
expect_failure 1 "cannot have Zerg_Zergling" bwkb infer marine zergling
: >empty.yaml
expect_failure 1 "empty.yaml: the facts name no unit" bwkb infer golem --facts empty.yaml
expect_failure 1 "soon" bwkb infer dragoon@soon
expect_failure 2 "later than --at" bwkb infer dragoon@5:00 --at 4:00
expect_failure 2 "Elf" bwkb infer dragoon --enemy-race Elf
expect_failure 2 "infer" bwkb infer

step="(value ->> 'name') || ':' || (value ->> 'ready_in')"
expect_equal "$(bwkb missing 'dark templar' 'dragoon@4:00' 'unfinished citadel@4:00' --json | rows steps "$step")" \
    "Protoss_Citadel_of_Adun:900 Protoss_Templar_Archives:1800 Protoss_Dark_Templar:2550"
expect_contains "$(bwkb missing 'dark templar')" "Whatever is hidden, not ready before 3:35."
expect_contains "$(bwkb missing lair --own pool extractor)" "150 minerals, 100 gas and 1:02."
expect_equal "$(bwkb missing gateway dragoon)" "The enemy has Protoss_Gateway."
expect_contains "$(bwkb missing 'carapace 3' --own)" "What we lack for Zerg_Carapace 3"
generate --style dark_templar_rush --scouting 1 >game.jsonl
expect_contains "$(bwkb missing 'dark templar' --trace game.jsonl --at 2:00)" Protoss_Citadel_of_Adun
expect_equal "$(bwkb missing archives --trace game.jsonl --at 6:00 --json | rows steps "$step")" ""

expect_failure 1 "cannot make Terran_Marine" bwkb missing marine zergling
expect_failure 1 "absent.jsonl" bwkb missing marine --trace absent.jsonl
expect_failure 2 "--trace" bwkb missing marine zealot --trace game.jsonl
