service_name: hotel
slots: [{name: a}, {name: b}, {name: c}]
intents:
  - {name: Drop}
  - {name: Require, required_slots: [a, b, c]}
  - {name: Relax, optional_slots: {a: dontcare}}
  - {name: Defaults, is_transactional: true, optional_slots: {a: dontcare, b: x}}
  - {name: Commit, is_transactional: true, optional_slots: {a: x, b: dontcare}}
  - {name: Browse, optional_slots: {a: x}}
