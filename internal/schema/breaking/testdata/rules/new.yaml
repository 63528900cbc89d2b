service_name: hotel
slots:
  - {name: email, format: email}
  - {name: code, format: code, pattern: "[0-9]{5}"}
  - {name: plate, pattern: "[A-Z]+"}
  - {name: check_in, type: date, min: today+1, max: today+30}
  - {name: check_out, type: date, min: today, after: dinner}
  - {name: paid, type: date, min: 2020-01-01}
  - {name: arrival, possible_values: [car, train]}
  - {name: late, type: bool}
  - {name: dinner, type: date, after: check_in}
intents:
  - name: Book
    required_slots: [arrival, late]
    optional_slots: {plate: dontcare, email: dontcare, code: dontcare}
    required_if: {plate: {arrival: car}, code: {arrival: train}, email: {late: true, arrival: train}}
