coach_test_dep = declare_dependency(
  link_with: static_library('test-oracle', 'oracle.c', 'truth.c', dependencies: [test_dep, words_dep]),
  dependencies: [test_dep, words_dep],
)

test('coach', executable(
  'test-coach', 'command.c', 'lessons.c', 'reasons.c', 'review.c',
  dependencies: [coach_test_dep, cli_test_dep],
), depends: engine_program, timeout: 600)

executable('bench-coach', 'bench.c', dependencies: coach_dep)

subdir('puzzle')
