app_library = static_library(
  'app',
  'actions.c', 'activity.c', 'analysis.c', 'app.c', 'arrival.c', 'commands.c', 'computer.c',
  'flags.c', 'keyboard.c', 'lesson.c', 'moves.c', 'narrator.c', 'pointer.c', 'problems.c',
  'puzzle.c', 'review.c', 'screens.c', 'setup.c', 'think.c', 'transfer.c',
  c_args: strict_args,
  dependencies: [ui_dep, store_dep],
)
app_dep = declare_dependency(link_with: app_library, dependencies: [ui_dep, store_dep])
