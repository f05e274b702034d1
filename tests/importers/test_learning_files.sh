# The files in learning/ are made up, after each writer's source. In each, the bot won one of two
# games against Rival.
source "$BWKB_SOURCE/tests/support/test.sh"
samples=$BWKB_SOURCE/tests/importers/learning

import() { bwkb import --db t.db "$@" >/dev/null; }
fresh() { rm -f t.db* && import "$@"; }
record_of() { sqlite3 t.db "SELECT opponent, games, wins FROM matchups WHERE player = '$1'"; }

# expect_sample FILE BOT OPENING_THAT_WON
expect_sample() {
    fresh "$samples/$1"
    expect_equal "$1 $(record_of "$2")" "$1 Rival|2|1"
    expect_equal "$(sqlite3 t.db "SELECT opening FROM opening_results
                                  WHERE player = '$2' AND wins = 1")" "$3"
    local name=${1##*/}
    { printf '\xef\xbb\xbf' && sed 's/$/\r/' "$samples/$1" && printf '\r\n\r\n'; } >"$name"
    import "$name"
    expect_equal "$1 $(record_of "$2")" "$1 Rival|2|1"
    iconv -f UTF-8 -t UTF-16 "$samples/$1" >"$name"
    fresh "$name"
    expect_equal "$1 $(record_of "$2")" "$1 Rival|2|1"
    rm "$name"
}
expect_sample om_Rival.txt Steamhammer 9PoolSpeed
expect_sample stardust_Rival.json Stardust EarlyGameDefense
expect_sample _v4_history_Rival.csv PurpleWave PvZ2Gate
expect_sample Results_Rival.txt BananaBrain PvT_12nexus
expect_sample "ZvP_Rival_BASIL_2026_1 Info.txt" McRave HatchPool/12Hatch/2HatchMuta
expect_sample "ZvP_Rival_BASIL_2026_1 Learning.txt" McRave ""
expect_sample "Zerg - Rival.txt" Tyr 3
expect_sample Rival_Zerg.json Ecgberht FullBio
expect_sample Rival_Zerg-History.json Ecgberht FullBio
expect_sample Rival_Terran.json InfestedArtosis 12Hatch
expect_sample Rival_Terran.csv InfestedArtosis 12Hatch
expect_sample ualbertabot/Rival.txt UAlbertaBot Protoss_ZealotRush
expect_sample ualbertabot-2013/Rival.txt UAlbertaBot "opening 2"
expect_sample aiur/Rival.txt AIUR Rush

# Totals are no games, and are not counted beside the games that they sum up.
fresh "$samples/aiur" --self Mine
expect_equal "$(record_of Mine) $(sqlite3 t.db 'SELECT count(*) FROM games')" "Rival|2|1 0"
fresh "$samples"/ZvP_* "$samples"/Rival_Zerg*
expect_equal "$(record_of McRave) $(record_of Ecgberht)" "Rival|2|1 Rival|2|1"

# A file that has grown adds its new games, even if they look like the old ones.
printf 'win 3\n' >"Zerg - A.txt"
fresh "Zerg - A.txt"
printf 'win 3\nwin 3\n' >>"Zerg - A.txt"
import "Zerg - A.txt"
expect_equal "$(record_of Tyr)" "A|3|3"

# A total replaces an earlier one, and one that was cut within its last number.
for total in "5 2" "6 4" "6 42"; do
    printf 'Zerg_9Pool %s' "$total" >A.txt
    import A.txt
done
expect_equal "$(record_of UAlbertaBot)" "A|48|6"

# PurpleWave lists the same strategies in any order.
printf '170000000000%s, 4, Python, A, Protoss, Zerg, true, 9:00, %s\n' \
    1 'PvZFFE, [PvZTech], PvZMuscle, &4Pool,' 2 'PvZMuscle, PvZFFE,' >_v4_history_A.csv
fresh _v4_history_A.csv
expect_equal "$(sqlite3 t.db 'SELECT opening, games FROM opening_results')" "PvZFFE+PvZMuscle|2"
rm _v4_history_A.csv

# record VERSION WON FRAMES: one game in each of Steamhammer's and Locutus's layouts.
record() {
    case $1 in
    1.3) printf '%s\n' PvT map open "$2" 1 2 3 4 5 6 7 8 "$3" 1440 '1 64 9' 0 ;;
    1.4) printf '%s\n' 1.4 PvT map open a b "$2" 0 0 1 2 3 4 5 6 7 8 "$3" ;;
    3.0) printf '%s\n' 3.0 PvT map 0 0 open a b "$2" 0 0 1 2 0 3 4 5 6 7 8 "$3" ;;
    4.2.2) printf '%s\n' 4.2.2 PvT map 0 0 open 0.5 a b "$2" 0 0 1 2 0 3 4 5 6 7 8 "$3" ;;
    *) printf '%s\n' "$1" PvT map open a b "$2" 0 0 1 2 3 4 5 6 7 8 "$3" 0 ;;
    esac
    echo "END GAME"
}

