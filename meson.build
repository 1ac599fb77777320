project(
  'monkeymaze',
  'c',
  version: '3.0.0',
  meson_version: '>=0.61.0',
  default_options: ['c_std=c11', 'buildtype=release', 'warning_level=3'],
)

cc = meson.get_compiler('c')

# Strict C11 hides POSIX, and on macOS curses hides its wide API.
features = ['-D_DEFAULT_SOURCE', '-D_DARWIN_C_SOURCE', '-DNCURSES_WIDECHAR=1']

# Most copies of ncursesw.pc define _XOPEN_SOURCE, and a second value would clash with theirs.
if not cc.has_header_symbol(
  'wchar.h',
  'wcwidth',
  args: features + ['-std=c11'],
  dependencies: dependency('ncursesw', 'curses'),
)
  features += '-D_XOPEN_SOURCE=600'
endif
add_project_arguments(features, language: 'c')

if get_option('fuzzers')
  add_project_arguments('-fsanitize=fuzzer-no-link', language: 'c')
endif

# These are the source's type check. Only CI makes them errors.
strict = cc.get_supported_arguments(
  '-Wconversion',
  '-Wshadow',
  '-Wstrict-prototypes',
  '-Wmissing-prototypes',
  '-Wcast-qual',
  '-Wwrite-strings',
  '-Wformat=2',
  '-Wno-format-nonliteral',
  '-Wno-format-truncation',
  '-Wundef',
  '-Wvla',
)

headers = include_directories('include')

subdir('assets')
subdir('src')

game = executable(
  'monkeymaze',
  cli_sources,
  c_args: strict + cli_arguments,
  include_directories: 'src/cli',
  dependencies: layer['screens'],
  install: true,
)

install_man('man/monkeymaze.6', 'man/monkeymaze.5', 'man/monkeymaze.7')

subdir('bench')
subdir('tests')
