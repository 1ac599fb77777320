sources = files(
  'echo_test.c',
  'fixture.c',
  'history_test.c',
  'level_hash_test.c',
  'net_test.c',
  'recording_test.c',
  'refusal_test.c',
  'version_test.c',
)
uses = [layer['replay'], drawn_support]
