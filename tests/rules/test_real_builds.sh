# In real games, a slot's plans exclude each other, and the view gives what analyze gives.
source "$BWKB_SOURCE/tests/support/test.sh"
need_shared data/games/README.md
games=("$BWKB_SHARED"/data/games/{human-zvz-02b,human-pvt-11a,human-tvz-07a,bot-pvz-01b}.jsonl.xz)

for game in "${games[@]}"; do
    rm -f game.db
    bwkb import --db game.db "$game" >/dev/null
    stored=$(sqlite3 -json game.db 'SELECT * FROM builds' | jq -c '.[] |
        [.opener, .opener_probability, .tech, .tech_probability, .current, .current_probability]')
    live=$(bwkb analyze "$game" --json | jq -c '[.build[] | .name, .probability]')
    expect_equal "$stored" "$live"
done

bwkb import --db all.db "${games[@]}" "$BWKB_SHARED"/data/openings/*.rep >/dev/null
bwkb rules list --json >rules.json
expect_equal "$(sqlite3 all.db "
    SELECT group_concat(plan) FROM plans
    JOIN json_each(CAST(readfile('rules.json') AS TEXT)) ON value ->> 'name' = plan
    WHERE value ->> 'slot' IN ('opener', 'tech')
    GROUP BY viewpoint, value ->> 'slot' HAVING count(*) > 1")" ""
