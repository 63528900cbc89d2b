service_name: shop
slots:
  - name: pizzas
    max_items: 2
    fields:
      - {name: size, possible_values: [small, big]}
      - {name: toppings, max_items: 2, possible_values: [ham, olives]}
  - {name: code, format: digits, pattern: "[0-9]{4}"}
  - {name: first, type: date, min: today+2, max: today+30}
  - {name: second, type: date, after: first, max: today}
  - {name: third, type: date, after: second}
  - {name: method, possible_values: [deliver, collect]}
  - {name: notes, type: text, max_items: 2}
intents:
  - name: Order
    required_slots: [method, notes]
    optional_slots: {code: dontcare, first: dontcare}
    required_if: {code: {method: deliver}, first: {method: collect}}
