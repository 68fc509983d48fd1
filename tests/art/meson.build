test('art', executable('test-art', 'sounds.c', dependencies: [test_dep, art_dep]))

executable('write-sounds', 'write_sounds.c', dependencies: [art_dep, sdl_deps],
  include_directories: source_include)

executable('write-sprite', 'write_sprite.c', dependencies: art_dep,
  include_directories: source_include)
