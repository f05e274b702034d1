# Usage: run_block.sh java|python FILE. Runs a code block of the manual in the current folder.
page=$PWD
source "$BWKB_SOURCE/tests/bindings/common.sh"
if [ "$1" = java ]; then
    use_jar
    class=$(sed -nE 's/^public (final )?class (\w+).*/\2/p' "$page/$2")
    cp "$page/$2" "$class.java"
    compile_java "$class.java"
    # A bot needs StarCraft, so it is only compiled.
    grep -q BWClient "$class.java" || (cd "$page" && java "$class")
else
    use_wheel
    cd "$page" && PYTHONPATH=$PYTHONPATH:$bindings/python/tests/standin /usr/bin/python3 "$2"
fi
