sources = files(
  'aids.c',
  'gems.c',
  'hash.c',
  'make.c',
  'mod.c',
  'moves.c',
  'placing.c',
  'recipe.c',
  'roster.c',
  'stored_read.c',
  'stored_write.c',
  'survey.c',
)
uses = [layer['world']]
