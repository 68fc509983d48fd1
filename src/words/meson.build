catalogue_tool = find_program('../../scripts/build/catalogue.py')
translations = files('../../po/es.po')
translation_source = custom_target(
  input: translations,
  output: 'translations.c',
  depend_files: files(
    'catalogue/coach.def', 'catalogue/command_line.def', 'catalogue/errors.def',
    'catalogue/friends.def', 'catalogue/game.def', 'catalogue/help.def', 'catalogue/lessons.def',
    'catalogue/puzzles.def', 'catalogue/rating.def', 'catalogue/show.def', 'catalogue/spoken.def',
    'catalogue/statuses.def', 'catalogue/study.def', 'catalogue/transfer.def',
  ),
  command: [catalogue_tool, '@OUTPUT@', '@INPUT@'],
)

words_library = static_library(
  'words', 'coach.c', 'explanation.c', 'merit.c', 'step.c', 'wording.c',
  'errors.c', 'language.c', 'puzzle.c', 'words.c', translation_source,
  c_args: strict_args,
  dependencies: [coach_dep, puzzle_dep],
)
words_dep = declare_dependency(link_with: words_library, dependencies: [coach_dep, puzzle_dep])
