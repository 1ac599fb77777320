#include "monkeymaze/world/cast.h"

#include <stdlib.h>
#include <string.h>

#include "monkeymaze/base/assets.h"
#include "monkeymaze/base/memory.h"
#include "monkeymaze/base/phrase.h"
#include "monkeymaze/base/suggest.h"
#include "monkeymaze/world/sprite.h"
#include "vocabulary.h"

struct loading {
    struct cast *cast;
    const struct cast_file *files;
    size_t count;
    bool is_whole; /* It takes no kind and no machine from the built-in cast. */
    enum version version;
    struct fsm_report report;
};

static const struct cast_file *find_file(const struct loading *loading, const char *name)
{
    for (size_t i = 0; i < loading->count; i++)
        if (strcmp(loading->files[i].name, name) == 0)
            return &loading->files[i];
    return NULL;
}

static const struct asset *find_built_in(const char *name)
{
    char path[64];
    snprintf(path, sizeof path, CAST_ASSETS "%s", name);
    return asset_find(path);
}

static void add_error(struct loading *loading, const struct error *error)
{
    diagnostics_add_error(loading->report.diagnostics, error);
    loading->report.errors++;
}

/* Release 1.0 had no watchman, so a mod for it may define its own kind with that name. That kind
 * must not inherit the built-in watchman's rules. Release 1.0 also lacked the event `fallen`, so a
 * machine that names it is taken to be a copy of the built-in one. */
static bool may_have_own_watchman(const struct loading *loading)
{
    const struct cast_file *file = find_file(loading, "watchman.sm");
    if (!file)
        return false;
    struct span rest = file->text;
    for (struct span word; span_next_word(&rest, &word);)
        if (span_is(word, "fallen"))
            return false;
    return true;
}

static bool apply_mod_rules(const struct loading *loading, const struct cast_file *mod)
{
    struct rules *rules = &loading->cast->rules;
    if (may_have_own_watchman(loading)) {
        struct rules as_it_was = *rules;
        as_it_was.kind_count = KINDS_OF_VERSION_1;
        if (!rules_read(&as_it_was, mod->path, mod->text, loading->report.diagnostics))
            return false;
        if (rules_find_kind(&as_it_was, span_of("watchman")) != NO_KIND) {
            *rules = as_it_was;
            return true;
        }
    }
    return rules_read(rules, mod->path, mod->text, loading->report.diagnostics);
}

static bool load_rules(const struct loading *loading)
{
    struct rules *rules = &loading->cast->rules;
    struct diagnostics *diagnostics = loading->report.diagnostics;
    const struct cast_file none = {RULES_NAME, RULES_NAME, span_of("")};
    const struct cast_file *own = find_file(loading, RULES_NAME);
    if (!own)
        own = &none;
    if (loading->is_whole)
        return rules_restore(rules, loading->version, own->path, own->text, diagnostics);
    return rules_restore(rules, loading->version, RULES_NAME, find_built_in(RULES_NAME)->text,
                         diagnostics) &&
           apply_mod_rules(loading, own);
}

static void load_script(struct loading *loading, const char *owner)
{
    struct script *script = &loading->cast->scripts[loading->cast->script_count++];
    snprintf(script->name, sizeof script->name, "%s.sm", owner);
    const struct cast_file *file = find_file(loading, script->name);
    const struct asset *built_in = loading->is_whole ? NULL : find_built_in(script->name);
    if (file) {
        script->machine = fsm_load(file->path, file->text, FSM_TO_RUN, &loading->report);
    } else if (built_in) {
        script->machine = fsm_load(script->name, built_in->text, FSM_TO_RUN, &loading->report);
    } else {
        struct error error;
        const struct cast_file *rules = find_file(loading, RULES_NAME);
        error_at(&error, rules ? rules->path : RULES_NAME, 0,
                 "the %s needs a machine beside this file, named %s", owner, script->name);
        add_error(loading, &error);
    }
}

