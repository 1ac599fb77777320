if get_option('fuzzers')
  subdir('fuzz')
endif

check = dependency('check', required: get_option('tests'))
if not check.found()
  subdir_done()
endif

# Without halt_on_error, undefined behaviour would be printed and the test would pass.
test_environment = {'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1'}

test_support = declare_dependency(
  link_with: static_library(
    'test_support',
    'support/test.c',
    c_args: [
      '-DSOURCE_ROOT="@0@"'.format(meson.project_source_root()),
      '-DSAMPLES_ROOT="@0@"'.format(meson.project_source_root() / '../shared/data'),
    ],
    dependencies: [check, layer['base']],
    build_by_default: false,
  ),
  include_directories: include_directories('.'),
  dependencies: [check, layer['base']],
)

# For the tests that need a level in which they know where everything is.
drawn_support = declare_dependency(
  link_with: static_library(
    'drawn_support',
    files('support/drawn.c', 'support/invariants.c', 'support/soak.c', 'support/stage.c'),
    dependencies: [test_support, layer['level']],
    build_by_default: false,
  ),
  dependencies: layer['level'],
)

# For the tests that drive the game in a pseudo-terminal.
vterm = dependency('vterm', required: get_option('tests'), disabler: true)
pty_support = declare_dependency(
  link_with: static_library(
    'pty_support',
    files('support/emulator.c', 'support/pty.c', 'support/shell.c'),
    c_args: '-DGAME_PATH="@0@"'.format(meson.project_build_root() / 'monkeymaze'),
    dependencies: [test_support, vterm],
    build_by_default: false,
  ),
  dependencies: [vterm, cc.find_library('util', required: false)],
)

# Each folder is one test program: it sets `sources` and `uses`, as a layer does.
names = ['base', 'clock', 'maze', 'fsm', 'world', 'level', 'replay', 'pilot', 'puzzle']
names += ['game', 'render', 'term', 'ui', 'screens', 'play', 'cli']
foreach name : names
  subdir(name)
  program = executable(
    'test_' + name,
    sources,
    dependencies: [test_support] + uses,
    build_by_default: false,
  )
  test(name, program, depends: name in ['play', 'cli'] ? game : [], env: test_environment, timeout: 1500)
endforeach

foreach name, parts : layer_checks
  program = executable(
    'layer_' + name,
    'layers/empty.c',
    link_whole: parts['archive'],
    dependencies: parts['uses'],
    build_by_default: false,
  )
  test('layer ' + name, program)
endforeach
