# WrapDB has neither library ready to use, so the fallback is each one's own CMake build.
libevent_dep = [
  dependency('libevent_extra', version: '>= 2.1.12', required: false, include_type: 'system'),
  dependency('libevent_core', required: false, include_type: 'system'),
]
if not libevent_dep[0].found()
  options = import('cmake').subproject_options()
  options.add_cmake_defines({'EVENT__LIBRARY_TYPE': 'STATIC'})
  foreach part : ['OPENSSL', 'BENCHMARK', 'TESTS', 'REGRESS', 'SAMPLES']
    options.add_cmake_defines({'EVENT__DISABLE_' + part: true})
  endforeach
  options.set_install(false)
  libevent_dep = import('cmake').subproject('libevent', options: options).dependency(
    'event_static', include_type: 'system')
endif
qrencode_dep = dependency('libqrencode', required: false, include_type: 'system')
if not qrencode_dep.found()
  options = import('cmake').subproject_options()
  options.add_cmake_defines({'WITH_TOOLS': false, 'WITHOUT_PNG': true})
  options.set_install(false)
  qrencode_dep = import('cmake').subproject('qrencode', options: options).dependency(
    'qrencode', include_type: 'system')
endif

page_files = files('../page/index.html', '../page/page.css', '../page/page.js', '../page/board.js',
                   '../page/common.js', '../page/host.js')
foreach name : ['wood', 'cell', 'squares', 'red', 'white', 'stroke', 'frame', 'dashed']
  page_files += files('../../../assets/page' / name + '.webp')
endforeach
foreach name : ['cabin-regular', 'cabin-semibold', 'cabinsketch-bold']
  page_files += files('../../../assets/page' / name + '.woff2')
endforeach
foreach name : ['undo', 'flag', 'new', 'copy']
  page_files += files('../../../assets/icons/controls' / name + '.svg')
endforeach
page_source = custom_target(
  input: page_files,
  output: 'page_files.c',
  command: [find_program('../../../scripts/build/page.py'), '@OUTPUT@', '@INPUT@'],
)

server_dependencies = [guest_dep, cjson_dep, libevent_dep, qrencode_dep, mailbox_dep]
server_dep = declare_dependency(
  link_with: static_library(
    'server',
    'connections.c', 'door.c', 'message.c', 'page.c', 'server.c', page_source,
    c_args: strict_args,
    dependencies: server_dependencies,
  ),
  dependencies: server_dependencies,
)
