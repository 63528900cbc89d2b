service_name: shop
slots:
  - {name: none, max_items: 0}
  - {name: many, max_items: 65}
  - {name: some, max_items: a few}
  - {name: flags, type: bool, max_items: 2}
  - {name: times, type: time, range: true, max_items: 2}
  - {name: dips, max_items: 2, required_fields: [size], carry_from: [shop-note]}
  - {name: note, carry_from: [shop-dips]}
  - {name: window, type: time, range: true, carry_from: [shop-hour]}
  - {name: hour, type: time}
intents:
  - {name: Order, optional_slots: {dips: garlic, note: dontcare, window: "14:00"}}
