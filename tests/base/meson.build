test('mailbox', executable('test-mailbox', 'mailbox.c', dependencies: [test_dep, mailbox_dep]),
  suite: 'threads')
test('calendar', executable('test-calendar', 'calendar.c', dependencies: [test_dep, base_dep]))
