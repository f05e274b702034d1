/* play_games DB OPPONENT COUNT: saves that many short games as a bot would, opening the database
 * for each. */
#include "store/shelf.h"

int main(int argc, char **argv)
{
    if (argc != 4)
        return 2;
    bwkb_config config = {sizeof config, BWKB_OPEN_NO_RULES, argv[1], NULL};
    for (long left = strtol(argv[3], NULL, 10); left > 0; left--) {
        bwkb *kb = NULL;
        int32_t status = bwkb_open_with(&kb, &config);
        assert_ok(kb, status);
        play_dragoon_game(kb, argv[2], NOON, "pool", left % 2 ? BWKB_WIN : BWKB_LOSS);
        bwkb_close(kb);
    }
    return 0;
}
