sources = files(
  'campaign.c',
  'game.c',
  'keeping.c',
  'ledger.c',
  'records.c',
  'stars.c',
  'store.c',
)
uses = [layer['replay'], layer['pilot']]
