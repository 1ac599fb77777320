sources = files(
  '../game/expedition_fixture.c',
  '../render/picture.c',
  '../ui/fake_console.c',
  'advice_test.c',
  'editor_test.c',
  'inspector_test.c',
  'maze_preview_test.c',
  'menus_test.c',
  'rewinder_test.c',
  'steering_test.c',
)
uses = [layer['screens'], drawn_support, declare_dependency(include_directories: include_directories('../../src', '../../src/screens'))]
