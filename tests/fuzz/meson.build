fuzzers = {
  'fsm': [],
  'maze': [],
  'mod': files('../support/soak.c'),
  'moves': files('../support/soak.c'),
  'recording': [],
  'records': [],
  'rules': files('../support/soak.c'),
  'settings': [],
}

foreach name, helpers : fuzzers
  executable(
    'fuzz_' + name,
    [name + '_fuzz.c'] + helpers,
    link_args: '-fsanitize=fuzzer',
    include_directories: include_directories('..', '../../src'),
    dependencies: layer['tui'],
  )
endforeach
