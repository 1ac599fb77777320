#include "inspector.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "monkeymaze/base/memory.h"
#include "monkeymaze/render/symbols.h"

enum { HEADER_ROWS = 2, NAME_WIDTH = 10, LISTED_MAX = 64 };

enum column { STATE, PREVIOUS, STACK, COUNTER, TIMER, GOAL, TRANSITIONS, COLUMN_COUNT };

static const struct {
    const char *title;
    int width;
} columns[COLUMN_COUNT] = {
    [STATE] = {"state", 8},
    [PREVIOUS] = {"previous", 8},
    [STACK] = {"stack", 6},
    [COUNTER] = {"count", 5},
    [TIMER] = {"timer", 5},
    [GOAL] = {"goal", 5},
    [TRANSITIONS] = {"latest transitions", 0},
};

int inspector_rows(const struct world *world, int available)
{
    const int most = clamp(available / 2, 4, LISTED_MAX);
    return at_most(HEADER_ROWS + (int)world->creature_count, most);
}

static int draw_time(const struct canvas *canvas, int x, const char *name, int64_t time)
{
    const int64_t hundredths = time % SECOND / (SECOND / 100);
    x = canvas_text(canvas, x, 0, STYLE_DIM, name);
    return canvas_print(canvas, x, 0, STYLE_TEXT, "%" PRId64 ".%02" PRId64, time / SECOND,
                        hundredths);
}

static int draw_number(const struct canvas *canvas, int x, const char *name, uint64_t value)
{
    x = canvas_text(canvas, x, 0, STYLE_DIM, name);
    return canvas_print(canvas, x, 0, STYLE_TEXT, "%" PRIu64, value);
}

static void draw_header(const struct canvas *canvas, const struct world *world,
                        const struct scheduler *scheduler)
{
    int x = draw_number(canvas, 0, " tick ", world->tick);
    x = draw_number(canvas, x, "  load ", (uint64_t)scheduler_load(scheduler));
    x = canvas_text(canvas, x, 0, STYLE_TEXT, "%");
    x = draw_number(canvas, x, "  skipped ", scheduler->skipped_frames);
    x = draw_time(canvas, x, "  virtual ", scheduler->clock->virtual_time);
    x = draw_time(canvas, x, "  system ", scheduler->clock->system_time);
    draw_time(canvas, x, "  hardware ", scheduler->clock->hardware_time);
    canvas_fill(canvas, (struct rect){0, 1, canvas->width, 1}, STYLE_FRAME,
                glyph_code(GLYPH_HORIZONTAL, canvas->capability));
    x = NAME_WIDTH + 1;
    for (enum column column = 0; column < COLUMN_COUNT; column++) {
        canvas_print(canvas, x, 1, STYLE_DIM, " %s ", columns[column].title);
        x += columns[column].width + 1;
    }
}

/* Returns where the next column starts. A long name moves it to the right, because the author of a
 * mod needs to read the whole name. */
static int next_column(enum column column, int start, int end)
{
    return at_least(end, start + columns[column].width) + 1;
}

static int draw_stack(const struct canvas *row, int x, const struct fsm *machine,
                      const struct creature *creature)
{
    if (creature->place.depth == 0)
        return canvas_text(row, x, 0, STYLE_DIM, "-");
    for (uint32_t i = 0; i < creature->place.depth; i++)
        x = canvas_print(row, x, 0, STYLE_TEXT, "%s%s", i > 0 ? "," : "",
                         fsm_state_name(machine, creature->stack[i]));
    return x;
}

/* Returns where the next column starts. */
static int draw_variables(const struct canvas *row, int x, const struct maze *maze,
                          const struct creature *creature)
{
    int end = canvas_print(row, x, 0, STYLE_TEXT, "%" PRIu32, creature->counter);
    x = next_column(COUNTER, x, end);
    if (creature->job.timer == 0)
        end = canvas_text(row, x, 0, STYLE_DIM, "-");
    else
        end = canvas_print(row, x, 0, STYLE_TEXT, "%" PRIu32, creature->job.timer);
    x = next_column(TIMER, x, end);
    if (creature->goal == NO_ROOM)
        end = canvas_text(row, x, 0, STYLE_DIM, "-");
    else
        end = canvas_print(row, x, 0, STYLE_TEXT, "%" PRIu32 ",%" PRIu32,
                           maze_x(maze, creature->goal), maze_y(maze, creature->goal));
    return next_column(GOAL, x, end);
}

