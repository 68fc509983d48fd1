# Linked whole into libninefold, which is why its functions carry the library's prefix.
base_library = static_library(
  'base', 'calendar.c', 'unicode.c',
  c_args: strict_args,
  include_directories: source_include,
  gnu_symbol_visibility: 'hidden',
  pic: true,
)
base_dep = declare_dependency(include_directories: source_include, link_with: base_library)

# Apart, because it is no part of libninefold.
mailbox_dep = declare_dependency(
  include_directories: source_include,
  link_with: static_library(
    'mailbox', 'mailbox.c',
    c_args: strict_args,
    include_directories: source_include,
    dependencies: threads_dep,
  ),
  dependencies: threads_dep,
)
