test('transcript', executable(
  'test-transcript', 'annotated.c', 'arguments.c', 'chat.c', 'forms.c', 'positions.c',
  'refusals.c', 'replies.c', 'writing.c',
  dependencies: [test_dep, words_dep],
), timeout: 300)
