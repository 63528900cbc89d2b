service_name: shop
slots:
  - name: pies
    former_names: [pizzas]
    go_name: Pizzas
    max_items: 8
    fields:
      - {name: toppings, max_items: 4, possible_values: [onions, ham, olives], sensitive: true}
      - {name: crust}
      - name: width
        former_names: [size]
        go_name: Size
        possible_values: [small, large]
        former_values: {large: [big]}
        value_go_names: {large: Big}
  - {name: code, type: text}
  - {name: first, type: date, min: today, max: today+90}
  - {name: second, type: date, after: first}
  - {name: third, type: date, after: first}
  - {name: fourth, type: date, after: third}
  - {name: method, possible_values: [delivery, collect], former_values: {delivery: [deliver]}, value_go_names: {delivery: Deliver}}
  - {name: notes, type: text, max_items: 2}
intents:
  - name: Order
    required_slots: [method]
    optional_slots: {code: dontcare, first: dontcare, notes: dontcare}
    required_if: {code: {method: delivery, notes: gift}, notes: {method: collect}}
