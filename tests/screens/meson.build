test('screens', executable(
  'test-screens', 'analysis.c', 'coaching.c', 'friends.c', 'guest.c', 'help.c', 'learning.c', 'pasting.c', 'play.c', 'progress.c',
  'puzzles.c', 'rail.c', 'rating.c', 'review.c', 'switching.c', 'transfer.c', 'watching.c',
  'endings.c', 'show.c', 'today.c', 'large_text.c',
  dependencies: table_dep,
), timeout: 300)

test('planted-weaknesses', executable(
  'test-planted-weaknesses', 'progress.c',
  c_args: '-DLONG_FORM',
  dependencies: table_dep,
), suite: 'slow', timeout: 1800)
