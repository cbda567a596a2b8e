// Compiles a spec with its imports, and loads the parser that comes out.
const fs = require('fs');
const path = require('path');
const {load, KaitaiStream, budget, encodings} = require('./runtime.js');
const {withExactBits, bits} = require('./bits.js');

const LOOP = /^ *(for|while|do) .*\{$/gm;
const CAST = /^((?:[\w.]|\[[^\]]*\])+)\.as<(?![usfb]\d|str>|bytes>)(?:\w+::)*(\w+)>/;

const camel = id => id.replace(/_+(.?)/g, (_, first) => first.toUpperCase());
const className = id => camel(`_${id}`);

/** Thrown on using a field that was not read, for which JavaScript would take `undefined`. */
class Absent {
  constructor(owner, name) {
    this.owner = owner;
    this.name = name;
  }

  toString() {
    return `${this.name} is absent`;
  }
}

function foldersAbove(file) {
  const folder = path.dirname(file);
  return folder === file ? [] : [folder, ...foldersAbove(folder)];
}

/** JavaScript checks no cast. So an instance that starts with one gets another, for what it casts. */
function withCastOperands(spec) {
  const instances = {...spec.instances};
  for (const [id, keys] of Object.entries(instances)) {
    const [, operand] = CAST.exec(keys.value) ?? [];
    if (operand) instances[`${id}_cast_operand`] = {value: operand};
  }
  const types = Object.entries(spec.types ?? {}).map(([id, inner]) => [id, withCastOperands(inner)]);
  return {...spec, instances, types: Object.fromEntries(types)};
}

async function compile(file) {
  const specs = new Map();
  const read = found => {
    specs.set(found, load('js-yaml').load(fs.readFileSync(found, 'utf8')));
    return withCastOperands(specs.get(found));
  };
  const importYaml = async name => {
    const places = [...specs.keys()].flatMap(foldersAbove).map(folder => path.join(folder, `${name}.ksy`));
    return read(places.find(fs.existsSync) ?? `${name}.ksy`);
  };
  const scripts = await load('kaitai-struct-compiler').compile('javascript', read(file), {importYaml}, false);
  return {specs: [...specs.values()], scripts};
}

/** Keeps an instance that fails from leaving half a list behind, or its stream at another place. */
function defineInstance(prototype, name, get) {
  Object.defineProperty(prototype, name, {
    get() {
      const place = {pos: this._io.pos, bits: this._io.bits, bitsLeft: this._io.bitsLeft};
      try {
        const value = get.call(this);
        if (value !== undefined) return value;
        throw Object.hasOwn(this, `_m_${name}`) ? new RangeError('no such element') : new Absent(this, name);
      } catch (failure) {
        delete this[`_m_${name}`];
        Object.assign(this._io, place);
        throw failure;
      }
    },
  });
}

function defineField(prototype, name) {
  Object.defineProperty(prototype, name, {
    get() {
      throw new Absent(this, name);
    },
    set(value) {
      Object.defineProperty(this, name, {value, writable: true});
    },
  });
}

class Parser {
  /** For each generated class, its `fields`, its `spec` and the type around it, as `outer`. */
  types = new Map();

  /** `prepare` may change the text of a script, which can then call `note`. */
  constructor({specs, scripts}, prepare = script => script, note = undefined) {
    const modules = {};
    const require = name => (name.endsWith('KaitaiStream') ? KaitaiStream : (modules[path.basename(name)] ??= {}));
    const parser = this;
    const defineProperty = (prototype, name, {get}) =>
      defineInstance(prototype, name, function () {
        const value = get.call(this);
        if (value !== undefined && `${name}CastOperand` in this) parser.#checkCast(this, name);
        return value;
      });
    const object = Object.create(Object, {defineProperty: {value: defineProperty}});
    for (const [file, script] of Object.entries(scripts)) {
      const text = prepare(withExactBits(script)).replace(LOOP, '$& budget.spend();');
      const run = new Function('exports', 'require', 'Object', 'budget', 'bits', 'note', text);
      run(require(file.replace(/\.js$/, '')), require, object, budget, bits, note);
    }
    const classOf = spec => modules[className(spec.meta.id)][className(spec.meta.id)];
    specs.forEach(spec => this.#add(classOf(spec), spec.meta.id, spec, undefined));
    this.Root = classOf(specs[0]);
  }

  #checkCast(object, name) {
    const field = this.types.get(object.constructor).fields.find(candidate => candidate.name === name);
    const [, , wanted] = CAST.exec(field.value);
    if (this.types.get(object[`${name}CastOperand`].constructor)?.id !== wanted) throw new TypeError(`no ${wanted}`);
  }

  #add(Class, id, spec, outer) {
    if (this.types.has(Class)) return;
    const seq = (spec.seq ?? []).map((keys, index) =>
      keys.id === undefined ? {...keys, id: `_unnamed${index}`, name: `_unnamed${index}`} : keys);
    const instances = Object.entries(spec.instances ?? {}).map(([key, keys]) => ({...keys, id: key}));
    const fields = [...seq, ...instances].map(keys => ({name: camel(keys.id), ...keys}));
    const type = {id, spec, outer, fields};
    this.types.set(Class, type);
    fields.slice(0, seq.length).forEach(field => defineField(Class.prototype, field.name));
    Object.entries(spec.types ?? {}).forEach(([key, inner]) => this.#add(Class[className(key)], key, inner, type));
  }

  /** Returns the constants by their codes, for a name such as `a::b` that a type uses. */
  enumOf(type, name) {
    const steps = name.split('::');
    const last = steps.pop();
    const scopes = [];
    for (let scope = type; scope; scope = scope.outer) scopes.push(scope.spec);
    const tops = [...this.types.values()].filter(top => !top.outer).map(top => [top.id, top.spec]);
    scopes.push({types: Object.fromEntries(tops)});
    const found = scopes.map(scope => steps.reduce((spec, step) => spec?.types?.[step], scope)?.enums?.[last]);
    return found.find(constants => constants) ?? {};
  }

  /** The bytes must start their buffer. */
  parse(bytes, steps) {
    budget.steps = steps;
    encodings.clear();
    return new this.Root(new KaitaiStream(bytes));
  }
}

module.exports = {compile, Parser, Absent};
