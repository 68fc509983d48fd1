coach_test_dep = declare_dependency(
  link_with: static_library('test-oracle', 'oracle.c', 'truth.c', dependencies: [test_dep, words_dep]),
  dependencies: [test_dep, words_dep],
)

test('coach', executable(
  'test-coach', 'command.c', 'lessons.c', 'proofs.c', 'puzzles.c', 'reasons.c', 'review.c',
  c_args: '-DULTIMATE_SAMPLE=50',
  dependencies: [coach_test_dep, cli_test_dep],
), depends: engine_program, timeout: 600)

test('every-puzzle', executable(
  'test-every-puzzle', 'proofs.c',
  c_args: '-DULTIMATE_SAMPLE=0',
  dependencies: coach_test_dep,
), suite: 'slow', timeout: 3600)

executable('bench-coach', 'bench.c', dependencies: coach_dep)
