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
  'fit.c', 'generate.c', 'match.c', 'measure.c', 'rounds.c', 'files/disk.c',
  'learning/cost_recipe.c', 'learning/games.c', 'learning/master_recipe.c', 'learning/samples.c',
  c_args: strict_args,
  link_whole: model_library,
  dependencies: cli_dep,
)
train_dep = declare_dependency(link_with: train_library, dependencies: cli_dep)
