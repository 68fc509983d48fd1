check_dep = dependency('check', required: get_option('tests'))
if not check_dep.found()
  subdir_done()
endif

test_dep = declare_dependency(
  link_whole: static_library(
    'test-main', 'support/test.c',
    include_directories: '.',
    dependencies: check_dep,
  ),
  include_directories: [source_include, '.'],
  dependencies: [check_dep, math_dep, threads_dep],
)

subdir('base')
subdir('engine')
subdir('engine/search')
subdir('engine/solver')
subdir('engine/notation')
subdir('library')
subdir('tools/cli')
subdir('tools/train')
subdir('coach')

if with_app
  subdir('play')
  subdir('store')
  subdir('app')
  subdir('screens')
endif

if with_window
  subdir('art')
  subdir('sdl')
  subdir('window')
  subdir('guest')
endif

subdir('fuzz')
subdir('scripts')
