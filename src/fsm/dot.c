/* Writes a machine as a Graphviz diagram. Each state is a box, which lists its Entry and Exit
 * actions and the transitions that stay in it. All transitions between the same two states share
 * one arrow. */
#include <inttypes.h>
#include <stdlib.h>

#include "monkeymaze/base/memory.h"
#include "monkeymaze/base/utf8.h"
#include "tables.h"

enum {
    WRAP_AFTER = 32,    /* characters, at the next space */
    TEXT_MAX = 96,      /* characters of one name, guard or action */
    NODE_NAME_MAX = 60, /* the longest text that SPAN_SHOWN does not truncate */
    STEPS_MAX = 6,      /* actions shown for one block */
    ROWS_MAX = 12,      /* transitions shown on one arrow or in one box */
};

static const char line_end[] = "<br align=\"left\"/>";

enum arrow_kind { ARROW_NONE, ARROW_MOVE, ARROW_PUSH, ARROW_POP };

struct arrow {
    enum arrow_kind kind;
    uint32_t head; /* a state, for a move or a push */
    const struct transition *transition;
};

/* One state that is being drawn. */
struct drawing {
    FILE *out;
    const struct fsm *machine;
    const struct state *state;
    bool is_default;
    struct arrow *arrows; /* sorted, so that arrows that are drawn as one are adjacent */
    size_t arrow_count;
};

static void write_character(FILE *out, uint32_t code, struct span bytes)
{
    if (code == 0)
        fputs("&#65533;", out);
    /* Graphviz expands escapes such as \N even in an HTML label. */
    else if (code == '\\')
        fputs("\\\\", out);
    else if (code == '&' || code == '<' || code == '>' || code == '"' || code == ']')
        fprintf(out, "&#%" PRIu32 ";", code);
    else
        fwrite(bytes.start, 1, bytes.length, out);
}

/* Collapses each run of blanks to one space. Long text is wrapped, and is truncated after TEXT_MAX
 * characters. */
static void write_text(FILE *out, struct span text)
{
    unsigned written = 0;
    unsigned line_start = 0;
    for (struct span word; span_next_word(&text, &word);) {
        if (written - line_start > WRAP_AFTER) {
            fprintf(out, "%s    ", line_end);
            line_start = written;
        } else if (written > 0) {
            fputc(' ', out);
        }
        written++; /* the blank before the word */
        while (word.length > 0) {
            if (written > TEXT_MAX) {
                fputs("...", out);
                return;
            }
            const char *start = word.start;
            const uint32_t code = utf8_next_visible(&word);
            write_character(out, code, (struct span){start, (size_t)(word.start - start)});
            written++;
        }
    }
}

static void write_between(FILE *out, const char *before, struct span text, const char *after)
{
    if (text.length == 0)
        return;
    fputs(before, out);
    write_text(out, text);
    fputs(after, out);
}

/* Names need no escaping between double quotes. A long one is cut, so its offset in the source is
 * added to keep it unique. */
static void write_node(FILE *out, const struct fsm *machine, const struct state *state,
                       const char *suffix)
{
    const struct span map = machine->maps[state->map].name;
    fprintf(out, "\"%.*s::%.*s", SPAN_SHOWN(map), SPAN_SHOWN(state->name));
    if (map.length + state->name.length > NODE_NAME_MAX)
        fprintf(out, " %" PRIu32, offset_of(machine, state->name));
    fprintf(out, "%s\"", suffix);
}

static void write_steps(const struct drawing *drawing, struct fsm_range steps)
{
    for (uint32_t i = steps.first; i < steps.end; i++) {
        const bool is_cut = i - steps.first == STEPS_MAX;
        const struct span text = is_cut ? span_of("...") : drawing->machine->steps[i].text;
        write_between(drawing->out, "<font color=\"gray35\">    ", text, "</font>");
        fputs(line_end, drawing->out);
        if (is_cut)
            return;
    }
}

