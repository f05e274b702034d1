/* A facts file, and then a game of nonsense under whatever facts it gave. */
#include <xxhash.h>

#include "infer/nonsense.h"
#include "support/test.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const char *path;
    path = path ? path : scratch_path("facts.yaml");
    FILE *file = fopen(path, "wb");
    if (!file || fwrite(data, 1, size, file) != size || fclose(file) != 0)
        abort();
    bwkb_config config;
    bwkb_config_init(&config, sizeof config);
    config.facts_path = path;
    bwkb *kb = NULL;
    if (bwkb_open_with(&kb, &config) == BWKB_OK) {
        struct generated game = nonsense_game(kb, XXH3_64bits(data, size));
        bwkb_game *played = generated_play(kb, &game, BWKB_NEVER);
        if (!played || !ask_everything(kb, played))
            abort();
        bwkb_game_free(played);
        generated_free(&game);
    } else if (!*bwkb_error(kb)) {
        abort();
    }
    bwkb_close(kb);
    return 0;
}
