sources = files(
  'actors.c',
  'canvas.c',
  'carve_view.c',
  'character_painter.c',
  'effects.c',
  'figure.c',
  'glyph.c',
  'legend.c',
  'light.c',
  'map.c',
  'paths.c',
  'picture.c',
  'pixel_painter.c',
  'pixels.c',
  'sprite_painter.c',
  'surface.c',
  'symbols.c',
  'text_marks.c',
  'theme.c',
  'threats.c',
  'view.c',
  'walls.c',
  'window.c',
)

# Curses' compiler flags declare wcwidth. This layer does not link with curses.
uses = [layer['replay'], dependency('ncursesw', 'curses').partial_dependency(compile_args: true)]

# giflib has no pkg-config file on most systems.
giflib = cc.find_library('gif', has_headers: 'gif_lib.h', required: get_option('gif'))
sources += files(giflib.found() ? 'gif.c' : 'gif_missing.c')
uses += giflib
