/* Bare results wait here, and go in sorted. In the order of their file each would land on another
 * page of a large index, and a million would cost far more than ten times a hundred thousand. */
#include <stdlib.h>
#include <string.h>
#include <xxhash.h>

#include "store/order.h"
#include "store/tables.h"

enum { QUEUE_ROWS = 1 << 16, QUEUE_TEXT_BYTES = 16 << 20 };

struct queue_place {
    uint64_t key;
    int32_t row;
};

struct report_queue {
    ARRAY(struct report_row) rows;
    ARRAY(struct queue_place) places;
    struct arena arena;
    size_t text_bytes;
};

static bool copy_queued_texts(struct report_queue *queue, bwkb_report *r)
{
    const char **texts[] = {&r->format,     &r->key,        &r->map,
                            &r->player[0],  &r->player[1],  &r->opening[0],
                            &r->opening[1], &r->version[0], &r->version[1]};
    for (int32_t i = 0; i < COUNT_OF(texts); i++) {
        if (!*texts[i])
            continue;
        size_t length = strlen(*texts[i]);
        queue->text_bytes += length;
        *texts[i] = arena_text(&queue->arena, *texts[i], length);
        if (!*texts[i])
            return false;
    }
    return true;
}

/* Brings a pair's reports together, in the order of their hashes. */
static uint64_t queue_key(const struct report_row *row)
{
    uint64_t key = 0;
    for (int32_t side = 0; side < 2; side++)
        key = XXH3_64bits_withSeed(row->report.player[side], strlen(row->report.player[side]), key);
    return key << 16 | (uint64_t)row->hash[0] << 8 | row->hash[1];
}

int32_t queue_add(struct store *store, const struct report_row *row)
{
    if (!store->queue)
        store->queue = calloc(1, sizeof *store->queue);
    struct report_queue *queue = store->queue;
    struct report_row copy = *row;
    if (!queue || !ARRAY_RESERVE(queue->rows, queue->rows.count + 1) ||
        !ARRAY_RESERVE(queue->places, queue->rows.count + 1) ||
        !copy_queued_texts(queue, &copy.report))
        return FAIL_MEMORY(store->sql.error);
    queue->places.at[queue->rows.count] = (struct queue_place){queue_key(row), queue->rows.count};
    queue->rows.at[queue->rows.count++] = copy;
    bool full = queue->rows.count == QUEUE_ROWS || queue->text_bytes > QUEUE_TEXT_BYTES;
    return full ? queue_flush(store) : BWKB_OK;
}

static int compare_queue_places(const void *first, const void *second)
{
    const struct queue_place *a = first;
    const struct queue_place *b = second;
    ORDER_BY(a->key, b->key);
    return a->row - b->row;
}

int32_t queue_flush(struct store *store)
{
    struct report_queue *queue = store->queue;
    if (!queue || queue->rows.count == 0)
        return BWKB_OK;
    qsort(queue->places.at, (size_t)queue->rows.count, sizeof(struct queue_place),
          compare_queue_places);
    int32_t status = store_check_transaction(store);
    for (int32_t i = 0; i < queue->rows.count && status == BWKB_OK; i++) {
        struct added_report added = {.row = BWKB_UNSET};
        status = report_insert(&added, store, &queue->rows.at[queue->places.at[i].row]);
    }
    queue->rows.count = 0;
    queue->text_bytes = 0;
    arena_free(&queue->arena);
    return status;
}

void queue_drop(struct store *store)
{
    struct report_queue *queue = store->queue;
    if (!queue)
        return;
    free(queue->rows.at);
    free(queue->places.at);
    arena_free(&queue->arena);
    free(queue);
    store->queue = NULL;
}
