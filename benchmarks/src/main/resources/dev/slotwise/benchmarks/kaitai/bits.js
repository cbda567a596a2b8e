// JavaScript's bit operators cut their operands to 32 bits, which no spec means. This turns them
// into calls that are exact.
const {Wide, numberOf} = require('./runtime.js');

/** From the one that binds least. Kaitai's compiler writes a space on each side of an operator. */
const LEVELS = [/^( [?:=<>] | [=!<>]= | && | \|\| |,|;)$/, /^ \| $/, /^ \^ $/, /^ & $/, /^ (<<|>>>?) $/];
const TOKENS = /"(?:\\.|[^"\\])*"| [-?:=<>!&|^]+ |[^]/g;
const LINES_WITH_BITS = /^ *[^ */].*( (<<|>>>?|[&|^]) |~).*$/gm;

/** Returns the tokens up to the closing bracket, with each pair of brackets as one token. */
function gather(tokens) {
  const gathered = [];
  while (tokens.length > 0 && !')]'.includes(tokens[0])) {
    const token = tokens.shift();
    gathered.push('(['.includes(token) ? token + spell(gather(tokens)) + tokens.shift() : token);
  }
  return gathered;
}

function spell(tokens) {
  // That is how the compiler makes an integer of a comparison.
  if (tokens.slice(-2).join('') === ' | 0') return `Math.trunc(${spell(tokens.slice(0, -2))})`;
  for (const [level, operators] of LEVELS.entries()) {
    const at = tokens.findLastIndex(token => operators.test(token));
    if (at >= 0) {
      const [left, right] = [spell(tokens.slice(0, at)), spell(tokens.slice(at + 1))];
      return level === 0 ? left + tokens[at] + right : `bits(${left}, '${tokens[at].trim()}', ${right})`;
    }
  }
  const not = tokens.lastIndexOf('~');
  if (not < 0) return tokens.join('');
  const after = tokens.slice(not + 1);
  const end = after.findIndex(token => token.startsWith(' '));
  const operand = after.splice(0, end < 0 ? after.length : end).join('');
  return spell([...tokens.slice(0, not), `bits(${operand}, '^', -1)`, ...after]);
}

const withExactBits = script => script.replace(LINES_WITH_BITS, line => spell(gather(line.match(TOKENS))));

function exact(number) {
  if (number instanceof Wide) return number.exact;
  if (!Number.isSafeInteger(number)) throw new RangeError(`${number} is no exact integer`);
  return BigInt(number);
}

function shift(number, operator, distance) {
  if (distance < 0 || distance > 63) throw new RangeError(`a shift by ${distance}`);
  if (operator !== '<<') return number >> distance;
  if (BigInt.asIntN(64, number << distance) !== number << distance) throw new RangeError('a shift past 64 bits');
  return number << distance;
}

function bits(left, operator, right) {
  const [a, b] = [exact(left), exact(right)];
  return numberOf({'&': a & b, '|': a | b, '^': a ^ b}[operator] ?? shift(a, operator, b));
}

module.exports = {withExactBits, bits};
