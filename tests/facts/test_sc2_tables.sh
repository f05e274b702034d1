# StarCraft II's tables are what their script makes from the game's data.
. "$BWKB_SOURCE/tests/support/test.sh"
need_shared data/facts-sc2/data.json

python3 -B "$BWKB_SOURCE/scripts/sc2_facts.py" "$BWKB_SHARED/data/facts-sc2/data.json" >tables.yaml
diff "$BWKB_SOURCE/rules/sc2/facts/tables.yaml" tables.yaml || fail "the tables differ from the script's"
