// Asks a parsed file for every field and instance, and gives them as Reading.java has them.
const {KaitaiStream, Wide, encodings} = require('./runtime.js');
const {Absent} = require('./parser.js');

/** Pointers may lead in a circle, and each step along one makes new objects. */
const POINTERS_DEEP = 8;
const LEVELS_DEEP = 60;
const UNREAD = {kind: 'UNREAD'};

class Tree {
  /** The fields that gave a value, somewhere in the file. */
  reached = new Set();
  failures = [];
  #entered = new Set();

  constructor(parser, root, mostValues) {
    this.parser = parser;
    this.left = mostValues;
    this.root = this.#struct(root, 0, 0);
  }

  #struct(object, levels, pointers) {
    // An instance may name an object that is shown elsewhere. Its own values tell which one it is.
    const isAgain = this.#entered.has(object);
    this.#entered.add(object);
    const type = this.parser.types.get(object.constructor);
    const fields = type.fields.map(field => ({
      id: field.id,
      role: roleOf(field),
      isConditional: 'if' in field,
      cases: [...new Set(Object.values(field.type?.cases ?? {}))].map(lastName),
      padding: field['pad-right'] ?? 0,
      reading: this.#field(object, type, field, isAgain ? LEVELS_DEEP : levels + 1, pointers + ('pos' in field)),
    }));
    return {kind: 'STRUCT', text: type.id, fields};
  }

  #field(object, type, field, levels, pointers) {
    if (this.left <= 0 || pointers > POINTERS_DEEP) return UNREAD;
    let value;
    try {
      value = object[field.name];
    } catch (failure) {
      if (failure instanceof Absent && failure.owner === object && failure.name === field.name) {
        return {kind: 'ABSENT'};
      }
      this.failures.push(failure);
      return UNREAD;
    }
    this.reached.add(field);
    return this.#value(value, type, field, levels, pointers);
  }

  #value(value, type, field, levels, pointers) {
    if (this.left-- <= 0 || value === undefined || value === null || value instanceof KaitaiStream) return UNREAD;
    if (value instanceof Uint8Array) return {kind: 'BYTES', text: Buffer.from(value).toString('hex')};
    if (typeof value === 'boolean') return {kind: 'FLAG', text: String(value)};
    if (typeof value === 'string') return textOf(value, field);
    if (typeof value === 'number' || value instanceof Wide) return this.#number(value, type, field);
    if (levels >= LEVELS_DEEP) return UNREAD;
    return Array.isArray(value)
      ? {kind: 'LIST', elements: value.map(element => this.#value(element, type, field, levels + 1, pointers))}
      : this.#struct(value, levels, pointers);
  }

  #number(value, type, field) {
    const isWide = value instanceof Wide;
    if ('value' in field && !isWide && !(Math.abs(value) <= Number.MAX_SAFE_INTEGER)) return UNREAD;
    const text = isWide ? String(value.exact) : Object.is(value, -0) && !('value' in field) ? '-0' : String(value);
    if (!field.enum || isWide) return {kind: 'NUMBER', text};
    const constant = this.parser.enumOf(type, field.enum)[text];
    return {kind: 'CODE', text, detail: String(constant?.id ?? constant ?? '')};
  }
}

const lastName = type => type.replace(/\(.*/s, '').split('::').pop();

function textOf(text, field) {
  // Decoders differ on bytes that are no text.
  if (text.includes('\ufffd')) return UNREAD;
  return {kind: 'TEXT', text, detail: field.encoding ?? encodings.get(text) ?? 'UTF-8'};
}

function roleOf(field) {
  if ('contents' in field) return 'MAGIC';
  if (field.id.startsWith('_unnamed')) return 'FILLER';
  return 'value' in field ? 'COMPUTED' : 'STORED';
}

module.exports = {Tree};
