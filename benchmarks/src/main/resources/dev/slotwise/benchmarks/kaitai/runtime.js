// Kaitai's JavaScript runtime. Where JavaScript would go on with a wrong value, this one fails, as
// Kaitai's other runtimes do.
const load = require('module').createRequire(`${process.env.KAITAI_HOME}/`);
const {KaitaiStream} = load('kaitai-struct');
const stream = KaitaiStream.prototype;

// Most drawn files fail, and nobody reads the trace.
Error.stackTraceLimit = 0;

/** An integer past 2^53. It can be shown, but a sum with it would be rounded. */
class Wide {
  constructor(exact) {
    this.exact = exact;
  }

  valueOf() {
    throw new RangeError('an integer past 2^53');
  }
}

const numberOf = exact => (Number.isSafeInteger(Number(exact)) ? Number(exact) : new Wide(exact));

/** Ends the loops that read nothing, and those that a drawn count makes too long. */
const budget = {
  steps: 0,
  spend() {
    if (--this.steps < 0) throw new RangeError('too many steps');
  },
};

/** Replaces a method by one that gets the old one as its first argument. */
function around(owner, name, replacement) {
  const old = owner[name];
  owner[name] = function (...args) {
    return replacement.call(this, old.bind(this), ...args);
  };
}

function requireWithin(number, most) {
  budget.spend();
  if (!(number >= 0 && number <= most)) throw new KaitaiStream.EOFError(number, most);
  return number;
}

around(stream, 'seek', function (seek, position) {
  seek(requireWithin(position, this.size));
});
around(stream, 'mapUint8Array', function (map, length) {
  return map(requireWithin(length, this.size - this.pos));
});

for (const [order, suffix] of [['le', 'LE'], ['be', 'BE']]) {
  for (const [sign, type] of [['U', 'BigUInt64'], ['S', 'BigInt64']]) {
    stream[`read${sign}8${order}`] = function () {
      return numberOf(Buffer.from(this.mapUint8Array(8))[`read${type}${suffix}`]());
    };
  }
}

// The runtime reads at most 32 bits at once.
around(stream, 'readBitsIntBe', (read, bits) =>
  bits <= 32 ? read(bits) : numberOf((BigInt(read(bits - 32)) << 32n) | BigInt(read(32))));
around(stream, 'readBitsIntLe', (read, bits) =>
  bits <= 32 ? read(bits) : numberOf(BigInt(read(32)) | (BigInt(read(bits - 32)) << 32n)));

// Node takes ASCII and ISO-8859-1 for windows-1252, drops a byte order mark, and lacks DOS's code
// pages. A letter that it cannot know becomes U+FFFD.
function decode(bytes, encoding) {
  const letters = Buffer.from(bytes).toString('latin1');
  if (encoding === 'ISO-8859-1') return letters;
  if (/^(ASCII|IBM437|IBM85\d)$/i.test(encoding)) return letters.replace(/[\x80-\xff]/g, '\ufffd');
  const text = new TextDecoder(encoding, {ignoreBOM: true}).decode(bytes);
  // Node fills the holes in the code pages of Windows with control characters.
  return encoding.startsWith('windows-') ? text.replace(/[\x80-\x9f]/g, '\ufffd') : text;
}

/** The encoding in which each text was last found. */
const encodings = new Map();

KaitaiStream.bytesToStr = (bytes, encoding) => {
  const text = decode(bytes, encoding);
  encodings.set(text, encoding);
  return text;
};

module.exports = {load, KaitaiStream, Wide, numberOf, budget, around, encodings};
