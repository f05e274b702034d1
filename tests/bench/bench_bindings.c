/* What a frame of 200 sightings and 1,000 threat queries costs from each language. The baseline
 * makes one call for each sighting and each query. */
#include <stdio.h>
#include <stdlib.h>

#include "bench/bench.h"

int main(void)
{
    static const struct {
        const char *name, *goal;
        double most;
    } languages[] = {{"bindings: ms a frame from C", "under 0.3", 0.3},
                     {"bindings: ms a frame from C++", "under 0.3", 0.3},
                     {"bindings: ms a frame from Java", "under 0.3", 0.3},
                     {"bindings: ms a frame from Python", "under 1", 1}};
    setenv("BWKB_SOURCE", BWKB_SOURCE, 1);
    setenv("BWKB_BUILD", BWKB_BUILD, 1);
    FILE *lines = popen("bash \"$BWKB_SOURCE/tests/bindings/time_frames.sh\"", "r");
    double sum_in_c = 0;
    for (size_t i = 0; i < sizeof languages / sizeof *languages; i++) {
        char line[200];
        if (!lines || !fgets(line, sizeof line, lines))
            return EXIT_FAILURE;
        char *rest = line;
        double together = strtod(rest, &rest);
        double singly = strtod(rest, &rest);
        double sum = strtod(rest, &rest);
        sum_in_c = i == 0 ? sum : sum_in_c;
        if (sum != sum_in_c || sum <= 0) {
            fprintf(stderr, "%s: the answers differ from those in C\n", languages[i].name);
            return EXIT_FAILURE;
        }
        bench_goal(languages[i].name, together, singly, languages[i].goal,
                   together < languages[i].most);
    }
    return pclose(lines) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
