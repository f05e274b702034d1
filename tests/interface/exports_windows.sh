# The DLL exports each public function undecorated, and needs only what Windows has.
# Usage: exports_windows.sh DLL
source "$BWKB_SOURCE/tests/support/test.sh"

i686-w64-mingw32-objdump -p "$1" >headers
expect_contains "$(cat headers)" pei-i386
expect_equal "$(sed -nE '/Ordinal\/Name Pointer/,/^$/s/^\s+\[ *[0-9]+\] //p' headers | LC_ALL=C sort)" \
    "$(sed -nE 's/^BWKB_API .*[ *](bwkb_\w+)\(.*/\1/p' "$BWKB_SOURCE"/kb/include/bwkb/*.h | LC_ALL=C sort)"
expect_equal "$(sed -n 's/^\s*DLL Name: //p' headers | LC_ALL=C sort | xargs)" "KERNEL32.dll msvcrt.dll"
