// Names the first byte of the gap, and adds a test that compiles only if the bindings follow.
def layout = new File(basedir, 'src/main/java/example/elf/Elf64Header.java')
layout.text = layout.text
    .replace('@Gap(offset = 8, size = 8)', '@Gap(offset = 9, size = 7)')
    .replace('int osAbi();', 'int osAbi();\n\n  @Slot(offset = 8, size = 1)\n  int abiVersion();')

new File(basedir, 'src/test/java/example/elf/AbiVersionTest.java').bytes =
    new File(basedir, 'refined/AbiVersionTest.java').bytes
return true
