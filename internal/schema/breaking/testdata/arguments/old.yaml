service_name: hotel
slots: [{name: a}, {name: b}]
intents:
  - {name: Drop, required_slots: [a], optional_slots: {b: dontcare}}
  - {name: Require, optional_slots: {a: dontcare}}
  - {name: Relax, required_slots: [a]}
  - {name: Defaults, is_transactional: true, optional_slots: {a: x, b: dontcare}}
  - {name: Commit, optional_slots: {a: x, b: dontcare}}
  - {name: Browse, is_transactional: true, optional_slots: {a: x}}
