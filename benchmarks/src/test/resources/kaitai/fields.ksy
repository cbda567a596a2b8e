# Numbers, bits, enums and text, in the head and again in the tail.
meta: {id: fields, endian: le, encoding: ASCII}
seq:
  - {id: magic, contents: [FL, 0x01]}
  - {id: numbers, type: numbers}
  - {id: high_first, type: high_first}
  - {id: low_first, type: low_first}
  - {id: texts, type: texts}
  - {size: 2}
  - {id: class, type: u1, enum: rank}
  - {id: version, type: u1, valid: {min: 1, max: 9}}
  - {id: len_name, type: u1}
  - {id: name, type: str, size: len_name, encoding: UTF-8}
  - {id: motto, type: strz}
  - {id: line, terminator: 0x0a}
  - {id: word, type: str, terminator: 0x20, consume: false}
  - {id: space, type: u1}
  - {id: seal, contents: [0x53, 0xff]}
  - {id: wide, type: u8be}
  - {id: has_pay, type: b1}
  - {id: grade, type: b3, enum: rank}
  - {id: years, type: b12}
  - {id: pay, type: f4, if: has_pay}
  - {id: more_texts, type: texts, if: not has_pay}
  - {id: rest, size-eos: true}
types:
  numbers:
    seq:
      - {id: a, type: u1}
      - {id: b, type: s1}
      - {id: c, type: u2}
      - {id: d, type: s2be}
      - {id: e, type: u4be}
      - {id: f, type: s4}
      - {id: g, type: u8}
      - {id: h, type: s8be}
      - {id: i, type: f4be}
      - {id: j, type: f8}
  high_first:
    seq:
      - {id: a, type: b1}
      - {id: b, type: b10}
      - {id: c, type: b37}
      - {id: d, type: b3}
      - {id: after_spare_bits, type: u1}
  low_first:
    meta: {bit-endian: le}
    seq:
      - {id: a, type: b3}
      - {id: b, type: b11}
      - {id: c, type: b2}
      - {id: d, type: b3, repeat: expr, repeat-expr: 8}
  texts:
    seq:
      - {id: plain, type: str, size: 4, encoding: ISO-8859-1}
      - {id: ended, type: strz, size: 4, encoding: ISO-8859-1}
      - {id: spaced, type: str, size: 4, pad-right: 0x20}
      - {id: padded, type: str, size: 4, pad-right: 0}
      - {id: two_bytes, type: str, size: 4, encoding: UTF-16BE}
      - {id: raw, size: 3}
enums:
  rank: {0: recruit, 1: optio, 2: {id: centurion, doc: Leads eighty.}, 5: legate}
