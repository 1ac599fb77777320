sources = files('diagnostics_test.c',
  'file_test.c', 'ini_test.c', 'rng_test.c', 'text_test.c')
uses = [layer['base']]
