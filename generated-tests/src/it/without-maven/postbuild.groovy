// What a script prints goes to build.log, but the reason for a skipped test belongs on the console.
def console = new PrintStream(new FileOutputStream(FileDescriptor.out), true)
new File(basedir, 'target/surefire-reports').listFiles()
    .collectMany { it.text.findAll(/TestAbortedException: (.*)/) { all, reason -> reason } }
    .unique()
    .each { console.println "[WARNING] Skipped: $it" }
return true
