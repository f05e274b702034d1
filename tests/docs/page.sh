# Runs one page of the manual as a user would: with bwkb installed, and some generated games.
# Usage: page.sh PAGE
source "$BWKB_SOURCE/tests/support/test.sh"

cmake --install "$BWKB_BUILD" --prefix "$PWD/prefix" >/dev/null
libraries=$(dirname "$(find "$PWD/prefix" -name libbwkb.a)")
export PATH=$PWD/prefix/bin:$PATH CMAKE_PREFIX_PATH=$PWD/prefix
export PKG_CONFIG_PATH=$libraries/pkgconfig LD_LIBRARY_PATH=$libraries

mkdir home && cd home
"$BWKB_SOURCE/scripts/sample_games.sh" "$BWKB_BUILD" .
python3 "$BWKB_SOURCE/tests/docs/run_page.py" "$1"
