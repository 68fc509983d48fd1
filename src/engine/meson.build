engine_sources = files(
  'fen.c',
  'notation.c',
  'rules.c',
  'squares.c',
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
