sources = files('clock.c', 'hardware.c', 'scheduler.c', 'speed.c')
uses = []