# The bot drops its oldest games, and rewrites the others in a newer layout.
{ record 1.3 1 1000 && record 1.3 0 2000; } >om_A.txt
fresh om_A.txt
{ record 1.4 0 2000 && record 1.4 1 3000; } >om_A.txt
import om_A.txt
{ record 3.0 1 3000 && record 3.0 1 3000 && record 3.0 0 4000; } >om_A.txt
import om_A.txt
{ record 4.2.2 0 4000 && record 4.2.2 1 5000; } >om_A.txt
import om_A.txt
expect_equal "$(record_of Steamhammer)" "A|6|4"
expect_equal "$(sqlite3 t.db 'SELECT sum(frames) FROM games')" 18000

record 2018-07-02 1 1000 >om_a.txt
fresh om_a.txt
expect_equal "$(record_of Locutus)" "a|1|1"

# Older layouts.
printf '%s\n' '1500000000000,,,4,,,Python,,,A,,,Protoss,,,Zerg,,,true,,,PvZFFE' >_v2_history_A.csv
printf '%s\n' '1499000000000,,,Python,,,A,,,Protoss,,,Unknown,,,false,,,PvRGate' >_v1_history_A.csv
printf '%s\n' 'python,Big A,FFE,HatchPool,12Hatch,2HatchMuta,Won,9:05' >"ZvP Big A Info.txt"
printf '%s\n' 'HatchPool 1 0' '12Hatch 1 0' '2HatchMuta 1 0' >"ZvP Big A.txt"
fresh _v?_history_A.csv ZvP*
expect_equal "$(record_of PurpleWave) $(record_of McRave)" "A|2|1 Big A|1|1"

# As a spreadsheet saves it: a title, quotes, and another spelling of dates.
printf '%s\n' 'My games,,,' ',,,' \
    '01/03/2024 10:00:00,4,1,7,"Python, old"," PvT_12nexus",none,T_2fact,15000,-1,-1,-1,1' >Results_A.txt
fresh Results_A.txt --dates dmy
expect_equal "$(sqlite3 t.db 'SELECT map, opening, date(time) FROM games')" \
    "Python, old|PvT_12nexus|2024-03-01"
printf '45352.416667;4;1;7;\xc2\xa0Python;PvT_12nexus;none;T_2fact;15,000;-1;-1;-1;1.0\n' >Results_A.txt
fresh Results_A.txt
expect_equal "$(sqlite3 t.db 'SELECT map, time, frames, result FROM games')" \
    "Python|2024-03-01 10:00:00|15000|win"
printf '%s\n' 'sep=,' '1700000000000,4,,A,Protoss,Zerg,true' >_v4_history_A.csv
echo '{"opponent": " A ", "wins": 2.0, "losses": 1, "naughty": false}' >A.json
fresh _v4_history_A.csv A.json
expect_equal "$(sqlite3 t.db 'SELECT count(map) FROM games') $(record_of Ecgberht)" "0 A|3|2"

