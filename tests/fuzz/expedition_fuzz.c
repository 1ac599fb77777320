/* Any bytes are either refused with the file's name, or are an expedition whose gems add up, whose
 * shop can be used, and which reads back as it was written. */
#include <stdlib.h>
#include <string.h>

#include "monkeymaze/base/memory.h"
#include "monkeymaze/modes/expedition/log.h"

enum { STEPS_LOADED = 20000 };

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void require(bool condition)
{
    if (!condition)
        abort();
}

static bool allow_some_steps(void *context, uint32_t percent)
{
    (void)percent;
    return ++*(uint32_t *)context < STEPS_LOADED;
}

static void go_shopping(struct expedition *expedition)
{
    struct offer shown[OFFERS_SHOWN];
    struct error ignored;
    expedition_offers(expedition, shown);
    for (size_t i = 0; i < OFFERS_SHOWN; i++)
        expedition_buy(expedition, &shown[i], &ignored);
    struct supplies most;
    const struct supplies now = expedition_supplies(expedition, &most);
    require(now.lives > 0 && now.lives <= most.lives && now.bananas <= most.bananas);
    require(now.echoes <= most.echoes && now.rewind <= most.rewind);
}

static void check_reads_back(const struct expedition_log *log)
{
    struct mem_stream text;
    struct error error;
    expedition_log_write(mem_stream_open(&text), log);
    struct expedition_log *again = expedition_log_read("again", span_of(mem_stream_close(&text)),
                                                       &(struct progress){0}, &error);
    require(again && expedition_log_hash(again) == expedition_log_hash(log));
    require(expedition_score(&again->expedition) == expedition_score(&log->expedition));
    require(expedition_purse(&again->expedition) == expedition_purse(&log->expedition));
    expedition_log_free(again);
    free(text.text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    uint32_t steps = 0;
    struct progress progress = {.tell = allow_some_steps, .context = &steps};
    struct error error;
    struct expedition_log *log =
        expedition_log_read("f", (struct span){(const char *)data, size}, &progress, &error);
    if (!log) {
        require(strncmp(error.message, "f:", 2) == 0);
        return 0;
    }
    require(expedition_purse(&log->expedition) <= expedition_log_totals(log).gems);
    if (!expedition_log_is_on_floor(log) && !expedition_is_over(&log->expedition))
        go_shopping(&log->expedition);
    check_reads_back(log);
    expedition_log_free(log);
    return 0;
}
