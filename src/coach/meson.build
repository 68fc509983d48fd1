coach_library = static_library(
  'coach',
  'analysis.c', 'facts.c', 'faults.c', 'grade.c', 'lesson.c', 'merits.c', 'reason.c',
  'short_win.c', 'step.c',
  'review/cause.c', 'review/ending.c', 'review/judge.c', 'review/moments.c', 'review/remedy.c',
  'review/review.c', 'review/skills.c', 'review/tasks.c',
  c_args: strict_args,
  dependencies: [base_dep, ninefold_dep, threads_dep],
)
coach_dep = declare_dependency(
  link_with: coach_library,
  dependencies: [base_dep, ninefold_dep, threads_dep],
)

subdir('puzzle')
