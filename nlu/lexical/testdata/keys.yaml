- service_name: cafe
  slots:
    - name: sandwiches
      max_items: 4
      fields:
        - {name: quantity, type: int, min: 1, max: 9}
        - {name: bread, possible_values: [rye, white]}
        - {name: fillings, max_items: 4, possible_values: [cheese, egg, cress, tuna]}
        - {name: extra, max_items: 2, possible_values: [cheese, egg, cress, tuna], cues: [extra _]}
        - {name: toasted, type: bool}
    - name: drinks
      max_items: 4
      required_fields: [kind]
      fields:
        - {name: kind, possible_values: [tea, lemonade, ginger beer]}
        - {name: cup, possible_values: [small, large]}
        - {name: sugars, type: int, min: 0, max: 4}
        - {name: for_whom, format: person_name}
  intents:
    - {name: Order, is_transactional: true, optional_slots: {sandwiches: dontcare, drinks: dontcare}}
- service_name: hotel
  slots:
    - {name: check_in, type: date}
    - {name: check_out, type: date, after: check_in}
    - {name: guests, type: int, min: 1, max: 12}
    - {name: price, type: money, currency: USD}
    - {name: arrival, type: time}
    - {name: taxi_time, type: time, cues: [after _]}
    - {name: country, possible_values: [Australia, Canada]}
    - {name: room_code, type: text, pattern: "[0-9]{4}"}
  intents:
    - {name: Book, is_transactional: true, required_slots: [check_in, check_out, guests, price]}
- service_name: courier
  slots:
    - {name: from, format: address}
    - {name: to, format: address}
    - {name: copies, description: Who gets a copy., format: email, max_items: 3}
    - {name: days, type: date, max_items: 3}
  intents:
    - {name: Send, is_transactional: true, required_slots: [from, to]}
