def log = new File(basedir, 'build.log').text
assert log.contains('with eclipse')
assert log =~ /Milestone.java:\[11\b.*\[slotwise:overlap] miles \(0..2\) runs 1 byte into town/
assert log.contains('[INFO] 1 error')
