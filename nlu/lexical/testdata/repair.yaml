- service_name: table
  description: Books a table at a restaurant.
  slots:
    - {name: place, description: The restaurant's name.}
    - {name: date, description: The day of the booking., type: date, date_order: either, next_weekday: either}
    - {name: time, description: The time of the booking., type: time}
    - {name: guests, description: The number of people., type: int, min: 1, max: 12}
    - {name: budget, description: The most to spend., type: money, currency: USD}
    - {name: seating, description: Where to sit., possible_values: [front terrace, back terrace, indoors]}
    - {name: caller, description: The name for the booking., format: person_name}
    - {name: note, description: A note for the staff.}
  intents:
    - name: Book
      is_transactional: true
      required_slots: [place, date, time, guests]
      optional_slots: {budget: dontcare, seating: dontcare, caller: dontcare, note: dontcare}
- service_name: heating
  description: Controls the heating.
  slots:
    - {name: temperature, description: The temperature to keep., type: int, min: 5, max: 30}
    - {name: room, description: The room to heat.}
    - {name: contact, description: Who is told of faults., possible_values: [owner, operator]}
  intents:
    - {name: Heat, is_transactional: true, confirm: false, required_slots: [room, temperature], optional_slots: {contact: dontcare}}
