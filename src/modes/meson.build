sources = files(
  'daily.c',
  'describe.c',
  'expedition/expedition.c',
  'expedition/floor_text.c',
  'expedition/game.c',
  'expedition/high_scores.c',
  'expedition/log.c',
  'expedition/log_file.c',
  'expedition/offers.c',
  'modes.c',
  'open.c',
  'pack.c',
  'presets.c',
  'puzzle.c',
  'single.c',
)
uses = [layer['game']]
