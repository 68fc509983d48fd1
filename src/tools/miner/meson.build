panel_dep = declare_dependency(
  link_with: static_library('panel', 'panel.c', c_args: strict_args, dependencies: puzzle_dep),
  dependencies: [puzzle_dep, math_dep],
)

miner_program = executable(
  'ninefold-miner', 'main.c', 'mine.c', 'puzzle_list.c',
  c_args: strict_args,
  dependencies: panel_dep,
)
