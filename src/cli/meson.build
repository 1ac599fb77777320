# The table of commands, in the order that --help lists them: each file in commands/, and the
# command_NAME that it defines. main.c gets it as a macro, so a new command is listed only here.
command_table = [
  ['play.c', ['play']],
  ['maze.c', ['maze']],
  ['stats.c', ['stats']],
  ['autoplay.c', ['autoplay']],
  ['replay.c', ['replay']],
  ['scores.c', ['scores']],
  ['fsm.c', ['fsm_check', 'fsm_dot', 'fsm_run']],
  ['mod.c', ['mod_init', 'mod_check']],
]

cli_sources = files(
  'arguments.c',
  'help.c',
  'levels.c',
  'main.c',
  'meter.c',
  'record.c',
  'screen.c',
)
rows = ''
foreach row : command_table
  cli_sources += files('commands' / row[0])
  foreach name : row[1]
    rows += 'ROW(command_@0@) '.format(name)
  endforeach
endforeach
cli_arguments = ['-DCOMMAND_TABLE(ROW)=' + rows, '-DVERSION="@0@"'.format(meson.project_version())]
