// Draws files that a spec accepts. A copy of the parser runs over noise, and each field gets a likely
// value just before it is read. When the parse fails, some of the last values are drawn again.
const {KaitaiStream, around, budget} = require('./runtime.js');
const {Parser} = require('./parser.js');
const {Hints, namesIn} = require('./hints.js');
const {Tree} = require('./tree.js');

const TRIES = 60;
const STEPS = 3000;
const STEPS_IN_ALL = 12_000;
const LONGEST = 1 << 17;
const ASSIGNMENT = /^ *(?:this\.(?:_raw_)*(?:_m_)?(\w+)(?: = |\.push\().*\.read.*)$/gm;

/** Mulberry32, as JavaScript's own generator takes no seed. */
class Dice {
  constructor(seed) {
    this.state = seed;
  }

  below(limit) {
    this.state = (this.state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(this.state ^ (this.state >>> 15), this.state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return Math.floor((((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32) * limit);
  }

  pick(choices) {
    return choices[this.below(choices.length)];
  }

  /** Each order of magnitude is as likely as the next. */
  upTo(most) {
    return Math.floor((most + 2) ** (this.below(1000) / 1000)) - 1;
  }

  byte() {
    return this.below(this.pick([1, 4, 16, 128, 256, 256]));
  }
}

/** The file that is being drawn, if one is. */
let draft;

for (const name of Object.keys(KaitaiStream.prototype).filter(key => /^read([USF]\d|Bytes)/.test(key))) {
  around(KaitaiStream.prototype, name, function (read, ...args) {
    if (draft?.holds(this)) draft.prepare(this, name, args[0]);
    return read(...args);
  });
}
around(KaitaiStream.prototype, 'isEof', function (isEof) {
  if (draft?.holds(this) && !isEof()) draft.boundary = {start: this._byteOffset, size: this.size, pos: this.pos};
  return isEof();
});

class Draft {
  /** What has been drawn, in the order of reading. */
  draws = [];
  /** For the start of each field with a `size`, the draw that decided it. */
  sizes = new Map();
  /** The latest number that was drawn for each name. */
  latest = new Map();
  /** The `type` and `field` that the parser is about to read. */
  next;
  /** Where the latest element of a list without a count began. */
  boundary;

  constructor(dice, hints, noise) {
    this.dice = dice;
    this.hints = hints;
    this.bytes = Buffer.from(new ArrayBuffer(LONGEST));
    noise.copy(this.bytes, 0, dice.below(LONGEST));
    this.settled = new Uint8Array(LONGEST);
    this.length = dice.pick([64, 256, 1024, 4096]) + dice.below(4) * dice.below(16);
  }

  get file() {
    return this.bytes.subarray(0, this.length);
  }

  holds(stream) {
    return this.next && stream._buffer === this.bytes.buffer;
  }

  prepare(stream, method, argument) {
    const {type, field} = this.next;
    const at = stream._byteOffset + stream.pos;
    const room = stream.size - stream.pos;
    if (method === 'readBytes' && field.type && typeof field.size === 'string') {
      this.sizes.set(at, namesIn(field.size).map(name => this.latest.get(name)).find(draw => draw));
    }
    if (room <= 0 || this.settled[at]) return;
    const required = this.hints.required(field);
    const hinted = required.length > 0 || this.dice.below(5) > 0;
    const hint = hinted ? this.dice.pick(required.length > 0 ? required : this.hints.likely(type, field)) : undefined;
    const [, width, order] = /^read[US](\d)(.*)/.exec(method) ?? [];
    if (width) {
      const number = Number.isInteger(hint) && (required.length > 0 || !this.hints.useOf(field) || this.dice.below(2));
      this.#putNumber({id: field.id, at, size: Number(width), order}, number ? hint : this.#number(field, stream, width));
    } else if (method.startsWith('readBytesTerm')) {
      this.#put({at}, Buffer.concat([this.#text(field, hint, this.dice.upTo(8)), Buffer.from([argument].flat())]));
    } else if (Buffer.isBuffer(hint) || /^strz?$/.test(field.type)) {
      const size = Math.min(room, Number.isInteger(argument) ? argument : room);
      this.#put({at}, this.#text(field, hint, size).subarray(0, Math.max(0, size)));
    } else if (/^b\d/.test(field.type) && argument <= room) {
      this.#put({at}, Buffer.from(Array.from({length: argument}, () => this.dice.byte())));
    }
  }

  #number(field, stream, width) {
    const room = stream.size - stream.pos;
    switch (this.dice.below(20) > 0 && this.hints.useOf(field)) {
      case 'size':
        return this.dice.pick([this.dice.upTo(room), this.dice.below(Math.min(room, 128))]);
      case 'pos':
        return this.dice.pick([this.dice.upTo(this.length), this.dice.below(this.length)]);
      case 'repeat-expr':
        return this.dice.pick([0, 1, 1, 2, 2, 3, 5]);
      default:
        return this.dice.pick([1, 1, 1, -1]) * this.dice.upTo(this.dice.pick([3, 20, 2 ** Math.min(8 * width, 52)]));
    }
  }

  #text(field, hint, size) {
    if (Buffer.isBuffer(hint)) return Buffer.concat([hint, Buffer.alloc(/^strz$/.test(field.type) ? 1 : 0)]);
    const letters = Buffer.from(this.dice.pick(['0123456789', '01', 'abcXYZ', 'ab \0', 'a\0  ', 'aé']));
    return Buffer.from(Array.from({length: Math.min(size, 256)}, () => this.dice.pick(letters)));
  }

  #putNumber(draw, value) {
    const bytes = Buffer.alloc(8);
    bytes.writeBigUInt64LE(BigInt.asUintN(64, BigInt(value)));
    const cut = bytes.subarray(0, draw.size);
    this.#put({...draw, value}, draw.order === 'be' ? cut.reverse() : cut);
    this.latest.set(draw.id, this.draws.at(-1));
  }

  #put(draw, bytes) {
    const size = bytes.copy(this.bytes, draw.at);
    this.settled.fill(1, draw.at, draw.at + size);
    if (size > 0) this.draws.push({...draw, size});
  }

  #forgetFrom(index) {
    this.draws.splice(index).forEach(draw => this.settled.fill(0, draw.at, draw.at + draw.size));
  }

  /** Changes something, in the hope that the next parse gets further. */
  repair(failure) {
    if (budget.steps < 0) this.#forgetFrom(this.dice.upTo(this.draws.length));
    const way = this.dice.below(6);
    const {boundary} = this;
    const size = this.sizes.get(boundary?.start);
    if (way < 2 && boundary?.start === 0 && boundary.pos > 0) {
      this.length = boundary.pos;
    } else if (way < 3 && this.draws.includes(size)) {
      // The room of the list shrinks to the elements that could be read.
      this.draws.splice(this.draws.indexOf(size), 1);
      this.#putNumber(size, size.value - (boundary.size - boundary.pos));
    } else if (way === 3 && failure instanceof KaitaiStream.EOFError && this.#isWorthGrowing(failure)) {
      this.length = Math.min(LONGEST, this.length * 4);
    } else {
      const suspects = way % 2 === 0 ? this.draws : this.draws.filter(draw => this.hints.useOf(draw));
      this.#forgetFrom(Math.max(0, this.draws.indexOf(suspects.at(-1 - this.dice.upTo(suspects.length)))));
    }
    this.boundary = undefined;
  }

  #isWorthGrowing(failure) {
    return !this.boundary && typeof failure.bytesReq === 'number' && failure.bytesReq < LONGEST;
  }
}

