test('guest-server', executable(
  'test-guest-server', 'address.c', 'server.c',
  dependencies: [test_dep, server_dep],
), suite: 'threads', timeout: 120)
