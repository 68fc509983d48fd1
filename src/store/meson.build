cjson_dep = dependency('libcjson', version: '>= 1.7.13', fallback: ['cjson', 'libcjson_dep'])

store_library = static_library(
  'store',
  'code/bits.c', 'save/branch.c', 'code/code_read.c', 'code/code_write.c', 'code/envelope.c', 'save/field.c', 'disk/file.c', 'disk/folder.c',
  'disk/history.c', 'save/history_line.c', 'save/save_progress.c', 'save/save_read.c', 'save/save_write.c', 'soundness.c',
  on_windows ? 'system_windows.c' : 'system_posix.c', 'save/values.c', 'disk/writer.c',
  c_args: strict_args,
  dependencies: [cjson_dep, platform_dep, play_dep, mailbox_dep],
)
store_dep = declare_dependency(link_with: store_library, dependencies: [platform_dep, play_dep, mailbox_dep])
