sources = files(
  'budget.c',
  'fair.c',
  'forecast.c',
  'pilot.c',
  'rush.c',
)
uses = [layer['level']]
