sources = files(
  'budget.c',
  'fair.c',
  'forecast.c',
  'par.c',
  'pilot.c',
  'rush.c',
)
uses = [layer['level']]
