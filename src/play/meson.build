play_library = static_library(
  'play',
  'game.c', 'ledger.c', 'progress.c', 'rating.c', 'recent.c', 'record.c', 'seats.c', 'settings.c',
  'profile/merge.c', 'profile/past.c', 'profile/practice.c', 'profile/profile.c', 'profile/rated.c',
  'profile/turns.c',
  c_args: strict_args,
  dependencies: [base_dep, ninefold_dep],
)
play_dep = declare_dependency(link_with: play_library, dependencies: [base_dep, ninefold_dep])
