# FetchContent builds the library and the tool from a git URL; both then run without any source.
source "$BWKB_SOURCE/tests/package/common.sh"

mkdir repository
cp -r "$BWKB_SOURCE"/{CMakeLists.txt,LICENSE,cmake,kb,rules,schema,importers,cli} repository
git -C repository init --quiet --initial-branch=main
git -C repository add .
git -C repository -c user.name=test -c user.email=test@example.org commit --quiet -m Copy

cmake -S project -B build -G Ninja -DBWKB_GIT="file://$PWD/repository" >/dev/null 2>&1
cmake --build build >/dev/null
mv build/bot build/_deps/bwkb-build/bwkb .
rm -rf build repository project
play ./bot ./bwkb
