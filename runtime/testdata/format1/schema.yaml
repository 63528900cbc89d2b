# The schema of the format-1 fixtures beside it. Never change any of these files:
# they stand for what users have stored, and every release must open them.
- service_name: hotel
  slots:
    - {name: name, type: text}
    - {name: area, possible_values: [centre, north]}
    - {name: parking, type: bool}
    - {name: guests, type: int, min: 1, max: 8}
    - {name: rating, type: number}
    - {name: budget, type: money}
    - {name: date, type: date}
    - {name: arrival, type: time}
    - {name: stay, type: duration}
    - {name: card, type: text, sensitive: true}
    - {name: view, type: text}
    - {name: floor, type: int}
    - {name: phone, type: text}
  intents:
    - {name: Book, is_transactional: true, required_slots: [name, date]}
- service_name: taxi
  slots:
    - {name: to, type: text}
    - {name: car, type: text}
  intents:
    - {name: Order, is_transactional: true, required_slots: [to]}
