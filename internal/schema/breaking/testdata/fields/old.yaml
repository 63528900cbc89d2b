service_name: shop
slots:
  - name: pizzas
    max_items: 4
    required_fields: [size, toppings]
    fields:
      - {name: size, possible_values: [small, large]}
      - {name: toppings, max_items: 4, possible_values: [ham, olives, onions]}
      - {name: crust}
      - {name: count, type: int}
      - {name: note, former_names: [remark]}
      - {name: wish}
      - {name: base, possible_values: [red, white]}
      - {name: pin, type: text, sensitive: true}
      - {name: from, type: time}
      - {name: until, type: time}
  - {name: cards, max_items: 2, sensitive: true, fields: [{name: holder}, {name: code}]}
