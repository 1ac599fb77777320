sources = files(
  'drawn_test.c',
)
uses = [drawn_support]
