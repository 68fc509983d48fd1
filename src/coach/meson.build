coach_library = static_library(
  'coach',
  'cause.c', 'facts.c', 'faults.c', 'forecast.c', 'grade.c', 'judge.c', 'lesson.c', 'merits.c',
  'reason.c', 'review.c', 'survey.c',
  c_args: strict_args,
  dependencies: [base_dep, ninefold_dep],
)
coach_dep = declare_dependency(link_with: coach_library, dependencies: [base_dep, ninefold_dep])

subdir('puzzle')
