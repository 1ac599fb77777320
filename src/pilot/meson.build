sources = files(
  'branch.c',
  'budget.c',
  'fair.c',
  'forecast.c',
  'goals.c',
  'light_cache.c',
  'par.c',
  'pilot.c',
  'random.c',
  'rush.c',
  'search.c',
  'tricks.c',
)
uses = [layer['level']]
