sources = files(
  'bot.c',
  'bot_json.c',
  'decoy.c',
  'experiment.c',
  'finish.c',
  'game.c',
  'ghost.c',
  'obstacle.c',
  'proof.c',
  'saves.c',
  'share.c',
  'solution.c',
  'stuck.c',
  'verdict.c',
)
uses = [layer['store'], layer['pilot'], layer['puzzle']]
