fake_engine = executable('fake-engine', 'fake_engine.c', dependencies: cli_dep)

# A test starts these itself, so in a cross build each needs a script that calls the emulator.
runnable = {}
foreach program : [engine_program, train_program, fake_engine]
  path = program.full_path()
  if meson.is_cross_build()
    script = 'emulated-' + program.name()
    configure_file(input: 'emulated.in', output: script, configuration: {'PROGRAM': path})
    path = meson.current_build_dir() / script
  endif
  runnable += {program.name(): '"@0@"'.format(path)}
endforeach

cli_test_dep = declare_dependency(
  sources: files('run.c'),
  compile_args: [
    '-DENGINE_PROGRAM=' + runnable['ninefold-engine'],
    '-DFAKE_ENGINE=' + runnable['fake-engine'],
  ],
  dependencies: [test_dep, cli_dep],
)

test('cli', executable(
  'test-cli', 'commands.c', 'match.c', 'scale.c', 'tally.c', 'ugi.c',
  dependencies: cli_test_dep,
), depends: [engine_program, fake_engine], timeout: 600)

test('cli-threads', executable(
  'test-cli-threads', 'threads.c',
  dependencies: cli_test_dep,
), depends: engine_program, suite: 'threads', timeout: 600)
