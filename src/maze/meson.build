sources = files(
  'flood.c',
  'maze.c',
  'room.c',
)
uses = [layer['base']]
