loopback_dep = declare_dependency(
  link_with: static_library('loopback', '../guest/loopback.c', include_directories: '..',
                            dependencies: guest_dep),
  include_directories: '..',
  dependencies: guest_dep,
)

table_dep = declare_dependency(
  link_with: static_library(
    'table', 'table.c', 'table_player.c', 'tour.c', 'tour_coach.c', 'tour_people.c',
    include_directories: '..',
    dependencies: [check_dep, screens_dep],
  ),
  dependencies: [test_dep, screens_dep, at_dep, loopback_dep],
)

test('app', executable(
  'test-app', 'access.c', 'board.c', 'keys.c',
  dependencies: table_dep,
), timeout: 300)

test('catalogue', find_program('../../scripts/phrases'), args: 'check')

test('monkey', executable(
  'test-monkey', 'monkey.c', 'monkey_checks.c',
  dependencies: table_dep,
), timeout: 300)

test('transfers', executable(
  'test-transfers', 'importing.c', 'model.c', 'trading.c',
  dependencies: [store_test_dep, app_dep],
), timeout: 300)
