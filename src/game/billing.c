#include "monkeymaze/game/billing.h"

#include <stdlib.h>
#include <string.h>

#include "monkeymaze/base/memory.h"
#include "monkeymaze/game/stars.h"
#include "monkeymaze/level/make.h"

static struct billing drawn_billing(const struct recipe *recipe)
{
    struct billing billing = {.text.title = "(a mistake)", .on_offer = stars_on_offer(0)};
    struct mem_stream complaints;
    struct level *level = level_make_drawn(recipe, mem_stream_open(&complaints));
    struct span complaint = span_of(mem_stream_close(&complaints));
    if (level) {
        billing.text = campaign_text_of(level);
        billing.on_offer = stars_on_offer(level->gem_count);
        memcpy(billing.chapter, level->notes->chapter, sizeof billing.chapter);
    } else {
        span_skip(&complaint, recipe->pack);
        span_skip(&complaint, "/");
        snprintf(billing.text.lesson, sizeof billing.text.lesson, "%.*s",
                 (int)strcspn(complaint.start, "\n"), complaint.start);
    }
    level_free(level);
    free(complaints.text);
    return billing;
}

struct billing billing_of(const char *pack, uint32_t level)
{
    struct recipe recipe = campaign_recipe(pack, level);
    if (recipe_is_drawn(&recipe))
        return drawn_billing(&recipe);
    campaign_complete(&recipe);
    return (struct billing){.text = campaign_text(level), .on_offer = stars_on_offer(recipe.gems)};
}

bool billing_opens_chapter(const struct billing *billing, const char *chapter_so_far)
{
    return billing->chapter[0] && strcmp(billing->chapter, chapter_so_far) != 0;
}
