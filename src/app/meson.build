app_library = static_library(
  'app',
  'actions.c', 'app.c', 'board.c', 'commands.c', 'flags.c', 'job.c',
  'keyboard.c', 'lanes.c', 'layout.c', 'narrator.c', 'pointer.c', 'reviews.c', 'services.c',
  'people.c', 'stack.c', 'typing.c',
  'transfer/arrival.c', 'transfer/import_summary.c', 'transfer/problems.c',
  c_args: strict_args,
  dependencies: [ui_dep, store_dep, guest_dep],
)
app_dep = declare_dependency(link_with: app_library, dependencies: [ui_dep, store_dep, guest_dep])
