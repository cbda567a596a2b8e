// The project gets the save and its schema as plain files, and no jar of the game's.
def schema = new File(checkout, 'model/target/classes/dev/slotwise/caesar2/save/SaveGame.slotwise.json')
new File(basedir, schema.name).bytes = schema.bytes
def java = new File(System.getProperty('java.home'), 'bin/java').path
def sample = new ProcessBuilder(java, '-jar', "$checkout/cli/target/slotwise.jar".toString(), 'caesar2', 'sample', '-o', 'SAMPLE.SAV')
    .directory(basedir).redirectErrorStream(true).start()
def printed = sample.text
assert sample.waitFor() == 0 : printed
