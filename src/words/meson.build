words_library = static_library(
  'words', 'errors.c', 'words.c',
  c_args: strict_args,
  dependencies: [base_dep, ninefold_dep],
)
words_dep = declare_dependency(link_with: words_library, dependencies: [base_dep, ninefold_dep])
