cli_library = static_library(
  'cli',
  'analyse.c', 'bench.c', 'calibrate.c', 'complain.c', 'effort.c', 'flags.c', 'go.c', 'history.c',
  'match.c', 'parse.c', 'player_level.c', 'player_program.c', 'player_reference.c',
  'process.c', 'review.c', 'search_queue.c', 'series.c', 'tally.c', 'ugi.c',
  on_windows ? 'process_windows.c' : 'process_posix.c',
  c_args: strict_args,
  dependencies: [words_dep, platform_dep, math_dep, threads_dep],
)
cli_dep = declare_dependency(
  link_with: cli_library,
  dependencies: [words_dep, platform_dep, math_dep, threads_dep],
)
