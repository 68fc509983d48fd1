engine_sources = files(
  'budget.c',
  'chance.c',
  'engine.c',
  'exact.c',
  'fen.c',
  'hash.c',
  'levels.c',
  'notation.c',
  'perfect.c',
  'plain.c',
  'ranking.c',
  'rules.c',
  'score.c',
  'squares.c',
  'transcript_read.c',
  'transcript_scan.c',
  'transcript_write.c',
)

ninefold_library = static_library(
  'ninefold', engine_sources,
  c_args: strict_args,
  include_directories: source_include,
  dependencies: [math_dep, threads_dep],
  link_whole: base_library,
  gnu_symbol_visibility: 'hidden',
  pic: true,
)

ninefold_dep = declare_dependency(
  include_directories: public_include,
  link_with: ninefold_library,
  dependencies: [math_dep, threads_dep],
)
meson.override_dependency('ninefold', ninefold_dep)
