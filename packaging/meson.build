# What `meson install` places besides the two programs.

# The objects of the library that the programs use, so the engine is compiled only once.
installed_library = build_target(
  'ninefold',
  target_type: on_windows ? 'static_library' : 'both_libraries',
  objects: ninefold_library.extract_all_objects(recursive: true),
  dependencies: [math_dep, threads_dep],
  kwargs: on_windows ? {} : {'version': meson.project_version(), 'soversion': 0},
  install: true,
)
install_subdir('../include/ninefold', install_dir: get_option('includedir'))

# Under any other prefix, the loader would not find the library for a program that has linked it.
in_system = on_windows or get_option('prefix') == '/usr'
import('pkgconfig').generate(
  installed_library,
  name: 'Ninefold',
  filebase: 'ninefold',
  description: 'The rules of Classic and Ultimate tic-tac-toe, and an engine that plays them',
  libraries: in_system ? [] : '-Wl,-rpath,${libdir}',
)

data_folder = get_option('datadir')
install_man('man/ninefold-engine.6')
install_data('../LICENSE', install_dir: data_folder / 'doc/ninefold')
install_subdir('../docs', install_dir: data_folder / 'doc/ninefold', strip_directory: true)

if not with_window
  subdir_done()
endif

install_man('man/ninefold.6')
install_data(
  '../assets/fonts/OFL-Cabin.txt', '../assets/fonts/OFL-CabinSketch.txt',
  install_dir: data_folder / 'doc/ninefold',
)

if host_machine.system() in ['windows', 'darwin']
  subdir_done()
endif

# In full, because a session's PATH may lack the prefix.
command = get_option('prefix') / get_option('bindir') / 'ninefold'
configure_file(
  input: 'ninefold.desktop.in',
  output: 'ninefold.desktop',
  configuration: {'COMMAND': command.contains(' ') ? '"@0@"'.format(command) : command},
  install_dir: data_folder / 'applications',
)
install_data('invalid.ninefold.Ninefold.metainfo.xml', install_dir: data_folder / 'metainfo')
install_data('ninefold.xml', install_dir: data_folder / 'mime/packages')
foreach side : ['48', '128', '256']
  install_data(
    '../assets/icons' / side + '.png',
    rename: 'ninefold.png',
    install_dir: data_folder / 'icons/hicolor/@0@x@0@/apps'.format(side),
  )
endforeach
meson.add_install_script('refresh-desktop', get_option('prefix') / data_folder)
