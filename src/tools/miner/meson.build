miner_program = executable(
  'ninefold-miner', 'main.c', 'shelf.c',
  c_args: strict_args,
  dependencies: puzzle_dep,
)
