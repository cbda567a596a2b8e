// The build failed. It must have done so for the drift, and for nothing else.
def log = new File(basedir, 'build.log').text
assert log.contains('[slotwise:overlap] flags (48..53) runs 2 bytes into headerSize (52..53)')
assert log.contains('Elf64Header declares 64 bytes; its slots add up to 66')
assert log.contains('[INFO] 1 error')
