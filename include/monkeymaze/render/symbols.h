/* A symbol is the three characters that stand for an actor or an object, such as "[X]" for the
 * locked exit. The maze, the map and the legend share them. The characters alone must carry the
 * meaning, because some terminals have no colour. */
#ifndef MONKEYMAZE_RENDER_SYMBOLS_H
#define MONKEYMAZE_RENDER_SYMBOLS_H

#include "monkeymaze/render/picture.h"
#include "monkeymaze/render/sprites.h"

enum { SYMBOL_LEFT, SYMBOL_MIDDLE, SYMBOL_RIGHT, SYMBOL_WIDTH };

struct symbol_cell {
    uint32_t code; /* A code of 0 leaves the cell unchanged. */
    enum style style;
};

/* Only the pixel painter uses the last three fields. */
struct symbol {
    struct symbol_cell cells[SYMBOL_WIDTH];
    bool is_badge; /* The symbol is drawn on a block of its middle colour. */
    enum sprite sprite;
    enum gait gait;
};

/* Call this before drawing a symbol. The open exit is the word OUT, and a part of it would be read
 * together with whatever covers the rest, so this erases all its letters if the symbol touches one.
 * `covers_all` says that the cells with a code of 0 will be drawn too. */
void symbol_erase_exit(const struct canvas *canvas, struct point middle, struct symbol symbol,
                       bool covers_all);

struct symbol symbol_plain(uint32_t left, uint32_t middle, uint32_t right, enum style style);
struct symbol symbol_badge(uint32_t left, uint32_t middle, uint32_t right, enum style style);

struct symbol symbol_of_player(const struct picture *picture, enum capability capability);
struct symbol symbol_of_echo(const struct mover *at);
struct symbol symbol_of_creature(const struct picture *picture, uint32_t who,
                                 enum capability capability);
struct symbol symbol_of_start(enum capability capability);
struct symbol symbol_of_exit(enum exit_state state);
struct symbol symbol_of_bush(enum capability capability);
struct symbol symbol_of_gem(enum capability capability);
struct symbol symbol_of_banana(bool is_eaten);
struct symbol symbol_of_plate(uint32_t letter); /* The first letter is 0. */

enum style monster_style(const struct kind *kind);

/* Returns whether the monster has noticed the player and is acting on that. */
bool monster_is_alert(const struct creature *monster);

#endif
