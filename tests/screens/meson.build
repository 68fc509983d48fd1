test('screens', executable(
  'test-screens', 'analysis.c', 'help.c', 'learning.c', 'pasting.c', 'play.c', 'rail.c', 'rating.c',
  'puzzles.c', 'review.c', 'switching.c', 'transfer.c', 'watching.c',
  dependencies: table_dep,
), timeout: 300)
