import java.lang.module.ModuleFinder

// The bindings are in the module, which needs nothing but java.base to run.
def classes = new File(basedir, 'target/classes')
assert new File(classes, 'example/forum/StallWriter.class').file
assert new File(classes, 'example/forum/Stall.slotwise.json').file
def requires = ModuleFinder.of(classes.toPath()).find('forum').get().descriptor().requires()
assert requires.collectEntries { [it.name(), it.modifiers()*.name()] } ==
    ['java.base': ['MANDATED'], 'dev.slotwise': ['STATIC']]
