calibration_source = custom_target(
  input: '../../assets/calibration.md',
  output: 'calibration.c',
  command: [find_program('../../scripts/build/calibration.py'), '@OUTPUT@', '@INPUT@'],
)

ui_library = static_library(
  'ui',
  'banner.c', 'board.c', 'board_layout.c', 'canvas.c', 'chalk.c', 'dialog.c', 'frame.c',
  'game_screen.c', 'help_content.c', 'help_screen.c', 'import_summary.c', 'names.c',
  'panel_controls.c', 'panel_figures.c', 'piece.c', 'record_screen.c', 'settings_screen.c',
  'status.c', 'text.c', 'view.c', 'widgets.c', calibration_source,
  c_args: strict_args,
  dependencies: [math_dep, play_dep, words_dep],
)
ui_dep = declare_dependency(link_with: ui_library, dependencies: [math_dep, play_dep, words_dep])
