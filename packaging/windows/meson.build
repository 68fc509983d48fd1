icon = custom_target(
  input: files('../../assets/icons/48.png', '../../assets/icons/256.png'),
  output: 'ninefold.ico',
  command: [find_program('../../scripts/build/icon.py'), '@OUTPUT@', '@INPUT@'],
)
windows_resources = import('windows').compile_resources(
  configure_file(
    input: 'ninefold.rc.in',
    output: 'ninefold.rc',
    configuration: {
      'VERSION': meson.project_version(),
      'NUMBERS': meson.project_version().replace('.', ','),
    },
  ),
  include_directories: include_directories('.'),
  depends: icon,
  depend_files: 'ninefold.manifest',
)
