at_dep = declare_dependency(
  link_with: static_library('test-at', 'at.c', dependencies: play_dep, include_directories: '..'),
  include_directories: '..',
  dependencies: play_dep,
)

# tests/store builds its profiles with these too.
play_test_dep = declare_dependency(
  link_with: static_library('test-players', 'players.c', dependencies: [check_dep, play_dep],
                            include_directories: '..'),
  dependencies: [test_dep, at_dep],
)

test('play', executable(
  'test-play', 'merging.c', 'past.c', 'progress.c', 'rated.c', 'rating.c', 'record.c',
  'session.c', 'turns.c',
  dependencies: play_test_dep,
), timeout: 300)

test('simulated-players', executable(
  'test-simulated-players', 'rated.c',
  c_args: '-DLONG_FORM',
  dependencies: play_test_dep,
), suite: 'slow', timeout: 900)
