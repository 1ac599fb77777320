/* Mazes for tests. Whatever these return lasts until the test ends, and they fail the test if they
 * cannot do their job. */
#ifndef MONKEYMAZE_TESTS_MAZE_FIXTURE_H
#define MONKEYMAZE_TESTS_MAZE_FIXTURE_H

#include "monkeymaze/maze/carve.h"
#include "monkeymaze/maze/measure.h"
#include "monkeymaze/maze/read.h"
#include "monkeymaze/maze/write.h"
#include "support/test.h"

struct maze *fixture_keep(struct maze *maze);
struct maze *fixture_carve(struct carving plan);
struct maze *fixture_read(const char *text);

/* These read `text` as the file "f", and return the error of a read that must fail or the warnings
 * of one that must succeed. */
const char *fixture_refusal(const char *text);
const char *fixture_warnings(const char *text);

const char *fixture_draw(const char *format, struct maze_picture picture);
const char *fixture_text(const struct maze *maze); /* thin walls, unsolved */

const char *fixture_repeat(const char *part, size_t times);

/* Checks that two mazes have the same size, walls, start and exits. */
void assert_same_maze(const struct maze *actual, const struct maze *expected);

#endif
