sources = files('clock_test.c', 'scheduler_test.c')
uses = [layer['clock']]
