# As system headers, so that the strict warnings speak only of our own code.
sdl_deps = [
  dependency('sdl2', version: '>= 2.0.18', include_type: 'system'),
  dependency('SDL2_ttf', version: '>= 2.20', include_type: 'system'),
  dependency('SDL2_image', version: '>= 2.6', include_type: 'system'),
]

assets = '../../assets'
icons = []
foreach name : [
  'check', 'close', 'copy', 'crown', 'down', 'even', 'first', 'flag', 'help', 'hint', 'last',
  'learn', 'more', 'new', 'next', 'paste', 'pause', 'pencil', 'people', 'phone', 'play', 'previous',
  'progress', 'puzzles', 'redo', 'resume', 'review', 'save', 'settings', 'undo', 'watch',
]
  icons += assets / 'icons/controls' / name + '.svg'
endforeach
asset_source = custom_target(
  input: [
    assets / 'fonts/Cabin-Regular.otf', assets / 'fonts/Cabin-Medium.otf',
    assets / 'fonts/Cabin-SemiBold.otf', assets / 'fonts/Cabin-Bold.otf',
    assets / 'fonts/CabinSketch-Bold.ttf', assets / 'icon.png', icons,
  ],
  output: 'assets.c',
  command: [find_program('../../scripts/build/embed.py'), '@OUTPUT@', '@INPUT@'],
)

desktop_library = static_library(
  'desktop',
  'desktop.c', 'input.c', 'keys.c', 'services.c', 'window.c',
  'draw/blend.c', 'draw/damage.c', 'draw/fallback.c', 'draw/fonts.c', 'draw/renderer.c', 'draw/textures.c',
  'threads/announcer.c', 'threads/speaker.c', 'threads/speech.c', 'threads/worker.c', asset_source,
  c_args: strict_args,
  dependencies: [screens_dep, art_dep, server_dep, system_font_dep, sdl_deps],
)
desktop_dep = declare_dependency(link_with: desktop_library, dependencies: [screens_dep, art_dep, server_dep, system_font_dep, sdl_deps])
