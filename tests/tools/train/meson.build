test('train', executable(
  'test-train', 'commands.c', 'learning.c', '../cli/run.c',
  c_args: '-DENGINE_PROGRAM=' + runnable['ninefold-train'],
  dependencies: [test_dep, train_dep],
), depends: train_program, timeout: 600)
