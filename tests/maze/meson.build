sources = files(
  'carve_test.c',
  'catalogue_test.c',
  'fixture.c',
  'flood_test.c',
  'grids_test.c',
  'halls_test.c',
  'carve_animation_test.c',
  'marks_test.c',
  'measure_test.c',
  'read_error_test.c',
  'read_test.c',
  'saved_test.c',
  'svg_test.c',
  'write_test.c',
)
uses = [layer['maze']]
