test('transcript', executable(
  'test-transcript', 'forms.c', 'refusals.c', 'writing.c',
  dependencies: [test_dep, words_dep],
), timeout: 300)
