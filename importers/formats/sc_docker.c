/* A game folder of sc-docker: result.json, and for each player logs_N/ with scores.json,
 * frames.csv and unit_events.csv. An archive may hold them in any order. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "importers/alloc.h"
#include "importers/json.h"
#include "importers/table.h"
#include "importers/tournament/official.h"
#include "importers/tournament/unit_events.h"
#include "importers/values.h"

extern const struct format sc_docker_format;

enum part { NO_PART, RESULT, SCORES, FRAMES, EVENTS };
enum { ALL_FILES = 7 };

struct folder {
    struct folder *next;
    char *path; /* with its last slash */
    char *result_path;
    json_t *result, *scores[2];
    struct unit_events events[2];
    int32_t frames;
    int files;
    bool has_failed;
};

static const struct table_column frame_columns[] = {
    {"framecount", true}, {"frametimemax", true}, {0}};

static enum part part_of(struct input *input)
{
    if (json_head_has(input, "is_realtime_outed") ||
        (json_head_has(input, "bots") && json_head_has(input, "game_time")))
        return RESULT;
    if (json_head_has(input, "is_winner") && json_head_has(input, "is_crashed"))
        return SCORES;
    return table_fits(input, frame_columns) ? FRAMES : unit_events_fit(input) ? EVENTS : NO_PART;
}

static enum fit recognise(struct input *input)
{
    return part_of(input) == NO_PART ? FIT_NO : FIT_CERTAIN;
}

/* Splits "Name:Z". The caller frees the name. */
static char *parse_bot(int32_t *race, const char *text)
{
    size_t length = strlen(text);
    bool has_race = length > 2 && text[length - 2] == ':' && parse_race(race, text + length - 1);
    return need(strndup(text, has_race ? length - 2 : length));
}

static int32_t score_of(const json_t *scores)
{
    int64_t sum =
        (int64_t)json_count_at(scores, "kill_score") + json_count_at(scores, "razing_score");
    /* After a crash the file can hold any numbers. */
    return json_flag_at(scores, "is_crashed") || sum < 0 || sum > INT32_MAX ? BWKB_UNSET
                                                                            : (int32_t)sum;
}

/* sc-docker names no winner after a crash or at the frame limit. These are BASIL's rules. */
static void judge(bwkb_report *report, const struct folder *folder)
{
    bool crashed[2];
    for (int side = 0; side < 2; side++) {
        const json_t *scores = folder->scores[side];
        crashed[side] = !scores || json_flag_at(scores, "is_crashed");
        if (json_flag_at(scores, "is_nostart")) {
            report->ending = BWKB_NEVER_STARTED;
            return;
        }
    }
    if (json_flag_at(folder->result, "is_realtime_outed")) {
        report->ending = BWKB_ENDED_BY_TIME_LIMIT;
    } else if (json_flag_at(folder->result, "is_crashed")) {
        report->ending = BWKB_ENDED_BY_CRASH;
        if (crashed[0] != crashed[1]) {
            report->culprit = crashed[1];
            official_winner(report, crashed[0]);
        }
    } else if (json_flag_at(folder->result, "is_gametime_outed")) {
        report->ending = BWKB_ENDED_BY_TIME_LIMIT;
        if (report->score[0] >= 0 && report->score[1] >= 0 && report->score[0] != report->score[1])
            official_winner(report, report->score[1] > report->score[0]);
    }
}

static void set_result(bwkb_report *report, const struct folder *folder)
{
    const char *winner = json_text_at(folder->result, "winner");
    if (!winner) {
        judge(report, folder);
        return;
    }
    /* The scores settle a game between two copies of one bot. */
    int side =
        strcmp(winner, report->player[0]) != 0 ||
        (strcmp(winner, report->player[1]) == 0 && json_flag_at(folder->scores[1], "is_winner"));
    official_winner(report, side);
    for (int i = 0; i < 2; i++) {
        if (report->race[i] == BWKB_UNKNOWN_RACE)
            parse_race(&report->race[i],
                       json_text_at(folder->result, i == side ? "winner_race" : "loser_race"));
    }
}

static void add_game(struct import *import, const struct folder *folder)
{
    bwkb_report report = official_report(NULL);
    const json_t *result = folder->result, *bots = json_object_get(result, "bots");
    const char *map = json_text_at(result, "map_name"), *name = json_text_at(result, "game_name");
    char *names[2], key[OFFICIAL_KEY_BYTES];
    report.frames = folder->frames;
    for (int side = 0; side < 2; side++) {
        const struct unit_events *events = &folder->events[side];
        names[side] =
            parse_bot(&report.race[side], json_string_value(json_array_get(bots, (size_t)side)));
        report.player[side] = names[side];
        report.score[side] = score_of(folder->scores[side]);
        report.events[side] = events->at;
        report.event_count[side] = (int32_t)events->count;
        if (events->count > 0 && events->at[events->count - 1].frame > report.frames)
            report.frames = events->at[events->count - 1].frame;
    }
    report.frames_error = 2 * BWKB_FRAMES_PER_SECOND; /* frames.csv has a row each second. */
    report.map = map && strrchr(map, '/') ? strrchr(map, '/') + 1 : map;
    /* A name can be used again, but the real seconds have many digits. */
    snprintf(key, sizeof key, "%.64s %.17g", name ? name : "",
             json_number_value(json_object_get(result, "game_time")));
    report.key = key;
    set_result(&report, folder);
    import_gathered_report(import, &sc_docker_format, folder->result_path, &report);
    free(names[0]);
    free(names[1]);
}

