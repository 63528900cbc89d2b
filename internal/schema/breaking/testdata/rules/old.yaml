service_name: hotel
slots:
  - {name: email, type: text}
  - {name: code, format: digits, pattern: "[0-9]{4}"}
  - {name: plate, type: text}
  - {name: check_in, type: date, min: today, max: today+90}
  - {name: check_out, type: date, min: 2020-01-01}
  - {name: paid, type: date, min: today-7}
  - {name: arrival, possible_values: [car, train]}
  - {name: late, type: bool}
intents:
  - name: Book
    required_slots: [arrival, late]
    optional_slots: {plate: dontcare, email: dontcare, code: dontcare}
    required_if: {plate: {arrival: car, late: true}, code: {arrival: car}}
