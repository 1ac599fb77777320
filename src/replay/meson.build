sources = files(
  'fog.c',
  'history.c',
  'level_hash.c',
  'level_read.c',
  'level_write.c',
  'recording.c',
  'recording_read.c',
  'recording_write.c',
  'snapshots.c',
)
uses = [layer['world'], layer['clock']]
