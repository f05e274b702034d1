# No command overwrites a database or an input, or leaves a part of an output.
source "$BWKB_SOURCE/tests/support/test.sh"

play_games bot.db Them 1
(echo winner,loser,id && seq 3000 | sed 's/^/Ann,Bob,/') | bwkb import --db bot.db - >/dev/null
cp bot.db other.data
ln -s other.data soft.csv
ln bot.db hard.csv
mkdir rules
printf 'version: 1\n' >rules/mine.yaml
for out in ./bot.db other.data soft.csv hard.csv bot.db-wal; do
    expect_failure 2 'would overwrite' bwkb export --db bot.db --out $out
    expect_failure 2 'would overwrite' bwkb report --db bot.db --out $out
done
rm hard.csv
cmp bot.db other.data
for rules in rules rules/mine.yaml; do
    expect_failure 2 'overwrite the rules' bwkb report --db bot.db --rules $rules --out rules/../rules/mine.yaml
done

echo old >old.txt
ln -s old.txt link.txt
for command in export report; do
    (ulimit -f 40 && expect_failure 1 link.txt bwkb $command --db bot.db --out link.txt)
    expect_equal "$(cat old.txt) $(echo old.txt*)" 'old old.txt'
done
bwkb export --db bot.db --out link.txt >/dev/null
expect_equal "$(readlink link.txt) $(wc -l <old.txt)" 'old.txt 3002'

bwkb export --db bot.db | head -1 >/dev/null || true
expect_equal "$(echo bot.db*)" bot.db
