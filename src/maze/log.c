#include "monkeymaze/maze/log.h"

#include "monkeymaze/base/memory.h"

void maze_log_add(struct maze_log *log, struct step step)
{
    log->steps = mem_extend(log->steps, log->count, sizeof *log->steps);
    log->steps[log->count++] = step;
}
