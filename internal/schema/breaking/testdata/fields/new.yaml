service_name: shop
slots:
  - name: pizzas
    max_items: 4
    required_fields: [count, half]
    fields:
      - {name: size, possible_values: [large]}
      - {name: toppings, max_items: 2, possible_values: [ham, olives, onions]}
      - {name: count, type: number}
      - {name: note, former_names: [wish]}
      - {name: sauce, former_names: [base], possible_values: [red, white]}
      - {name: code, former_names: [pin], go_name: Pin, type: text}
      - {name: from, type: time, min: "11:00"}
      - {name: until, type: time, after: from}
      - {name: half, type: bool}
  - {name: cards, max_items: 2, fields: [{name: holder}, {name: code, sensitive: true}]}
  - {name: pizzas_record}
  - {name: pizzas_size_large}
  - {name: pizzas_toppings_enum}
