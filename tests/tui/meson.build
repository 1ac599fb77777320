sources = files('canvas_test.c', 'keys_test.c', 'picture.c', 'settings_test.c', 'theme_test.c')
uses = [
  layer['tui'],
  declare_dependency(include_directories: include_directories('../../src')),
  cc.find_library('m', required: false),
]
