play_library = static_library(
  'play',
  'game.c', 'ledger.c', 'opponent.c', 'progress.c', 'rating.c', 'recent.c', 'record.c', 'settings.c',
  'profile/merge.c', 'profile/past.c', 'profile/profile.c', 'profile/rated.c',
  'session/choices.c', 'session/counting.c', 'session/moves.c', 'session/practice.c',
  'session/seats.c',
  c_args: strict_args,
  dependencies: [base_dep, ninefold_dep],
)
play_dep = declare_dependency(link_with: play_library, dependencies: [base_dep, ninefold_dep])
