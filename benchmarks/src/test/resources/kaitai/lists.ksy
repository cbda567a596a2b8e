# Each way to repeat, and each way to switch.
meta: {id: lists, endian: be, encoding: ASCII}
seq:
  - {id: fixed, type: s2, repeat: expr, repeat-expr: 3}
  - {id: count, type: u1}
  - {id: sizes, type: u1, repeat: expr, repeat-expr: count % 4}
  - {id: blocks, size: 'sizes[_index] % 8', repeat: expr, repeat-expr: sizes.size}
  - {id: numbered, type: numbered(_index), repeat: expr, repeat-expr: count % 3}
  - {id: names, type: strz, repeat: expr, repeat-expr: count % 3}
  - {id: up_to_zero, type: u1, repeat: until, repeat-until: _ == 0}
  - {id: orders, type: order, repeat: until, repeat-until: _.kind == kind::halt}
  - {id: len_words, type: u1}
  - {id: words, type: words, size: len_words * 2}
  - {id: chunk, type: chunk}
types:
  numbered:
    params: [{id: number, type: s4}]
    seq: [{id: mark, type: u1, if: number != 1}]
    instances: {next: {value: number + 1}}
  order:
    seq:
      - {id: kind, type: u1, enum: kind}
      - id: distance
        type: {switch-on: kind, cases: {'kind::walk': u1, 'kind::ride': u4}}
      - id: target
        type: {switch-on: kind, cases: {'kind::walk': point, 'kind::ride': point, _: numbered(7)}}
  point:
    seq: [{id: x, type: s1}, {id: y, type: s1}]
  words:
    seq: [{id: items, type: u2, repeat: eos}]
  chunk:
    seq:
      - {id: tag, type: str, size: 2}
      - {id: len_body, type: u1}
      - id: body
        size: len_body
        type: {switch-on: tag, cases: {'"PT"': point, '"N0"': numbered(0), '"N1"': numbered(1)}}
      - {id: width, type: u1}
      - id: samples
        type: {switch-on: width, cases: {1: u1, _: s2}}
        repeat: expr
        repeat-expr: 2
enums:
  kind: {0: halt, 1: walk, 2: ride}
