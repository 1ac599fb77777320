/* A symbol is the three characters that stand for an actor or an object, such as "[X]" for the
 * locked exit, together with the figure that replaces them where there are sprites. The maze, the
 * map and the legend share them. The characters alone must carry the meaning, because some
 * terminals have no colour. */
#ifndef MONKEYMAZE_RENDER_SYMBOLS_H
#define MONKEYMAZE_RENDER_SYMBOLS_H

#include "monkeymaze/render/picture.h"
#include "monkeymaze/world/things.h"

enum { SYMBOL_LEFT, SYMBOL_MIDDLE, SYMBOL_RIGHT, SYMBOL_WIDTH };

struct symbol_cell {
    uint32_t code; /* A code of 0 leaves the cell unchanged. */
    enum style style;
};

struct symbol {
    struct symbol_cell cells[SYMBOL_WIDTH];
    bool is_badge; /* The pixel painter draws it on a block of its middle colour. */
    struct figure figure;
};

/* Call this before drawing a symbol. The open exit is the word OUT, and a part of it would be read
 * together with whatever covers the rest, so this erases all its letters if the symbol touches one.
 * `covers_all` says that the cells with a code of 0 will be drawn too. */
void symbol_erase_exit(const struct canvas *canvas, struct point middle, struct symbol symbol,
                       bool covers_all);

struct symbol symbol_plain(uint32_t left, uint32_t middle, uint32_t right, enum style style);
struct symbol symbol_badge(uint32_t left, uint32_t middle, uint32_t right, enum style style);

struct symbol symbol_of_player(const struct picture *picture, enum capability capability);
struct symbol symbol_of_echo(const struct echo *echo, bool is_still);
struct symbol symbol_of_creature(const struct picture *picture, uint32_t who,
                                 enum capability capability);

/* Returns any row of the table of things. The next three add the state of a thing that has one. The
 * first letter of a plate or a gate is 0. */
struct symbol symbol_of_thing(enum thing thing, enum capability capability);
struct symbol symbol_of_exit(enum exit_state state);
struct symbol symbol_of_plate(uint32_t letter);
struct symbol symbol_of_gate(uint32_t letter, bool is_open);

/* These have one character each. A `name` is that of a sprite in assets/sprites/marks/. */
struct symbol symbol_of_mark(const char *name, uint32_t code, enum style style);
struct symbol symbol_of_route_mark(uint32_t code, enum style style, const char *name,
                                   enum pose pose);
struct symbol symbol_of_turn(enum direction way, enum capability capability);
struct symbol symbol_of_ghost(uint32_t code, enum style style);

enum style monster_style(const struct kind *kind);

/* Returns whether the monster has noticed the player and is acting on that. */
bool monster_is_alert(const struct creature *monster);

#endif
