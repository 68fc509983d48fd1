project(
  'ninefold', 'c',
  version: '0.3.0',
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
# A fused multiply-add rounds differently, and a seed must give the same game on every processor.
add_project_arguments(compiler.get_supported_arguments('-ffp-contract=off'), language: 'c')

if host_machine.system() == 'darwin'
  # Without it, Apple's headers hide mkdtemp and ru_maxrss.
  add_project_arguments('-D_DARWIN_C_SOURCE', language: 'c')
endif

on_windows = host_machine.system() == 'windows'
if on_windows
  add_project_arguments(
    '-D__USE_MINGW_ANSI_STDIO=1', '-D_POSIX_THREAD_SAFE_FUNCTIONS', '-Dtimegm=_mkgmtime',
    # Here gcc spills AVX registers to a stack that it has not aligned for them.
    compiler.get_supported_arguments('-Wa,-muse-unaligned-vector-move'),
    language: 'c',
  )
  # As much stack as Linux gives, for every thread.
  add_project_link_arguments('-Wl,--stack,8388608', language: 'c')
endif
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
with_tests = not (get_option('tests').disabled() or on_windows or meson.is_subproject())

subdir('src/base')
subdir('src/engine')

if meson.is_subproject() and not with_window
  subdir_done()
endif

windows_resources = []
if on_windows
  subdir('packaging/windows')
endif

subdir('src/platform')
subdir('src/coach')
subdir('src/words')
subdir('src/tools/cli')

# The programs are declared here so that they land at the top of the build folder.
engine_program = executable(
  'ninefold-engine', 'src/tools/cli/main.c', windows_resources,
  c_args: strict_args,
  dependencies: cli_dep,
  install: not meson.is_subproject(),
)

# All of the game that needs no SDL. Without the window, it is built only to be tested.
with_app = with_window or (
  with_tests and dependency('libcjson', required: false, allow_fallback: false).found()
)
if with_app
  subdir('src/play')
  subdir('src/store')
  subdir('src/guest')
  subdir('src/ui')
  subdir('src/app')
  subdir('src/screens')
endif

if with_window
  subdir('src/art')
  subdir('src/guest/http')
  subdir('src/sdl')
  game_program = executable(
    'ninefold', 'src/sdl/main.c', windows_resources,
    c_args: strict_args,
    dependencies: desktop_dep,
    win_subsystem: 'windows',
    install: not meson.is_subproject(),
  )
endif

if meson.is_subproject()
  subdir_done()
endif

subdir('packaging')

# The developers' tools, which are never installed, and the tests. They use POSIX freely.
if with_tests
  subdir('src/tools/miner')
  subdir('src/tools/train')
  train_program = executable(
    'ninefold-train', 'src/tools/train/main.c',
    c_args: strict_args,
    dependencies: train_dep,
  )
  subdir('tests')
endif
