sources = files(
  'keys_test.c',
)
uses = [layer['term']]