static void write_transition(const struct drawing *drawing, const struct transition *transition)
{
    FILE *out = drawing->out;
    write_text(out, transition->name);
    write_between(out, "(", transition->parameters, ")");
    write_between(out, " [", transition->guard, "&#93;");
    write_between(out, " / push(", transition->pushed.name, ")");
    write_between(out, " / pop(", transition->pop_name, ")");
    fputs(line_end, out);
    write_steps(drawing, transition->steps);
}

static int by_line(const struct arrow *a, const struct arrow *b)
{
    if (a->kind != b->kind)
        return a->kind < b->kind ? -1 : 1;
    return (int)a->head - (int)b->head;
}

static int by_line_then_transition(const void *left, const void *right)
{
    const struct arrow *a = left;
    const struct arrow *b = right;
    const int order = by_line(a, b);
    if (order != 0)
        return order;
    return (int)(a->transition - b->transition);
}

static void add_arrow(struct drawing *drawing, enum arrow_kind kind, uint32_t head,
                      const struct transition *transition)
{
    drawing->arrows[drawing->arrow_count++] = (struct arrow){kind, head, transition};
}

/* T/push(S) is two arrows, because it leads to both states. */
static void collect_arrows(struct drawing *drawing)
{
    const struct fsm_range own = drawing->state->transitions;
    drawing->arrows = mem_alloc(own.end - own.first, 2 * sizeof *drawing->arrows);
    for (uint32_t i = own.first; i < own.end; i++) {
        const struct transition *transition = &drawing->machine->transitions[i];
        if (transition->target.state != FSM_NONE)
            add_arrow(drawing, ARROW_MOVE, transition->target.state, transition);
        if (transition->pushed.state != FSM_NONE)
            add_arrow(drawing, ARROW_PUSH, transition->pushed.state, transition);
        else if (transition->pops)
            add_arrow(drawing, ARROW_POP, 0, transition);
        else if (transition->target.state == FSM_NONE)
            add_arrow(drawing, ARROW_NONE, 0, transition);
    }
    qsort(drawing->arrows, drawing->arrow_count, sizeof *drawing->arrows, by_line_then_transition);
}

/* Writes the transitions that are drawn on the same line as arrow `first`, and returns the index of
 * the next arrow. */
static size_t write_transitions(const struct drawing *drawing, size_t first)
{
    const struct arrow *arrows = drawing->arrows;
    size_t end = first;
    while (end < drawing->arrow_count && by_line(&arrows[first], &arrows[end]) == 0)
        end++;
    for (size_t i = first; i < end && i < first + ROWS_MAX; i++)
        write_transition(drawing, arrows[i].transition);
    if (end - first > ROWS_MAX)
        fprintf(drawing->out, "and %zu more%s", end - first - ROWS_MAX, line_end);
    return end;
}

static void write_block(const struct drawing *drawing, const char *title, struct fsm_range steps)
{
    if (steps.first == steps.end)
        return;
    fprintf(drawing->out, "<tr><td align=\"left\"><i>%s</i>%s", title, line_end);
    write_steps(drawing, steps);
    fputs("</td></tr>", drawing->out);
}

static const char *box_style(const struct drawing *drawing)
{
    const struct fsm_range own = drawing->state->transitions;
    if (drawing->is_default)
        return "style=\"rounded,dashed\", ";
    return own.first == own.end ? "peripheries=2, " : "";
}

static void write_pop_circle(const struct drawing *drawing)
{
    fputs("    ", drawing->out);
    write_node(drawing->out, drawing->machine, drawing->state, " pop");
    fputs(" [shape=circle, margin=0.02, width=0.3, label=pop];\n", drawing->out);
}

