# Only the released headers are on this program's path.
test('released-headers', executable(
  'test-released-headers', 'released.c', '../support/test.c',
  include_directories: ['0.1.0', '..'],
  link_with: installed_library,
  dependencies: check_dep,
))
