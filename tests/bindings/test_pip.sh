# pip builds and installs the package from a git URL.
source "$BWKB_SOURCE/tests/support/test.sh"
[ -e "$BWKB_BUILD/kb/libbwkb.so" ] && git -C "$BWKB_SOURCE" rev-parse HEAD >/dev/null || exit 77

# Without optimisation it compiles several times faster.
CMAKE_BUILD_TYPE=None /usr/bin/python3 -m pip install --quiet --no-index --no-build-isolation \
    --root-user-action=ignore --target site "git+file://$BWKB_SOURCE"
echo '{"frame": 0, "event": "start", "self": "A", "self_race": "Z", "enemy": "B", "enemy_race": "T"}
{"frame": 9, "event": "end", "result": "win"}' >game.jsonl
expect_equal "$(PYTHONPATH=site /usr/bin/python3 -c '
import bwkb
bwkb.import_files("bot.db", "game.jsonl")
print(bwkb.open("bot.db").select()[0].player)')" "['A', 'B']"
