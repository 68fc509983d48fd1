test('mailbox', executable('test-mailbox', 'mailbox.c', dependencies: [test_dep, mailbox_dep]),
  suite: 'threads')
