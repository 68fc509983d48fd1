guest_dep = declare_dependency(
  link_with: static_library(
    'guest', 'address.c', 'invitation.c', 'visit.c',
    c_args: strict_args,
    dependencies: [play_dep, words_dep],
  ),
  dependencies: [play_dep, words_dep, platform_dep],
)
