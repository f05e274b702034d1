#include "importers/replay/commands.h"

#include <bwkb/bwkb.h>

#include "importers/alloc.h"

enum command_code {
    CODE_SELECT = 0x09,
    CODE_SELECT_MORE = 0x0a,
    CODE_SELECT_FEWER = 0x0b,
    CODE_BUILD = 0x0c,
    CODE_HOTKEY = 0x13,
    CODE_CANCEL_BUILDING = 0x18,
    CODE_TRAIN = 0x1f,
    CODE_MORPH_UNIT = 0x23,
    CODE_MERGE_ARCHON = 0x2a,
    CODE_RESEARCH = 0x30,
    CODE_UPGRADE = 0x32,
    CODE_MORPH_BUILDING = 0x35,
    CODE_LEAVE = 0x57,
    CODE_MERGE_DARK_ARCHON = 0x5a,
    CODE_CHAT = 0x5c,
    CODE_WIDE_SELECT = 0x63, /* since 1.21, with unit tags of 4 bytes */
    CODE_WIDE_SELECT_MORE = 0x64,
    CODE_WIDE_SELECT_FEWER = 0x65
};

enum { ORDER_NYDUS_EXIT = 46, ORDER_LAND = 71 };
enum { HOTKEY_ASSIGN, HOTKEY_RECALL, HOTKEY_ADD };
enum { HOTKEYS = 10 };

/* A command's bytes after the player id, its code included; 0 for a code that is not known. */
/* clang-format off */
static const uint8_t fixed_lengths[256] = {
    [0x05] = 1, [0x08] = 1, [0x10] = 1, [0x11] = 1, [0x18] = 1, [0x19] = 1, [0x1b] = 1, [0x1c] = 1,
    [0x1d] = 1, [0x27] = 1, [0x2a] = 1, [0x2e] = 1, [0x31] = 1, [0x33] = 1, [0x34] = 1, [0x36] = 1,
    [0x5a] = 1,
    [0x0f] = 2, [0x1a] = 2, [0x1e] = 2, [0x21] = 2, [0x22] = 2, [0x25] = 2, [0x26] = 2, [0x28] = 2,
    [0x2b] = 2, [0x2c] = 2, [0x2d] = 2, [0x30] = 2, [0x32] = 2, [0x55] = 2, [0x57] = 2,
    [0x0d] = 3, [0x13] = 3, [0x1f] = 3, [0x20] = 3, [0x23] = 3, [0x29] = 3, [0x35] = 3,
    [0x0e] = 5, [0x12] = 5, [0x2f] = 5, [0x58] = 5, [0x62] = 5,
    [0x37] = 7, [0x0c] = 8, [0x14] = 10, [0x56] = 10, [0x15] = 11, [0x60] = 12, [0x61] = 13,
    [0x5c] = 82,
};
/* clang-format on */

/* A set of units is the sum of its scrambled tags, which is enough to compare two of them. */
struct selections {
    uint32_t current;
    uint32_t hotkeys[HOTKEYS];
};

struct playback {
    struct replay_player *players;
    int player_count;
    int32_t frame;
    int leavers;
    struct selections selections[REPLAY_SLOTS];
};

/* The bytes of a unit tag in a selection command; 0 for any other. */
static size_t tag_bytes(uint8_t code)
{
    if (code >= CODE_SELECT && code <= CODE_SELECT_FEWER)
        return 2;
    return code >= CODE_WIDE_SELECT && code <= CODE_WIDE_SELECT_FEWER ? 4 : 0;
}

static void select_units(struct selections *selections, uint8_t code, const uint8_t *payload)
{
    uint32_t units = 0;
    for (size_t i = 0; i < payload[0]; i++) {
        uint32_t tag = u16_at(payload + 1 + i * tag_bytes(code)) * 0x9e3779b1U;
        units += (tag ^ tag >> 15) * 0x85ebca6bU;
    }
    if (code == CODE_SELECT || code == CODE_WIDE_SELECT)
        selections->current = units;
    else if (code == CODE_SELECT_MORE || code == CODE_WIDE_SELECT_MORE)
        selections->current += units;
    else
        selections->current -= units;
}

static void use_hotkey(struct selections *selections, uint8_t how, uint8_t key)
{
    if (key >= HOTKEYS) /* one of the recent selections that the game keeps */
        selections->current = how == HOTKEY_RECALL ? 0 : selections->current;
    else if (how == HOTKEY_ASSIGN)
        selections->hotkeys[key] = selections->current;
    else if (how == HOTKEY_RECALL)
        selections->current = selections->hotkeys[key];
    else if (how == HOTKEY_ADD)
        selections->hotkeys[key] += selections->current;
}

