service_name: shop
slots:
  - {name: dip, possible_values: [garlic, herb]}
  - {name: notes, type: text, max_items: 3}
  - {name: guests, type: int}
  - {name: window, type: time, range: true}
  - {name: pizzas, type: text, max_items: 4}
  - {name: drinks, max_items: 4, fields: [{name: kind}]}
  - {name: sides, max_items: 4, fields: [{name: kind}]}
  - {name: tables, type: int, max_items: 4}
  - {name: sauces, max_items: 8, possible_values: [red, brown]}
intents:
  - {name: Order, required_slots: [sauces], optional_slots: {dip: dontcare}}
