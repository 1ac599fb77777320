sources = files(
  'echo_playback.c',
  'fog.c',
  'history.c',
  'player_route.c',
  'recording.c',
  'recording_read.c',
  'recording_write.c',
  'snapshots.c',
  'trace.c',
  'trail.c',
)
uses = [layer['level'], layer['clock']]
