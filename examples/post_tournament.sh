#!/usr/bin/env bash
# After a tournament: turns the downloads into knowledge, and writes the database for the next upload.
#
#   BOT        the bot's name at the tournament
#   DATABASE   the history that you keep at home; it is made if it does not exist
#   DOWNLOADS  a folder with results, replays, and the bot's read and write folders. Archives may
#              stay packed.
#   UPLOAD     the folder that becomes bwapi-data; the database goes into its AI/
#
# A bad file is reported and makes the exit status 1, but does not keep the others out.
set -euo pipefail
[ $# = 4 ] || { echo "Usage: $0 BOT DATABASE DOWNLOADS UPLOAD" >&2 && exit 2; }
bot=$1 database=$2 downloads=$3 shipped=$4/AI/bwkb.db
status=0

# What the bot saw itself, and the official results, which correct its verdicts and add the games in
# which it crashed.
bwkb import --db "$database" --self "$bot" "$downloads" || status=1

# Today's rules, on every past game.
bwkb derive --db "$database"

# A merge into a new file gives a compact copy, and the rename keeps a half-written one from shipping.
mkdir -p "$(dirname "$shipped")"
rm -f "$shipped.new"
bwkb merge --db "$shipped.new" "$database" >/dev/null
mv "$shipped.new" "$shipped"
echo "Ship $shipped ($(du -h "$shipped" | cut -f1)); tournaments allow 100 MB."
exit $status
