# disk.c has the store's system calls, so the linker leaves out the library's own system_posix.c.
store_test_dep = declare_dependency(
  sources: files('disk.c'),
  compile_args: '-DKEPT_FILES="@0@"'.format(meson.current_source_dir()),
  dependencies: [play_test_dep, store_dep, cjson_dep],
)

test('store', executable(
  'test-store', 'code.c', 'faults.c', 'folder.c', 'history.c', 'kill.c', 'save.c', 'versions.c',
  dependencies: store_test_dep,
), timeout: 600)

test('store-threads', executable(
  'test-store-threads', 'writer.c',
  dependencies: store_test_dep,
), suite: 'threads', timeout: 600)

test('store-kills', executable(
  'test-store-kills', 'kill.c',
  c_args: '-DLONG_FORM',
  dependencies: store_test_dep,
), suite: 'slow', env: {'CK_TIMEOUT_MULTIPLIER': '6'}, timeout: 1800)

benchmark('store', executable('bench-store', 'bench.c', dependencies: store_dep), timeout: 300)
