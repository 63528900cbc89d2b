services:
  shop:
    slots:
      pizzas: {fields: [{name: crust}], format: code}
      pizzas.sise: {type: int}
      pizzas[1].size: {type: int}
      pizzas.note: {max_items: 100}
