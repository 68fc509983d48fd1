cli_library = static_library(
  'cli',
  'analyse.c', 'bench.c', 'levels.c', 'match.c', 'review.c',
  'common/complain.c', 'common/effort.c', 'common/flags.c', 'common/parse.c',
  'common/played_game.c', 'common/program.c',
  'match/player_level.c', 'match/player_program.c', 'match/player_reference.c',
  'match/series.c', 'match/tally.c',
  'ugi/go.c', 'ugi/search_queue.c', 'ugi/send.c', 'ugi/ugi.c',
  c_args: strict_args,
  dependencies: [words_dep, platform_dep, math_dep, mailbox_dep],
)
cli_dep = declare_dependency(
  link_with: cli_library,
  dependencies: [words_dep, platform_dep, math_dep, mailbox_dep],
)
