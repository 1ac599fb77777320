# Each folder is a layer: it sets `sources`, and `uses` to what it may call. See README.md.
layer = {}
layer_checks = {}
names = ['base', 'clock', 'maze', 'fsm', 'world', 'level', 'replay', 'pilot']
names += ['puzzle', 'store', 'game', 'modes', 'render', 'term', 'ui', 'screens']
foreach name : names
  subdir(name)
  archive = static_library(
    name,
    sources,
    c_args: strict,
    include_directories: [headers, include_directories(name)],
    dependencies: uses,
  )
  layer += {
    name: declare_dependency(link_with: archive, include_directories: headers, dependencies: uses),
  }
  layer_checks += {name: {'archive': archive, 'uses': uses}}
endforeach

subdir('cli')
