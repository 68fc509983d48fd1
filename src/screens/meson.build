calibration_source = custom_target(
  input: '../../assets/calibration.md',
  output: 'calibration.c',
  command: [find_program('../../scripts/build/calibration.py'), '@OUTPUT@', '@INPUT@'],
)

screens_library = static_library(
  'screens',
  'dialog/dialog.c',
  'exercise/exercise.c',
  'game/panel_controls.c', 'game/panel_figures.c', 'game/status.c', 'game/turn.c',
  'help/help.c', 'help/help_content.c',
  'learn/learn.c',
  'lesson/lesson.c',
  'play/play.c',
  'progress/past_list.c', 'progress/record_screen.c',
  'puzzle/puzzle.c',
  'review/analysis.c', 'review/review.c',
  'settings/settings.c',
  'setup/setup.c',
  'shell/banner.c', 'shell/shell.c', 'shell/transfer.c',
  'watch/watch.c',
  calibration_source,
  c_args: strict_args,
  dependencies: app_dep,
)
screens_dep = declare_dependency(link_with: screens_library, dependencies: app_dep)
