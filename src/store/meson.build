cjson_dep = dependency('libcjson', version: '>= 1.7.13', fallback: ['cjson', 'libcjson_dep'])

store_library = static_library(
  'store',
  'upgrade.c', 'validation.c',
  'code/bits.c', 'code/code.c', 'code/envelope.c', 'code/results.c',
  'disk/archive.c', 'disk/export.c', 'disk/file.c', 'disk/folder.c', 'disk/history.c',
  'disk/writer.c',
  'save/exercises.c', 'save/field.c', 'save/games.c', 'save/history_line.c', 'save/people.c', 'save/recent.c',
  'save/save.c', 'save/totals.c', 'save/values.c',
  c_args: strict_args,
  dependencies: [cjson_dep, platform_dep, play_dep, mailbox_dep],
)
store_dep = declare_dependency(link_with: store_library, dependencies: [platform_dep, play_dep, mailbox_dep])
