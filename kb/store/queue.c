#include "store/queue.h"

#include <stdlib.h>
#include <string.h>
#include <xxhash.h>

#include "store/order.h"

enum { QUEUE_ROWS = 1 << 16, QUEUE_TEXT_BYTES = 16 << 20 };

struct queue_place {
    uint64_t key;
    int32_t row;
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

static int32_t queue_add(struct transaction *transaction, const struct report_row *row)
{
    struct report_queue *queue = transaction->queue;
    struct report_row copy = *row;
    if (!ARRAY_RESERVE(queue->rows, queue->rows.count + 1) ||
        !ARRAY_RESERVE(queue->places, queue->rows.count + 1) ||
        !copy_queued_texts(queue, &copy.report))
        return FAIL_MEMORY(transaction->store->sql.error);
    queue->places.at[queue->rows.count] = (struct queue_place){queue_key(row), queue->rows.count};
    queue->rows.at[queue->rows.count++] = copy;
    bool full = queue->rows.count == QUEUE_ROWS || queue->text_bytes > QUEUE_TEXT_BYTES;
    return full ? queue_flush(transaction) : BWKB_OK;
}

int32_t report_add(struct added_report *out, struct transaction *transaction,
                   const bwkb_report *report, int32_t event_sides)
{
    struct report_row row;
    TRY(report_prepare(&row, transaction, report, event_sides));
    *out = (struct added_report){.row = BWKB_UNSET};
    return transaction->queue && !event_sides ? queue_add(transaction, &row)
                                              : report_insert(out, transaction, &row);
}

static int compare_queue_places(const void *first, const void *second)
{
    const struct queue_place *a = first;
    const struct queue_place *b = second;
    ORDER_BY(a->key, b->key);
    return a->row - b->row;
}

int32_t queue_flush(struct transaction *transaction)
{
    struct report_queue *queue = transaction->queue;
    if (!queue || queue->rows.count == 0)
        return BWKB_OK;
    qsort(queue->places.at, (size_t)queue->rows.count, sizeof(struct queue_place),
          compare_queue_places);
    int32_t status = transaction_check(transaction);
    for (int32_t i = 0; i < queue->rows.count && status == BWKB_OK; i++) {
        struct added_report added;
        status = report_insert(&added, transaction, &queue->rows.at[queue->places.at[i].row]);
    }
    queue->rows.count = 0;
    queue->text_bytes = 0;
    arena_free(&queue->arena);
    return status;
}

void queue_free(struct report_queue *queue)
{
    free(queue->rows.at);
    free(queue->places.at);
    arena_free(&queue->arena);
    memset(queue, 0, sizeof *queue);
}
