# Where Kaitai's expressions and ours differ: precedence, rounding, methods and absence.
meta: {id: expressions, endian: le, encoding: ASCII}
seq:
  - {id: a, type: s1}
  - {id: b, type: u1}
  - {id: c, type: u4}
  - {id: wind, type: u1, enum: wind}
  - {id: tag, type: str, size: 2}
  - {id: raw, size: 2}
  - {id: list, type: s1, repeat: expr, repeat-expr: 3}
instances:
  floor: {value: a / 3}
  floor_by_negative: {value: b / (a | 1)}
  modulo: {value: a % 5}
  negated: {value: -a - -b * 2}
  past_32_bits: {value: c << 12 | b}
  shifted: {value: a >> 2}
  masked: {value: c & ~0xf ^ 0b1010_0101 | 0o17}
  bits_before_comparing: {value: b & 1 == 1}
  logic: {value: 'not a < 0 and b >= 3 or c == 0'}
  choice: {value: 'a > 0 ? b : wind == wind::south ? 1 : c'}
  code: {value: wind.to_i + wind::south.to_i}
  as_enum: {value: b & 3, enum: wind}
  flag: {value: (a > 0).to_i}
  is_tagged: {value: tag == "OK"}
  is_raw: {value: 'raw == [0x01, 0x02]'}
  byte: {value: 'raw[b & 1] + raw.length'}
  ends: {value: list.first - list.last + list.size}
  cast: {value: b.as<u4> + 1}
  sometimes: {value: c / b, if: b != 0}
  same_text: {value: tag}
enums:
  wind: {1: north, 2: south}
