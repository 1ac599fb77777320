sources = files(
  'mod_test.c',
  'moves_test.c',
  'placing_test.c',
  'recipe_test.c',
)
uses = [drawn_support]
