sources = files(
  'actors.c',
  'canvas.c',
  'carve_view.c',
  'character_painter.c',
  'effects.c',
  'glyph.c',
  'legend.c',
  'light.c',
  'map.c',
  'paths.c',
  'picture.c',
  'pixel_painter.c',
  'pixels.c',
  'sprites.c',
  'symbols.c',
  'theme.c',
  'threats.c',
  'view.c',
  'walls.c',
  'window.c',
)

# Curses' compiler flags declare wcwidth. This layer does not link with curses.
uses = [layer['replay'], dependency('ncursesw', 'curses').partial_dependency(compile_args: true)]
