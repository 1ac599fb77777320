sources = files(
  '../../bench/bots.c',
  'bot_test.c',
  'command_test.c',
  'completion_test.c',
  'expedition_test.c',
  'follower.c',
  'heist_figures.c',
  'heist_test.c',
  'level_test.c',
  'manual_test.c',
  'record_test.c',
  'release_test.c',
  'replay_test.c',
  'script.c',
  'why_test.c',
)
uses = [
  layer['screens'],
  declare_dependency(include_directories: include_directories('../../src')),
  declare_dependency(compile_args: '-DBUILD_ROOT="@0@"'.format(meson.project_build_root())),
]