const char *cast_member_name(const struct cast *cast, uint32_t script)
{
    if (script < FIRST_MONSTER)
        return script == MONKEY ? "monkey" : "umbrella";
    return cast->rules.kinds[script - FIRST_MONSTER].name;
}

static struct phrase sprite_name(const struct cast *cast, uint32_t script)
{
    return phrase_format("%s" SPRITE_ENDING, cast_member_name(cast, script));
}

static void load_sprite(struct loading *loading, uint32_t script)
{
    const struct cast_file *file = find_file(loading, sprite_name(loading->cast, script).text);
    if (!file)
        return;
    struct error error;
    struct sprite *sprite = sprite_parse(file->path, file->text, SPRITE_OF_FIGURE, &error);
    if (sprite)
        loading->cast->sprites[script] = mem_copy(file->text.start, file->text.length);
    else
        add_error(loading, &error);
    sprite_free(sprite);
}

/* Reports a file that nothing uses, because a misnamed file would otherwise be ignored silently. */
static void check_is_used(struct loading *loading, const struct cast_file *file)
{
    struct suggestion suggestion = suggest_for(span_of(file->name));
    if (strcmp(file->name, RULES_NAME) == 0)
        return;
    suggest_consider(&suggestion, span_of(RULES_NAME));
    for (uint32_t i = 0; i < loading->cast->script_count; i++) {
        const char *name = loading->cast->scripts[i].name;
        const struct phrase sprite = sprite_name(loading->cast, i);
        if (strcmp(file->name, name) == 0 || strcmp(file->name, sprite.text) == 0)
            return;
        suggest_consider(&suggestion, span_of(name));
        suggest_consider(&suggestion, span_of(sprite.text));
    }
    struct error error;
    error_at(&error, file->path, 0, "nothing uses this file%s",
             *suggestion.hint ? suggestion.hint
                              : "; a new NAME.sm needs a [monster NAME] heading in " RULES_NAME);
    add_error(loading, &error);
}

static bool load_scripts(struct loading *loading)
{
    const struct rules *rules = &loading->cast->rules;
    load_script(loading, "monkey");
    load_script(loading, "umbrella");
    for (uint32_t kind = 0; kind < rules->kind_count; kind++)
        load_script(loading, rules->kinds[kind].name);
    for (uint32_t i = 0; i < loading->cast->script_count; i++)
        load_sprite(loading, i);
    for (size_t i = 0; i < loading->count; i++)
        check_is_used(loading, &loading->files[i]);
    if (loading->report.errors == 0)
        vocabulary_bind(loading->cast, &loading->report);
    if (loading->report.errors == 0 && loading->report.show_warnings)
        warnings_give(loading->cast, &loading->report);
    return loading->report.errors == 0;
}

static struct cast *load(struct loading loading)
{
    loading.cast = mem_alloc(1, sizeof *loading.cast);
    if (load_rules(&loading) && load_scripts(&loading))
        return loading.cast;
    cast_free(loading.cast);
    return NULL;
}

struct cast *cast_load(const struct cast_file *files, size_t count, struct diagnostics *diagnostics,
                       bool show_warnings)
{
    const struct fsm_report report = {.diagnostics = diagnostics, .show_warnings = show_warnings};
    return load(
        (struct loading){.files = files, .count = count, .version = VERSION_NOW, .report = report});
}

struct cast *cast_restore(const struct cast_file *files, size_t count, enum version version,
                          struct diagnostics *diagnostics)
{
    const struct fsm_report report = {.diagnostics = diagnostics};
    return load((struct loading){
        .files = files, .count = count, .is_whole = true, .version = version, .report = report});
}

void cast_free(struct cast *cast)
{
    if (!cast)
        return;
    for (uint32_t i = 0; i < cast->script_count; i++) {
        fsm_free(cast->scripts[i].machine);
        meanings_free(cast->scripts[i].meanings);
        free(cast->sprites[i]);
    }
    free(cast);
}
