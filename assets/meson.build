# Everything here is compiled into the binary, under its path inside this folder.
embedded_assets = files(
  'rules.ini',
  'themes/contrast.ini',
  'themes/default.ini',
  'themes/light.ini',
  'themes/mono.ini',
)
