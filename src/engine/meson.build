engine_sources = files(
  'engine.c',
  'even.c',
  'heuristic/chance.c',
  'heuristic/heuristic.c',
  'levels.c',
  'network/network.c',
  'network/nnue.c',
  'network/pattern.c',
  'network/vector_avx2.c',
  'network/vector_neon.c',
  'network/vector_plain.c',
  'notation/fen.c',
  'notation/notation.c',
  'notation/transcript_brackets.c',
  'notation/transcript_gather.c',
  'notation/transcript_numbers.c',
  'notation/transcript_read.c',
  'notation/transcript_scan.c',
  'notation/transcript_tags.c',
  'notation/transcript_write.c',
  'rules/rules.c',
  'rules/squares.c',
  'search/budget.c',
  'search/exact.c',
  'search/master.c',
  'search/perfect.c',
  'search/plain.c',
  'search/proof.c',
  'search/ranking.c',
  'search/selective.c',
  'search/team.c',
  'search/transposition.c',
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
