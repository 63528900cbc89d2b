service_name: shop
slots:
  - {name: method, possible_values: [delivery, collection]}
  - {name: address}
  - {name: tip, type: int}
  - {name: pizzas, max_items: 2, fields: [{name: size}]}
  - {name: unused}
intents:
  - {name: A, required_slots: [method, address], required_if: {address: {method: delivery}}}
  - {name: B, required_slots: [method], optional_slots: {tip: 1}, required_if: {tip: {method: delivery}}}
  - name: C
    required_slots: [method, pizzas]
    optional_slots: {address: dontcare, tip: dontcare}
    required_if:
      adress: {method: delivery}
      address: {address: x, unused: x, pizzas: x, method: delivry, tip: }
      tip: {}
  - name: D
    required_slots: [method]
    optional_slots: {address: dontcare, tip: dontcare}
    required_if:
      address: {method: delivery, shop-method: collection}
      tip: delivery