static void free_logs(struct folder *folder)
{
    for (int side = 0; side < 2; side++) {
        json_decref(folder->scores[side]);
        free(folder->events[side].at);
    }
}

static void close_folder(struct import *import, struct folder **link)
{
    struct folder *folder = *link;
    *link = folder->next;
    if (folder->result && folder->has_failed)
        import_skip(import, "one of the game's files is bad");
    else if (folder->result && json_array_size(json_object_get(folder->result, "bots")) != 2)
        import_skip(import, "not a game of two bots");
    else if (folder->result)
        add_game(import, folder);
    else if (!folder->has_failed)
        import_skip(import, "logs of sc-docker without the game's result.json");
    json_decref(folder->result);
    free_logs(folder);
    free(folder->path);
    free(folder->result_path);
    free(folder);
}

static struct folder **first_folder(struct import *import)
{
    return (struct folder **)import_gathered(import, &sc_docker_format);
}

static void settle(struct import *import, const char *prefix)
{
    for (struct folder **link = first_folder(import); *link;) {
        if (strncmp((*link)->path, prefix, strlen(prefix)) == 0)
            close_folder(import, link);
        else
            link = &(*link)->next;
    }
}

/* Gives the length of the game's folder in a file's path, and says whose log the file is. */
static size_t locate(const char *path, int *side)
{
    const char *slash = strrchr(path, '/');
    size_t length = slash ? (size_t)(slash + 1 - path) : 0, logs = strlen("logs_0/");
    *side = NO_SIDE;
    if (length >= logs && strncmp(path + length - logs, "logs_", logs - 2) == 0) {
        *side = path[length - 2] == '0' ? 0 : path[length - 2] == '1' ? 1 : NO_SIDE;
        length -= logs;
    }
    return length;
}

static struct folder **folder_for(struct import *import, const char *path, size_t length)
{
    struct folder **first = first_folder(import);
    for (struct folder **link = first; *link; link = &(*link)->next) {
        if (strncmp((*link)->path, path, length) == 0 && !(*link)->path[length])
            return link;
    }
    struct folder *folder = need(malloc(sizeof *folder));
    *folder =
        (struct folder){.next = *first, .path = need(strndup(path, length)), .frames = BWKB_UNSET};
    *first = folder;
    return first;
}

static void read_result(struct import *import, struct folder *folder, struct input *input)
{
    folder->result = json_read(input);
    folder->result_path = need(strdup(input_path(input)));
    const json_t *bots = json_object_get(folder->result, "bots");
    const char *winner = json_text_at(folder->result, "winner");
    bool is_known = !winner || json_array_size(bots) != 2;
    if (!json_is_array(bots) || !json_is_number(json_object_get(folder->result, "game_time")))
        input_fail(input, "a result needs bots and game_time");
    for (size_t i = 0; i < json_array_size(bots); i++) {
        int32_t race = 0;
        const char *text = json_string_value(json_array_get(bots, i));
        char *name = parse_bot(&race, text ? text : "");
        if (!*name)
            input_fail(input, "a bot has no name");
        is_known |= winner && strcmp(winner, name) == 0;
        if (i < 2) {
            char *own_files = need_text("%swrite_%zu/", folder->path, i);
            import_name_writer(import, own_files, name);
            free(own_files);
        }
        free(name);
    }
    if (!is_known)
        input_fail(input, "the winner \"%.40s\" is not one of the bots", winner);
}

static void read_frames(struct folder *folder, struct input *input)
{
    struct table *table = table_open(input, frame_columns);
    for (int32_t frames = 0; table_next(table) && table_count(&frames, table, 0);)
        folder->frames = frames > folder->frames ? frames : folder->frames;
    table_close(table);
}

static void read_log(struct folder *folder, int side, enum part part, bwkb *kb, struct input *input)
{
    if (part == SCORES) {
        json_decref(folder->scores[side]);
        folder->scores[side] = json_read(input);
    } else if (part == FRAMES) {
        read_frames(folder, input);
    } else {
        unit_events_read(&folder->events[side], kb, input);
    }
}

static bool read(struct import *import, struct input *input)
{
    enum part part = part_of(input);
    bool is_log = part != RESULT && part != NO_PART;
    int side = NO_SIDE;
    size_t length = locate(input_path(input), &side);
    if (is_log && side == NO_SIDE) {
        struct folder stray = {0};
        read_log(&stray, 0, part, import_kb(import), input);
        free_logs(&stray);
        import_skip(import, "a log of sc-docker outside logs_0 and logs_1");
        return !input_error(input);
    }
    struct folder **link = folder_for(import, input_path(input), length);
    if (!is_log && (*link)->result_path) { /* Results that were copied into one folder. */
        close_folder(import, link);
        link = folder_for(import, input_path(input), length);
    }
    struct folder *folder = *link;
    if (is_log)
        read_log(folder, side, part, import_kb(import), input);
    else
        read_result(import, folder, input);
    folder->has_failed |= !input_drain(input);
    if (++folder->files == ALL_FILES && folder->result)
        close_folder(import, link);
    return !input_error(input);
}

const struct format sc_docker_format = {
    .name = "sc-docker",
    .about = "sc-docker: a game's folder, with its scores and unit events",
    .recognise = recognise,
    .read = read,
    .settle = settle,
};
