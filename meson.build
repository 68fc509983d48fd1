project(
  'ninefold', 'c',
  version: '0.1.0',
  license: 'MIT',
  meson_version: '>= 0.61',
  # A debug build would leave the engine at -O0, and far weaker.
  default_options: ['c_std=c11', 'buildtype=release', 'warning_level=2', 'b_ndebug=if-release'],
)

compiler = meson.get_compiler('c')
add_project_arguments(
  '-D_XOPEN_SOURCE=700',
  '-DNINEFOLD_VERSION="@0@"'.format(meson.project_version()),
  language: 'c',
)
if get_option('fuzz')
  add_project_arguments('-fsanitize=fuzzer-no-link', language: 'c')
endif
strict_args = compiler.get_supported_arguments(
  '-Wconversion', '-Wshadow', '-Wformat=2', '-Wvla', '-Wstrict-prototypes',
  '-Wmissing-prototypes', '-Wcast-qual', '-Wwrite-strings', '-Wundef',
)

public_include = include_directories('include')
source_include = include_directories('include', 'src')
math_dep = compiler.find_library('m', required: false)
threads_dep = dependency('threads')

with_window = get_option('window') == 'true' or (
  get_option('window') == 'auto' and not meson.is_subproject()
)

subdir('src/base')
subdir('src/engine')
subdir('src/coach')
subdir('src/words')
subdir('src/cli')
subdir('src/miner')

# The programs are declared here so that they land at the top of the build folder.
engine_program = executable(
  'ninefold-engine', 'src/cli/main.c',
  c_args: strict_args,
  dependencies: cli_dep,
  install: not meson.is_subproject(),
)

if with_window
  subdir('src/play')
  subdir('src/store')
  subdir('src/ui')
  subdir('src/app')
  subdir('src/art')
  subdir('src/sdl')
  game_program = executable(
    'ninefold', 'src/sdl/main.c',
    c_args: strict_args,
    dependencies: desktop_dep,
    install: not meson.is_subproject(),
  )
endif

if not meson.is_subproject()
  subdir('src/train')
  train_program = executable(
    'ninefold-train', 'src/train/main.c',
    c_args: strict_args,
    dependencies: train_dep,
  )
  subdir('tests')
endif
