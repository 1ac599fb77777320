sources = files(
  'canvas_test.c',
  'carve_view_test.c',
  'light_test.c',
  'picture.c',
  'sprite_test.c',
  'theme_test.c',
  'view_test.c',
)
uses = [layer['render'], drawn_support, cc.find_library('m', required: false)]
if giflib.found()
  sources += files('gif_test.c')
endif
