executable(
  'bench',
  files(
  'bot.c',
  'bots.c',
  'careful.c',
  'carving.c',
  'expedition.c',
  'history.c',
  'levels.c',
  'main.c',
  'session.c',
  'stealth.c',
  'terminal.c',
  'world.c',
),
  c_args: [
    '-DGAME_PATH="@0@"'.format(game.full_path()),
    '-DSCRATCH_HOME="@0@"'.format(meson.current_build_dir() / 'home'),
  ],
  include_directories: include_directories('../../src'),
  dependencies: [layer['tui'], cc.find_library('m'), cc.find_library('util', required: false)],
  build_by_default: false,
)
