engine_sources = files(
  'budget.c',
  'chance.c',
  'engine.c',
  'evaluator.c',
  'exact.c',
  'fen.c',
  'hash.c',
  'levels.c',
  'master.c',
  'network.c',
  'notation.c',
  'pattern.c',
  'perfect.c',
  'plain.c',
  'proof.c',
  'ranking.c',
  'rules.c',
  'score.c',
  'selective.c',
  'squares.c',
  'team.c',
  'transcript_read.c',
  'transcript_scan.c',
  'transcript_write.c',
  'vector_avx2.c',
  'vector_neon.c',
  'vector_plain.c',
)

network_source = custom_target(
  input: '../../assets/master.network',
  output: 'built_in_network.c',
  command: [find_program('../../scripts/build/network.py'), '@OUTPUT@', '@INPUT@'],
)

ninefold_library = static_library(
  'ninefold', engine_sources, network_source,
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
