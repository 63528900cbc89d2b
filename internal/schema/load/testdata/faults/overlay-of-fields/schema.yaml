service_name: shop
slots:
  - {name: pizzas, max_items: 2, fields: [{name: size}, {name: note}]}
