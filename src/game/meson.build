sources = files(
  'bot.c',
  'bot_json.c',
  'finish.c',
  'game.c',
  'ghost.c',
  'proof.c',
  'saves.c',
  'share.c',
  'solution.c',
  'stuck.c',
)
uses = [layer['store'], layer['pilot']]
