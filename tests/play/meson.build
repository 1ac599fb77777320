sources = files(
  '../game/expedition_fixture.c',
  'carve_animation_test.c',
  'controls_test.c',
  'daily_test.c',
  'data_loss_test.c',
  'echo_test.c',
  'editor_test.c',
  'endings_test.c',
  'expedition_test.c',
  'ghost_test.c',
  'hints_test.c',
  'input_test.c',
  'lessons_test.c',
  'menus.c',
  'overlays_test.c',
  'pack_test.c',
  'playing_test.c',
  'process_test.c',
  'puzzles_test.c',
  'release_test.c',
  'saving_test.c',
  'random_input_test.c',
  'screens_test.c',
  'session.c',
  'settings_test.c',
  'terminals_test.c',
  'title_test.c',
  'viewer_test.c',
)
uses = [layer['modes'], layer['render'], drawn_support, pty_support]

foreach multiplexer : ['tmux', 'screen']
  if find_program(multiplexer, required: false).found()
    uses += declare_dependency(compile_args: '-DHAS_' + multiplexer.to_upper())
  endif
endforeach
