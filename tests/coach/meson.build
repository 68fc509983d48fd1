coach_test_dep = declare_dependency(
  link_with: static_library('test-oracle', 'claims.c', 'oracle.c', 'truth.c', dependencies: [test_dep, words_dep]),
  dependencies: [test_dep, words_dep],
)

test('coach', executable(
  'test-coach', 'command.c', 'examples.c', 'lessons.c', 'reasons.c', 'review.c',
  dependencies: [coach_test_dep, cli_test_dep],
), depends: engine_program, timeout: 600)

test('causes', executable('test-causes', 'measure.c', dependencies: coach_test_dep),
  env: {'CK_TIMEOUT_MULTIPLIER': '12'}, suite: 'slow', timeout: 3600,
)

subdir('puzzle')
