ui_library = static_library(
  'ui',
  'board/board.c', 'board/board_notes.c', 'board/chalk.c', 'board/piece.c', 'board/scene.c',
  'board/spoken.c', 'board/thumbnail.c', 'board/zoom.c',
  'frame/board_layout.c', 'frame/canvas.c', 'frame/frame.c', 'frame/text.c',
  'frame/text_edit.c', 'frame/view.c', 'panel/name_field.c',
  'kit/card.c', 'kit/control.c', 'kit/names.c', 'kit/page.c', 'kit/toolbar.c', 'kit/widgets.c',
  'panel/cards.c', 'panel/graph.c', 'panel/move_list.c', 'panel/stage.c', 'panel/steps.c',
  'panel/trend.c',
  c_args: strict_args,
  dependencies: [math_dep, play_dep, words_dep],
)
ui_dep = declare_dependency(link_with: ui_library, dependencies: [math_dep, play_dep, words_dep])