/* Gives false for a command that has no bearing on the build order. */
static bool decode(struct replay_command *out, uint8_t code, const uint8_t *payload)
{
    switch (code) {
    case CODE_BUILD:
        out->verb = payload[0] == ORDER_NYDUS_EXIT ? REPLAY_PLACE_EXIT : REPLAY_BUILD;
        out->tile_x = u16_at(payload + 1);
        out->tile_y = u16_at(payload + 3);
        out->type = u16_at(payload + 5);
        return payload[0] != ORDER_LAND;
    case CODE_TRAIN:
    case CODE_MORPH_UNIT:
    case CODE_MORPH_BUILDING:
        out->verb = REPLAY_TRAIN;
        out->type = u16_at(payload);
        return true;
    case CODE_RESEARCH:
    case CODE_UPGRADE:
        out->verb = code == CODE_RESEARCH ? REPLAY_RESEARCH : REPLAY_UPGRADE;
        out->type = payload[0];
        return true;
    case CODE_MERGE_ARCHON:
    case CODE_MERGE_DARK_ARCHON:
        out->verb = code == CODE_MERGE_ARCHON ? REPLAY_MERGE_ARCHON : REPLAY_MERGE_DARK_ARCHON;
        return true;
    case CODE_CANCEL_BUILDING:
        out->verb = REPLAY_CANCEL_BUILDING;
        return true;
    default:
        return false;
    }
}

static void play_command(struct playback *playback, int index, uint8_t code, const uint8_t *payload)
{
    struct replay_player *player = &playback->players[index];
    struct selections *selections = &playback->selections[index];
    struct replay_command command = {.frame = playback->frame, .selection = selections->current};
    if (tag_bytes(code)) {
        select_units(selections, code, payload);
    } else if (code == CODE_HOTKEY) {
        use_hotkey(selections, payload[0], payload[1]);
    } else if (code == CODE_CHAT) {
        player->saver = true; /* Whoever spoke, chat is recorded under the one who saved it. */
    } else if (code == CODE_LEAVE && !player->leaving) {
        player->leaving = ++playback->leavers;
    } else if (decode(&command, code, payload)) {
        player->commands = need_room(player->commands, &player->command_capacity,
                                     player->command_count + 1, sizeof command);
        player->commands[player->command_count++] = command;
    }
}

/* Commands carry no length, so an unknown one hides the rest of its block. */
static void play_block(struct playback *playback, struct bytes block)
{
    const uint8_t *head;
    while ((head = bytes_take(&block, 2))) {
        uint8_t code = head[1];
        size_t length = fixed_lengths[code];
        if (tag_bytes(code) && block.left)
            length = 2 + block.at[0] * tag_bytes(code);
        const uint8_t *payload = length ? bytes_take(&block, length - 1) : NULL;
        if (!payload)
            return;
        for (int i = 0; i < playback->player_count; i++) {
            const struct replay_player *player = &playback->players[i];
            if (!player->computer && player->id == head[0]) {
                play_command(playback, i, code, payload);
                break;
            }
        }
    }
}

int32_t replay_read_commands(struct replay_player *players, int player_count, struct bytes stream,
                             struct input *input)
{
    struct playback playback = {.players = players, .player_count = player_count};
    while (stream.left && !input_error(input)) {
        const uint8_t *head = bytes_take(&stream, 5);
        const uint8_t *block = head ? bytes_take(&stream, head[4]) : NULL;
        if (!block) {
            input_fail_at(input, 0, "the replay's commands break off after frame %d",
                          playback.frame);
        } else if (u32_at(head) > BWKB_MAX_FRAME || (int32_t)u32_at(head) < playback.frame) {
            input_fail_at(input, 0, "the replay's commands jump from frame %d to %u",
                          playback.frame, u32_at(head));
        } else {
            playback.frame = (int32_t)u32_at(head);
            play_block(&playback, (struct bytes){block, head[4]});
        }
    }
    for (int i = 0; i < player_count; i++) {
        if (players[i].command_count > REPLAY_MAX_COMMANDS)
            input_fail_at(input, 0, "a player gives more than the limit of %d orders",
                          REPLAY_MAX_COMMANDS);
    }
    return playback.frame;
}
