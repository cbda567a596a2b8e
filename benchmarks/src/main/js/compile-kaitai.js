// node compile-kaitai.js PREFIX KSY: prints the Java parser. PREFIX is where npm put the compiler.
const [prefix, ksy] = process.argv.slice(2);
const load = require('module').createRequire(`${prefix}/`);
const spec = load('js-yaml').load(require('fs').readFileSync(ksy, 'utf8'));

load('kaitai-struct-compiler')
  .compile('java', spec, null, false)
  .then(files => process.stdout.write(Object.values(files)[0]));
