// Turns the module into a plain project, and leaves nothing of the first build.
assert new File(basedir, 'src/main/java/module-info.java').delete()
assert new File(basedir, 'target').deleteDir()
