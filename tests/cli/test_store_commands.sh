# merge, undo, alias and derive.
source "$BWKB_SOURCE/tests/support/test.sh"
record() { sqlite3 t.db "SELECT opponent, games FROM matchups WHERE player = 'Us'" | xargs; }

mkdir -p machines/far
play_games machines/a.db Them 2
play_games machines/far/b.db Them2 3
echo notes >machines/readme.txt
echo 'not a database, though it is long enough to be one' >bad.db

expect_equal "$(bwkb merge --db t.db --dry-run --json machines | jq -c '[.added, .import]')" '[5,null]'
[ ! -e t.db ] || fail "a dry run made the database"
expect_failure 1 'bad.db: file is not a database' bwkb merge --db t.db bad.db machines/a.db
expect_failure 1 'absent.db: No such file' bwkb merge --db t.db absent.db
expect_equal "$(record)" 'Them|2'
expect_equal "$(bwkb merge --db t.db --json machines t.db | jq -c '[.added, .known, .unrelated_files]')" \
    '[3,2,1]'

expect_contains "$(bwkb alias --db t.db Them2 Them)" Them2
expect_equal "$(record)" 'Them|5'
expect_equal "$(bwkb alias --db t.db --json | jq -cS .)" '[{"kind":"player","name":"Them2","same_as":"Them"}]'
expect_equal "$(bwkb alias --db t.db --remove Them2 --json | jq -c .)" '[]'
expect_failure 1 "'Them2' is not an alias" bwkb alias --db t.db --remove Them2
expect_failure 2 'NAME SAME_AS' bwkb alias --db t.db Them2

cat >mine.yaml <<'END'
version: 1
plans:
  - {name: any_dragoon, about: A dragoon was seen., when: {seen: Dragoon}}
  - {name: no_dragoon_yet, about: A guess that a dragoon overturns., when: {unless: {seen: Dragoon}}}
END
expect_equal "$(bwkb derive --db t.db --rules mine.yaml --json | jq .derived)" 5
expect_equal "$(sqlite3 t.db "SELECT count(*) FROM plans WHERE plan = 'any_dragoon'")" 5
expect_equal "$(sqlite3 t.db "SELECT plan FROM plan_results WHERE plan LIKE '%dragoon%' GROUP BY 1")" any_dragoon
expect_contains "$(bwkb derive --db t.db --rules mine.yaml)" 'up to date'

# Without those rules, their verdicts go only on request. So does that of a replaced shipped rule.
dragoons() { sqlite3 t.db "SELECT count(*) FROM plans WHERE plan = 'any_dragoon'"; }
expect_failure 1 "rule 'any_dragoon', which is not loaded; give the same --rules" bwkb derive --db t.db
expect_equal "$(dragoons)" 5
expect_equal "$(bwkb derive --db t.db --drop --json | jq .derived) $(dragoons)" '5 0'
sed '$d; s/any_dragoon/dark_templar_rush/' mine.yaml >replaced.yaml
bwkb derive --db t.db --rules replaced.yaml >/dev/null
expect_failure 1 'rules of your own' bwkb derive --db t.db
sqlite3 t.db 'UPDATE viewpoint SET thinned = 1 WHERE id = 1'
expect_equal "$(bwkb derive --db t.db --drop --json | jq -c '[.derived, .outdated]')" '[4,1]'

expect_equal "$(bwkb undo --db t.db --list --json | jq -c 'map(.import)')" '[1,2]'
expect_equal "$(bwkb undo --db t.db)" 'Took back import 2, and with it 3 games.'
expect_equal "$(record)" 'Them|2'
expect_failure 1 'there is no import 2' bwkb undo --db t.db 2
expect_failure 2 IMPORT bwkb undo --db t.db last
expect_failure 1 'no such database' bwkb undo --db absent.db
