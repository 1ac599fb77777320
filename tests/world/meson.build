sources = files(
  'advice_test.c',
  'banana_test.c',
  'catch_test.c',
  'curiosity_test.c',
  'drawn_test.c',
  'examples_test.c',
  'mail_test.c',
  'monkey_test.c',
  'monster_test.c',
  'player_test.c',
  'rules_test.c',
  'senses_test.c',
  'soak_test.c',
  'tracking_test.c',
  'vocabulary_test.c',
  'weather_test.c',
)
uses = [drawn_support]
