/* The hash includes only what can affect a run. A record therefore stays valid after a comment is
 * reworded, a kind of monster is added, or a rule that the level does not use is changed. */
#include "monkeymaze/base/hash.h"
#include "monkeymaze/base/memory.h"
#include "monkeymaze/level/hash.h"

#define MIX(hash, ...) \
    mix(hash, (const uint64_t[]){__VA_ARGS__}, COUNT_OF(((const uint64_t[]){__VA_ARGS__})))

static void mix(uint64_t *hash, const uint64_t *numbers, size_t count)
{
    for (size_t i = 0; i < count; i++)
        *hash = hash_number(*hash, numbers[i]);
}

/* Hashes the words of a state machine, skipping // comments. */
static uint64_t hash_script(const struct script *script)
{
    uint64_t hash = HASH_START;
    struct span text = fsm_source(script->machine);
    struct span line;
    while (span_next_line(&text, &line)) {
        struct span word;
        while (span_next_word(&line, &word) && !span_skip(&word, "//")) {
            hash = hash_number(hash, word.length);
            hash = hash_text(hash, word);
        }
    }
    return hash;
}

static void mix_rules(uint64_t *hash, const struct level *level)
{
    const struct rules *rules = level_rules(level);
    const struct conditions *conditions = &level->conditions;
    const char *const headings[] = {"player", "level", "monkey",
                                    difficulty_names[conditions->difficulty]};
    for (size_t i = 0; i < COUNT_OF(headings); i++)
        *hash = rules_hash_heading(*hash, rules, headings[i]);
    MIX(hash, conditions->rain, conditions->fog);
    if (conditions->rain)
        *hash = rules_hash_heading(*hash, rules, "rain");
    if (conditions->fog)
        *hash = rules_hash_heading(*hash, rules, "fog");
}

static void mix_rooms(uint64_t *hash, const struct level *level)
{
    const struct maze *maze = level->maze;
    MIX(hash, maze->width, maze->height, maze->start);
    for (uint32_t room = 0; room < maze_room_count(maze); room++)
        MIX(hash, maze->rooms[room] & ALL_WALLS, maze_is_exit(maze, room), level->ground[room]);
}

static void mix_monster(uint64_t *hash, const struct rules *rules, const struct post *post)
{
    *hash = rules_hash_kind(*hash, rules, post->kind);
    MIX(hash, post->room, post->facing, post->length);
    for (uint32_t i = 0; i < post->length; i++)
        MIX(hash, post->route[i].way, post->route[i].waypoint);
}

static void mix_gems_and_gates(uint64_t *hash, const struct level *level)
{
    MIX(hash, level->gem_count, level->plate_count, level->gate_count);
    for (uint32_t i = 0; i < level->gem_count; i++)
        MIX(hash, level->gems[i]);
    for (uint32_t i = 0; i < level->plate_count; i++)
        MIX(hash, level->plates[i].room, level->plates[i].letter);
    for (uint32_t i = 0; i < level->gate_count; i++)
        MIX(hash, level->gates[i].room, level->gates[i].side, level->gates[i].letter);
}

uint64_t level_hash(const struct level *level)
{
    uint64_t scripts[SCRIPTS_MAX] = {0};
    for (uint32_t i = 0; i < level->cast->script_count; i++)
        scripts[i] = hash_script(&level->cast->scripts[i]);
    uint64_t hash = HASH_START;
    mix_rules(&hash, level);
    mix_rooms(&hash, level);
    MIX(&hash, level->conditions.seed, level->monkey_home, scripts[MONKEY], scripts[UMBRELLA]);
    for (uint32_t i = 0; i < level->monster_count; i++) {
        const struct post *post = &level->posts[i];
        MIX(&hash, scripts[FIRST_MONSTER + post->kind]);
        mix_monster(&hash, level_rules(level), post);
    }
    if (level_version(level) >= VERSION_2)
        mix_gems_and_gates(&hash, level);
    return hash;
}
