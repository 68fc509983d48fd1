test('puzzle', executable(
  'test-puzzle', 'ideas.c', 'proofs.c', 'puzzles.c', 'ratings.c',
  c_args: '-DULTIMATE_SAMPLE=40',
  dependencies: [coach_test_dep, panel_dep],
), timeout: 600)

test('every-puzzle', executable(
  'test-every-puzzle', 'ideas.c', 'proofs.c', 'ratings.c',
  c_args: '-DULTIMATE_SAMPLE=0',
  dependencies: [coach_test_dep, panel_dep],
), suite: 'slow', timeout: 3600)
