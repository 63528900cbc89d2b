- service_name: kennel
  slots:
    - {name: drop_off, type: date}
    - {name: collection, type: date, after: drop_off}
    - {name: unreachable, type: date, range: true}
    - {name: walk, type: duration}
    - {name: size, possible_values: [small, large]}
    - {name: bedding, possible_values: [straw, fleece]}
    - {name: treats, max_items: 3, possible_values: [biscuit, carrot]}
    - {name: allergies, type: text, max_items: 3}
    - {name: tag, pattern: "[A-Z]{3}[0-9]{2}"}
    - {name: home, format: address}
    - {name: coupon, format: code}
  intents:
    - {name: Book, is_transactional: true, required_slots: [drop_off], optional_slots: {unreachable: dontcare}}
