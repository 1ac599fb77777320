sources = files(
  'display.c',
  'keys.c',
  'signals.c',
  'terminal.c',
  'tty.c',
)
uses = [layer['render'], dependency('ncursesw', 'curses')]
