# The man page and the completion, as they are installed, against the tool's own help.
source "$BWKB_SOURCE/tests/support/test.sh"

cmake --install "$BWKB_BUILD/cli" --prefix "$PWD/prefix" >/dev/null
groff -man -ww -Tutf8 -P-cbou -rLL=300n prefix/share/man/man1/bwkb.1 >page 2>warnings
expect_equal "$(<warnings)" ""
source prefix/share/bash-completion/completions/bwkb
expect_contains "$(complete -p bwkb)" _bwkb

# The builtin works only while a person is completing.
compopt() { COMPREPLY=(files); }
offers() {
    COMP_WORDS=(bwkb "$@") COMP_CWORD=$#
    _bwkb
    echo "${COMPREPLY[*]}"
}

commands=$(bwkb --help | sed -nE '/^Commands:/,/^$/s/^  (\S+).*/\1/p' | xargs)
expect_equal "$(offers '')" "$commands --help --version"
options_in() { sed -nE 's/^ +(-h, )?(--[a-z-]+).*/\2/p' | xargs; }
for command in $commands; do
    help=$(bwkb "$command" --help)
    part=$(sed -n "/^   bwkb $command /,/^ \{0,3\}[a-zA-Z]/p" page)
    expect_contains "$(options_in <<<"$help")" "--json --help"
    expect_equal "$(offers "$command" --)" "$(options_in <<<"$help")"
    expect_equal "$(options_in <<<"$part")" "$(options_in <<<"$help")"
    while read -r example; do
        expect_contains "$part" "$example"
    done < <(sed '1,/^Examples:/d' <<<"$help")
done

expect_equal "$(offers rep)" report
expect_equal "$(offers report --ti)" --timelines
expect_equal "$(offers report --db '')" files
expect_equal "$(offers report --db =)" files
expect_equal "$(offers report --db = bo)" files
expect_equal "$(offers report --self '')" ""
expect_equal "$(offers report '')" ""
expect_equal "$(offers export --format '')" "csv trace"
expect_equal "$(offers export --format = t)" trace
expect_equal "$(offers import --dry-run '')" files
expect_equal "$(offers rules '')" "check list"
expect_equal "$(offers rules check '')" files
expect_equal "$(offers nonsense '')" ""
