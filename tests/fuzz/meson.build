soak = files('../support/invariants.c', '../support/soak.c')
fuzzers = {
  'draft': [],
  'fsm': [],
  'level': soak,
  'expedition': [],
  'maze': [],
  'mod': soak,
  'moves': soak,
  'recording': [],
  'records': [],
  'rules': soak,
  'settings': [],
  'sprite': [],
}

foreach name, helpers : fuzzers
  executable(
    'fuzz_' + name,
    [name + '_fuzz.c'] + helpers,
    link_args: '-fsanitize=fuzzer',
    include_directories: include_directories('..', '../../src'),
    dependencies: layer['screens'],
  )
endforeach