class Drawer {
  #reached = new Set();

  constructor(compiled, seed) {
    const announce = script => script.replace(ASSIGNMENT, (line, name) => `note(this, '${name}'); ${line}`);
    this.parser = new Parser(compiled, announce, (object, name) => {
      const type = this.parser.types.get(object.constructor);
      const field = type.fields.find(candidate => candidate.name === name);
      draft.next = field && {type, field};
    });
    this.hints = new Hints(this.parser);
    this.dice = new Dice(seed);
    this.noise = Buffer.alloc(2 * LONGEST, Uint8Array.from({length: 4099}, () => this.dice.byte()));
  }

  /** Returns the try that reached most fields, counting new ones more, or nothing if all failed. */
  draw() {
    draft = new Draft(this.dice, this.hints, this.noise);
    let best;
    for (let i = 0, spent = 0; i < TRIES && spent < STEPS_IN_ALL; i++, spent += STEPS - budget.steps) {
      try {
        const tree = new Tree(this.parser, this.parser.parse(draft.file, STEPS), STEPS / 5);
        const score = [...tree.reached].reduce((sum, field) => sum + (this.#reached.has(field) ? 1 : 10), 0);
        if (!best || score > best.score) best = {score, tree, bytes: Uint8Array.from(draft.file)};
        if (tree.failures.length === 0) break;
        i += 3;
        draft.repair(tree.failures[0]);
      } catch (failure) {
        draft.repair(failure);
      }
    }
    draft = undefined;
    best?.tree.reached.forEach(field => this.#reached.add(field));
    return best?.bytes;
  }

  /** Returns a copy with a few other bytes, mostly near its start or its end. */
  mutate(sample) {
    const bytes = Uint8Array.from(sample);
    for (let left = this.dice.upTo(6); left >= 0; left--) {
      const distance = this.dice.upTo(bytes.length - 1);
      bytes[this.dice.below(4) > 0 ? distance : bytes.length - 1 - distance] = this.dice.byte();
    }
    return bytes;
  }
}

module.exports = {Drawer};
