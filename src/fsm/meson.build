sources = files(
  'action.c',
  'dot.c',
  'guard.c',
  'introspection.c',
  'lexer.c',
  'link.c',
  'lint.c',
  'machine.c',
  'names.c',
  'parser.c',
  'raw.c',
  'report.c',
  'run.c',
  'trace.c',
  'transition.c',
)
uses = [layer['base']]
