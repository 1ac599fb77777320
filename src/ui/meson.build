sources = files(
  'bindings.c',
  'busy.c',
  'footer.c',
  'form.c',
  'held_key.c',
  'help.c',
  'menu.c',
  'panel.c',
  'settings.c',
  'timeline.c',
  'ui.c',
)
uses = [layer['render']]
