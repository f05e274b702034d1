# What a StarCraft II player lacks for a goal.
. "$BWKB_SOURCE/tests/support/test.sh"

# Each step as its name, and the frames at which it starts and is ready.
steps() {
    bwkb missing --facts sc2 "$@" --json >answer.json
    sqlite3 :memory: "SELECT group_concat((value ->> 'name') || ' ' || (value ->> 'start_in') || '-' ||
                      (value ->> 'ready_in'), ', ') FROM json_each(readfile('answer.json'), '$.steps')"
}

expect_equal "$(steps Battlecruiser)" "SupplyDepot 0-480, Refinery 0-480, Barracks 480-1520, Factory 1520-2480, \
Starport 2480-3280, StarportTechLab 3280-3680, FusionCore 3280-4320, Battlecruiser 4320-5760"
expect_contains "$(bwkb missing --facts sc2 Battlecruiser)" "In all: 1225 minerals, 675 gas and 4:17."

# A flying starport is a starport.
expect_equal "$(steps Battlecruiser StarportFlying@5:00 StarportTechLab@5:00)" "FusionCore 0-1040, Battlecruiser 1040-2480"

# An archon is made from the kind of templar that is nearer.
expect_equal "$(steps archon DarkShrine@6:00)" "DarkTemplar 0-880, Archon 880-1072"
expect_equal "$(steps archon TemplarArchive@6:00)" "HighTemplar 0-880, Archon 880-1072"
