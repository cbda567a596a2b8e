// Takes a Request of KaitaiParser.java on each line. Answers with a line for each file that Kaitai
// reads, and then one with a Summary.
const fs = require('fs');
const readline = require('readline');
const {compile, Parser} = require('./parser.js');
const {Drawer} = require('./draw.js');
const {Tree} = require('./tree.js');

const FOR_SAMPLES = {steps: 20_000_000, values: 300_000};
const FOR_OTHERS = {steps: 200_000, values: 5000};
const LONGEST_MUTATED = 1 << 16;

const answer = line => new Promise(written => process.stdout.write(`${JSON.stringify(line)}\n`, written));

async function serve({spec, samples, drawn, seed}) {
  const compiled = await compile(spec);
  if (compiled.specs[0].params) throw 'it takes parameters, so only another spec can use it';
  const parser = new Parser(compiled);
  const reached = new Set();
  const refusals = [];
  const read = async (origin, name, bytes, limits) => {
    let tree;
    try {
      tree = new Tree(parser, parser.parse(bytes, limits.steps), limits.values);
    } catch (failure) {
      if (origin === 'SAMPLE') refusals.push(`${name}: ${failure}`);
      return;
    }
    tree.reached.forEach(field => reached.add(field));
    await answer({parse: {origin, name, base64: Buffer.from(bytes).toString('base64'), root: tree.root}});
  };

  const files = samples.map(sample => Uint8Array.from(fs.readFileSync(sample)));
  for (const [index, bytes] of files.entries()) await read('SAMPLE', samples[index], bytes, FOR_SAMPLES);
  const drawer = new Drawer(compiled, seed);
  const short = files.filter(bytes => bytes.length <= LONGEST_MUTATED);
  for (let i = 0; i < drawn; i++) {
    const bytes = drawer.draw();
    if (bytes) await read('DRAWN', `drawn-${i}`, bytes, FOR_OTHERS);
    if (short.length > 0) await read('MUTATED', `mutated-${i}`, drawer.mutate(short[i % short.length]), FOR_OTHERS);
  }

  const own = [...parser.types.values()].filter(type => topOf(type).spec === compiled.specs[0]);
  const fields = own.flatMap(type => type.fields.map(field => ({field, name: `${type.id}.${field.id}`})));
  const unreached = fields.filter(({field}) => !reached.has(field)).map(({name}) => name);
  return {fields: fields.length, unreached, refusals};
}

const topOf = type => (type.outer ? topOf(type.outer) : type);

(async () => {
  for await (const line of readline.createInterface({input: process.stdin})) {
    const refused = failure => ({fields: 0, unreached: [], refusals: [`its spec: ${failure}`]});
    await answer({summary: await serve(JSON.parse(line)).catch(refused)});
  }
})();
