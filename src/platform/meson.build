platform_library = static_library(
  'platform', 'process.c',
  on_windows ? ['files_windows.c', 'process_windows.c', 'terminal_windows.c', 'wide_windows.c']
             : ['files_posix.c', 'process_posix.c', 'terminal_posix.c'],
  c_args: strict_args,
  include_directories: source_include,
)
platform_dep = declare_dependency(
  include_directories: source_include,
  link_with: platform_library,
  # For the player's known folders.
  dependencies: on_windows ? [compiler.find_library('ole32'), compiler.find_library('uuid')] : [],
)
