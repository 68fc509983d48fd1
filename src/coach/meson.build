coach_library = static_library(
  'coach',
  'facts.c', 'faults.c', 'grade.c', 'lesson.c', 'merits.c', 'reason.c',
  'review.c', 'rule.c', 'survey.c',
  c_args: strict_args,
  dependencies: [base_dep, ninefold_dep],
)
coach_dep = declare_dependency(link_with: coach_library, dependencies: [base_dep, ninefold_dep])

subdir('puzzle')
