/* Whether the tech tree allows an order, going by the player's earlier orders. */
#ifndef IMPORTERS_REPLAY_POSSIBLE_H
#define IMPORTERS_REPLAY_POSSIBLE_H

#include <stdbool.h>

#include <bwkb/bwkb.h>

/* Real build times stray a little from the tables' figures. */
enum { TECH_SLACK_FRAMES = 48 };

struct tech_progress;

/* Gives NULL with the cause in bwkb_error(). */
struct tech_progress *tech_progress_start(bwkb *kb, int32_t race);
void tech_progress_free(struct tech_progress *progress);

/* The frame of the item's first order that was allowed, or BWKB_NEVER. */
int32_t tech_progress_first(const struct tech_progress *progress, const bwkb_item *item);

/* Records an order, unless something that it needs cannot have been finished by `frame`. */
bool tech_progress_order(struct tech_progress *progress, const bwkb_item *item, int32_t frame);

/* Lists the unit types that `item` needs, back to the root of the tree, and gives their number. */
enum { TECH_MOST_NEEDS = 32 };
int tech_progress_needs(int32_t out[TECH_MOST_NEEDS], struct tech_progress *progress,
                        const bwkb_item *item);

#endif
