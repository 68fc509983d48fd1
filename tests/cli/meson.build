fake_engine = executable('fake-engine', 'fake_engine.c', dependencies: cli_dep)

program_paths = []
foreach name, program : {'ENGINE_PROGRAM': engine_program, 'FAKE_ENGINE': fake_engine}
  path = program.full_path()
  if meson.is_cross_build()
    configure_file(input: 'emulated.in', output: name, configuration: {'PROGRAM': path})
    path = meson.current_build_dir() / name
  endif
  program_paths += '-D@0@="@1@"'.format(name, path)
endforeach

cli_test_dep = declare_dependency(
  sources: files('run.c'),
  compile_args: program_paths,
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
