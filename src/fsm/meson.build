sources = files(
  'dot.c',
  'guard.c',
  'lexer.c',
  'link.c',
  'lint.c',
  'machine.c',
  'names.c',
  'parser.c',
  'report.c',
  'run.c',
  'trace.c',
)
uses = [layer['base']]
