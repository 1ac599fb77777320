sources = files(
  '../replay/fixture.c',
  'bot_test.c',
  'campaign_test.c',
  'classic_test.c',
  'dailies_test.c',
  'ghost_test.c',
  'journey_test.c',
  'move_test.c',
  'player.c',
  'records_test.c',
  'rewind_test.c',
  'saves_test.c',
  'speed_test.c',
  'stars_test.c',
  'stuck_test.c',
  'trouble_test.c',
)
uses = [layer['game'], drawn_support]
