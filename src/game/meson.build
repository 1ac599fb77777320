sources = files(
  'bot.c',
  'bot_json.c',
  'campaign.c',
  'finish.c',
  'game.c',
  'ledger.c',
  'move.c',
  'records.c',
  'saves.c',
  'stars.c',
  'store.c',
)
uses = [layer['replay'], layer['pilot']]
