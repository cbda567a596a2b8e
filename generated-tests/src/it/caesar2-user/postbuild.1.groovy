// The module runs with the model's jar alone: the annotations are not on the module path.
def model = new File(
    localRepositoryPath, "dev/slotwise/slotwise-caesar2/$slotwiseVersion/slotwise-caesar2-${slotwiseVersion}.jar")
def modulePath = [new File(basedir, 'target/classes'), model].join(File.pathSeparator)
def java = new File(System.getProperty('java.home'), 'bin/java').path
def run = new ProcessBuilder(java, '-p', modulePath, '-m', 'treasury/example.treasury.Treasury')
assert run.redirectErrorStream(true).start().text.trim() == '50000'
