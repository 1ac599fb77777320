#include "obstacle.h"

#include <inttypes.h>

struct explanation obstacle_find(const struct level *level, struct solve_request request,
                                 const struct attempt *failed, struct progress *progress)
{
    (void)progress;
    return (struct explanation){
        .text = phrase_format(
            "The pilot finds no way to win unseen%s. It comes nearest in (%" PRIu32 ",%" PRIu32
            ").",
            request.is_greedy ? " with every gem" : "", maze_x(level->maze, failed->stuck_in),
            maze_y(level->maze, failed->stuck_in)),
        .place_count = 1,
        .places = {{failed->stuck_in, NO_DIRECTION}},
    };
}