static const char *event_name(const struct fsm *machine, const struct transition *step)
{
    if (step->event != FSM_NONE)
        return fsm_use(machine, FSM_EVENT, step->event)->name;
    return step->tick == 0 ? "start" : "Default";
}

static void draw_transitions(const struct canvas *row, int x, const struct fsm *machine,
                             const struct creature *creature)
{
    for (uint32_t i = 0; i < creature->transition_count; i++) {
        const struct transition *step = &creature->transitions[i];
        x = canvas_print(row, x, 0, STYLE_DIM, "%" PRIu32 " ", step->tick);
        x = canvas_print(row, x, 0, i == 0 ? STYLE_TEXT : STYLE_DIM, "%s>%s  ",
                         event_name(machine, step), fsm_state_name(machine, step->state));
    }
}

static void draw_creature(const struct canvas *row, const struct picture *picture, uint32_t who)
{
    const struct script *script = level_script(picture->level, who);
    const struct fsm *machine = script->machine;
    const struct creature *creature = &picture->world->creatures[who];
    const uint32_t previous = creature->place.previous;
    const enum style own =
        who < FIRST_MONSTER ? STYLE_MONKEY : monster_style(level_kind(picture->level, who));
    int end = canvas_print(row, 1, 0, who == picture->focus ? STYLE_SELECTED : own, "%.*s",
                           (int)strcspn(script->name, "."), script->name);
    if (who >= FIRST_MONSTER)
        end = canvas_print(row, end, 0, STYLE_DIM, " %" PRIu32, who - FIRST_MONSTER + 1);
    int x = at_least(end, NAME_WIDTH + 1) + 1;
    end = canvas_text(row, x, 0, STYLE_GOOD, fsm_state_name(machine, creature->place.state));
    x = next_column(STATE, x, end);
    const char *previous_name = previous == FSM_NONE ? "-" : fsm_state_name(machine, previous);
    end = canvas_text(row, x, 0, STYLE_TEXT, previous_name);
    x = next_column(PREVIOUS, x, end);
    end = draw_stack(row, x, machine, creature);
    x = next_column(STACK, x, end);
    x = draw_variables(row, x, picture->level->maze, creature);
    draw_transitions(row, x, machine, creature);
}

/* Returns a different rank for each creature, and the lowest is listed first. Distance ignores
 * walls. */
static uint64_t rank_of(const struct picture *picture, uint32_t who, bool all_fit)
{
    const struct world *world = picture->world;
    if (all_fit)
        return who;
    if (picture->focus != NOBODY)
        return (who + world->creature_count - picture->focus) % world->creature_count;
    const struct position here = mover_position(picture->level->maze, &world->player.body.at);
    const struct position there = mover_position(picture->level->maze, &world->creatures[who].at);
    const int distance = who < FIRST_MONSTER ? 0 : abs(here.x - there.x) + abs(here.y - there.y);
    return (uint64_t)(distance / ROOM_SPAN) * world->creature_count + who;
}

void inspector_draw(const struct canvas *canvas, const struct picture *picture,
                    const struct scheduler *scheduler)
{
    const uint32_t count = picture->world->creature_count;
    const bool all_fit = HEADER_ROWS + (int)count <= canvas->height;
    draw_header(canvas, picture->world, scheduler);
    uint64_t lowest_unlisted = 0;
    for (int y = HEADER_ROWS; y < canvas->height; y++) {
        uint32_t next = 0;
        uint64_t least = UINT64_MAX;
        for (uint32_t who = 0; who < count; who++) {
            const uint64_t rank = rank_of(picture, who, all_fit);
            if (rank >= lowest_unlisted && rank < least) {
                least = rank;
                next = who;
            }
        }
        lowest_unlisted = least + 1;
        const struct canvas row = canvas_part(canvas, (struct rect){0, y, canvas->width, 1});
        draw_creature(&row, picture, next);
    }
}
