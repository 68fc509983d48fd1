# The trainer is never installed, so its arithmetic may use all that this processor has. Jamming
# two passes of a loop into one keeps gcc from using vectors there, at a quarter of the speed.
model_library = static_library(
  'model', 'learning/model.c',
  c_args: strict_args + compiler.get_supported_arguments(
    '-march=native', '-ffast-math', '-fno-loop-unroll-and-jam',
  ),
  include_directories: source_include,
)

train_library = static_library(
  'train',
  'generate.c', 'measure.c', 'rounds.c', 'files/disk.c', 'games/game_file.c', 'games/selfplay.c',
  'learning/fit.c', 'learning/inputs.c', 'learning/samples.c', 'master/match.c', 'master/recipe.c',
  'solver/recipe.c',
  c_args: strict_args,
  link_whole: model_library,
  dependencies: cli_dep,
)
train_dep = declare_dependency(link_with: train_library, dependencies: cli_dep)
