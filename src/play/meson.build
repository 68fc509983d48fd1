play_library = static_library(
  'play',
  'balance.c', 'game.c', 'opponent.c', 'progress.c', 'rating.c', 'recent.c', 'record.c',
  'results.c', 'settings.c', 'slot.c',
  'game_clock.c', 'game_text.c', 'profile/people.c', 'session/clock.c', 'name.c',
  'profile/merge.c', 'profile/past.c', 'profile/profile.c',
  'session/choices.c', 'session/counting.c', 'session/moves.c', 'session/practice.c',
  'session/seats.c',
  c_args: strict_args,
  dependencies: [base_dep, ninefold_dep],
)
play_dep = declare_dependency(link_with: play_library, dependencies: [base_dep, ninefold_dep])
