calibration_source = custom_target(
  input: '../../assets/calibration.md',
  output: 'calibration.c',
  command: [find_program('../../scripts/build/calibration.py'), '@OUTPUT@', '@INPUT@'],
)

screens_library = static_library(
  'screens',
  'dialog/dialog.c',
  'exercise/exercise.c',
  'friends/friends.c', 'friends/invitation.c',
  'game/players.c', 'game/status.c',
  'help/help.c', 'help/help_content.c',
  'learn/learn.c',
  'lesson/lesson.c',
  'menu/menu.c',
  'opponents/opponents.c',
  'play/guard.c', 'play/hint.c', 'play/moment.c', 'play/panel.c', 'play/people.c', 'play/play.c',
  'play/rating.c', 'play/result.c', 'play/today.c',
  'progress/past_games.c', 'progress/progress.c', 'progress/skills.c',
  'puzzle/choice.c', 'puzzle/puzzle.c', 'puzzle/draw.c',
  'puzzles/puzzles.c',
  'review/analysis.c', 'review/analysis_draw.c', 'review/moment.c', 'review/moment_draw.c',
  'review/review.c', 'review/study.c', 'review/summary.c',
  'settings/settings.c',
  'setup/setup.c',
  'shell/shell.c', 'shell/transfer.c',
  'watch/commentary.c', 'watch/panel.c', 'watch/presenter.c', 'watch/recap.c', 'watch/remark.c',
  'watch/show.c', 'watch/watch.c',
  calibration_source,
  c_args: strict_args,
  dependencies: app_dep,
)
screens_dep = declare_dependency(link_with: screens_library, dependencies: app_dep)
