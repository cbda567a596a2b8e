assert new File(basedir, 'target/classes/example/road/Milestone.slotwise.json').text.contains('In Roman miles.')