static void write_box(const struct drawing *drawing)
{
    FILE *out = drawing->out;
    fputs("    ", out);
    write_node(out, drawing->machine, drawing->state, "");
    fprintf(out, " [%slabel=<<table border=\"0\" cellspacing=\"0\">", box_style(drawing));
    write_between(out, "<tr><td><font point-size=\"13\"><b>", drawing->state->name,
                  "</b></font></td></tr>");
    write_block(drawing, "Entry", drawing->state->entry);
    write_block(drawing, "Exit", drawing->state->exit);
    if (drawing->arrow_count > 0 && drawing->arrows[0].kind == ARROW_NONE) {
        fputs("<tr><td align=\"left\">", out);
        write_transitions(drawing, 0);
        fputs("</td></tr>", out);
    }
    fputs("</table>>];\n", out);
    if (drawing->arrow_count > 0 && drawing->arrows[drawing->arrow_count - 1].kind == ARROW_POP)
        write_pop_circle(drawing);
}

/* Draws one line of the diagram, and returns the index of the first arrow that is not part of
 * it. */
static size_t write_line(const struct drawing *drawing, size_t first)
{
    FILE *out = drawing->out;
    const struct arrow *arrow = &drawing->arrows[first];
    fputs("  ", out);
    write_node(out, drawing->machine, drawing->state, "");
    fputs(" -> ", out);
    if (arrow->kind == ARROW_POP)
        write_node(out, drawing->machine, drawing->state, " pop");
    else
        write_node(out, drawing->machine, &drawing->machine->states[arrow->head], "");
    fprintf(out, " [%slabel=<<table border=\"0\"><tr><td>",
            arrow->kind == ARROW_MOVE ? "" : "style=dashed, ");
    const size_t next = write_transitions(drawing, first);
    fputs("</td></tr></table>>];\n", out);
    return next;
}

static void write_arrows(const struct drawing *drawing)
{
    size_t next = 0;
    while (next < drawing->arrow_count && drawing->arrows[next].kind == ARROW_NONE)
        next++; /* these are listed in the box */
    while (next < drawing->arrow_count)
        next = write_line(drawing, next);
}

static void draw_state(struct drawing drawing, void (*write)(const struct drawing *drawing))
{
    collect_arrows(&drawing);
    write(&drawing);
    free(drawing.arrows);
}

static void each_state(FILE *out, const struct fsm *machine, uint32_t number,
                       void (*write)(const struct drawing *drawing))
{
    const struct map *map = &machine->maps[number];
    struct drawing drawing = {.out = out, .machine = machine};
    for (uint32_t i = map->states.first; i < map->states.end; i++) {
        drawing.state = &machine->states[i];
        draw_state(drawing, write);
    }
    if (map->default_state.name.length > 0) {
        drawing.state = &map->default_state;
        drawing.is_default = true;
        draw_state(drawing, write);
    }
}

static void write_map(FILE *out, const struct fsm *machine, uint32_t map)
{
    fprintf(out, "  subgraph cluster%" PRIu32 " {\n", map);
    write_between(out, "    label=<", machine->maps[map].name, ">;\n");
    if (machine->states[machine->start.state].map == map)
        fputs("    start [shape=point, width=0.15];\n", out);
    each_state(out, machine, map, write_box);
    fputs("  }\n", out);
}

/* The arrows are written after all the boxes, because Graphviz puts a node in the cluster where it
 * is first named. */
void fsm_write_dot(FILE *out, const struct fsm *machine)
{
    fputs("digraph machine {\n"
          "  graph [fontname=Helvetica, labeljust=l, color=gray60, nodesep=0.4, newrank=true];\n"
          "  node [fontname=Helvetica, fontsize=10, shape=box, style=rounded];\n"
          "  edge [fontname=Helvetica, fontsize=10];\n",
          out);
    for (uint32_t map = 0; map < machine->map_count; map++)
        write_map(out, machine, map);
    fputs("  start -> ", out);
    write_node(out, machine, &machine->states[machine->start.state], "");
    fputs(";\n", out);
    for (uint32_t map = 0; map < machine->map_count; map++)
        each_state(out, machine, map, write_arrows);
    fputs("}\n", out);
}
