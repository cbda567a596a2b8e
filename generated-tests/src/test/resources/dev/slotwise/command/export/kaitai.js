// node kaitai.js KAITAI_HOME FOLDER NAME...
// Compiles each FOLDER/NAME.ksy to Java and JavaScript, and reads any NAME.bin with the latter. For each
// path in NAME.paths it writes the path in Kaitai's own names to NAME.ids, and the value to NAME.values.
const fs = require('fs');
const [home, folder, ...names] = process.argv.slice(2);
const load = require('module').createRequire(`${home}/`);
const compiler = load('kaitai-struct-compiler');
const yaml = load('js-yaml');
const {KaitaiStream} = load('kaitai-struct');

// Node cannot decode UTF-32, so text keeps a letter for each byte, and those are compared.
KaitaiStream.bytesToStr = bytes => Buffer.from(bytes).toString('latin1');

// Version 0.11.0 of the runtime is 2^32 out on some negative numbers of eight bytes.
for (const order of ['le', 'be']) {
  KaitaiStream.prototype[`readS8${order}`] = function () {
    return Number(Buffer.from(this.readBytes(8))[`readBigInt64${order.toUpperCase()}`]());
  };
}

const camel = id => id.replace(/_(.)/g, (_, first) => first.toUpperCase());

function follow(ksy, root, path) {
  let type = ksy;
  let value = root;
  let field;
  const ids = [];
  const enter = name => {
    const instances = Object.entries(type.instances ?? {}).map(([id, keys]) => ({id, ...keys}));
    field = [...(type.seq ?? []), ...instances].find(f => (f['-orig-id'] ?? f.id) === name);
    if (!field) return false;
    ids.push(camel(field.id));
    value = value?.[camel(field.id)];
    const used = String(field.type).replace(/\(.*/s, '');
    type = used === ksy.meta.id ? ksy : ksy.types?.[used];
    return true;
  };
  // A layout may be the body of a type that works out its byte order.
  const member = name => enter(name) || (enter('body') && member(name));
  for (const step of path.split(' ')) {
    if (/^(\d+|#)$/.test(step)) {
      // A packed array, or a list with a room, is a type of its own.
      if (!field.repeat) enter('items');
      ids.push(step);
      if (step === '#') return [ids.join(' '), value?.length ?? 0];
      value = value[step];
    } else if (!member(step)) {
      return ['(left out)', '(left out)'];
    }
  }
  if (value === undefined || value === null) return [ids.join(' '), '?'];
  if (type) enter('value');
  if (field.enum) {
    const constant = ksy.enums[field.enum][BigInt.asIntN(64, BigInt(value))];
    value = constant ? constant['-orig-id'] ?? (constant.id ?? constant).toUpperCase() : '?';
  }
  if (field.encoding) {
    value = `${field.encoding}:${Buffer.from(value, 'latin1').toString('hex')}`;
  }
  return [ids.join(' '), value instanceof Uint8Array ? Buffer.from(value).toString('hex') : value];
}

(async () => {
  for (const name of names) {
    const stem = `${folder}/${name}`;
    const ksy = yaml.load(fs.readFileSync(`${stem}.ksy`, 'utf8'));
    const [java] = Object.values(await compiler.compile('java', ksy, null, false));
    const [[file, script]] = Object.entries(await compiler.compile('javascript', ksy, null, false));
    const type = file.replace('.js', '');
    fs.mkdirSync(stem);
    fs.writeFileSync(`${stem}/${type}.java`, java);
    if (!fs.existsSync(`${stem}.bin`)) continue;
    const exported = {};
    new Function('exports', 'require', script)(exported, load);
    const root = new exported[type](new KaitaiStream(fs.readFileSync(`${stem}.bin`)));
    const found = fs.readFileSync(`${stem}.paths`, 'utf8').trimEnd().split('\n').map(path => follow(ksy, root, path));
    fs.writeFileSync(`${stem}.ids`, found.map(([ids]) => `${ids}\n`).join(''));
    fs.writeFileSync(`${stem}.values`, found.map(([, value]) => `${Object.is(value, -0) ? '-0' : value}\n`).join(''));
  }
})().catch(failure => {
  console.error(String(failure));
  process.exit(1);
});
