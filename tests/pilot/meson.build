sources = files('fair_test.c', 'pilot_test.c')
uses = [layer['pilot'], drawn_support]
