- service_name: taxi
- service_name: hotel
  description: Finds and books rooms.
  slots:
    - {name: guests, type: int, max: 8, description: How many are staying.}
    - {name: hotel-area, possible_values: [south, north, centre]}
    - {name: price, type: money, min: 10, max: 90}
    - {name: brand, known_values: [Globex]}
    - {name: wait, type: duration, min: 0}
    - {name: arrival, type: time, min: "00:00", max: "24:00"}
    - {name: view}
  intents:
    - {name: Cancel, required_slots: [view]}
    - {name: Find, required_slots: [area], optional_slots: {guests: 2, view: dontcare}}
    - {name: Book, is_transactional: true, required_slots: [area], optional_slots: {guests: 2, brand: Globex}}
