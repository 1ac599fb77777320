sources = files(
  '../../bench/puzzle_judges.c',
  '../cli/follower.c',
  'floor_test.c',
  'metadata_test.c',
  'puzzle_test.c',
)
uses = [
  layer['screens'],
  declare_dependency(include_directories: include_directories('../../src', '../../bench')),
]
