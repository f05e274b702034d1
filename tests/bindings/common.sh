# Builds the jar and the wheel from this build's files, as `./dev dist` does, into the test's folder.
# With BWKB_DOWNLOADS, it takes those of that folder instead.
source "$BWKB_SOURCE/tests/support/test.sh"
export PYTHONDONTWRITEBYTECODE=1
bindings=$BWKB_SOURCE/bindings
downloads=${BWKB_DOWNLOADS:-$PWD/dist}
if [ -z "${BWKB_DOWNLOADS:-}" ]; then
    [[ -e $BWKB_BUILD/kb/libbwkb.so && $(uname -m) = x86_64 ]] || exit 77
    mkdir -p native/linux-x86-64
    cp "$BWKB_BUILD/kb/libbwkb.so" "$BWKB_BUILD/bwkb" native/linux-x86-64
fi

use_jar() {
    [ ! -e native ] || "$bindings/java/build.sh" native dist
    mkdir classes
    CLASSPATH=$(echo "$downloads"/bwkb-*[0-9].jar):/usr/share/java/jna.jar:$PWD/classes
    export CLASSPATH
}

# compile_java FILE...
compile_java() {
    javac --release 8 -encoding UTF-8 -Xlint:all,-options -Werror \
        -sourcepath "$bindings/java/standin" -d classes "$@"
}

use_wheel() {
    [ ! -e native ] || "$bindings/python/build.sh" native dist
    /usr/bin/python3 -m pip install --quiet --no-index --root-user-action=ignore --target site \
        "$downloads"/*linux_x86_64.whl
    export PYTHONPATH=$PWD/site
}
