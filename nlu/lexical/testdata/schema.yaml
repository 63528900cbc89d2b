- service_name: hotel
  slots:
    - {name: name, known_values: [The Old Bell, North Star Inn]}
    - {name: area, possible_values: [north, south]}
    - {name: day, possible_values: [thursday, friday]}
    - {name: guests, type: int, min: 1, max: 8}
    - {name: nights, type: int, min: 1, max: 30}
    - {name: parking, type: bool}
    - {name: smoking, type: bool, cues: [smoking, not smoke free]}
    - {name: card, type: text, sensitive: true}
    - {name: member_number, type: text}
    - {name: phone, type: text}
  intents:
    - {name: Find, optional_slots: {area: dontcare, parking: dontcare, smoking: dontcare}, result_slots: [name, phone]}
    - {name: Book, is_transactional: true, required_slots: [name, day, card], optional_slots: {guests: 1, nights: 1, member_number: dontcare}}
- service_name: taxi
  slots:
    - {name: origin, type: text}
    - {name: destination, type: text}
    - {name: day, possible_values: [thursday, friday]}
    - {name: leave, type: time}
    - {name: arrive, type: time}
    - {name: tip, type: money, currency: GBP, cues: [throw in _]}
  intents:
    - {name: Order, is_transactional: true, required_slots: [origin, destination], optional_slots: {day: dontcare, leave: dontcare, arrive: dontcare, tip: dontcare}}
