# The CPack package, unpacked anywhere, serves CMake, pkg-config and a plain compiler.
source "$BWKB_SOURCE/tests/package/common.sh"

cpack --config "$BWKB_BUILD/CPackConfig.cmake" -B packed >/dev/null
mkdir prefix
tar -xzf packed/bwkb-*.tar.gz -C prefix --strip-components=1
prefix=$PWD/prefix
if grep -rlF "$BWKB_SOURCE" prefix; then fail "these files name the source tree"; fi

cmake -S project -B build -DCMAKE_PREFIX_PATH="$prefix" >/dev/null
cmake --build build >/dev/null
play build/bot prefix/bin/bwkb
play build/bot_shared prefix/bin/bwkb

PKG_CONFIG_PATH=$(dirname "$(find "$prefix" -name bwkb.pc)")
export PKG_CONFIG_PATH
# shellcheck disable=SC2046 # The flags are several words.
cc project/bot.c -o bot $(pkg-config --cflags --libs bwkb)
LD_LIBRARY_PATH=$PKG_CONFIG_PATH/.. play ./bot prefix/bin/bwkb

cp prefix/share/bwkb/amalgamation/bwkb.[ch] project
cc -DFROM_TWO_FILES project/bot.c project/bwkb.c -o bot -lsqlite3 -lyaml -lxxhash -lm
play ./bot prefix/bin/bwkb
