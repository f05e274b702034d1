/* play_games PATH OPPONENT COUNT: saves that many short games as a bot would, opening the database
 * or the tournament's folder for each. Warnings go to standard error. */
#include "base/file.h"
#include "store/databases.h"

int main(int argc, char **argv)
{
    if (argc != 4)
        return 2;
    bwkb_config config = {sizeof config, BWKB_OPEN_NO_RULES, argv[1], NULL};
    config.flags |= file_is_folder(argv[1]) ? BWKB_OPEN_TOURNAMENT : 0;
    for (long left = strtol(argv[3], NULL, 10); left > 0; left--) {
        bwkb *kb = NULL;
        int32_t status = bwkb_open_with(&kb, &config);
        assert_ok(kb, status);
        play_dragoon_game(kb, argv[2], NOON, "pool", left % 2 ? BWKB_WIN : BWKB_LOSS);
        for (int32_t i = 0; i < bwkb_warning_count(kb); i++)
            fprintf(stderr, "%s\n", bwkb_warning_at(kb, i));
        bwkb_close(kb);
    }
    return 0;
}
