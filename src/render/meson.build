sources = files(
  'actors.c',
  'camera.c',
  'canvas.c',
  'carve_view.c',
  'effects.c',
  'figures.c',
  'glyph.c',
  'ground.c',
  'legend.c',
  'light.c',
  'map.c',
  'paragraph.c',
  'paths.c',
  'picture.c',
  'pixels.c',
  'sprites.c',
  'theme.c',
  'threats.c',
  'view.c',
  'walls.c',
  'window.c',
)

# Curses' compiler flags declare wcwidth. This layer does not link with curses.
uses = [layer['replay'], dependency('ncursesw', 'curses').partial_dependency(compile_args: true)]
