import java.nio.ByteBuffer
import java.nio.ByteOrder

def jars = ['inspect', 'schema'].collect {
  new File(localRepositoryPath, "dev/slotwise/slotwise-$it/$slotwiseVersion/slotwise-$it-${slotwiseVersion}.jar")
}
jars << new File(localRepositoryPath, "com/google/code/gson/gson/$gsonVersion/gson-${gsonVersion}.jar")
def path = ([new File(basedir, 'target/classes')] + jars).join(File.pathSeparator)
def java = new File(System.getProperty('java.home'), 'bin/java').path
def main = new File(basedir, 'target/classes/module-info.class').exists()
    ? ['-p', path, '-m', 'gift/example.gift.Gift']
    : ['-cp', path, 'example.gift.Gift']

def bytes = new File(basedir, 'SAMPLE.SAV').bytes
def save = new File(basedir, 'ROME.SAV')
save.bytes = bytes
def printed = new ProcessBuilder([java] + main + ['SaveGame.slotwise.json', save.name])
    .directory(basedir).redirectErrorStream(true).start().text

// The game keeps its denarii at this offset. No other byte may change.
def offset = 207340
def expected = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN)
int before = expected.getInt(offset)
expected.putInt(offset, before + 1000)
assert printed.trim() == "$before -> ${before + 1000}"
assert Arrays.mismatch(save.bytes, bytes) == -1
