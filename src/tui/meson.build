sources = files(
  'bindings.c',
  'canvas.c',
  'display.c',
  'glyph.c',
  'keys.c',
  'settings.c',
  'signals.c',
  'terminal.c',
  'theme.c',
  'tty.c',
)
uses = [layer['base'], layer['clock'], dependency('ncursesw', 'curses')]
