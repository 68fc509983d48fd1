puzzle_library = static_library(
  'puzzle', 'collection.c', 'idea.c', 'puzzle.c',
  c_args: strict_args,
  include_directories: '../../../assets',
  dependencies: coach_dep,
)
puzzle_dep = declare_dependency(link_with: puzzle_library, dependencies: coach_dep)
