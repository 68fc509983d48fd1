fake_engine = executable('fake-engine', 'fake_engine.c', dependencies: cli_dep)

cli_test_dep = declare_dependency(
  sources: files('run.c'),
  compile_args: [
    '-DENGINE_PROGRAM="@0@"'.format(engine_program.full_path()),
    '-DFAKE_ENGINE="@0@"'.format(fake_engine.full_path()),
  ],
  dependencies: [test_dep, cli_dep],
)

test('cli', executable(
  'test-cli', 'commands.c', 'match.c', 'tally.c', 'ugi.c',
  dependencies: cli_test_dep,
), depends: [engine_program, fake_engine], timeout: 600)

test('cli-threads', executable(
  'test-cli-threads', 'threads.c',
  dependencies: cli_test_dep,
), depends: engine_program, suite: 'threads', timeout: 600)
