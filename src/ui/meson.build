calibration_source = custom_target(
  input: '../../assets/calibration.md',
  output: 'calibration.c',
  command: [find_program('../../scripts/build/calibration.py'), '@OUTPUT@', '@INPUT@'],
)

ui_library = static_library(
  'ui',
  'allowed.c', 'analysis_screen.c', 'banner.c', 'board.c', 'board_layout.c', 'board_notes.c',
  'canvas.c', 'chalk.c', 'dialog.c', 'frame.c', 'game_screen.c', 'graph.c', 'help_content.c',
  'help_screen.c', 'import_summary.c', 'learn_screen.c', 'lesson_screen.c', 'move_list.c',
  'names.c', 'page.c', 'panel_controls.c', 'panel_figures.c', 'past_list.c', 'piece.c',
  'puzzle_screen.c', 'record_screen.c', 'review_screen.c', 'settings_screen.c', 'setup_screen.c',
  'spoken.c', 'stage.c', 'status.c', 'study.c', 'text.c', 'theme.c', 'view.c', 'widgets.c',
  calibration_source,
  c_args: strict_args,
  dependencies: [math_dep, play_dep, words_dep],
)
ui_dep = declare_dependency(link_with: ui_library, dependencies: [math_dep, play_dep, words_dep])
