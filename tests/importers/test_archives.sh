source "$BWKB_SOURCE/tests/importers/results.sh"

mkdir files
cp "$samples"/{tm-detailed-1.txt,sscait-api.json} files
gzip <"$samples/basil-games-3.json" >files/games_24h.json.gz
echo 'Good luck, have fun.' >files/notes.txt
cmake -E tar cf all.zip --format=zip files
cmake -E tar cf all.7z --format=7zip files
cmake -E tar cf all.tar files
cmake -E tar czf all.tar.gz files
cmake -E tar cjf all.tar.bz2 files
cmake -E tar cJf all.tar.xz files
cmake -E tar cf all.tar.zst --zstd files
cmake -E tar cf nested.zip --format=zip all.7z

for archive in all.* nested.zip; do
    rm -f t.db*
    expect_equal "$archive $(import "$archive")" "$archive 9 0 0"
    # None of an archive goes in if it is cut, not even its first files.
    head -c $(($(stat -c %s "$archive") / 2)) "$archive" >"cut-$archive"
    refused "cut-$archive" "cut-$archive"
done
for missing in 1 30 100; do # of the directory at a zip file's end
    head -c -$missing all.zip >cut.zip
    refused 'cut short' cut.zip
done
fresh nested.zip
expect_equal "$(games source | sed -n 1p)" nested.zip/all.7z/files/sscait-api.json
expect_equal "$(import - <all.tar.gz)" '0 9 0'

cp all.zip 0.zip
for depth in 1 2 3 4; do cmake -E tar cf $depth.zip --format=zip $((depth - 1)).zip; done
fresh 3.zip
refused 'archives are nested more than 4 deep' 4.zip

cmake -E tar cf notes.zip --format=zip files/notes.txt
refused 'no file in the archive has a format that is recognised' notes.zip

# A small file that unpacks to 4 GB of empty lines, by itself and within an archive.
head -c 16M /dev/zero | tr '\0' '\n' | bzip2 >part.bz2
{ bzip2 <"$samples/plain.csv" && for _ in {1..256}; do cat part.bz2; done; } >bomb.csv.bz2
cmake -E tar cf bomb.zip --format=zip files/tm-detailed-1.txt bomb.csv.bz2
for bomb in bomb.csv.bz2 bomb.zip; do
    refused 'expands past the limit of 128 MB plus 200 times its own size' $bomb
done

# A line of 100 MB, alone and after good ones.
long_line() { head -c 100M /dev/zero | tr '\0' x || true; }
refused ':1: the line is longer than the limit of 1 MB' - < <(long_line)
for file in plain.csv basil-csv.csv trace.jsonl tm-{detailed-1,raw-text,raw-json}.txt; do
    refused ":$(($(wc -l <"$samples/$file") + 1)): the line is longer than the limit of 1 MB" - \
        < <(cat "$samples/$file" && long_line)
done
for file in sscait-api.json basil-games-2.json sscait-table-2016.html; do
    refused "larger than its format's limit" - < <(cat "$samples/$file" && long_line)
done
