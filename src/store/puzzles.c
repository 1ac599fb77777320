#include "monkeymaze/store/puzzles.h"

#include <inttypes.h>
#include <stdlib.h>

#include "monkeymaze/base/bounds.h"
#include "monkeymaze/base/memory.h"
#include "monkeymaze/store/score_file.h"
#include "monkeymaze/store/store.h"

static const char *const answers[] = {"no", "yes"};

struct entry {
    uint64_t level; /* its level_hash */
    enum grade grade;
    bool is_solved;
    uint32_t hints;
};

struct entries {
    struct entry *items;
    size_t count;
};

static struct entry *add_entry(struct entries *entries, struct entry entry)
{
    entries->items = mem_extend(entries->items, entries->count, sizeof *entries->items);
    entries->items[entries->count] = entry;
    return &entries->items[entries->count++];
}

static struct entry *find_entry(const struct entries *entries, uint64_t level)
{
    for (size_t i = 0; i < entries->count; i++)
        if (entries->items[i].level == level)
            return &entries->items[i];
    return NULL;
}

static bool read_entry(struct lines *lines, void *entries)
{
    struct entry entry = {0};
    size_t grade = 0;
    size_t answer = 0;
    if (!lines_hash(lines, &entry.level) ||
        !lines_choice(lines, "grade", grade_names, GRADE_COUNT, &grade) ||
        !lines_choice(lines, "solved", answers, COUNT_OF(answers), &answer) ||
        !lines_count(lines, "hints", HINT_STEPS_MAX, &entry.hints))
        return false;
    entry.grade = (enum grade)grade;
    entry.is_solved = answer == 1;
    add_entry(entries, entry);
    return true;
}

static void write_entries(FILE *out, const void *content)
{
    const struct entries *entries = content;
    for (size_t i = 0; i < entries->count; i++) {
        const struct entry *entry = &entries->items[i];
        fprintf(out, "puzzle %016" PRIx64 " grade=%s solved=%s hints=%" PRIu32 "\n", entry->level,
                grade_names[entry->grade], answers[entry->is_solved], entry->hints);
    }
}

static struct score_file score_file_for(struct entries *entries)
{
    *entries = (struct entries){0};
    return (struct score_file){.name = "puzzles",
                               .format = PUZZLES_FORMAT,
                               .keyword = "puzzle",
                               .content = entries,
                               .read_entry = read_entry,
                               .write_entries = write_entries};
}

static struct solved_puzzles count_solved(const struct entries *entries)
{
    struct solved_puzzles solved = {0};
    for (size_t i = 0; i < entries->count; i++)
        solved.of_grade[entries->items[i].grade] += entries->items[i].is_solved;
    return solved;
}

bool puzzles_count_solved(struct solved_puzzles *solved, struct error *error)
{
    struct entries entries;
    const bool is_whole = score_file_load(score_file_for(&entries), error);
    *solved = count_solved(&entries);
    free(entries.items);
    return is_whole;
}

bool puzzles_read(struct solved_puzzles *solved, const char *file, struct span text,
                  struct error *error)
{
    struct entries entries;
    const bool is_whole = score_file_read(score_file_for(&entries), file, text, error);
    *solved = count_solved(&entries);
    free(entries.items);
    return is_whole;
}

uint32_t puzzles_hints_shown(const struct level *level)
{
    struct entries entries;
    struct error ignored; /* The title menu reports any damage. */
    score_file_load(score_file_for(&entries), &ignored);
    const struct entry *entry = find_entry(&entries, level_hash(level));
    const uint32_t hints = entry ? entry->hints : 0;
    free(entries.items);
    return hints;
}

struct update {
    struct entries entries;
    const struct recording *run;
};

static bool add_run(void *context, struct error *error)
{
    (void)error;
    struct update *update = context;
    const struct recording *run = update->run;
    const uint64_t level = level_hash(run->level);
    struct entry *entry = find_entry(&update->entries, level);
    if (!entry)
        entry = add_entry(&update->entries,
                          (struct entry){.level = level, .grade = run->recipe->source.grade});
    entry->is_solved = entry->is_solved || recording_world(run)->status == WORLD_WON;
    entry->hints = larger(entry->hints, run->assists.hints);
    return true;
}

bool puzzles_enter(const struct recording *run, uint32_t *solved, struct error *errors)
{
    struct update update = {.run = run};
    const bool is_written =
        score_file_update(score_file_for(&update.entries), add_run, &update, errors);
    *solved = is_written ? count_solved(&update.entries).of_grade[run->recipe->source.grade] : 0;
    free(update.entries.items);
    return is_written;
}

void puzzles_note_hints(const struct recording *run)
{
    struct error ignored = {""};
    uint32_t solved = 0;
    const int lock = store_lock(LOCK_PATIENCE_IN_PLAY, &(struct progress){0}, &ignored);
    if (lock != NO_LOCK)
        puzzles_enter(run, &solved, &ignored);
    store_unlock(lock);
}
