// Lets flags grow from four bytes to six.
def layout = new File(basedir, 'src/main/java/example/elf/Elf64Header.java')
layout.text = layout.text.replace('@Slot(offset = 48, size = 4)', '@Slot(offset = 48, size = 6)')
return true
