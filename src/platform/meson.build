platform_library = static_library(
  'platform', 'process.c',
  on_windows ? ['files_windows.c', 'network_windows.c', 'process_windows.c', 'terminal_windows.c',
                'wide_windows.c']
             : ['files_posix.c', 'network_posix.c', 'process_posix.c', 'terminal_posix.c'],
  c_args: strict_args,
  include_directories: source_include,
)
# For the player's known folders, the network and the random source.
system_libraries = []
foreach name : on_windows ? ['ole32', 'uuid', 'ws2_32', 'iphlpapi', 'bcrypt'] : []
  system_libraries += compiler.find_library(name)
endforeach
platform_dep = declare_dependency(
  include_directories: source_include,
  link_with: platform_library,
  dependencies: system_libraries,
)

# Apart, so that ninefold-engine does not need Fontconfig.
if with_window
  fontconfig_dep = on_windows ? [] : dependency('fontconfig', include_type: 'system')
  system_font_dep = declare_dependency(
    link_with: static_library(
      'system-font', on_windows ? 'system_font_windows.c' : 'system_font_posix.c',
      c_args: strict_args,
      include_directories: source_include,
      dependencies: fontconfig_dep,
    ),
    dependencies: fontconfig_dep,
  )
endif
