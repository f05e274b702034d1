# What every shell test needs: an empty working folder, `bwkb` on the path, and assertions.
set -euo pipefail
PATH=$BWKB_BUILD:$BWKB_BUILD/tests:$PATH
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

fail() {
    echo "${BASH_SOURCE[-1]}:${BASH_LINENO[-2]}: $*" >&2
    exit 1
}

# Skips the test unless this path exists among the real games.
need_shared() { [ -e "$BWKB_SHARED/$1" ] || exit 77; }

expect_equal() { [ "$1" = "$2" ] || fail "got '$1', expected '$2'"; }

expect_contains() { [[ $1 == *"$2"* ]] || fail "'$2' is not in '$1'"; }

# expect_failure STATUS MESSAGE COMMAND...
expect_failure() {
    local status=0 message
    message=$("${@:3}" 2>&1 >/dev/null) || status=$?
    [ "$status" = "$1" ] || fail "status $status, expected $1: $message"
    expect_contains "$message" "$2"
}
