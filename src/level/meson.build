sources = files(
  'hash.c',
  'make.c',
  'mod.c',
  'placing.c',
  'recipe.c',
  'roster.c',
  'stored_read.c',
  'stored_write.c',
  'survey.c',
)
uses = [layer['world']]
