# Builds the jar and the wheel from this build's files, as `./dev dist` does, into the test's folder.
source "$BWKB_SOURCE/tests/support/test.sh"
export PYTHONDONTWRITEBYTECODE=1
bindings=$BWKB_SOURCE/bindings
[[ -e $BWKB_BUILD/kb/libbwkb.so && $(uname -m) = x86_64 ]] || exit 77
mkdir -p native/linux-x86-64
cp "$BWKB_BUILD/kb/libbwkb.so" "$BWKB_BUILD/bwkb" native/linux-x86-64

use_jar() {
    "$bindings/java/build.sh" native dist
    mkdir classes
    export CLASSPATH=$(echo "$PWD"/dist/bwkb-*[0-9].jar):/usr/share/java/jna.jar:$PWD/classes
}

# compile_java FILE...
compile_java() {
    javac --release 8 -encoding UTF-8 -Xlint:all,-options -Werror \
        -sourcepath "$bindings/java/standin" -d classes "$@"
}

use_wheel() {
    "$bindings/python/build.sh" native dist
    /usr/bin/python3 -m pip install --quiet --no-index --root-user-action=ignore --target site dist/*.whl
    export PYTHONPATH=$PWD/site
}
