# Converts only in part.
meta: {id: obstacles, endian: le}
seq:
  - {id: len_secret, type: u1}
  - {id: secret, size: len_secret, process: xor(0x55)}
  - {id: after_secret, type: u2}
instances:
  half: {value: after_secret / 2.0}
  twice: {value: after_secret * 2}
