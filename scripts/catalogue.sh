#!/usr/bin/env bash
# Prints docs/catalogue.md from the shipped rules. Usage: catalogue.sh PATH_OF_BWKB
set -euo pipefail

cat <<'END'
# The shipped rules

`scripts/catalogue.sh` makes this page from the files in [`rules/`](../rules), where each rule has its tests and its
examples for and against. [The reference](rules.md) says how to replace one or switch it off.

A plan with a [slot](builds.md) is an opener, a tech choice or a current plan. At most one opener and one tech choice hold
at a time. The other plans are traits, which can hold together. Plans that name a place need the bot's [bases](maps.md).
Many of the times are cut-offs that the authors of Steamhammer, Stardust, PurpleWave, McRave and CherryPi have settled on.
[How often each fires](benchmarks/catalogue.md) is measured on real games.
END

"$1" rules list --json | jq --raw-output '
    def races: if length == 0 then "any" else join(", ") end;
    def table($title; $rules):
        "\n## \($title)\n\n| name | we are | they are | what it is |\n| --- | --- | --- | --- |",
        ($rules[] | "| `\(.name)` | \(.self_races | races) | \(.enemy_races | races) | \(.about) |");
    table("Openers"; map(select(.slot == "opener"))),
    table("Tech choices"; map(select(.slot == "tech"))),
    table("Current plans"; map(select(.slot == "current"))),
    table("Traits"; map(select(.kind == "plan" and .slot == null))),
    table("Tactics"; map(select(.kind == "tactic"))),
    table("Conditions"; map(select(.kind == "condition")))'
