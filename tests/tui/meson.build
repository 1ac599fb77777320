sources = files(
  'canvas_test.c',
  'inspector_test.c',
  'keys_test.c',
  'making_view_test.c',
  'picture.c',
  'rewinder_test.c',
  'settings_test.c',
  'steering_test.c',
  'stolen_key_test.c',
  'theme_test.c',
  'view_test.c',
)
uses = [
  layer['tui'],
  drawn_support,
  declare_dependency(include_directories: include_directories('../../src')),
  cc.find_library('m', required: false),
]
