art_library = static_library(
  'art',
  'art.c', 'chalk.c', 'noise.c', 'piece.c', 'shapes.c', 'sounds.c', 'wood.c',
  # Nothing here reads errno or traps, and without them the pixel loops vectorise.
  c_args: strict_args + compiler.get_supported_arguments('-fno-math-errno', '-fno-trapping-math'),
  include_directories: source_include,
  dependencies: math_dep,
)
art_dep = declare_dependency(link_with: art_library, dependencies: math_dep)
