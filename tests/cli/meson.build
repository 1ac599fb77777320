sources = files(
  'bot_test.c',
  'command_test.c',
  'heist_test.c',
  'level_test.c',
  'manual_test.c',
  'release_test.c',
  'script.c',
)
uses = [
  layer['maze'],
  declare_dependency(compile_args: '-DBUILD_ROOT="@0@"'.format(meson.project_build_root())),
]
