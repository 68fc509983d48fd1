test('transcript', executable(
  'test-transcript', 'annotated.c', 'arguments.c', 'forms.c', 'positions.c', 'refusals.c', 'writing.c',
  dependencies: [test_dep, words_dep],
), timeout: 300)
