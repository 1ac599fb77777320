embed = executable('embed', 'embed.c', native: true)
asset_table = custom_target(
  'asset_table',
  input: embedded_assets,
  output: 'asset_table.c',
  command: [embed, '@OUTPUT@', '@INPUT@'],
)

sources = files(
  'assets.c',
  'date.c',
  'diagnostics.c',
  'error.c',
  'file.c',
  'hash.c',
  'ini.c',
  'json.c',
  'lines.c',
  'memory.c',
  'phrase.c',
  'quote.c',
  'rng.c',
  'span.c',
  'suggest.c',
  'utf8.c',
) + [asset_table]
uses = []
