test('window', find_program('python3'),
  args: [files('test_window.py'), game_program, engine_program], priority: 1, timeout: 300)
