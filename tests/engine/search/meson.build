test('master', executable(
  'test-master', '../network/network.c', 'play.c',
  dependencies: [test_dep, ninefold_dep],
), timeout: 600)

test('master-threads', executable(
  'test-master-threads', 'threads.c',
  dependencies: [test_dep, ninefold_dep],
), suite: 'threads', timeout: 600)
