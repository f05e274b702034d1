# Runs the first example of every command's help: with --json, in a pipe and on terminals.
source "$BWKB_SOURCE/tests/support/test.sh"
source "$BWKB_SOURCE/tests/support/help_examples.sh"
export LC_ALL=C.UTF-8
unset NO_COLOR

prepare_examples

# on_terminal COLUMNS COMMAND_LINE
on_terminal() { script -qec "stty cols $1 && $2 2>/dev/null" /dev/null </dev/null | tr -d '\r'; }
table_width() { grep '^  ' | wc -L || true; }
characters() { tr -d ' \n' | fold -w1 | sort | uniq -c; }

commands=$(command_names)
expect_equal "$commands" "$(basename -s .c "$BWKB_SOURCE"/cli/commands/*.c)"
for command in $commands; do
    example=$(first_example "$command")
    echo "$example"
    expect_equal "$(afresh "$example --json" | jq --slurp -c 'map(iterables | 1)')" "[1]"
    text=$(afresh 'NO_COLOR=1 on_terminal 80 "$example"')
    [[ $text != *$'\e'* ]] || fail "$command ignores NO_COLOR"
    (($(table_width <<<"$text") <= 80)) || fail "$command is too wide: $text"
done

cd start
for example in "bwkb analyze game.jsonl" "bwkb backtest --db bot.db" "bwkb rules list"; do
    piped=$($example)
    [[ $piped != *$'\e'* ]] || fail "$example styles a pipe"
    expect_contains "$(NO_COLOR='' on_terminal 80 "$example")" $'\e[2m'
    expect_equal "$(NO_COLOR=1 on_terminal 999 "$example")" "$piped"
    for columns in 20 50; do
        width=$(NO_COLOR=1 on_terminal $columns "$example" | table_width)
        ((width > 0 && width <= columns)) || fail "$example takes $width of $columns columns"
    done
done

# Wrapping loses nothing.
example="bwkb infer 'dark templar@5:40'"
(($(eval "$example" | table_width) > 80)) || fail "there is nothing to wrap"
expect_equal "$(NO_COLOR=1 on_terminal 80 "$example" | characters)" "$(eval "$example" | characters)"

# Wide characters count double, and a name cannot steer the terminal.
bwkb alias --db bot.db --map 파이썬파이썬파이썬파이썬파이썬파이썬파이썬파이썬$'\e[31m' Python >/dev/null
text=$(NO_COLOR=1 on_terminal 60 "bwkb alias --db bot.db")
expect_contains "$text" "?[31m"
(($(table_width <<<"$text") <= 60)) || fail "too wide: $text"
