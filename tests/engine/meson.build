engine_test_dep = declare_dependency(
  compile_args: '-DSOURCE_ROOT="@0@"'.format(meson.project_source_root()),
  dependencies: [test_dep, ninefold_dep],
)

test('engine', executable(
  'test-engine', 'classic.c', 'even.c', 'ladders.c', 'levels.c', 'misuse.c', 'notation.c', 'heuristic/chances.c',
  'rules/array_rules.c', 'rules/rules.c',
  dependencies: engine_test_dep,
), timeout: 600)

test('engine-threads', executable(
  'test-engine-threads', 'side_by_side.c',
  dependencies: engine_test_dep,
), suite: 'threads', timeout: 600)

test('engine-ladders', executable(
  'test-engine-ladders', 'ladders.c',
  c_args: '-DLONG_FORM',
  dependencies: engine_test_dep,
), suite: 'slow', env: {'CK_TIMEOUT_MULTIPLIER': '6'}, timeout: 1800)
