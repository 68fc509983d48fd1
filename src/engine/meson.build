engine_sources = files(
  'budget/budget.c',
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
  'notation/transcript_write.c',
  'rules/rules.c',
  'rules/squares.c',
  'search/master.c',
  'search/perfect.c',
  'search/plain.c',
  'search/proof.c',
  'search/prover.c',
  'search/ranking.c',
  'search/selective.c',
  'search/team.c',
  'search/transposition.c',
  'solver/cost.c',
  'solver/depth_first.c',
  'solver/dfpn.c',
  'solver/facts.c',
  'solver/line.c',
  'solver/proof_table.c',
  'solver/query.c',
  'solver/solver.c',
  'table/table.c',
)

network_sources = []
foreach name, array : {'master': 'nf_built_in_network', 'cost': 'nf_built_in_cost_network'}
  network_sources += custom_target(
    input: '../../assets' / name + '.network',
    output: name + '_network.c',
    command: [find_program('../../scripts/build/network.py'), '@OUTPUT@', '@INPUT@', array],
  )
endforeach

ninefold_library = static_library(
  'ninefold', engine_sources, network_sources,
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
