sources = files(
  'complaint_test.c',
  'dot_test.c',
  'fixture.c',
  'guard_test.c',
  'language_test.c',
  'outline_test.c',
  'run_test.c',
  'samples_test.c',
  'trace_test.c',
)
uses = [layer['fsm']]
