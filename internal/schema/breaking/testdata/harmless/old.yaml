service_name: hotel
description: Rooms.
slots:
  - {name: area, possible_values: [centre, north]}
  - {name: guests, type: int, min: 1, max: 4}
  - {name: price, currency: GBP, min: 10, max: 90}
  - {name: brand, known_values: [Acme]}
  - {name: wait, type: duration}
  - {name: arrival, type: time}
intents:
  - {name: Book, is_transactional: true, required_slots: [area, brand], optional_slots: {guests: 1}}
  - {name: Find, required_slots: [area], optional_slots: {guests: dontcare}}
