cjson_dep = dependency('libcjson', version: '>= 1.7.13', fallback: ['cjson', 'libcjson_dep'])

store_library = static_library(
  'store',
  'bits.c', 'branch.c', 'code_read.c', 'code_write.c', 'envelope.c', 'field.c', 'file.c', 'folder.c',
  'history.c', 'history_line.c', 'save_progress.c', 'save_read.c', 'save_write.c', 'soundness.c',
  on_windows ? 'system_windows.c' : 'system_posix.c', 'values.c', 'writer.c',
  c_args: strict_args,
  dependencies: [cjson_dep, platform_dep, play_dep, threads_dep],
)
store_dep = declare_dependency(link_with: store_library, dependencies: [platform_dep, play_dep, threads_dep])
