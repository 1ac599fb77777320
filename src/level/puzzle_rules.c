#include "monkeymaze/level/puzzle_rules.h"

#include <inttypes.h>
#include <stdlib.h>

#include "monkeymaze/base/memory.h"

/* A monkey that walked would open gates and press plates, so this one tires before its first step.
 * The shelter around the start is left out, because a monster's light has no effect in it. */
void puzzle_rules_write(FILE *out, uint32_t echoes)
{
    fputs("\n[level]\nmust-be-unseen = yes\nsafe-distance = 0\n"
          "\n[monkey]\nrest = 30000\nstamina = 1\n",
          out);
    for (enum difficulty difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++)
        fprintf(out, "\n[%s]\nchase-lag = 1\nextra-sight = 0\nechoes = %" PRIu32 "\n",
                difficulty_names[difficulty], echoes);
}

void puzzle_rules_apply(struct rules *rules, uint32_t echoes)
{
    struct mem_stream text;
    puzzle_rules_write(mem_stream_open(&text), echoes);
    rules_read(rules, "puzzle", span_of(mem_stream_close(&text)), NULL);
    free(text.text);
    rules->player.whistle = 0;
    rules->player.bananas = 0;
    rules_remove_stakes(rules);
}
