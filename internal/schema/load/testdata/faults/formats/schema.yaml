service_name: shop
slots:
  - {name: a, format: e-mail}
  - {name: b, type: int, format: digits, pattern: "1"}
  - {name: c, pattern: "[a-"}
  - {name: d, pattern: "(?=a)"}
  - {name: e, pattern: '\Qa'}
  - {name: f, pattern: "a)|(b"}
  - {name: g, format: email}
  - {name: h, pattern: "[0-9]+"}
  - {name: i, type: text, range: true}
intents:
  - {name: Order, optional_slots: {g: nora, h: one}}
