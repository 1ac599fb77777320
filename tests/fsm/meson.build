sources = files(
  'dot_test.c',
  'fixture.c',
  'guard_test.c',
  'introspection_test.c',
  'language_test.c',
  'report_test.c',
  'run_test.c',
  'samples_test.c',
  'trace_test.c',
)
uses = [layer['fsm']]
