/* Maze files in the forms that people's own programs write. */
#include "fixture.h"

TEST(each_kind_of_file_has_its_known_size_and_solution)
{
    struct span table = span_of(test_read(test_source("tests/data/grids/expected.tsv")));
    span_cut(&table, '\n');
    uint32_t files = 0;
    struct span row;
    while (span_next_line(&table, &row)) {
        const struct span name = span_cut(&row, '\t');
        const char *path = test_format("tests/data/grids/%.*s", SPAN_SHOWN(name));
        const struct maze *maze = fixture_read(test_read(test_source(path)));
        const char *figures =
            test_format("%ux%u\t%u\t", maze->width, maze->height, maze_measure(maze).solution);
        ck_assert_msg(span_skip(&row, figures), "%s gives %s", path, figures);
        files++;
    }
    ck_assert_uint_eq(files, 21);
}

TEST(every_wall_character_and_mark_gives_the_same_maze)
{
    static const char *const walls[] = {"%", "X", "W", "@", "*", "█", "1", "██", "% "};
    static const char *const starts[] = {"S", "A", "P"};
    static const char *const exits[] = {"G", "E", "F", "B"};
    const char *plain = "#######\n#  G# #\n# ### #\n#    S#\n#######\n";
    for (size_t i = 0; i < COUNT_OF(walls); i++) {
        const bool is_wide = i >= 7;
        const char *text = test_replace(plain, " ", is_wide ? "  " : " ");
        text = test_replace(text, "S", test_format(is_wide ? "%s " : "%s", starts[i % 3]));
        text = test_replace(text, "G", test_format(is_wide ? "%s " : "%s", exits[i % 4]));
        assert_same_maze(fixture_read(test_replace(text, "#", walls[i])), fixture_read(plain));
    }
}

static const char *const tables[] = {
    "1;1;1;1;1;1\r\nS;0;0;1;0;1\r\n1;1;0;0;0;G\r\n1;1;1;1;1;1\r\n",
    "1\t1\t1\t1\t1\t1\nS\t0\t0\t1\t0\t1\n1\t1\t0\t0\t0\tG\n1\t1\t1\t1\t1\t1\n",
    "1.0,1.0,1.0,1.0,1.0,1.0\nS,0.00e+00,0E+00,1.00e+00,0,1\n1,1,0,0,0,G\n1,1,1,1,1,1\n",
    "My maze,,,,,,\n,,,,,,\n,#,#,#,#,#,#\n,S,,,#,,#\n,#,#,,,,G\n,#,#,#,#,#,#\n,,,,,,\n",
    "sep=,\nA,B,C,D,E,F\n1,1,1,1,1,1\n\"S\",\"0\",0,1,0,1\n1,1,0,0,0,G\n1,1,1,1,1,1",
    "[[1, 1, 1, 1, 1, 1],\n ['S', 0, 0, 1, 0, 1],\n [1, 1, 0, 0, 0, 'G'],\n [1, 1, 1, 1, 1, 1]]\n",
};

TEST_EACH(cells_give_the_same_maze_as_a_plain_drawing, COUNT_OF(tables))
{
    assert_same_maze(fixture_read(tables[_i]), fixture_read("######\nS  # #\n##   G\n######\n"));
}

enum { WIDTH = 12, HEIGHT = 9 };

/* Three tiles in ten are wall. The marks may fall anywhere, also in the first and last rows. */
static void scatter_tiles(char tiles[HEIGHT][WIDTH + 1], struct rng *rng)
{
    for (uint32_t y = 0; y < HEIGHT; y++) {
        for (uint32_t x = 0; x < WIDTH; x++)
            tiles[y][x] = rng_below(rng, 10) < 3 ? '#' : '.';
        tiles[y][WIDTH] = '\n';
    }
    const uint32_t start = rng_below(rng, WIDTH * HEIGHT);
    const uint32_t goal = (start + 1 + rng_below(rng, WIDTH * HEIGHT - 1)) % (WIDTH * HEIGHT);
    tiles[start / WIDTH][start % WIDTH] = 'S';
    tiles[goal / WIDTH][goal % WIDTH] = 'G';
}

static struct maze *maze_of_tiles(char tiles[HEIGHT][WIDTH + 1])
{
    struct maze *maze = fixture_keep(maze_new(WIDTH, HEIGHT));
    for (uint32_t room = 0; room < WIDTH * HEIGHT; room++) {
        const uint32_t x = room % WIDTH;
        const uint32_t y = room / WIDTH;
        if (tiles[y][x] == 'S')
            maze->start = room;
        if (tiles[y][x] == 'G')
            maze->rooms[room] |= MAZE_EXIT_BIT;
        if (tiles[y][x] != '#' && x > 0 && tiles[y][x - 1] != '#')
            maze_open(maze, room, WEST);
        if (tiles[y][x] != '#' && y > 0 && tiles[y - 1][x] != '#')
            maze_open(maze, room, NORTH);
    }
    return maze;
}

TEST(a_random_field_keeps_every_row_under_a_size_line)
{
    struct rng rng = {1};
    for (int trial = 0; trial < 500; trial++) {
        char tiles[HEIGHT][WIDTH + 1];
        scatter_tiles(tiles, &rng);
        const char *text = test_format("9 12\n%.*s", (int)sizeof tiles, (const char *)tiles);
        assert_same_maze(fixture_read(text), maze_of_tiles(tiles));
    }
}
