miner_program = executable(
  'ninefold-miner', 'main.c', 'shelf.c',
  c_args: strict_args,
  dependencies: coach_dep,
  build_by_default: not meson.is_subproject(),
)
