play_library = static_library(
  'play',
  'balance.c', 'game.c', 'opponent.c', 'progress.c', 'rating.c', 'recent.c', 'record.c',
  'results.c', 'settings.c', 'slot.c',
  'profile/merge.c', 'profile/past.c', 'profile/profile.c',
  'session/choices.c', 'session/counting.c', 'session/moves.c', 'session/practice.c',
  'session/seats.c',
  c_args: strict_args,
  dependencies: [base_dep, ninefold_dep],
)
play_dep = declare_dependency(link_with: play_library, dependencies: [base_dep, ninefold_dep])
