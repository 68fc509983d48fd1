test('solver', executable(
  'test-solver', 'distances.c', 'proofs.c', 'queries.c', 'results.c', 'table.c',
  c_args: ['-DENDINGS=400', '-DMOST_SQUARES=20'],
  dependencies: [test_dep, ninefold_dep],
), timeout: 600)

test('every-ending', executable(
  'test-every-ending', 'results.c',
  c_args: ['-DENDINGS=20000', '-DMOST_SQUARES=22'],
  dependencies: [test_dep, ninefold_dep],
), suite: 'slow', env: {'CK_TIMEOUT_MULTIPLIER': '6'}, timeout: 3600)
