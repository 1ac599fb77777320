sources = files(
  '../render/picture.c',
  'fake_console.c',
  'held_key_test.c',
  'settings_test.c',
  'timeline_test.c',
  'widgets_test.c',
)
uses = [layer['ui']]
