test('puzzle', executable(
  'test-puzzle', 'proofs.c', 'puzzles.c',
  c_args: '-DULTIMATE_SAMPLE=50',
  dependencies: coach_test_dep,
), timeout: 600)

test('every-puzzle', executable(
  'test-every-puzzle', 'proofs.c',
  c_args: '-DULTIMATE_SAMPLE=0',
  dependencies: coach_test_dep,
), suite: 'slow', timeout: 3600)
