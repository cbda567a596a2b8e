// What a spec says about the values that its fields are likely to have. Names are taken without
// their scope, as a wrong hint only costs another try.
const NAMES = /[a-z][a-z0-9_]*/g;
const LITERALS = /"[^"]*"|'[^']*'|\[[\s\dxa-f,]+\]|(?:\w+::)+\w+|\b\d\w*/gi;

const namesIn = expression => String(expression ?? '').match(NAMES) ?? [];
const numberIn = text => Number(text.replaceAll('_', ''));

class Hints {
  /** For a name, the numbers and bytes that it is compared with. */
  #compared = new Map();
  /** For a name, whether it stands in a `size`, a `pos` or a `repeat-expr`. */
  #uses = new Map();
  #codes = new Map();

  constructor(parser) {
    this.parser = parser;
    const types = [...parser.types.values()];
    for (const constants of types.flatMap(type => Object.values(type.spec.enums ?? {}))) {
      Object.entries(constants).forEach(([code, constant]) => this.#codes.set(constant.id ?? constant, Number(code)));
    }
    const fields = types.flatMap(type => type.fields);
    for (const field of fields) {
      [field.if, field['repeat-until'], field.value].forEach(expression => this.#compare(expression, [expression]));
      for (const key of ['size', 'pos', 'repeat-expr']) namesIn(field[key]).forEach(name => this.#uses.set(name, key));
    }
    for (const choice of [...fields.map(field => field.type), ...types.map(type => type.spec.meta?.endian)]) {
      if (choice?.cases) this.#compare(choice['switch-on'], Object.keys(choice.cases));
    }
    // What holds for a computed value often holds for what it is made of.
    for (const field of fields) {
      for (const name of namesIn(field.value)) {
        this.#add(name, this.#compared.get(field.id) ?? []);
        if (!this.#uses.has(name)) this.#uses.set(name, this.#uses.get(field.id));
      }
    }
  }

  #compare(expression, sources) {
    const literals = sources.flatMap(source => this.#literalsIn(source));
    namesIn(expression).forEach(name => this.#add(name, literals));
  }

  #add(name, literals) {
    this.#compared.set(name, [...new Set([...(this.#compared.get(name) ?? []), ...literals])]);
  }

  #literalsIn(source) {
    return (String(source ?? '').match(LITERALS) ?? []).map(text => {
      if (text.startsWith('[')) return Buffer.from(text.slice(1, -1).split(',').map(numberIn));
      if (/^['"]/.test(text)) return Buffer.from(text.slice(1, -1));
      return /^\d/.test(text) ? numberIn(text) : this.#codes.get(text.split('::').pop());
    });
  }

  /** Returns the values without which the parse fails. */
  required(field) {
    if ('contents' in field) {
      const pieces = [field.contents].flat().map(piece => Buffer.from(typeof piece === 'string' ? piece : [piece]));
      return [Buffer.concat(pieces)];
    }
    const valid = typeof field.valid === 'object' ? Object.values(field.valid).flat() : [field.valid];
    return valid.flatMap(source => this.#literalsIn(source));
  }

  /** Returns the values that lead somewhere. */
  likely(type, field) {
    const compared = this.#compared.get(field.id) ?? [];
    return field.enum && compared.length === 0
      ? Object.keys(this.parser.enumOf(type, field.enum)).map(Number)
      : compared;
  }

  useOf(field) {
    return this.#uses.get(field.id);
  }
}

module.exports = {Hints, namesIn};
