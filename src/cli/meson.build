cli_sources = files(
  'arguments.c',
  'commands/autoplay.c',
  'commands/fsm.c',
  'commands/maze.c',
  'commands/mod.c',
  'commands/play.c',
  'commands/replay.c',
  'commands/scores.c',
  'commands/stats.c',
  'help.c',
  'levels.c',
  'main.c',
  'meter.c',
  'record_option.c',
  'report.c',
  'screen.c',
)
cli_arguments = ['-DVERSION="@0@"'.format(meson.project_version())]
