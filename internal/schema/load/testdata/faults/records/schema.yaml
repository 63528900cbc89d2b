service_name: shop
slots:
  - {name: empty, max_items: 2, fields: []}
  - {name: unbounded, fields: [{name: a}]}
  - {name: typed, max_items: 2, type: int, possible_values: [1], fields: [{name: a}]}
  - name: pizzas
    max_items: 2
    required_fields: [sise]
    fields:
      - {name: size}
      - {name: size}
      - {name: crust, former_names: [size]}
      - {name: halves, max_items: 2, fields: [{name: topping}]}
      - {name: note, carry_from: [shop-empty]}
      - {description: It has no name.}
  - {name: pizzas.crust}
  - {name: "pizzas[1].size"}
  - {name: other, former_names: ["pizzas[2].crust"]}
  - {name: a, max_items: 1, fields: [{name: "b[1].c"}]}
  - {name: "a[1].b", max_items: 1, fields: [{name: c}]}
intents:
  - {name: Order, required_slots: [pizzas.size]}
