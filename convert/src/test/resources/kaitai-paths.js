// node kaitai-paths.js KAITAI_HOME SPEC DATA JAVA PATH...
// Compiles SPEC to Java, into the file JAVA, and to JavaScript. Prints what the latter reads in DATA at each PATH.
const fs = require('fs');
const [home, spec, data, javaFile, ...paths] = process.argv.slice(2);
const load = require('module').createRequire(`${home}/`);
const compiler = load('kaitai-struct-compiler');
const {KaitaiStream} = load('kaitai-struct');

(async () => {
  const ksy = load('js-yaml').load(fs.readFileSync(spec, 'utf8'));
  fs.writeFileSync(javaFile, Object.values(await compiler.compile('java', ksy, null, false))[0]);
  const [[file, script]] = Object.entries(await compiler.compile('javascript', ksy, null, false));
  const exported = {};
  new Function('exports', 'require', script)(exported, load);
  const root = new exported[file.replace('.js', '')](new KaitaiStream(fs.readFileSync(data)));
  for (const path of paths) {
    console.log(`${path} = ${new Function('root', `return root.${path}`)(root) ?? null}`);
  }
})().catch(failure => {
  console.error(String(failure));
  process.exit(1);
});
