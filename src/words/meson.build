words_library = static_library(
  'words', 'coach.c', 'errors.c', 'words.c',
  c_args: strict_args,
  dependencies: coach_dep,
)
words_dep = declare_dependency(link_with: words_library, dependencies: coach_dep)
