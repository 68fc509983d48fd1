# Each target has NAME.c and seeds in corpus/NAME. Every build replays the seeds as a test; with
# -Dfuzz=true, libFuzzer takes the place of replay.c.
fuzz_targets = {
  'game_text': [words_dep],
  'position': [words_dep],
  'ugi': [cli_dep],
}
if with_app
  fuzz_targets += {'code': [store_dep, at_dep], 'history': [store_dep], 'save': [store_dep, at_dep]}
endif
if with_window
  fuzz_targets += {'guest': [store_dep, server_dep, loopback_dep]}
endif

foreach name, dependencies : fuzz_targets
  program = executable(
    'fuzz-' + name, name + '.c', get_option('fuzz') ? [] : 'replay.c',
    link_args: get_option('fuzz') ? '-fsanitize=fuzzer' : [],
    dependencies: dependencies,
  )
  seeds = meson.current_source_dir() / 'corpus' / name
  test('fuzz-' + name, program, args: ['-runs=0', seeds], suite: 'fuzz', timeout: 120)
endforeach
