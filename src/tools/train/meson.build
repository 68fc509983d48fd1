# The trainer is never installed, so its arithmetic may use all that this processor has. Jamming
# two passes of a loop into one keeps gcc from using vectors there, at a quarter of the speed.
model_library = static_library(
  'model', 'model.c',
  c_args: strict_args + compiler.get_supported_arguments(
    '-march=native', '-ffast-math', '-fno-loop-unroll-and-jam',
  ),
  include_directories: source_include,
)

train_library = static_library(
  'train',
  'disk.c', 'duel.c', 'fit.c', 'harvest.c', 'inputs.c', 'measure.c', 'record.c', 'rounds.c',
  'samples.c', 'selfplay.c',
  c_args: strict_args,
  link_whole: model_library,
  dependencies: cli_dep,
)
train_dep = declare_dependency(link_with: train_library, dependencies: cli_dep)
