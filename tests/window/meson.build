fake_speech = shared_library('speechd', 'fake_speech.c', soversion: '2', build_by_default: false)

test('window', find_program('python3'),
  args: [files('test_window.py'), game_program, engine_program, fake_speech],
  priority: 1, timeout: 300)
