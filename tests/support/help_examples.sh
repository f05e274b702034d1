# The examples in each command's help, and the files that they name.

command_names() { bwkb --help | sed -nE '/^Commands:/,/^$/s/^  (\S+).*/\1/p'; }
first_example() { bwkb "$1" --help | sed -n '/^Examples:/{n;p}'; }

# Fills the folder start.
prepare_examples() {
    "$BWKB_SOURCE/scripts/sample_games.sh" "$BWKB_BUILD" start
    mkdir -p start/{downloads,bwapi-data/{AI,read,write}}
    cp start/game.jsonl start/downloads
    cp start/bot.db start/laptop.db
    cp start/bot.db start/server.db
    cp "$(find "$BWKB_SOURCE/rules/tactics" -name '*.yaml' | sort | head -1)" start/my_rules.yaml
    generate --enemy Skynet2 --seed 99 >other.jsonl
    bwkb import --db start/bot.db other.jsonl >/dev/null
}

# Runs a command line in a fresh copy of that folder.
afresh() { rm -rf now && cp -r start now && (cd now && eval "$1"); }
