/* Any bytes are either refused by the editor, or are a draft that stays readable through a series
 * of edits, each of which takes effect or changes nothing. */
#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "monkeymaze/base/hash.h"
#include "monkeymaze/base/memory.h"
#include "monkeymaze/base/rng.h"
#include "monkeymaze/level/draft.h"

enum { EDITS = 12, ROOMS_MAX = 400 };

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static bool edit_monsters(struct draft *draft, struct rng *rng, uint32_t room)
{
    struct error error;
    const uint32_t count = draft_monster_count(draft);
    struct draft_monster monster = {
        .kind = "guard", .facing = NO_DIRECTION, .stop_count = 1, .stops = {{room, false}}};
    if (count == 0 || rng_below(rng, 3) == 0)
        return draft_add_monster(draft, &monster, &error);
    const uint32_t number = rng_below(rng, count);
    monster = draft_monster(draft, number);
    monster.facing = SOUTH;
    if (monster.stop_count > 0 && rng_below(rng, 2) == 0)
        draft_change_monster(draft, number, &monster);
    else
        draft_remove_monster(draft, number);
    return true;
}

/* Returns false if the edit was refused. */
static bool edit(struct draft *draft, struct rng *rng)
{
    struct error error;
    const uint32_t room = rng_below(rng, maze_room_count(draft_maze(draft)));
    const enum direction side = rng_below(rng, 2) ? EAST : SOUTH;
    const char in_side = "| A"[rng_below(rng, 3)];
    const char in_room = "SGm$\"a"[rng_below(rng, 6)];
    struct move move = {.command = COMMAND_NONE, .ticks = 1 + room};
    bool is_done = true;
    switch (rng_below(rng, 8)) {
    case 0:
        is_done = draft_set_side(draft, room, side, in_side, &error);
        assert(!is_done || draft_side(draft, room, side) == in_side);
        return is_done;
    case 1:
        is_done = draft_add_mark(draft, room, in_room, &error);
        assert(!is_done || draft_has_mark(draft, room, in_room));
        return is_done;
    case 2:
        return draft_remove_mark(draft, room, in_room, &error);
    case 3:
        return edit_monsters(draft, rng, room);
    case 4:
        return draft_resize(draft, 1 + room % 12, 1 + rng_below(rng, 6), &error);
    case 5:
        is_done = draft_set_entry(draft, "title", "A ; B", &error);
        assert(!is_done || strcmp(draft_entry(draft, "title").text, "A ; B") == 0);
        return is_done;
    case 6:
        draft_set_rule(draft, "level", "must-be-unseen", "yes");
        return true;
    default:
        return draft_set_solution(draft, &(struct moves){&move, 1}, &error);
    }
}

static void check_can_be_drawn(const struct draft *draft)
{
    struct draft_mistake mistake;
    struct level_bundle bundle = draft_level(draft, &mistake);
    assert(bundle.level && bundle.level->maze->width == draft_maze(draft)->width);
    level_bundle_free(bundle);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const struct span text = {(const char *)data, size};
    struct rng rng = {hash_text(HASH_START, text)};
    struct error error;
    struct draft *draft = draft_new("f", text, &error);
    /* A mod line would make the fuzzer read whatever folder it names. */
    if (draft && !draft_entry(draft, "mod").text[0] &&
        maze_room_count(draft_maze(draft)) <= ROOMS_MAX) {
        check_can_be_drawn(draft);
        for (uint32_t i = 0; i < EDITS; i++) {
            const uint64_t before = hash_text(HASH_START, draft_text(draft));
            const bool is_done = edit(draft, &rng);
            assert(is_done || hash_text(HASH_START, draft_text(draft)) == before);
        }
        check_can_be_drawn(draft);
    }
    draft_free(draft);
    return 0;
}
