sources = files(
  'bot.c',
  'bot_json.c',
  'campaign.c',
  'dailies.c',
  'finish.c',
  'game.c',
  'ghost.c',
  'ledger.c',
  'move.c',
  'records.c',
  'saves.c',
  'score.c',
  'share.c',
  'stars.c',
  'store.c',
)
uses = [layer['replay'], layer['pilot']]
