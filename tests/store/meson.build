# scratch.c has the code that makes system calls, so the linker leaves out the libraries' own.
store_test_dep = declare_dependency(
  sources: files('careers.c', 'scratch.c'),
  compile_args: '-DKEPT_FILES="@0@"'.format(meson.current_source_dir()),
  dependencies: [play_test_dep, store_dep, cjson_dep],
)

test('store', executable(
  'test-store', 'code/code.c', 'code/long_codes.c',
  'disk/archive.c', 'disk/faults.c', 'disk/folder.c', 'disk/history.c',
  'disk/changes.c', 'disk/upgrading.c', 'disk/upheaval.c', 'disk/kill.c',
  'people.c', 'save/save.c', 'old_saves.c', 'versions.c', 'version_2.c', 'version_3.c',
  dependencies: [store_test_dep, coach_dep],
), timeout: 600)

test('store-threads', executable(
  'test-store-threads', 'disk/writer.c',
  dependencies: store_test_dep,
), suite: 'threads', timeout: 600)

test('store-kills', executable(
  'test-store-kills', 'disk/changes.c', 'disk/kill.c',
  c_args: '-DLONG_FORM',
  dependencies: store_test_dep,
), suite: 'slow', env: {'CK_TIMEOUT_MULTIPLIER': '6'}, timeout: 1800)

benchmark('store', executable(
  'bench-store', 'bench.c', 'careers.c',
  dependencies: [store_dep, at_dep],
), timeout: 300)
