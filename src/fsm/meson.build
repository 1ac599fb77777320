sources = files(
  'action.c',
  'complain.c',
  'dot.c',
  'guard.c',
  'lexer.c',
  'link.c',
  'lint.c',
  'machine.c',
  'names.c',
  'outline.c',
  'parser.c',
  'raw.c',
  'run.c',
  'trace.c',
  'transition.c',
)
uses = [layer['base']]
