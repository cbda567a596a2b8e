# Pointers, streams, holders, a byte order that the file decides, and an import.
meta: {id: places, endian: le, imports: [expressions]}
seq:
  - {id: mark, type: u1}
  - {id: ordered, type: ordered}
  - {id: ofs_link, type: u1}
  - {id: len_room, type: u1}
  - {id: room, type: room, size: len_room + 8}
  - {id: padding, size: (4 - _io.pos) % 4}
  - {id: imported, type: expressions}
instances:
  first_word: {pos: 0, type: u2be}
  last_byte: {pos: _io.size - 1, type: u1}
  link: {pos: ofs_link, type: link, if: ofs_link != 0}
  in_room: {io: room._io, pos: 1, type: u1, repeat: expr, repeat-expr: 3}
  same_room: {value: room}
types:
  ordered:
    meta:
      endian: {switch-on: _root.mark, cases: {0x4d: be, 0x49: le}}
    seq:
      - {id: own, type: u2}
      - {id: inner, type: inner}
    types:
      inner:
        seq: [{id: inherited, type: s4}]
  room:
    seq:
      - {id: ofs_item, type: u1}
      - {id: tenant, type: tenant}
      - {id: middle, size: _io.size - _io.pos - 1}
      - {id: end, type: u1, if: not _io.eof}
    instances:
      item: {pos: ofs_item % 7, type: u2}
      outside: {io: _root._io, pos: ofs_item % 7, size: 2}
  tenant:
    seq: [{id: rent, type: u1}]
    instances:
      total: {value: rent + _parent.ofs_item + _parent._parent.len_room}
      first_of_room: {pos: 0, type: u1}
  link:
    seq: [{id: ofs_next, type: u1}]
    instances:
      next: {pos: ofs_next, type: link, if: ofs_next != 0}
