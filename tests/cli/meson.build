sources = files(
  'bot_test.c',
  'command_test.c',
  'follower.c',
  'expedition_test.c',
  'heist_test.c',
  'level_test.c',
  'manual_test.c',
  'release_test.c',
  'script.c',
)
uses = [
  layer['tui'],
  declare_dependency(include_directories: include_directories('../../src')),
  declare_dependency(compile_args: '-DBUILD_ROOT="@0@"'.format(meson.project_build_root())),
]
