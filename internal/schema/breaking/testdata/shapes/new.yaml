service_name: shop
slots:
  - {name: dip, possible_values: [garlic], max_items: 2}
  - {name: notes, type: text}
  - {name: guests, type: int, range: true}
  - {name: window, type: time}
  - {name: pizzas, max_items: 4, fields: [{name: size}]}
  - {name: drinks, max_items: 4}
  - {name: sides, max_items: 3, fields: [{name: kind}]}
  - {name: tables, type: number, max_items: 3}
  - {name: sauces, max_items: 2, possible_values: [red, brown]}
intents:
  - {name: Order, optional_slots: {dip: dontcare, sauces: dontcare}}
