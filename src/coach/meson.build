coach_library = static_library(
  'coach',
  'facts.c', 'faults.c', 'grade.c', 'lesson.c', 'merits.c', 'reason.c', 'analysis.c',
  'review/cause.c', 'review/forecast.c', 'review/judge.c', 'review/review.c',
  c_args: strict_args,
  dependencies: [base_dep, ninefold_dep],
)
coach_dep = declare_dependency(link_with: coach_library, dependencies: [base_dep, ninefold_dep])

subdir('puzzle')
