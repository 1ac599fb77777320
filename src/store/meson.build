sources = files('pack_stars.c', 'puzzles.c', 'records.c', 'score.c', 'score_file.c', 'store.c')
uses = [layer['replay']]
