play_library = static_library(
  'play',
  'game.c', 'ledger.c', 'merge.c', 'past.c', 'practice.c', 'profile.c', 'progress.c', 'rated.c',
  'rating.c', 'recent.c', 'record.c', 'seats.c', 'settings.c', 'turns.c',
  c_args: strict_args,
  dependencies: [base_dep, ninefold_dep],
)
play_dep = declare_dependency(link_with: play_library, dependencies: [base_dep, ninefold_dep])
