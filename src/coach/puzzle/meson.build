puzzle_library = static_library(
  'puzzle', 'collection.c', 'puzzle.c',
  c_args: strict_args,
  include_directories: '../../../assets',
  dependencies: [base_dep, ninefold_dep],
)
puzzle_dep = declare_dependency(link_with: puzzle_library, dependencies: [base_dep, ninefold_dep])
