sources = files(
  'fair_test.c',
  'pilot_test.c',
  'random_test.c',
  'tricks_test.c',
)
uses = [layer['game'], drawn_support]
