test('desktop', executable(
  'test-desktop', 'blend.c', 'events.c', 'fallback.c', 'layout.c', 'pixels.c', 'sound.c',
  dependencies: [table_dep, desktop_dep],
), timeout: 300)

test('worker', executable('test-worker', 'worker.c', dependencies: [test_dep, desktop_dep]),
  suite: 'threads', timeout: 300)

test('marathon', executable('test-marathon', 'marathon.c', dependencies: [table_dep, desktop_dep]),
  suite: 'slow', timeout: 600)

benchmark('frames', executable('bench-frames', 'bench.c', dependencies: [table_dep, desktop_dep]),
  env: {'CK_TIMEOUT_MULTIPLIER': '10'}, timeout: 600)