# expect_cut_refused FILE BYTES_TO_DROP MESSAGE
expect_cut_refused() {
    local name=${1##*/}
    head -c "-$2" "$samples/$1" >"$name"
    rm -f t.db*
    expect_failure 1 "$3" bwkb import --db t.db "$name"
    expect_equal "$(sqlite3 t.db 'SELECT count(*) FROM matchups')" 0
}
expect_cut_refused om_Rival.txt 12 "om_Rival.txt:44: the file ends within a game's record"
expect_cut_refused stardust_Rival.json 5 "stardust_Rival.json:2:"
expect_cut_refused Results_Rival.txt 4 "Results_Rival.txt:2: expected 13 values, found 12"
expect_cut_refused "ZvP_Rival_BASIL_2026_1 Info.txt" 60 "Info.txt:2: expected Won or Lost"
expect_cut_refused "Zerg - Rival.txt" 3 "Rival.txt:2: expected"
expect_cut_refused Rival_Zerg.json 9 "Rival_Zerg.json:"
expect_cut_refused "ZvP_Rival_BASIL_2026_1 Info.txt" 33 "Info.txt:2: the file may be cut"
expect_cut_refused ualbertabot/Rival.txt 3 "Rival.txt:2: expected an opening"
expect_cut_refused aiur/Rival.txt 10 "expected 91 numbers, found 86"
expect_cut_refused aiur/Rival.txt 166 "expected 91 numbers, found 8:"
printf '%s\n' 75 10 3 10 3 0 >A.txt
expect_failure 1 "AIUR's file is cut short, or" bwkb import --db t.db A.txt
printf '%s\n' 75 0 0 0 0 0 >A.txt
fresh A.txt
expect_equal "$(record_of UAlbertaBot)" 'A|75|75'

# Wherever PurpleWave's last line stops, the games before it count, and no opening is misread.
# expect_purple BYTES_TO_DROP LAST_GAME
expect_purple() {
    head -c "-$1" "$samples/_v4_history_Rival.csv" >_v4_history_Rival.csv
    fresh _v4_history_Rival.csv
    expect_equal "$(sqlite3 t.db 'SELECT frames, opening FROM games ORDER BY time DESC' | xargs)" \
        "18000|PvZFFE$2"
}
expect_purple 1 ' 11640|PvZ2Gate'
expect_purple 5 ' 11640|'
expect_purple 16 ' |'
expect_purple 30 ''
printf '%s' '1500000000000,,,4,,,Python,,,A,,,Protoss,,,Zerg,,,true,,,PvZFFE' >_v2_history_A.csv
fresh _v2_history_A.csv
expect_equal "$(sqlite3 t.db 'SELECT opening FROM games')" PvZFFE

# A spreadsheet writes milliseconds with an exponent, and may round several games to one time.
sed 's/^1700000900000/1.7000009E+12/' "$samples/_v4_history_Rival.csv" >_v4_history_Rival.csv
fresh _v4_history_Rival.csv "$samples/_v4_history_Rival.csv"
expect_equal "$(record_of PurpleWave)" 'Rival|2|1'
printf '1,7E+12;4;Python;A;Protoss;Zerg;%s;PvZFFE\n' true true false >_v4_history_A.csv
sed 's/^17[0-9]*/1.76E+12/; s/Rival/A/' "$samples/Rival_Terran.csv" >A_Terran.csv
fresh _v4_history_A.csv A_Terran.csv
import _v4_history_A.csv A_Terran.csv
expect_equal "$(record_of PurpleWave) $(record_of InfestedArtosis)" 'A|3|2 A|2|1'

# InfestedArtosis's total of all games may stand among its openers.
echo '{"name":"A","opponentStrategies":{"4Pool":{"wins":1,"losses":2},"wins":2,"losses":2}}' >A.json
fresh A.json
expect_equal "$(record_of InfestedArtosis)" 'A|4|2'

record 9.9 1 1000 >om_A.txt
expect_failure 1 '"9.9" is no record version' bwkb import --db t.db om_A.txt

# A second download is the same opponent's file.
cp "$samples/om_Rival.txt" 'om_Rival (1).txt'
fresh "$samples/om_Rival.txt" 'om_Rival (1).txt'
expect_equal "$(record_of Steamhammer)" 'Rival|2|1'

# Names that bots have changed for their files are pointed out, until they are joined.
cp "$samples/stardust_Rival.json" stardust_rival.json
expect_contains "$(bwkb import --db t.db stardust_rival.json)" "'Rival' and 'rival'"
bwkb alias --db t.db rival Rival >/dev/null
expect_equal "$(bwkb import --db t.db "$samples/Results_Rival.txt" | grep -c alias || true)" 0

# In a Tournament Manager's folders each file is its own bot's, unless --self is given.
mkdir -p server/bots/{Fork/write,Other/read}
cp "$samples/om_Rival.txt" server/bots/Fork/write
cp "$samples/ualbertabot/Rival.txt" server/bots/Other/read
fresh server
expect_equal "$(record_of Fork) $(record_of Other)" 'Rival|2|1 Rival|2|1'
fresh --self Us server/bots/Fork
expect_equal "$(record_of Us)" 'Rival|2|1'

# BananaBrain's older files are not passed over as unrelated.
mkdir older
echo '2020-10-01 12:00:00,(4)Python.scx,PvZ_bisu,Z_9pool,12.5,1' >older/Results_Rival.txt
expect_failure 1 'expected 13 values, found 6' bwkb import --db t.db older
