sources = files(
  'draft_test.c',
  'file_read_test.c',
  'file_write_test.c',
  'level_file.c',
  'locale_test.c',
  'mod_test.c',
  'moves_test.c',
  'placing_test.c',
  'recipe_test.c',
)
uses = [drawn_support]
