sources = files(
  'barrier.c',
  'draft.c',
  'floor.c',
  'ideas.c',
  'obstacles.c',
  'puzzle.c',
  'runner.c',
  'slips.c',
  'solver.c',
)
uses = [layer['pilot']]
